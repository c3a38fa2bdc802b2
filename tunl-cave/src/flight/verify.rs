//! Flying a replay again.

use alloc::boxed::Box;

use super::event::Ending;
use super::run::Run;
use crate::cave::Cave;
use crate::stored::Replay;

/// Why a [`Replay`] proves no score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// It was flown on another day, seed or edition, or in another game.
    #[error("the replay is for the cave of {found}, not of {expected}")]
    #[non_exhaustive]
    WrongCave {
        /// The cave that was asked for.
        expected: Box<Cave>,
        /// The cave that the replay names.
        found: Box<Cave>,
    },
    /// Its inputs go on after the run is over, so they were not recorded in this cave.
    #[error("the ship {ending} at tick {tick}, but the replay goes on to tick {ticks}")]
    #[non_exhaustive]
    InputsAfterEnd {
        /// How the run ended.
        ending: Ending,
        /// How many ticks the run lasted.
        tick: u32,
        /// How many ticks the replay has.
        ticks: u32,
    },
}

impl Replay {
    /// Flies it again in `cave`, and returns the run with its score, ending and ghost.
    ///
    /// A replay may stop while the ship still flies; the run then has no ending. The cost is in
    /// proportion to the ticks flown, so a server can cap it by looking at [`ticks`](Self::ticks).
    ///
    /// # Errors
    ///
    /// If it is for another cave, or its inputs go on after the run has ended.
    pub fn verify(&self, cave: &Cave) -> Result<Run, VerifyError> {
        if cave != self.cave() {
            let (expected, found) = (Box::new(cave.clone()), Box::new(self.cave().clone()));
            return Err(VerifyError::WrongCave { expected, found });
        }
        let mut run = Run::new(cave);
        for held in self.inputs() {
            if let Some(ending) = run.ending() {
                let (tick, ticks) = (run.ticks(), self.ticks());
                return Err(VerifyError::InputsAfterEnd { ending, tick, ticks });
            }
            run.step(held);
        }
        Ok(run)
    }
}
