//! Why the generator made no floor.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::ParamsError;
use tapiti_floor::{BuildError, Floor, Violation};

/// Why the generator made no floor.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The parameters were refused.
    #[error(transparent)]
    Params(#[from] ParamsError),
    /// No attempt gave a valid floor.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// A floor could not be scored against the targets.
    #[error(transparent)]
    Score(#[from] tapiti_graph::Error),
    /// No attempt's parts made a floor at all.
    #[error(transparent)]
    Build(#[from] BuildError),
}

/// Every attempt at a floor broke some rule. This holds the one that came closest.
///
/// Its message ends with the ways out. They are found by trying other seeds, and by putting back each
/// of your changes to a preset, so a failure takes a few times as long as its attempts did.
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
#[derive(Clone, PartialEq)]
pub struct Exhausted<F = Floor> {
    pub(crate) best: Box<F>,
    pub(crate) violations: Vec<Violation>,
    pub(crate) message: String,
}

impl<F> Exhausted<F> {
    /// The attempt that came closest. It is not valid.
    pub fn best_floor(&self) -> &F {
        &self.best
    }

    /// Gives up that floor, for a game that would rather play it than none.
    pub fn into_best_floor(self) -> F {
        *self.best
    }

    /// What is wrong with that floor: what was asked, and what was reached.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// The same error, with its floor as another type.
    pub fn map<G>(self, convert: impl FnOnce(F) -> G) -> Exhausted<G> {
        let Self { best, violations, message } = self;
        Exhausted { best: convert(*best).into(), violations, message }
    }
}

impl<F> fmt::Display for Exhausted<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

/// Leaves the floor out, so that `unwrap` prints a line and not a whole dungeon.
impl<F> fmt::Debug for Exhausted<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Exhausted").field("message", &self.message).finish_non_exhaustive()
    }
}

impl<F> core::error::Error for Exhausted<F> {}
