//! Which rooms are neighbours, and the searches that find paths among the unused ones.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;
use tapiti_geom::{IVec2, Proximity};

use crate::grid::routing::{Effort, Router, Site};
use crate::grid::stages::pairs::{Pair, pairs_by};
use crate::model::RoomId;
use crate::random::{Seed, Stream};

/// The cost of a corridor between blocks that share a side. Other costs are measured against it.
const STEP: u32 = 100;
/// The cost of each cell by which a path strays from its arc.
const STRAY: i64 = 60;
/// A path is lengthened by the best of this many detours.
const DETOURS_COMPARED: usize = 6;
/// How many rooms the search for one branch may visit, for each room of its depth.
const VISITS_A_ROOM: u32 = 12;

/// Delaunay neighbours: no two pairs cross, so paths that share no room can all be built.
pub(super) struct Map<'a> {
    pub(super) sites: &'a [Site],
    ways: Vec<SmallVec<[(RoomId, u32); 8]>>,
    cell: i64,
}

impl<'a> Map<'a> {
    pub(super) fn new(
        sites: &'a [Site],
        preferred: &[Pair],
        effort: Effort,
        router: &Router,
    ) -> Self {
        let cell = router.settings.cell();
        let mut ways = vec![SmallVec::new(); sites.len()];
        let mut preferred = preferred.iter().peekable();
        for pair @ [a, b] in
            pairs_by(Proximity::Delaunay { radius: 5 * cell.max_element() as u32 }, sites)
        {
            let (one, other) = (&sites[a.index()], &sites[b.index()]);
            let apart = one.block.cells_to(&other.block);
            let cost = match (apart.min_element(), apart.max_element()) {
                _ if router.affinity(one, other).is_none() => continue,
                (0, 1) => STEP,
                (1, 1) | (0, 2) => 5 * STEP / 2,
                (1, 2) | (0, 3) if effort == Effort::Thorough => 6 * STEP,
                _ => continue,
            };
            while preferred.next_if(|&&earlier| earlier < pair).is_some() {}
            let cost = if preferred.peek() == Some(&&pair) { cost } else { 3 * cost / 2 };
            ways[a.index()].push((b, cost));
            ways[b.index()].push((a, cost));
        }
        Self { sites, ways, cell: cell.min_element().into() }
    }

    pub(super) fn strike(&mut self, [a, b]: Pair) {
        self.ways[a.index()].retain(|way| way.0 != b);
        self.ways[b.index()].retain(|way| way.0 != a);
    }

    /// The cost of the cheapest so many corridors from `room`, in half steps; `None` if it has too few.
    pub(super) fn cost_of_doors(&self, room: RoomId, doors: u32) -> Option<i32> {
        let mut costs: SmallVec<[u32; 8]> =
            self.ways[room.index()].iter().map(|way| way.1).collect();
        costs.sort_unstable();
        Some((2 * costs.get(..doors as usize)?.iter().sum::<u32>() / STEP) as i32)
    }
}

