//! A player's progress as a row of bits.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::lists::Lists;
use crate::parts::Parts;
use crate::{ItemId, VertexId};

/// There is one bit for each pickup taken, and then one for each key spent on a door. Both are
/// grouped by item. Shortcuts that cost nothing come last. A toggle keeps its setting in the bit
/// of its first lever.
#[derive(Clone)]
pub(crate) struct Layout {
    /// For each item and one more: where its pickups begin, and where its payments do.
    starts: Vec<[u32; 2]>,
    door_bits: Lists,
    pickups_at: Lists,
    words: usize,
}

impl Layout {
    pub(crate) fn new(parts: &Parts) -> Self {
        let mut starts = vec![[0, 0]; parts.items.len() + 1];
        parts.pickups.iter().for_each(|copy| starts[copy.item.index()][0] += 1);
        for key in parts.doors.iter().flat_map(|door| door.price()) {
            starts[key.index()][1] += 1;
        }
        let mut next = [0, parts.pickups.len() as u32];
        for start in &mut starts {
            (*start, next) = (next, [next[0] + start[0], next[1] + start[1]]);
        }
        let mut next_bits: Vec<_> = starts.iter().map(|start| start[1]).collect();
        let mut door_bits = Vec::new();
        for (index, door) in (0..).zip(&parts.doors) {
            let is_free = door.shortcut && door.spends.is_none();
            for group in door.price().map(ItemId::index).chain(is_free.then_some(parts.items.len()))
            {
                door_bits.push((index, next_bits[group]));
                next_bits[group] += 1;
            }
        }
        let places = parts.pickups.iter().map(|copy| copy.place.0).zip(0..);
        Self {
            starts,
            door_bits: Lists::new(parts.doors.len(), door_bits.into_iter()),
            pickups_at: Lists::new(parts.graph.vertex_count(), places),
            words: (next_bits[parts.items.len()] as usize).div_ceil(32).max(1),
        }
    }

    /// The bits before anything has been taken, even at the start.
    pub(super) fn no_bits(&self) -> Vec<u32> {
        vec![0; self.words]
    }

    pub(super) fn words(&self) -> usize {
        self.words
    }

    #[inline]
    pub(crate) fn pickups_at(&self, place: VertexId) -> impl Iterator<Item = usize> + Clone {
        self.pickups_at.of(place.0).iter().map(|&pickup| pickup as usize)
    }

    pub(crate) fn pickups_of(&self, item: ItemId) -> Range<usize> {
        match self.starts.get(item.index()..) {
            Some([from, to, ..]) => from[0] as usize..to[0] as usize,
            _ => 0..0,
        }
    }

    /// A bit for each copy of an item that some door asks in payment.
    fn payments_of(&self, item: ItemId) -> Range<usize> {
        self.starts[item.index()][1] as usize..self.starts[item.index() + 1][1] as usize
    }

    /// Whether any door spends this item.
    pub(super) fn is_spent(&self, item: ItemId) -> bool {
        !self.payments_of(item).is_empty()
    }

    pub(super) fn is_unlocked(&self, bits: &[u32], door: u32) -> bool {
        self.door_bits.of(door).first().is_some_and(|&bit| get(bits, bit as usize))
    }

    pub(super) fn unlock(&self, bits: &mut [u32], door: u32) {
        self.door_bits.of(door).iter().for_each(|&bit| set(bits, bit as usize));
    }

    pub(super) fn count(&self, bits: &[u32], item: ItemId) -> u32 {
        ones(bits, self.pickups_of(item)) - ones(bits, self.payments_of(item))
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
