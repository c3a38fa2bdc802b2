#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod art;
mod cell;
mod copy;
#[cfg(feature = "drawn")]
pub mod drawn;
mod error;
mod legend;
mod map;
mod mask;
pub mod prepared;
mod set;
mod shores;
mod sites;
#[cfg(feature = "serde")]
mod spelling;
pub mod stencil;
mod template;

pub use error::{RoomError, RoomFault};
pub use legend::{Holds, Meaning};
pub use set::{Repeat, RoomSet, SetOptions};
pub use stencil::Pose;
pub use template::Template;
