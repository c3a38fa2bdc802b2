//! The best of several floors of a design.

use tapiti_core::candidates;
use tapiti_graph::Target;

use crate::design::Design;
use crate::error::Error;
use crate::floor::Floor;

impl Design {
    /// Makes `count` floors, and keeps the one that is nearest to some targets, as
    /// [`best_of`](crate::best_of) does for a grid. The winner's seed makes it again.
    ///
    /// ```
    /// use tapiti_gen::design::Design;
    /// use tapiti_gen::mission::{Mission, Preset};
    /// use tapiti_gen::{Measure, Target};
    ///
    /// let design = Design::new(Mission::new(Preset::Quest, 12..=16));
    /// let targets = [Target::new(Measure::Backtracking, 0.1, 1.0)];
    /// let best = design.best_of(7, 8, &targets)?;
    ///
    /// assert!(best.score(&targets)? < design.generate(7)?.score(&targets)?);
    /// assert_eq!(design.generate(best.seed())?, best);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the targets are refused, or `count` is not 1 to 65,536. If no candidate can be made, with
    /// the error of the first.
    pub fn best_of(&self, seed: u64, count: u32, targets: &[Target]) -> Result<Floor, Error> {
        let scored = |seed| {
            let floor = self.generate(seed)?;
            Ok((floor.score(targets)?, floor))
        };
        let (others, mut best) = (candidates(seed, count)?, scored(seed));
        for seed in others {
            match best {
                // Every other candidate would be refused too.
                Err(Error::Params(_) | Error::Score(_) | Error::Blueprint(_)) => break,
                Ok((least, _)) => {
                    best = scored(seed).ok().filter(|it| it.0 < least).map_or(best, Ok);
                }
                Err(_) => best = scored(seed).or(best),
            }
        }
        best.map(|(_, floor)| floor)
    }
}
