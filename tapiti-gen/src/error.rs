//! Why no floor or campaign was made.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::build::BuildError;
use crate::floor::Floor;
use crate::recipe::ParamsError;
use crate::recipe::blueprint::BlueprintError;
use crate::recipe::design::DesignError;
use crate::recipe::grid::Params;
use crate::recipe::mission::MissionError;
use crate::recipe::rooms::RoomError;
use crate::validate::Violation;
use crate::view::ViewError;

/// Why no floor or campaign was made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The parameters were refused before any work.
    #[error(transparent)]
    Params(#[from] ParamsError),
    /// No attempt gave a valid floor.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// A floor could not be scored against the targets.
    #[error(transparent)]
    Score(#[from] tapiti_graph::Error),
    /// A view could not be made. Generating never gives this; it lets `?` take both kinds of error.
    #[error(transparent)]
    View(#[from] ViewError),
    /// A floor or a campaign that was put together is not valid.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// A blueprint makes no sense, or is not proved safe.
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    /// Something that a mission asks for finds no place.
    #[error(transparent)]
    Mission(#[from] MissionError),
    /// A hand-made room is badly drawn.
    #[error(transparent)]
    Room(#[from] RoomError),
    /// A design cannot be laid out.
    #[error(transparent)]
    Design(#[from] DesignError),
    /// One floor of a campaign failed.
    #[error("floor {floor}: {error}")]
    #[non_exhaustive]
    InCampaign {
        /// Its position in the campaign, from 0.
        floor: u32,
        /// Why it failed.
        error: Box<Error>,
    },
}

impl Error {
    pub(crate) fn on_floor(self, floor: u32) -> Self {
        Self::InCampaign { floor, error: Box::new(self) }
    }
}

/// Every attempt at a floor broke some rule. This holds the one that came closest.
///
/// Its message ends with the ways out. They are found by trying other seeds, and by putting back each
/// of your changes to a preset, so writing the message takes a few times as long as the failure did.
///
/// ```
/// use tapiti_gen::{Error, Params};
///
/// let mut params = Params::default();
/// params.topology.cycles = Some(40);
/// let Err(Error::Exhausted(failure)) = tapiti_gen::generate(&params, 7) else { panic!() };
///
/// let found = failure.best_floor().report().cycles().delivered();
/// assert_eq!(
///     failure.to_string(),
///     format!(
///         "seed 7 gave no valid floor in 16 attempts; in the best, \
///          topology: cycles asks for 40, but the level has {found}; \
///          to get one, put topology.cycles back from 40 to none"
///     ),
/// );
/// ```
#[derive(Clone)]
pub struct Exhausted {
    pub(crate) best: Box<Floor>,
    pub(crate) violations: Vec<Violation>,
    /// Finds the ways out for some parameters and a seed, each after a semicolon. It is costly, so
    /// it waits until someone reads the message.
    pub(crate) advice: fn(&Params, u64) -> String,
}

impl PartialEq for Exhausted {
    fn eq(&self, other: &Self) -> bool {
        (&self.best, &self.violations) == (&other.best, &other.violations)
    }
}

impl Exhausted {
    /// The attempt that came closest. It is not valid.
    pub fn best_floor(&self) -> &Floor {
        &self.best
    }

    /// Gives up that floor, for a game that would rather play it than none.
    pub fn into_best_floor(self) -> Floor {
        *self.best
    }

    /// What is wrong with that floor: what was asked, and what was reached.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }
}

impl fmt::Display for Exhausted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seed, attempts) = (self.best.seed, self.best.params().attempts);
        let plural = if attempts == 1 { "" } else { "s" };
        write!(
            formatter,
            "seed {seed} gave no valid floor in {attempts} attempt{plural}; in the best, "
        )?;
        Violation::write_first(&self.violations, formatter)?;
        formatter.write_str(&(self.advice)(self.best.params(), seed))
    }
}

/// Leaves the floor out, so that `unwrap` prints a line and not a whole dungeon.
impl fmt::Debug for Exhausted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Exhausted");
        fields
            .field("seed", &self.best.seed)
            .field("violations", &self.violations)
            .field(
                "advice",
                &(self.advice)(self.best.params(), self.best.seed).trim_start_matches("; "),
            )
            .finish_non_exhaustive()
    }
}

impl core::error::Error for Exhausted {}
