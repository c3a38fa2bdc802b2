// Markdown takes a link's first definition, so those here replace the ones into the repository.
//! [check my level]: guide
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod budget;
mod builder;
mod check;
mod condition;
mod dot;
mod error;
mod explain;
mod item;
mod level;
pub mod named;
pub mod order;
mod parts;
mod planner;
mod report;
mod solve;
mod sort;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod terms;

pub use budget::Budget;
pub use builder::LevelBuilder;
pub use condition::Condition;
pub use error::Error;
pub use item::{ItemId, ItemKind};
pub use level::Level;
pub use named::LevelFile;
pub use parts::Door;
pub use planner::{Crossing, Cut, Site, nested_cuts, nested_cuts_at};
pub use report::{ItemRound, Reach, Report, StateCounts, Verdict};
pub use state::{Move, State};
pub use tapiti_graph::{self as graph, EdgeId, Graph, VertexId};

/// [level file]: LevelFile
#[doc = include_str!("../guide/check-my-level.md")]
#[cfg(doc)]
pub mod guide {}

/// Stands for "no door, pickup or state" in working arrays.
const NONE: u32 = u32::MAX;
