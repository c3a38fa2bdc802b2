//! Lays a graph of places out in tiles, each place as one of the rooms that it may be.
//!
//! Each block of loops is embedded in the plane and sketched. Rooms are then laid down a loop or a
//! branch at a time, and what is in the way of one that fails is taken out and laid again. Attempts
//! restart with a new embedding, and the first that succeeds is squeezed.

mod arrangement;
mod board;
mod cost;
mod draft;
mod effort;
mod embed;
mod fallback;
mod guide;
mod obstruction;
mod order;
mod plan;
mod propose;
mod rect;
mod route;
mod search;
mod settle;
mod sites;
mod sketch;
mod squeeze;
mod straight;
mod supply;
mod task;

use alloc::vec::Vec;

use tapiti_geom::IVec2;

pub(crate) use self::arrangement::{Arrangement, Cut, PlacedRoom};
pub(crate) use self::obstruction::Obstruction;
pub(crate) use self::plan::{Link, LinkKind, Offer, Plan, Stock};
use self::search::Search;
use self::squeeze::squeeze;
use self::task::Task;
use crate::random::Seed;

/// The steps after which a search gives up: about a second's work.
const MOST_STEPS: u64 = 300_000;

pub(crate) fn arrange(plan: &Plan<'_>, seed: Seed) -> Result<Arrangement, Obstruction> {
    let task = Task::new(plan);
    obstruction::check(&task)?;
    let places = plan.offers.len() as u64;
    let can_spread = plan.fit.is_none() && task.is_elastic();
    let mut hardest = (0, Vec::new());
    let (mut steps, mut attempt) = (0, 0);
    let budget = if can_spread { (4000 + 200 * places).min(MOST_STEPS / 5) } else { MOST_STEPS };
    while steps < budget {
        let spread = if can_spread { (attempt as i32 * 15).min(150) } else { 0 };
        attempt += 1;
        let Some(mut search) = Search::new(&task, spread, seed.key(attempt)) else { break };
        let done = search.run((200 + 16 * places) * luby(attempt));
        if done {
            if plan.fit.is_none() {
                squeeze(&mut search, task.room, 30 + 2 * places);
            }
            if let Some(arrangement) = Arrangement::of(&search.draft, &mut seed.key(0).stream()) {
                return Ok(arrangement);
            }
        }
        steps += search.steps() + places;
        let (failures, places) = search.hardest();
        if failures >= hardest.0 {
            hardest = (failures, places.to_vec());
        }
    }
    let can_fall_back = task.is_elastic() && plan.lattice == IVec2::ONE;
    let draft = if can_fall_back { fallback::lay_out(&task, seed.key(u64::MAX)) } else { None };
    let arrangement = draft.and_then(|draft| Arrangement::of(&draft, &mut seed.key(0).stream()));
    arrangement.ok_or(Obstruction::GaveUp { places: hardest.1 })
}

/// 1, 1, 2, 1, 1, 2, 4, …: the lengths of attempts that lose least when nothing is known of a task.
fn luby(mut attempt: u64) -> u64 {
    while !(attempt + 1).is_power_of_two() {
        attempt -= (1 << attempt.ilog2()) - 1;
    }
    attempt.div_ceil(2)
}
