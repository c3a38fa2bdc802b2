//! Which rooms a sketch may join, and at what cost.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::Sort;
use tapiti_floor::RoomId;
use tapiti_geom::Proximity;

use crate::routing::router::{Effort, Router};
use crate::settings::Settings;
use crate::site::Site;
use crate::stages::pairs::{Pair, pairs_by};

/// The cost of a corridor between blocks that share a side. Other costs are measured against it.
pub(super) const STEP: u32 = 100;
/// Across a corner or over one cell: dearer than going round by two steps.
const LONG_STEP: u32 = 5 * STEP / 2;
/// Further still, which is a last resort.
const LEAP: u32 = 6 * STEP;
/// The centres of two big blocks that a leap joins are within this many cells.
const REACH_IN_CELLS: u32 = 5;

/// Delaunay neighbours: no two pairs cross, so paths that share no room can all be built.
pub(super) struct Neighbors<'a> {
    pub(super) sites: &'a [Site],
    costs: Vec<SmallVec<[(RoomId, u32); 8]>>,
}

impl<'a> Neighbors<'a> {
    /// Pairs that are not among the `preferred`, which are in order, cost half as much again.
    pub(super) fn new(
        sites: &'a [Site],
        preferred: &[Pair],
        effort: Effort,
        router: &Router,
        settings: &Settings,
    ) -> Self {
        let radius = REACH_IN_CELLS * settings.cell().max_element() as u32;
        let mut costs = vec![SmallVec::new(); sites.len()];
        for pair @ [a, b] in pairs_by(Proximity::Delaunay { radius }, sites) {
            let (one, other) = (&sites[a.index()], &sites[b.index()]);
            if router.weights.of_pair(one, other).is_none() {
                continue;
            }
            let apart = one.block.cells_to(&other.block);
            let cost = match (apart.min_element(), apart.max_element()) {
                (0, 1) => STEP,
                (1, 1) | (0, 2) => LONG_STEP,
                (1, 2) | (0, 3) if effort == Effort::Thorough => LEAP,
                _ => continue,
            };
            let cost = if preferred.binary_search(&pair).is_ok() { cost } else { 3 * cost / 2 };
            costs[a.index()].push((b, cost));
            costs[b.index()].push((a, cost));
        }
        Self { sites, costs }
    }

    /// The neighbours of a room, each with the cost of going there.
    pub(super) fn of(&self, room: RoomId) -> &[(RoomId, u32)] {
        &self.costs[room.index()]
    }

    pub(super) fn strike(&mut self, [a, b]: Pair) {
        self.costs[a.index()].retain(|(to, _)| *to != b);
        self.costs[b.index()].retain(|(to, _)| *to != a);
    }

    /// The cost of the cheapest so many corridors from `room`, in half steps; `None` if it has too few.
    pub(super) fn cost_of_doors(&self, room: RoomId, doors: u32) -> Option<i32> {
        let mut costs: SmallVec<[u32; 8]> = self.of(room).iter().map(|&(_, cost)| cost).collect();
        costs.order_by(|&it| it);
        Some((2 * costs.get(..doors as usize)?.iter().sum::<u32>() / STEP) as i32)
    }
}
