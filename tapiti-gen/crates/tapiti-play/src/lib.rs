#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod event;
mod passage;
mod player;
mod route;
mod save;
mod scene;
mod world;

pub use event::{Event, Hindrance, HindranceKind};
pub use player::{Action, Player};
pub use save::{Save, SaveError};
pub use tapiti_floor as floor;
#[doc(no_inline)]
pub use tapiti_floor::ExitKind;
pub use world::{Exit, Stairway, World, WorldFloor};
