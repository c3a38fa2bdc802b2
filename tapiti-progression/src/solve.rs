//! The machinery behind the questions in `check`.
//!
//! A move is *reversible* if it is a flip, or crosses a two-way edge without spending a key. Such
//! moves never change whether the level can be finished, since they can be taken back and holding
//! more never closes a door. Everything here rests on that.

mod circuit;
mod flood;
mod layout;
mod regions;
mod soft_lock;
mod table;
mod walkthrough;

pub(crate) use circuit::Circuit;
pub(crate) use flood::{Ban, Flood, Until};
pub(crate) use layout::Layout;
pub(crate) use regions::{Order, Regions, can_finish};
pub(crate) use soft_lock::find_soft_lock;
pub(crate) use walkthrough::walkthrough;
