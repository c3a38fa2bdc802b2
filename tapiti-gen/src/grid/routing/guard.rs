//! Keeps new cycles from undoing what the floor already has.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use super::{Link, Network, UNREACHED};
use crate::grid::settings::Settings;
use crate::model::{Place, RoomId};

/// Bounds the work of keeping the way long, which grows with the square of this.
const MOST_HOPS_KEPT: u32 = 16;

/// The landmarks of a floor, which later stages must respect.
pub(crate) struct Plan {
    pub(crate) start: RoomId,
    pub(crate) stairs: RoomId,
    /// The room that every route must pass.
    pub(crate) waist: Option<RoomId>,
    /// For each branch that must stay one: its room on the main path, and its own first room.
    pub(crate) branches: Vec<[RoomId; 2]>,
    /// Whether requirements are measured along the main path, so that no other may tie with it.
    pub(crate) is_pinned: bool,
    /// The passages of the long loop.
    pub(crate) ring: [Range<u32>; 2],
}

impl Plan {
    pub(crate) fn between(start: RoomId, stairs: RoomId) -> Self {
        Self {
            start,
            stairs,
            waist: None,
            branches: Vec::new(),
            is_pinned: false,
            ring: [0..0, 0..0],
        }
    }
}

/// Corridors may join only places of one zone.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    BeforeWaist,
    /// Belongs to both sides.
    Waist,
    AfterWaist,
    Branch(RoomId),
}

pub(crate) struct Guard {
    stairs: RoomId,
    stairs_doors: u32,
    min_girth: u32,
    /// No new way to the stairs may be shorter.
    hops: u32,
    /// By slot. Each is exact below `hops`, and otherwise known only to be at least that.
    from_start: Vec<u32>,
    from_stairs: Vec<u32>,
    zones: Vec<Zone>,
    /// The search in which each slot was last seen.
    seen: Vec<u32>,
    searches: u32,
    queue: Vec<(Place, u32)>,
}

impl Guard {
    pub(crate) fn new(network: &Network, plan: &Plan, settings: &Settings) -> Self {
        let params = &settings.params;
        let from_start = network.hops_from(plan.start);
        let so_far = from_start[plan.stairs.index()];
        let hops = match params.topology.cycles {
            _ if plan.is_pinned => so_far + 1,
            Some(_) => params.hops_needed(),
            // Cycles that are only wished for may not cut the way to a fraction of itself.
            None => params.hops_needed().max((2 * so_far).div_ceil(3).min(MOST_HOPS_KEPT)),
        };
        let mut zones = vec![Zone::BeforeWaist; network.slots()];
        let mut flood = |from: RoomId, wall: RoomId, zone: Zone| {
            let mut open = vec![Place::Room(from)];
            while let Some(place) = open.pop() {
                if core::mem::replace(&mut zones[network.slot(place)], zone) != zone {
                    open.extend(network.neighbors(place).filter(|&next| next != wall.into()));
                }
            }
        };
        plan.waist.into_iter().for_each(|waist| flood(plan.stairs, waist, Zone::AfterWaist));
        plan.branches.iter().for_each(|&[anchor, first]| flood(first, anchor, Zone::Branch(first)));
        plan.waist.into_iter().for_each(|waist| zones[waist.index()] = Zone::Waist);
        Self {
            stairs: plan.stairs,
            stairs_doors: params.stairs_doors(),
            min_girth: params.topology.min_girth,
            hops,
            from_start,
            from_stairs: network.hops_from(plan.stairs),
            zones,
            seen: vec![0; network.slots()],
            searches: 0,
            queue: Vec::new(),
        }
    }

    /// The places that a link joins, its own rooms first, and how many of those there are.
    pub(crate) fn joined(link: &Link, network: &Network) -> (SmallVec<[Place; 4]>, usize) {
        let mut places: SmallVec<_> =
            [Some(link.from), link.to].into_iter().flatten().map(Place::Room).collect();
        let rooms = places.len();
        places.extend(
            link.junction.into_iter().flat_map(|host| network.passages[host.passage as usize].ends),
        );
        (places, rooms)
    }

    pub(crate) fn allows(&mut self, link: &Link, network: &Network) -> bool {
        let (places, rooms) = Self::joined(link, network);
        if places[..rooms].contains(&self.stairs.into())
            && network.degree(self.stairs) >= self.stairs_doors
        {
            return false;
        }
        let new_edges = 1 + u32::from(link.junction.is_some());
        (0..rooms).all(|i| {
            places[i + 1..]
                .iter()
                .all(|&other| self.may_join([places[i], other], new_edges, network))
        })
    }

    fn may_join(&mut self, places: [Place; 2], new_edges: u32, network: &Network) -> bool {
        let [a, b] = places.map(|place| network.slot(place));
        let keeps_zones = match (self.zones[a], self.zones[b]) {
            // A cycle inside a branch must leave it as deep as it is.
            (Zone::Branch(one), Zone::Branch(other)) => {
                one == other
                    && new_edges == 1
                    && self.from_start[a].abs_diff(self.from_start[b]) <= 1
            }
            (Zone::Branch(_), _) | (_, Zone::Branch(_)) => false,
            (one, other) => one == other || one == Zone::Waist || other == Zone::Waist,
        };
        let hops_through =
            |first: usize, then: usize| self.from_start[first] + 1 + self.from_stairs[then];
        keeps_zones
            && hops_through(a, b).min(hops_through(b, a)) >= self.hops
            && !self.are_within(places, self.min_girth.saturating_sub(new_edges + 1), network)
    }

    /// Whether a walk of at most `edges` corridors joins two places.
    fn are_within(&mut self, [from, to]: [Place; 2], edges: u32, network: &Network) -> bool {
        self.searches += 1;
        self.queue.clear();
        self.queue.push((from, edges));
        let mut next = 0;
        while let Some(&(place, left @ 1..)) = self.queue.get(next) {
            next += 1;
            for other in network.neighbors(place) {
                if other == to {
                    return true;
                }
                if core::mem::replace(&mut self.seen[network.slot(other)], self.searches)
                    != self.searches
                {
                    self.queue.push((other, left - 1));
                }
            }
        }
        false
    }

    /// Takes in a link that was laid between `places`.
    pub(crate) fn record(&mut self, places: &[Place], network: &Network) {
        if network.slots() > self.zones.len() {
            let zones = places.iter().map(|&place| self.zones[network.slot(place)]);
            let zone =
                zones.into_iter().find(|&zone| zone != Zone::Waist).unwrap_or(Zone::BeforeWaist);
            self.zones.push(zone);
            self.seen.push(0);
            self.from_start.push(UNREACHED);
            self.from_stairs.push(UNREACHED);
        }
        network.shorten(&mut self.from_start, places.iter().copied(), self.hops);
        network.shorten(&mut self.from_stairs, places.iter().copied(), self.hops);
    }
}
