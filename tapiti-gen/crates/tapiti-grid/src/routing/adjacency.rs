//! Which places the corridors so far join, and how many hops apart they are.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_floor::{PlaceId, RoomId};

/// Far enough that it is never the least, and small enough that two can be added.
pub(crate) const UNREACHED: u32 = u32::MAX / 4;

/// A place as an index: the rooms, then the leaf chambers that may yet come, then the junctions.
pub(crate) type Slot = usize;

/// A passage as one of its ends sees it. Walks read only these, which are small enough to stay in
/// the cache.
#[derive(Clone, Copy)]
struct Exit {
    passage: u32,
    /// The slot at the other end.
    to: u32,
}

/// Each passage is listed at both of its ends, in the order in which they were laid.
pub(crate) struct Adjacency {
    exits: Vec<SmallVec<[Exit; 4]>>,
    room_slots: usize,
}

/// Copies each list at once, where the derived one would go item by item.
impl Clone for Adjacency {
    fn clone(&self) -> Self {
        Self { exits: self.exits.iter().map(|it| SmallVec::from_slice(it)).collect(), ..*self }
    }
}

impl Adjacency {
    pub(super) fn new(room_slots: usize) -> Self {
        Self { exits: (0..room_slots).map(|_| SmallVec::new()).collect(), room_slots }
    }

    pub(super) fn join(&mut self, ends: [PlaceId; 2], passage: u32) {
        let [a, b] = ends.map(|end| self.slot(end));
        self.exits[a].push(Exit { passage, to: b as u32 });
        self.exits[b].push(Exit { passage, to: a as u32 });
    }

    /// Makes a passage between two places end at a new junction, and no longer at the second.
    pub(super) fn cut_short(&mut self, ends: [PlaceId; 2], passage: u32) {
        let ([near, far], junction) = (ends.map(|end| self.slot(end)), self.exits.len() as u32);
        self.exits.push(SmallVec::from_slice(&[Exit { passage, to: near as u32 }]));
        self.exits[far].retain(|exit| exit.passage != passage);
        for exit in self.exits[near].iter_mut().filter(|exit| exit.passage == passage) {
            exit.to = junction;
        }
    }

    pub(crate) fn slot_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub(crate) fn slot(&self, place: PlaceId) -> Slot {
        match place {
            PlaceId::Room(room) => room.index(),
            PlaceId::Junction(junction) => self.room_slots + junction.index(),
        }
    }

    /// The room in a slot, unless it holds a junction.
    pub(crate) fn room_in(&self, slot: Slot) -> Option<RoomId> {
        (slot < self.room_slots).then_some(RoomId(slot as u32))
    }

    pub(crate) fn degree(&self, room: RoomId) -> u32 {
        self.exits[room.index()].len() as u32
    }

    pub(super) fn passages_at(&self, room: RoomId) -> impl Iterator<Item = u32> {
        self.exits[room.index()].iter().map(|exit| exit.passage)
    }

    #[inline]
    pub(crate) fn neighbors(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.exits[slot].iter().map(|exit| exit.to as Slot)
    }

    pub(crate) fn are_joined(&self, a: Slot, b: Slot) -> bool {
        self.neighbors(a).any(|other| other == b)
    }

    /// The rooms entered on the shortest way from a room to each slot.
    pub(crate) fn hops_from(&self, room: RoomId) -> Vec<u32> {
        let mut hops = vec![UNREACHED; self.slot_count()];
        hops[room.index()] = 0;
        self.shorten(
            &mut hops,
            &[room.index()],
            UNREACHED,
            &mut Vec::with_capacity(self.room_slots),
        );
        hops
    }

    /// Lowers `hops` outward from some slots, as far as they stay below `limit`. The queue is
    /// only space to work in.
    pub(crate) fn shorten(
        &self,
        hops: &mut [u32],
        from: &[Slot],
        limit: u32,
        queue: &mut Vec<Slot>,
    ) {
        queue.clear();
        queue.extend(from.iter().filter(|&&slot| hops[slot] < limit));
        let mut done = 0;
        while let Some(&slot) = queue.get(done) {
            done += 1;
            for next in self.neighbors(slot) {
                let count = hops[slot] + u32::from(next < self.room_slots);
                if count < hops[next].min(limit) {
                    hops[next] = count;
                    queue.push(next);
                }
            }
        }
    }
}
