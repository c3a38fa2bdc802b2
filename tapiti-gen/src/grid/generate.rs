//! The calls that make a floor: one, or the best of several.

use tapiti_graph::Target;

use super::advice::advice;
use super::attempts::first_valid;
use super::settings::Settings;
use crate::build::BuildError;
use crate::error::{Error, Exhausted};
use crate::floor::Floor;
use crate::random::{Seed, Stage};
use crate::recipe::grid::Params;
use crate::recipe::{ParamsError, require};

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
/// that came closest. Its [message](Exhausted) names the settings at fault.
pub fn generate(params: &Params, seed: u64) -> Result<Floor, Error> {
    generate_from(&Settings::new(params)?, seed)
}

pub(crate) fn generate_from(settings: &Settings, seed: u64) -> Result<Floor, Error> {
    match first_valid(settings, seed, settings.params.attempts) {
        Ok(floor) => Ok(floor),
        Err(Some(BuildError { floor: Some(best), violations })) => {
            Err(Exhausted { best, violations, advice }.into())
        }
        Err(Some(malformed)) => Err(malformed.into()),
        Err(None) => {
            let (width, remedy) = (settings.cell().x, "no room fits; use larger cells");
            let refusal = ParamsError::new("scaffold.cell_width", width, remedy);
            Err(refusal.followed_by(advice(&settings.params, seed)).into())
        }
    }
}

/// Makes `count` floors, and keeps the valid one that is nearest to some targets.
///
/// Nearest is by [`Floor::score`]; of equals, the first wins. The first candidate is the floor of
/// `seed` itself, and the others have seeds derived from it. The winner's [`Floor::seed`] makes it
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
    require!(
        (1..=MOST_CANDIDATES).contains(&count),
        "count",
        count,
        "must be 1 to {MOST_CANDIDATES}"
    );
    let settings = Settings::new(params)?;
    let mut best = match generate_from(&settings, seed) {
        Ok(floor) => Ok((floor.score(targets)?, floor)),
        Err(failure) => Err(failure),
    };
    for candidate in 1..count {
        let seed = Seed::new(seed, 0).stage(Stage::BestOf).key(candidate.into()).bits();
        let Ok(floor) = first_valid(&settings, seed, params.attempts) else { continue };
        let Ok(score) = floor.score(targets) else { continue };
        match &best {
            Ok((least, _)) if *least <= score => {}
            _ => best = Ok((score, floor)),
        }
    }
    best.map(|(_, floor)| floor)
}
