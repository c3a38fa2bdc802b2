//! Flight: the ship's exact state, what it meets in a tick, and the run that records it.

mod boosts;
mod event;
mod run;
mod ship;
mod statistics;
mod surroundings;
mod verify;

pub use self::event::{Ending, Event};
pub use self::run::Run;
pub use self::statistics::Statistics;
pub use self::verify::VerifyError;
#[cfg(feature = "sim")]
pub(crate) use self::{
    ship::{Height, Ship},
    surroundings::Surroundings,
};
