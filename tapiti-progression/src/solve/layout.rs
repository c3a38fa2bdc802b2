//! A player's progress as a row of bits, and the rules of play on that row.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use crate::level::Parts;
use crate::{Condition, EdgeId, ItemId, Level, NONE, State, VertexId};

/// There is one bit for each pickup taken, and then one for each door that a key was spent on.
/// Both are grouped by item. A toggle keeps its setting in the bit of its first lever.
#[derive(Clone, PartialEq)]
pub(crate) struct Layout {
    /// For each item and one more: where its pickups begin, and where its doors do.
    starts: Vec<[u32; 2]>,
    door_bits: Vec<u32>,
    /// The pickups of each place, as linked lists.
    first_pickup: Vec<u32>,
    next_pickup: Vec<u32>,
}

impl Layout {
    pub(crate) fn new(parts: &Parts) -> Self {
        let mut first_pickup = vec![NONE; parts.graph.vertex_count()];
        let mut next_pickup = vec![NONE; parts.pickups.len()];
        let mut starts = vec![[0, 0]; parts.items.len() + 1];
        for (pickup, &crate::level::Spot { item, place, .. }) in
            parts.pickups.iter().enumerate().rev()
        {
            next_pickup[pickup] =
                core::mem::replace(&mut first_pickup[place.index()], pickup as u32);
            starts[item.index()][0] += 1;
        }
        let mut door_bits = vec![0; parts.doors.len()];
        let spenders =
            parts.doors.iter().enumerate().filter_map(|(at, door)| Some((at, door.spends?)));
        for (door, key) in spenders.clone() {
            door_bits[door] = starts[key.index()][1];
            starts[key.index()][1] += 1;
        }
        let mut next = [0, parts.pickups.len() as u32];
        for start in &mut starts {
            (*start, next) = (next, [next[0] + start[0], next[1] + start[1]]);
        }
        for (door, key) in spenders {
            door_bits[door] += starts[key.index()][1];
        }
        Self { starts, door_bits, first_pickup, next_pickup }
    }

    pub(super) fn words(&self) -> usize {
        (self.starts[self.starts.len() - 1][1] as usize).div_ceil(32).max(1)
    }

    #[inline]
    pub(crate) fn pickups_at(&self, place: VertexId) -> impl Iterator<Item = usize> {
        let mut next = self.first_pickup.get(place.index()).copied().unwrap_or(NONE) as usize;
        iter::from_fn(move || {
            let after = *self.next_pickup.get(next)?;
            Some(core::mem::replace(&mut next, after as usize))
        })
    }

    pub(crate) fn pickups_of(&self, item: ItemId) -> Range<usize> {
        match self.starts.get(item.index()..) {
            Some([from, to, ..]) => from[0] as usize..to[0] as usize,
            _ => 0..0,
        }
    }

    /// The bits of the doors that spend an item.
    pub(super) fn spenders_of(&self, item: ItemId) -> Range<usize> {
        self.starts[item.index()][1] as usize..self.starts[item.index() + 1][1] as usize
    }

    pub(super) fn is_unlocked(&self, bits: &[u32], door: usize) -> bool {
        get(bits, self.door_bits[door] as usize)
    }

    pub(super) fn count(&self, bits: &[u32], item: ItemId) -> u32 {
        ones(bits, self.pickups_of(item)) - ones(bits, self.spenders_of(item))
    }

    pub(super) fn flip(&self, bits: &mut [u32], toggle: ItemId) {
        let bit = self.pickups_of(toggle).start;
        bits[bit / 32] ^= 1 << (bit % 32);
    }
}

pub(super) fn get(bits: &[u32], bit: usize) -> bool {
    bits[bit / 32] >> (bit % 32) & 1 == 1
}

pub(super) fn set(bits: &mut [u32], bit: usize) {
    bits[bit / 32] |= 1 << (bit % 32);
}

fn ones(bits: &[u32], Range { mut start, end }: Range<usize>) -> u32 {
    let mut count = 0;
    while start < end {
        let width = (32 - start % 32).min(end - start);
        count += (bits[start / 32] >> (start % 32) << (32 - width)).count_ones();
        start += width;
    }
    count
}

/// What crossing an edge would be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Passage {
    Shut,
    Reversible,
    Irreversible,
}

impl Level {
    /// The bits before anything has been taken, even at the start.
    pub(super) fn no_bits(&self) -> Vec<u32> {
        vec![0; self.layout.words()]
    }

    /// The state must be [valid](State::validate).
    pub(super) fn bits_of(&self, state: &State) -> Vec<u32> {
        let mut bits = self.no_bits();
        state.emptied.iter().for_each(|&place| self.take_all(&mut bits, place));
        state.unlocked.iter().for_each(|&edge| self.unlock(&mut bits, edge));
        for &toggle in state.held.keys().filter(|&&item| self.is_toggle(item)) {
            self.layout.flip(&mut bits, toggle);
        }
        bits
    }

    pub(super) fn meets(&self, bits: &[u32], condition: &Condition) -> bool {
        condition.holds(|item| self.layout.count(bits, item))
    }

    pub(super) fn is_finished(&self, bits: &[u32], place: VertexId) -> bool {
        place == self.goal() && self.meets(bits, self.goal_requires())
    }

    pub(super) fn passage(&self, bits: &[u32], from: VertexId, edge: EdgeId) -> Passage {
        let Some(index) = self.door_index(edge) else { return Passage::Reversible };
        let door = &self.doors()[index];
        let price = door.spends.filter(|_| !self.layout.is_unlocked(bits, index));
        if (door.one_way && from != self.graph().edges()[edge.index()].from)
            || price.is_some_and(|key| self.layout.count(bits, key) == 0)
            || !self.meets(bits, &door.requires)
        {
            Passage::Shut
        } else if door.one_way || price.is_some() {
            Passage::Irreversible
        } else {
            Passage::Reversible
        }
    }

    /// A bound on the work of trying every move from a place.
    pub(super) fn effort_at(&self, place: VertexId) -> usize {
        let terms = |edge| self.door(edge).map_or(0, |door| door.requires.terms.len());
        let moves: usize = self.graph().neighbors(place).map(|(edge, _)| 1 + terms(edge)).sum();
        let at_goal = if place == self.goal() { self.goal_requires().terms.len() } else { 0 };
        (moves + at_goal + self.layout.pickups_at(place).count()) * self.layout.words().div_ceil(4)
    }

    pub(super) fn unlock(&self, bits: &mut [u32], edge: EdgeId) {
        if let Some(door) =
            self.door_index(edge).filter(|&door| self.doors()[door].spends.is_some())
        {
            set(bits, self.layout.door_bits[door] as usize);
        }
    }

    pub(super) fn is_lever(&self, pickup: usize) -> bool {
        self.is_toggle(self.parts.pickups[pickup].item)
    }

    pub(super) fn take_all(&self, bits: &mut [u32], place: VertexId) {
        for pickup in self.layout.pickups_at(place).filter(|&pickup| !self.is_lever(pickup)) {
            set(bits, pickup);
        }
    }
}
