//! Puts locks on cuts that no route avoids, and each key or switch before its lock.

use alloc::vec::Vec;

use tapiti_graph::Graph;
use tapiti_progression::nested_cuts;

use crate::grid::layout::Lock;
use crate::grid::routing::Plan;
use crate::model::{CorridorId, Item, RoomId};
use crate::odds::Odds;
use crate::random::Seed;
use crate::recipe::grid::ProgressionParams;

/// An item is worth a detour, so each room further off the main path makes it likelier.
const EACH_HOP_ASIDE: Odds = Odds::times(4.0);
const DEAD_END: Odds = Odds::times(4.0);
/// A key beside its own lock asks for no search.
const AT_THE_LOCK: Odds = Odds::times(1e-5);
/// A key that is held from the first moment is no lock.
const AT_THE_START: Odds = Odds::times(1e-10);

/// Gives none if the stairs are too near for all of them, which the validator then reports.
pub(crate) fn place_locks(
    graph: &Graph,
    plan: &Plan,
    wanted: &ProgressionParams,
    seed: Seed,
) -> Vec<Lock> {
    let count = wanted.keys + wanted.switches;
    if count == 0 {
        return Vec::new();
    }
    let mut is_key: Vec<bool> = (0..count).map(|i| i < wanted.keys).collect();
    seed.key(0).stream().shuffle(&mut is_key);
    let cuts = nested_cuts(graph, plan.start.0, plan.stairs.0, count as usize).unwrap_or_default();
    let lock = |(i, cut): (usize, &tapiti_progression::Cut)| {
        let number = is_key[..i].iter().filter(|&&earlier| earlier == is_key[i]).count() as u8;
        let mut at_the_lock: Vec<_> = cut.crossings().iter().map(|it| it.near).collect();
        at_the_lock.sort_unstable();
        let sites = cut.sites().iter().map(|site| {
            let odds = match graph.degree(site.room) {
                _ if site.room.0 == plan.start.0 => AT_THE_START,
                _ if at_the_lock.binary_search(&site.room).is_ok() => AT_THE_LOCK,
                Ok(1) => DEAD_END,
                _ => Odds::EVEN,
            };
            (site.room.0, odds + EACH_HOP_ASIDE * site.hops_off_path, RoomId(site.room.0))
        });
        Some(Lock {
            item: if is_key[i] { Item::Key(number) } else { Item::Switch(number) },
            room: Odds::draw(seed.key(1), sites)?,
            corridors: cut.crossings().iter().map(|crossing| CorridorId(crossing.edge.0)).collect(),
        })
    };
    cuts.iter().enumerate().filter_map(lock).collect()
}
