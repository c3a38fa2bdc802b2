//! Finds a way out when no attempt gave a valid floor.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::attempts::first_valid;
use super::settings::Settings;
use crate::params::Params;
use crate::params::changes::Changes;
use crate::params::feasible::hub_lacks_doors;

/// The cells of all attempts that advice may cost: a few seconds at most, and on the largest grid
/// half of what the failure itself took.
const BUDGET: u32 = 1 << 19;
/// Sound parameters seldom need more. With many more, a change that is not at fault would often
/// seem to be, because putting it back gave a failure of chance another chance.
const ATTEMPTS_A_TRIAL: u32 = 4;
/// Enough to tell a seed that was unlucky from a wish that is hopeless.
const OTHER_SEEDS: u64 = 3;

/// The ways out, each after a semicolon: other seeds, and the changes that help when put back.
#[cold]
pub(super) fn advice(params: &Params, seed: u64) -> String {
    let mut budget = Budget(BUDGET);
    let changes = Changes::of(params);
    let causes =
        changes.causes(|trial| budget.works(trial, seed, trial.attempts.min(ATTEMPTS_A_TRIAL)));
    let others = (1..=OTHER_SEEDS).map(|later| seed.wrapping_add(later));
    let working = others.filter(|&other| budget.works(params, other, params.attempts)).count();

    let mut ways = Vec::from_iter(hub_lacks_doors(params));
    if working > 0 {
        ways.push(format!(
            "{working} of the next {OTHER_SEEDS} seeds gave one, so try another seed or more attempts"
        ));
    }
    if let Some(way_out) = changes.way_out(&causes) {
        ways.push(format!("{} {way_out}", if ways.is_empty() { "to get one," } else { "or" }));
    }
    if ways.is_empty() && !changes.list().is_empty() {
        let names: Vec<_> = changes.list().iter().map(|&change| changes.name(change)).collect();
        ways.push(format!("what differs from a preset is {}", names.join(", ")));
    }
    ways.iter().flat_map(|way| ["; ", way]).collect()
}

/// The cells that further attempts may still cover.
struct Budget(u32);

impl Budget {
    /// Whether a valid floor comes within so many attempts, and within the budget.
    fn works(&mut self, params: &Params, seed: u64, attempts: u32) -> bool {
        let Ok(settings) = Settings::untraced(params) else { return false };
        let cells = params.scaffold.cols * params.scaffold.rows;
        let attempts = attempts.min(self.0 / cells);
        let floor = first_valid(&settings, seed, attempts).ok();
        self.0 -= cells * floor.as_ref().map_or(attempts, |floor| floor.report().attempts());
        floor.is_some()
    }
}
