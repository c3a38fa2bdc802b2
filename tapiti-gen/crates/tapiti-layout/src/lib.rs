#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod advice;
mod attempt;
mod crossings;
mod doors;
mod edit;
mod entries;
mod error;
mod explain;
mod joins;
mod lay_out;
mod layout;
mod look;
mod looks;
mod notes;
mod own_look;
mod params;
mod pins;
mod prepared;
mod repeats;
mod templates;

pub use edit::Edit;
pub use error::{DesignError, DesignErrorKind, Error};
pub use layout::{LaidLink, LaidPickup, LaidRoom, Layout, RoomSource};
pub use look::{Look, LookKind};
pub use own_look::{OwnLook, RoomBrief};
pub use params::LayoutParams;
pub use tapiti_flow as flow;
#[doc(inline)]
pub use tapiti_rooms::{
    Holds, Meaning, Pose, Repeat, RoomError, RoomFault, RoomSet, SetOptions, Template, art,
};
