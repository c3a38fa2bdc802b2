#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod blueprint;
mod crosses;
mod error;
mod flow;
mod mission;

pub use blueprint::{Blueprint, BlueprintError, Door, LinkBy, Place};
pub use error::Error;
pub use flow::Flow;
#[cfg(feature = "serde")]
pub use mission::MissionFile;
pub use mission::{
    Carried, Ending, Found, Mission, MissionError, Pattern, Placement, Preset, RoomSize, Special,
};
#[doc(no_inline)]
pub use tapiti_core::Role;
#[doc(no_inline)]
pub use tapiti_progression::ItemKind;
#[doc(no_inline)]
pub use tapiti_progression::named::{Gate, ItemEntry, Need, Pickup};