/// One sketch's view of the map: the rooms that it has used, and its own luck.
pub(super) struct Canvas<'a> {
    map: &'a Map<'a>,
    used: Vec<bool>,
    luck: Seed,
    stream: Stream,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(map: &'a Map<'a>, luck: Seed) -> Self {
        Self { map, used: vec![false; map.sites.len()], luck, stream: luck.key(0).stream() }
    }

    pub(super) fn claim(&mut self, rooms: &[RoomId]) {
        rooms.iter().for_each(|room| self.used[room.index()] = true);
    }

    fn ways(&self, room: RoomId) -> impl Iterator<Item = (RoomId, u32)> {
        self.map.ways[room.index()].iter().map(move |&(to, cost)| {
            (to, cost + self.luck.pair(room.min(to).0, room.max(to).0).stream().below(STEP))
        })
    }

    fn free_ways(&self, room: RoomId) -> impl Iterator<Item = (RoomId, u32)> {
        self.ways(room).filter(|way| !self.used[way.0.index()])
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
        let stray = self.distance_from_arc([from, to], bow);
        let mut best = vec![(u64::MAX, from); self.used.len()];
        let mut open = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((cost, room))) = open.pop() {
            if room == to {
                let before = |&at: &RoomId| (at != from).then(|| best[at.index()].1);
                let mut path: Vec<_> = core::iter::successors(Some(to), before).collect();
                path.reverse();
                self.claim(&path);
                return Some(path);
            }
            if cost > best[room.index()].0 {
                continue;
            }
            for (next, step) in self.ways(room) {
                let is_open = if next == to {
                    may_be_direct || room != from
                } else {
                    !self.used[next.index()]
                };
                if is_open && cost < best[next.index()].0 {
                    let cost = cost + u64::from(step) + stray(self.map.sites[next.index()].center);
                    if cost < best[next.index()].0 {
                        best[next.index()] = (cost, room);
                        open.push(Reverse((cost, next)));
                    }
                }
            }
        }
        None
    }

    /// The cost of a point's distance from a parabola between two rooms.
    fn distance_from_arc(&self, ends: Pair, bow: i32) -> impl Fn(IVec2) -> u64 + use<> {
        let [from, to] = ends.map(|room| self.map.sites[room.index()].center);
        let chord = (to - from).as_dvec2();
        let length = (chord.dot(chord) as u64).isqrt() as f64;
        let (along, scale) =
            (chord / (length * length), length * STRAY as f64 / self.map.cell as f64);
        move |point| {
            let offset = (point - from).as_dvec2();
            let (ahead, aside) =
                (along.x * offset.x + along.y * offset.y, along.x * offset.y - along.y * offset.x);
            let arc = f64::from(bow) / 25.0 * ahead * (1.0 - ahead);
            ((aside - arc).abs() * scale) as u64
        }
    }

    /// Makes a path longer by one or two rooms, but by no more than `most`.
    pub(super) fn lengthen(&mut self, path: &mut Vec<RoomId>, most: usize) -> Option<()> {
        let edges = path.len() - 1;
        let first = self.stream.below(edges as u32) as usize;
        let detours = (first..edges).chain(0..first).filter_map(|at| {
            let (cost, rooms) = self.detour([path[at], path[at + 1]], most)?;
            Some((cost, at, rooms))
        });
        let (_, at, [one, other]) = detours.take(DETOURS_COMPARED).min()?;
        let rooms = if one == other { &[one][..] } else { &[one, other] };
        self.claim(rooms);
        path.splice(at + 1..at + 1, rooms.iter().copied());
        Some(())
    }

    /// The cheapest way round an edge, by its dearest step: one room twice, or two rooms.
    fn detour(&self, [a, b]: Pair, most: usize) -> Option<(u32, Pair)> {
        let mut best = None;
        for (first, out) in self.free_ways(a) {
            for (last, back) in self.free_ways(b) {
                let across = match first == last {
                    true => Some(0),
                    false => {
                        self.ways(first).find(|way| most > 1 && way.0 == last).map(|way| way.1)
                    }
                };
                let found = across.map(|across| (out.max(across).max(back), [first, last]));
                best = best.into_iter().chain(found).min();
            }
        }
        best
    }

    /// Claims a path of `depth` unused rooms that leads away from `anchor`, which comes first.
    pub(super) fn branch(&mut self, anchor: RoomId, depth: usize) -> Option<Vec<RoomId>> {
        let choices = |canvas: &Self, room| {
            let mut ways: SmallVec<[_; 8]> =
                canvas.free_ways(room).map(|(to, cost)| (Reverse(cost), to)).collect();
            ways.sort_unstable();
            ways
        };
        let (mut path, mut untried) = (vec![anchor], vec![choices(self, anchor)]);
        let mut visits = VISITS_A_ROOM * depth as u32;
        while path.len() <= depth {
            match untried.last_mut()?.pop().filter(|_| visits > 0) {
                Some((_, room)) => {
                    visits -= 1;
                    self.claim(&[room]);
                    path.push(room);
                    untried.push(choices(self, room));
                }
                None => {
                    let room = path.pop()?;
                    self.used[room.index()] = room == anchor;
                    untried.pop();
                }
            }
        }
        Some(path)
    }
}
