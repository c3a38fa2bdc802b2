#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod candidates;
mod changes;
mod digest;
mod edition;
mod index;
mod names;
mod note;
mod odds;
mod order;
mod ordered;
mod quoted;
mod random;
mod refusal;
mod role;
mod seed_text;
#[cfg(feature = "serde")]
pub mod stored;
mod terrain;

pub use candidates::candidates;
pub use changes::{Causes, Changes};
pub use digest::Digest;
pub use edition::Edition;
pub use index::{IndexVec, Position};
pub use names::UnknownName;
pub use note::Note;
pub use odds::{Odds, millionths, rounded, share};
pub use order::Sort;
pub use ordered::{OrdMap, OrdSet};
pub use quoted::Quoted;
pub use random::{Seed, Stage, Stream, mix};
pub use refusal::ParamsError;
pub use role::Role;
pub use seed_text::{SeedError, parse_seed};
pub use terrain::{Footing, Terrain};
