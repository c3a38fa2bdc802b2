//! Puts locks on cuts that no route avoids, and each key or switch before its lock.

use alloc::vec::Vec;

use tapiti_core::{Odds, Seed, Sort};
use tapiti_floor::{CorridorId, ListedItem, RoomId};
use tapiti_graph::Graph;
use tapiti_progression::{Cut, nested_cuts};

use super::landmarks::Landmarks;
use crate::layout::Lock;
use crate::params::ProgressionParams;

/// An item is worth a detour, so each room further off the main path makes it likelier.
const EACH_HOP_ASIDE: Odds = Odds::times(4.0);
const DEAD_END: Odds = Odds::times(4.0);
/// A key beside its own lock asks for no search.
const AT_THE_LOCK: Odds = Odds::times(1e-5);
/// A key that is held from the first moment is no lock.
const AT_THE_START: Odds = Odds::times(1e-10);

/// Gives none if the stairs are too near for all of them, which the validator then reports.
pub(super) fn place_locks(
    graph: &Graph,
    landmarks: &Landmarks,
    wanted: &ProgressionParams,
    seed: Seed,
) -> Vec<Lock> {
    let count = wanted.keys + wanted.switches;
    if count == 0 {
        return Vec::new();
    }
    let mut is_key: Vec<bool> = (0..count).map(|i| i < wanted.keys).collect();
    seed.key(0).stream().shuffle(&mut is_key);
    let (start, stairs) = (landmarks.start.0, landmarks.stairs.0);
    let cuts = nested_cuts(graph, start, stairs, count as usize).unwrap_or_default();
    let mut locks = Vec::new();
    for (i, cut) in cuts.iter().enumerate() {
        let Some(room) = draw_item_room(cut, graph, landmarks.start, seed.key(1)) else { continue };
        let number = is_key[..i].iter().filter(|&&earlier| earlier == is_key[i]).count() as u8;
        locks.push(Lock {
            item: if is_key[i] { ListedItem::Key(number) } else { ListedItem::Switch(number) },
            room,
            corridors: cut.crossings().iter().map(|crossing| CorridorId(crossing.edge.0)).collect(),
        });
    }
    locks
}

/// A room between a cut and the one before it.
fn draw_item_room(cut: &Cut, graph: &Graph, start: RoomId, seed: Seed) -> Option<RoomId> {
    let mut at_the_lock: Vec<_> = cut.crossings().iter().map(|it| it.near).collect();
    at_the_lock.order_by(|&it| it);
    let rooms = cut.sites().iter().map(|site| {
        let room = RoomId(site.room.0);
        let odds = if room == start {
            AT_THE_START
        } else if at_the_lock.binary_search(&site.room).is_ok() {
            AT_THE_LOCK
        } else if graph.degree(site.room) == Ok(1) {
            DEAD_END
        } else {
            Odds::EVEN
        };
        (room.0, odds + EACH_HOP_ASIDE * site.hops_off_path, room)
    });
    Odds::draw(seed, rooms)
}
