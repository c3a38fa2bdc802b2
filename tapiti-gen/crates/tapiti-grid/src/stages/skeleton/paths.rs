//! Finds paths among the rooms that a sketch has not used yet.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;
use tapiti_core::{Seed, Sort, Stream};
use tapiti_floor::RoomId;
use tapiti_geom::IVec2;

use super::neighbors::{Neighbors, STEP};
use crate::stages::pairs::Pair;

/// The cost of each cell by which a room lies off the arc of its path. It is less than a step, so
/// that a path follows its arc but takes no long corridor for it.
const STRAY: f64 = 60.0;
/// A path is lengthened by the best of this many detours. Taking the best of all would put every
/// detour in one place.
const DETOURS_COMPARED: usize = 6;
/// How many rooms the search for one branch may visit, for each room of its depth. Unbounded, it
/// would take exponential time where no branch fits.
const VISITS_A_ROOM: u32 = 12;

/// The searches of one sketch. A path that it gives shares no room with an earlier one but its ends.
pub(super) struct PathFinder<'a> {
    neighbors: &'a Neighbors<'a>,
    used: Vec<bool>,
    cell_side: f64,
    /// Keys what is added to the cost of each pair, so that each sketch takes its own way.
    seed: Seed,
    stream: Stream,
}

impl<'a> PathFinder<'a> {
    pub(super) fn new(neighbors: &'a Neighbors<'a>, cell_side: i32, seed: Seed) -> Self {
        let used = vec![false; neighbors.sites.len()];
        Self { neighbors, used, cell_side: cell_side.into(), seed, stream: seed.key(0).stream() }
    }

    pub(super) fn claim(&mut self, rooms: &[RoomId]) {
        for room in rooms {
            self.used[room.index()] = true;
        }
    }

    /// The neighbours of a room, each with its cost in this sketch.
    fn steps(&self, room: RoomId) -> impl Iterator<Item = (RoomId, u32)> {
        self.neighbors.of(room).iter().map(move |&(to, cost)| {
            (to, cost + self.seed.pair(room.min(to).0, room.max(to).0).stream().below(STEP))
        })
    }

    fn free_steps(&self, room: RoomId) -> impl Iterator<Item = (RoomId, u32)> {
        self.steps(room).filter(|(to, _)| !self.used[to.index()])
    }

    /// Claims the cheapest path through unused rooms that follows an arc between two used ones.
    ///
    /// The arc bows to the right by `bow` per cent of its length. The path has a room between its
    /// ends unless it `may_be_direct`.
    pub(super) fn path(
        &mut self,
        [from, to]: Pair,
        bow: i32,
        may_be_direct: bool,
    ) -> Option<Vec<RoomId>> {
        let stray = self.cost_of_straying([from, to], bow);
        // For each room, the least cost of reaching it and the room before it on that way.
        let mut best = vec![(u64::MAX, from); self.used.len()];
        let mut open = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((cost, room))) = open.pop() {
            if room == to {
                let (mut path, mut at) = (vec![to], to);
                while at != from {
                    at = best[at.index()].1;
                    path.push(at);
                }
                path.reverse();
                self.claim(&path);
                return Some(path);
            }
            if cost > best[room.index()].0 {
                continue;
            }
            for (next, step) in self.steps(room) {
                let is_open = if next == to {
                    may_be_direct || room != from
                } else {
                    !self.used[next.index()]
                };
                if !is_open || cost >= best[next.index()].0 {
                    continue;
                }
                let cost =
                    cost + u64::from(step) + stray(self.neighbors.sites[next.index()].center);
                if cost < best[next.index()].0 {
                    best[next.index()] = (cost, room);
                    open.push(Reverse((cost, next)));
                }
            }
        }
        None
    }

    /// The cost of a point's distance from a parabola between two rooms.
    fn cost_of_straying(&self, ends: Pair, bow: i32) -> impl Fn(IVec2) -> u64 + use<> {
        let [from, to] = ends.map(|room| self.neighbors.sites[room.index()].center);
        let chord = (to - from).as_dvec2();
        let length = (chord.dot(chord) as u64).isqrt() as f64;
        let (along, scale) = (chord / (length * length), length * STRAY / self.cell_side);
        move |point| {
            // Both are in lengths of the chord.
            let offset = (point - from).as_dvec2();
            let ahead = along.x * offset.x + along.y * offset.y;
            let aside = along.x * offset.y - along.y * offset.x;
            // t·(1 − t) is a quarter at its height, so this is `bow` per cent there.
            let arc = f64::from(bow) / 25.0 * ahead * (1.0 - ahead);
            ((aside - arc).abs() * scale) as u64
        }
    }

    /// Makes a path longer by one or two rooms, but by no more than `most`. Tells whether it could.
    pub(super) fn lengthen(&mut self, path: &mut Vec<RoomId>, most: usize) -> bool {
        let edges = path.len() - 1;
        let first = self.stream.below(edges as u32) as usize;
        let detours = (first..edges).chain(0..first).filter_map(|at| {
            let (cost, rooms) = self.detour([path[at], path[at + 1]], most)?;
            Some((cost, at, rooms))
        });
        let Some((_, at, [one, other])) = detours.take(DETOURS_COMPARED).min() else {
            return false;
        };
        let rooms = if one == other { &[one][..] } else { &[one, other] };
        self.claim(rooms);
        path.splice(at + 1..at + 1, rooms.iter().copied());
        true
    }

    /// The cheapest way round an edge, by its dearest step: one room twice, or two rooms.
    fn detour(&self, [a, b]: Pair, most: usize) -> Option<(u32, Pair)> {
        let mut best = None;
        for (first, out) in self.free_steps(a) {
            for (last, back) in self.free_steps(b) {
                let mut dearest = out.max(back);
                if first != last {
                    match self.steps(first).find(|&(to, _)| to == last) {
                        Some((_, across)) if most > 1 => dearest = dearest.max(across),
                        _ => continue,
                    }
                }
                if best.is_none_or(|best| (dearest, [first, last]) < best) {
                    best = Some((dearest, [first, last]));
                }
            }
        }
        best
    }

    /// Claims a path of `depth` unused rooms that leads away from `anchor`, which comes first.
    pub(super) fn branch(&mut self, anchor: RoomId, depth: usize) -> Option<Vec<RoomId>> {
        let cheapest_last = |finder: &Self, room| {
            let mut steps: SmallVec<[_; 8]> =
                finder.free_steps(room).map(|(to, cost)| (Reverse(cost), to)).collect();
            steps.order_by(|&it| it);
            steps
        };
        // Depth first, with the steps still to try from each room of the path.
        let (mut path, mut untried) = (vec![anchor], vec![cheapest_last(self, anchor)]);
        let mut visits_left = VISITS_A_ROOM * depth as u32;
        while path.len() <= depth {
            if let Some((_, room)) = untried.last_mut()?.pop()
                && visits_left > 0
            {
                visits_left -= 1;
                self.claim(&[room]);
                path.push(room);
                untried.push(cheapest_last(self, room));
            } else {
                let room = path.pop()?;
                self.used[room.index()] = room == anchor;
                untried.pop();
            }
        }
        Some(path)
    }
}
