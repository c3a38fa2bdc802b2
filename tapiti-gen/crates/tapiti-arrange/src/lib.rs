#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod arrangement;
mod bearings;
mod board;
mod cost;
mod draft;
mod effort;
mod embed;
mod entrance;
mod fallback;
mod guide;
pub mod index;
mod malformed;
mod obstruction;
mod order;
mod pins;
mod plan;
mod propose;
mod rect;
mod route;
mod search;
mod settle;
mod sites;
mod sketch;
mod spread;
mod squeeze;
mod straight;
mod supply;
mod task;

use alloc::vec::Vec;

pub use tapiti_core::{Odds, OrdMap, Seed};
pub use tapiti_geom::IVec2;
pub use tapiti_rooms::stencil::{Sign, Stencil};

pub use self::arrangement::{Arrangement, Cut, PlacedRoom};
use self::draft::Draft;
pub use self::obstruction::Obstruction;
pub use self::pins::Pins;
pub use self::plan::{Candidate, Link, LinkBy, Offer, Plan};
use self::search::Search;
use self::squeeze::squeeze;
use self::task::Task;
use crate::index::PlaceIndex;

/// Steps take longer with rooms wider than this, so there are fewer.
const WIDE_ROOM: i32 = 32;
/// The steps of a short attempt: some for a start, and some for each place.
const ATTEMPT_STEPS: [u64; 2] = [200, 24];
/// Where the fallback is sure to work, the search stops after the steps of so many short attempts,
/// or a quarter of its budget.
const ATTEMPTS_BEFORE_FALLBACK: u64 = 12;
/// Among pins it stops after so many. Other rooms, or fewer pins, then help more than further steps.
const ATTEMPTS_AMONG_PINS: u64 = 4;
/// By what percentage each restart spreads the rooms, and by how much at the most.
const SPREAD: [i32; 2] = [15, 150];
/// On a map of a given size each restart favours small rooms more, and after so many begins anew.
const SIZE_BIASES: u32 = 12;
/// The steps spent on squeezing, for each place. They fill a fifth more of the map.
const SQUEEZE_STEPS: u64 = 2;

/// Gives each place one of its rooms and a spot, and each link its doors.
///
/// # Errors
///
/// If the plan is malformed or has no arrangement, or the search gives up.
pub fn arrange(plan: &Plan<'_>, seed: Seed) -> Result<Arrangement, Obstruction> {
    if let Some(field) = malformed::field(plan) {
        return Err(Obstruction::Malformed { field });
    }
    let task = Task::new(plan);
    obstruction::check(&task)?;
    if plan.is_pinned() {
        return pins::arrange(plan, seed);
    }
    let spread = plan.cells.as_ref().filter(|_| plan.lattice == IVec2::ONE);
    let spread = spread.and_then(|cells| spread::lay_out(&task, cells, seed.key(u64::MAX - 2)));
    let can_fall_back = task.is_elastic() && plan.lattice == IVec2::ONE;
    let (draft, places, is_fallback) =
        match spread.map_or_else(|| search(&task, can_fall_back && plan.fit.is_none(), seed), Ok) {
            Ok(draft) => (Some(draft), Vec::new(), false),
            Err(hardest) if can_fall_back => {
                (fallback::lay_out(&task, seed.key(u64::MAX)), hardest, true)
            }
            Err(hardest) => (None, hardest, false),
        };
    let arrangement =
        draft.and_then(|draft| Arrangement::of(&draft, is_fallback, &mut seed.key(0).stream()));
    arrangement.ok_or(Obstruction::GaveUp { places })
}

/// A whole draft, or else the places that failed most. `can_sprawl` says that neither corridors nor
/// the map have a limit.
fn search<'a>(
    task: &'a Task<'a>,
    can_sprawl: bool,
    seed: Seed,
) -> Result<Draft<'a>, Vec<PlaceIndex>> {
    let count = (task.offers.len() - task.plan.pins.rooms.len()) as u64;
    let short = ATTEMPT_STEPS[0] + ATTEMPT_STEPS[1] * count;
    let mut budget = task.plan.budget * WIDE_ROOM as u64 / task.room.max(WIDE_ROOM) as u64;
    if can_sprawl {
        budget = (budget / 4).min(ATTEMPTS_BEFORE_FALLBACK * short);
    } else if task.plan.is_pinned() {
        budget = budget.min(ATTEMPTS_AMONG_PINS * short);
    }
    let (mut steps, mut attempt, mut hardest) = (0, 0, (0, Vec::new()));
    while steps < budget {
        let spread = if can_sprawl { (attempt as i32 * SPREAD[0]).min(SPREAD[1]) } else { 0 };
        let size_bias = if task.plan.fit.is_some() { attempt as u32 % SIZE_BIASES } else { 0 };
        attempt += 1;
        let Some(mut search) = Search::new(task, spread, size_bias, seed.key(attempt)) else {
            break;
        };
        if search.run(short * luby(attempt)) {
            if task.plan.fit.is_none() && !task.plan.is_pinned() {
                squeeze(&mut search, task.room, SQUEEZE_STEPS * count);
            }
            return Ok(search.draft);
        }
        steps += search.steps() + count;
        let (failures, places) = search.hardest();
        if failures >= hardest.0 {
            hardest = (failures, places.to_vec());
        }
    }
    Err(hardest.1)
}

/// 1, 1, 2, 1, 1, 2, 4, …: the lengths of attempts that lose least when nothing is known of a task.
fn luby(mut attempt: u64) -> u64 {
    while !(attempt + 1).is_power_of_two() {
        attempt -= (1 << attempt.ilog2()) - 1;
    }
    attempt.div_ceil(2)
}
