//! Programs that fly: a solver that proves a cave, and pilots that stand in for players.

mod pilot;
mod reach;
mod sight;
mod skill;
mod solver;

pub use self::pilot::Pilot;
pub use self::reach::Reach;
pub use self::skill::{Skill, Tier};
pub use self::solver::{SolveError, solve};
