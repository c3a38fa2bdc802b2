//! Each check of the validator, against a valid floor whose JSON has been broken in just that way.
//!
//! What to break is found by searching the floors, so that no test depends on what a seed gives.

mod campaigns;
mod edit;
mod furniture;
mod geometry;
mod network;
