//! Programs that fly: a solver that proves a cave, and pilots that stand in for players.

mod pilot;
mod reach;
mod solver;

pub use self::pilot::{Pilot, Tier};
pub use self::reach::Reach;
pub use self::solver::{SolveError, solve};
