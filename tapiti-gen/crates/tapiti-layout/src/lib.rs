#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod advice;
mod arrange;
pub mod art;
mod attempt;
mod crossings;
mod doors;
#[cfg(feature = "tiled-rooms")]
mod drawn;
mod entries;
mod error;
mod explain;
mod index;
mod joins;
mod lay_out;
mod layout;
mod look;
mod looks;
mod notes;
mod params;
mod repeats;
mod rooms;
mod templates;

pub use error::{DesignError, DesignErrorKind, Error};
pub use layout::{LaidLink, LaidPickup, LaidRoom, Layout, RoomSource};
pub use look::{Look, LookKind};
pub use params::LayoutParams;
pub use rooms::stencil::Pose;
pub use rooms::{Holds, Meaning, Repeat, RoomError, RoomFault, RoomSet, SetOptions, Template};
pub use tapiti_flow as flow;
