//! Keeps new cycles from undoing what the floor already has.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::RoomId;

use crate::params::Params;
use crate::routing::adjacency::{Adjacency, Slot, UNREACHED};
use crate::routing::laying::Joined;
use crate::stages::landmarks::Landmarks;

/// Bounds the work of keeping the way long, which grows with the square of this.
const MOST_HOPS_KEPT: u32 = 16;

/// Corridors may join only places of one zone.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    /// All of the floor outside its branches, if it has no bottleneck.
    BeforeBottleneck,
    /// Belongs to both sides.
    Bottleneck,
    AfterBottleneck,
    /// Named by its first room.
    Branch(RoomId),
}

/// Allows only corridors that keep the stairs far and their doors few, the bottleneck and the
/// branches as they are, and every cycle long enough. It must be told of each one that is laid.
pub(super) struct Guard {
    stairs: RoomId,
    stairs_doors: u32,
    min_girth: u32,
    /// No new way to the stairs may be shorter.
    min_hops: u32,
    /// By slot. Each is exact below `min_hops`, and otherwise known only to be at least that.
    from_start: Vec<u32>,
    from_stairs: Vec<u32>,
    zones: Vec<Zone>,
    /// The search in which each slot was last seen, so that none has to clear it.
    seen: Vec<u32>,
    searches: u32,
    /// Kept between searches for its memory alone.
    queue: Vec<Slot>,
}

impl Guard {
    pub(super) fn new(adjacency: &Adjacency, landmarks: &Landmarks, params: &Params) -> Self {
        let from_start = adjacency.hops_from(landmarks.start);
        let so_far = from_start[landmarks.stairs.index()];
        let min_hops = if landmarks.is_main_path_fixed {
            so_far + 1
        } else if params.topology.cycles.is_some() {
            params.hops_needed()
        } else {
            // Cycles that are only wished for may not cut the way to a fraction of itself.
            params.hops_needed().max((2 * so_far).div_ceil(3).min(MOST_HOPS_KEPT))
        };
        Self {
            stairs: landmarks.stairs,
            stairs_doors: params.stairs_doors(),
            min_girth: params.topology.min_girth,
            min_hops,
            from_start,
            from_stairs: adjacency.hops_from(landmarks.stairs),
            zones: zones(adjacency, landmarks),
            seen: vec![0; adjacency.slot_count()],
            searches: 0,
            queue: Vec::new(),
        }
    }

    pub(super) fn allows(&mut self, joined: &Joined, adjacency: &Adjacency) -> bool {
        let own_rooms = &joined.slots[..joined.own_rooms];
        if own_rooms.contains(&self.stairs.index())
            && adjacency.degree(self.stairs) >= self.stairs_doors
        {
            return false;
        }
        // The corridors of the new way between any two of them.
        let new_edges = 1 + u32::from(joined.has_junction());
        let too_near = self.min_girth.saturating_sub(new_edges + 1);
        for (i, &a) in own_rooms.iter().enumerate() {
            for &b in &joined.slots[i + 1..] {
                if !self.keeps_zones(a, b, new_edges)
                    || !self.keeps_stairs_far(a, b)
                    || self.are_within(a, b, too_near, adjacency)
                {
                    return false;
                }
            }
        }
        true
    }

    fn keeps_zones(&self, a: Slot, b: Slot, new_edges: u32) -> bool {
        match (self.zones[a], self.zones[b]) {
            // A cycle inside a branch must leave it as deep as it is.
            (Zone::Branch(one), Zone::Branch(other)) => {
                one == other
                    && new_edges == 1
                    && self.from_start[a].abs_diff(self.from_start[b]) <= 1
            }
            (Zone::Branch(_), _) | (_, Zone::Branch(_)) => false,
            (Zone::Bottleneck, _) | (_, Zone::Bottleneck) => true,
            (one, other) => one == other,
        }
    }

    fn keeps_stairs_far(&self, a: Slot, b: Slot) -> bool {
        let hops = |first: Slot, then: Slot| self.from_start[first] + 1 + self.from_stairs[then];
        hops(a, b).min(hops(b, a)) >= self.min_hops
    }

    /// Whether a walk of at most `edges` corridors joins two places.
    fn are_within(&mut self, from: Slot, to: Slot, edges: u32, adjacency: &Adjacency) -> bool {
        self.searches += 1;
        self.queue.clear();
        self.queue.push(from);
        let (mut done, mut walked) = (0, 0);
        while walked < edges && done < self.queue.len() {
            let reached = self.queue.len();
            for at in done..reached {
                for next in adjacency.neighbors(self.queue[at]) {
                    if next == to {
                        return true;
                    }
                    if self.seen[next] != self.searches {
                        self.seen[next] = self.searches;
                        self.queue.push(next);
                    }
                }
            }
            (done, walked) = (reached, walked + 1);
        }
        false
    }

    /// Takes in a corridor that was laid.
    pub(super) fn record(&mut self, joined: &Joined, adjacency: &Adjacency) {
        if joined.has_junction() {
            let mut zones = joined.slots.iter().map(|&slot| self.zones[slot]);
            let zone = zones.find(|&zone| zone != Zone::Bottleneck);
            self.zones.push(zone.unwrap_or(Zone::BeforeBottleneck));
            self.seen.push(0);
            self.from_start.push(UNREACHED);
            self.from_stairs.push(UNREACHED);
        }
        for hops in [&mut self.from_start, &mut self.from_stairs] {
            adjacency.shorten(hops, &joined.slots, self.min_hops, &mut self.queue);
        }
    }
}

/// The zone of each slot.
fn zones(adjacency: &Adjacency, landmarks: &Landmarks) -> Vec<Zone> {
    let mut zones = vec![Zone::BeforeBottleneck; adjacency.slot_count()];
    let mut flood = |from: RoomId, border: RoomId, zone: Zone| {
        let mut open = vec![from.index()];
        while let Some(slot) = open.pop() {
            if zones[slot] != zone {
                zones[slot] = zone;
                open.extend(adjacency.neighbors(slot).filter(|&next| next != border.index()));
            }
        }
    };
    if let Some(bottleneck) = landmarks.bottleneck {
        flood(landmarks.stairs, bottleneck, Zone::AfterBottleneck);
    }
    for &[anchor, first] in &landmarks.branches {
        flood(first, anchor, Zone::Branch(first));
    }
    if let Some(bottleneck) = landmarks.bottleneck {
        zones[bottleneck.index()] = Zone::Bottleneck;
    }
    zones
}
