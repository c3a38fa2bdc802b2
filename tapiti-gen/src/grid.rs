//! The grid generator's floors, with their recipe.

use alloc::boxed::Box;

use tapiti_graph::Target;
use tapiti_grid::{Generator, Params};

use crate::error::Error;
use crate::floor::Floor;
use crate::recipe::Recipe;

/// Makes the floor of these parameters and this seed. `Ok` means that it is valid.
///
/// It is the same floor on every platform and in every later release.
///
/// ```
/// use tapiti_gen::{Params, Profile, Size, Style, generate};
///
/// let params = Params::new(Size::Large, Style::Rich).with_profile(Profile::TwoRoutes);
/// let floor = generate(&params, 7)?;
/// assert_eq!(floor.validate(), []);
/// assert_eq!(floor, generate(&params, 7)?);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
///
/// # Errors
///
/// At once, if the parameters do not [check](Params::check). After
/// [`attempts`](Params::attempts) tries, if geometry defeated every one; that error holds the floor
/// that came closest. Its [message](tapiti_grid::Exhausted) names the settings at fault.
pub fn generate(params: &Params, seed: u64) -> Result<Floor, Error> {
    let generator = Generator::new(params)?;
    with_recipe(generator.generate(seed), &generator)
}

/// Makes `count` floors, and keeps the valid one that is nearest to some targets.
///
/// Nearest is by [`Floor::score`](tapiti_floor::Floor::score); of equals, the first wins. The first candidate is the floor of
/// `seed` itself, and the others have seeds derived from it. The winner's seed makes it
/// again with [`generate`] alone. [`notes::on_targets`](crate::notes::on_targets) lists the targets
/// that it still misses.
///
/// ```
/// use tapiti_gen::{Measure, Params, Target, best_of, generate};
///
/// let params = Params::default();
/// let targets = [Target::new(Measure::Hops, 9.0, 1.0), Target::new(Measure::DeadEnds, 5.0, 0.5)];
/// let best = best_of(&params, 7, 32, &targets)?;
///
/// assert!(best.score(&targets)? <= generate(&params, 7)?.score(&targets)?);
/// assert_eq!(generate(&params, best.seed())?, best);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
///
/// # Errors
///
/// If the parameters or the targets are refused, `count` is not 1 to 65,536, or no candidate is
/// valid.
pub fn best_of(params: &Params, seed: u64, count: u32, targets: &[Target]) -> Result<Floor, Error> {
    let generator = Generator::new(params)?;
    with_recipe(generator.best_of(seed, count, targets), &generator)
}

pub(crate) fn with_recipe(
    made: Result<tapiti_floor::Floor, tapiti_grid::Error>,
    generator: &Generator,
) -> Result<Floor, Error> {
    let whole = |floor| Floor::new(floor, Recipe::Grid(Box::new(generator.params().clone())));
    made.map(whole).map_err(|error| match error {
        tapiti_grid::Error::Params(error) => error.into(),
        tapiti_grid::Error::Exhausted(error) => error.map(whole).into(),
        tapiti_grid::Error::Score(error) => error.into(),
        tapiti_grid::Error::Build(error) => error.map(whole).into(),
    })
}
