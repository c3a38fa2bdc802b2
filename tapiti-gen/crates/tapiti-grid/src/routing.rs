//! The tools that the stages lay corridors with.
//!
//! The `router` proposes a few routes between two rooms without looking at anything else, and
//! `weights` gives each its odds. `offers` draws among them. Only a route that is drawn is tested
//! against the `network` of corridors in place, by `laying`.

pub(super) mod adjacency;
mod junctions;
pub(super) mod laying;
pub(super) mod network;
pub(super) mod offers;
pub(super) mod router;
mod weights;
