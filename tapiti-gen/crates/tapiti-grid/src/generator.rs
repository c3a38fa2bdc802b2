//! The calls that make a floor: one, or the best of several.

use alloc::format;

use tapiti_core::{ParamsError, candidates};
use tapiti_floor::{BuildError, Floor};
use tapiti_graph::Target;

use crate::advice::advice;
use crate::attempts::first_valid;
use crate::error::{Error, Exhausted};
use crate::params::Params;
use crate::settings::Settings;

/// Parameters that have passed their checks, ready for any number of seeds.
#[derive(Clone, Debug, PartialEq)]
pub struct Generator(Settings);

impl Generator {
    /// The generator of these parameters.
    ///
    /// # Errors
    ///
    /// If they do not [check](Params::check).
    pub fn new(params: &Params) -> Result<Self, ParamsError> {
        Settings::new(params).map(Self)
    }

    /// Its parameters, [rounded](Params::rounded).
    pub const fn params(&self) -> &Params {
        &self.0.params
    }

    /// The floor of a seed, the same on every platform and in every release. `Ok` means that it is
    /// valid.
    ///
    /// # Errors
    ///
    /// If geometry defeated every [attempt](Params::attempts). The error holds the floor that came
    /// closest, and names the settings at fault.
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        self.first_valid(seed).map_err(|closest| self.failure(seed, closest))
    }

    /// Makes `count` floors, and keeps the valid one that is nearest to some targets.
    ///
    /// Nearest is by [`Floor::score`]; of equals, the first wins. The first candidate is the floor of
    /// `seed` itself, and the others have seeds derived from it.
    ///
    /// # Errors
    ///
    /// If the targets are refused, `count` is not 1 to 65,536, or no candidate is valid.
    pub fn best_of(&self, seed: u64, count: u32, targets: &[Target]) -> Result<Floor, Error> {
        let others = candidates(seed, count)?;
        let mut best = match self.first_valid(seed) {
            Ok(floor) => Ok((floor.score(targets)?, floor)),
            Err(closest) => Err(closest),
        };
        for seed in others {
            let Ok(floor) = self.first_valid(seed) else { continue };
            let Ok(score) = floor.score(targets) else { continue };
            match &best {
                Ok((least, _)) if *least <= score => {}
                _ => best = Ok((score, floor)),
            }
        }
        best.map(|(_, floor)| floor).map_err(|closest| self.failure(seed, closest))
    }

    fn first_valid(&self, seed: u64) -> Result<Floor, Option<BuildError>> {
        first_valid(&self.0, seed, self.params().attempts)
    }

    #[cold]
    fn failure(&self, seed: u64, closest: Option<BuildError>) -> Error {
        let (attempts, advice) = (self.params().attempts, advice(self.params(), seed));
        let Some(closest) = closest else {
            let (width, remedy) = (self.0.cell().x, "no room fits; use larger cells");
            return ParamsError::new("scaffold.cell_width", width, remedy)
                .followed_by(advice)
                .into();
        };
        let plural = if attempts == 1 { "" } else { "s" };
        let message = format!(
            "seed {seed} gave no valid floor in {attempts} attempt{plural}; in the best, {closest}{advice}"
        );
        match closest.into_floor() {
            Ok((violations, best)) => Exhausted { best: best.into(), violations, message }.into(),
            Err(malformed) => malformed.into(),
        }
    }
}
