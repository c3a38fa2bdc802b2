//! Calls the exported functions as C does, and holds their answers against the crates' own.

mod calls;
mod caves;
mod floors;
mod mutations;
mod refusals;
