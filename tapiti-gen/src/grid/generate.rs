//! Attempts floors until one is valid, and picks the best of several.

use tapiti_graph::Target;

use crate::build::BuildError;
use crate::error::{Error, Exhausted};
use crate::floor::Floor;
use crate::grid::assemble::assemble;
use crate::grid::routing::router::Router;
use crate::grid::settings::Settings;
use crate::grid::stages;
use crate::random::{Seed, Stage};
use crate::recipe::ParamsError;
use crate::recipe::grid::Params;
use crate::recipe::require;
use crate::validate::Rule;

/// Enough to spend minutes on, which is past any real use.
const MOST_CANDIDATES: u32 = 1 << 16;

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
/// that came closest.
pub fn generate(params: &Params, seed: u64) -> Result<Floor, Error> {
    generate_from(&Settings::new(params)?, seed)
}

pub(crate) fn generate_from(settings: &Settings, seed: u64) -> Result<Floor, Error> {
    let router = Router::new(settings);
    let mut closest: Option<Exhausted> = None;
    for attempt in 0..settings.params.attempts {
        let Some(layout) = stages::attempt(settings, &router, seed, attempt) else { continue };
        let failure = match assemble(layout, settings, seed, attempt) {
            Ok(floor) => return Ok(floor),
            Err(BuildError { floor: Some(best), violations }) => Exhausted { best, violations },
            Err(malformed) => return Err(malformed.into()),
        };
        if closest.as_ref().is_none_or(|closest| shortfall(&failure) < shortfall(closest)) {
            closest = Some(failure);
        }
    }
    let cramped = || {
        ParamsError::new("scaffold.cell_width", settings.cell().x, "no room fits; use larger cells")
    };
    Err(closest.map_or_else(|| cramped().into(), Error::Exhausted))
}

/// Less is closer. A floor that can be played, but misses a requirement, beats one in pieces.
fn shortfall(failure: &Exhausted) -> impl Ord + use<> {
    let is_broken =
        failure.violations.iter().any(|it| !matches!(it.rule(), Rule::Topology | Rule::Stairs));
    let cycles = failure.best.report.cycles;
    (is_broken, failure.violations.len(), cycles.asked.abs_diff(cycles.delivered))
}

/// Makes `count` floors, and keeps the valid one that is nearest to some targets.
///
/// Nearest is by [`Floor::score`]; of equals, the first wins. The first candidate is the floor of
/// `seed` itself, and the others have seeds derived from it. The winner's [`Floor::seed`] makes it
/// again with [`generate`] alone.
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
    require!(
        (1..=MOST_CANDIDATES).contains(&count),
        "count",
        count,
        "must be 1 to {MOST_CANDIDATES}"
    );
    let settings = Settings::new(params)?;
    let scored =
        |seed| generate_from(&settings, seed).and_then(|floor| Ok((floor.score(targets)?, floor)));
    let mut best = scored(seed);
    for candidate in 1..count {
        if matches!(best, Err(Error::Score(_))) {
            break;
        }
        if let Ok(rival) =
            scored(Seed::new(seed, 0).stage(Stage::BestOf).key(candidate.into()).bits())
            && best.as_ref().map_or(true, |best| rival.0 < best.0)
        {
            best = Ok(rival);
        }
    }
    best.map(|(_, floor)| floor)
}
