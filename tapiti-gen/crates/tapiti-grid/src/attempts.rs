//! Attempts floors until one is valid.

use tapiti_floor::{BuildError, Floor, Rule};

use super::assemble::assemble;
use super::routing::router::Router;
use super::settings::Settings;
use super::stages;

/// The first valid floor of so many attempts. Otherwise the one that came closest, or `None` if in
/// each attempt some room did not fit.
pub(super) fn first_valid(
    settings: &Settings,
    seed: u64,
    attempts: u32,
) -> Result<Floor, Option<BuildError>> {
    let router = Router::new(settings);
    let mut closest: Option<BuildError> = None;
    for attempt in 0..attempts {
        let Some(layout) = stages::attempt(settings, &router, seed, attempt) else { continue };
        let failure = match assemble(layout, settings, seed, attempt) {
            Ok(floor) => return Ok(floor),
            Err(failure) => failure,
        };
        if closest.as_ref().is_none_or(|closest| shortfall(&failure) < shortfall(closest)) {
            closest = Some(failure);
        }
    }
    Err(closest)
}

/// Less is closer. A floor that can be played, but misses a requirement, beats one in pieces.
fn shortfall(failure: &BuildError) -> impl Ord + use<> {
    let violations = failure.violations();
    let is_broken = violations.iter().any(|it| !matches!(it.rule(), Rule::Topology | Rule::Stairs));
    let cycles = failure.floor().map(|floor| floor.report().cycles()).unwrap_or_default();
    (is_broken, violations.len(), cycles.asked().abs_diff(cycles.delivered()))
}
