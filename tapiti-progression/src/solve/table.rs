//! The states that a search has met, numbered in the order met.

use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Meter, Spent};
use crate::{EdgeId, ItemId, Level, Move, NONE, VertexId};

/// Rows of equal width, each stored once. The hash only finds rows; it orders nothing.
struct Rows {
    width: usize,
    words: Vec<u32>,
    /// Open addressing, at most half full.
    slots: Vec<u32>,
    count: u32,
}

impl Rows {
    fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), slots: vec![NONE; 16], count: 0 }
    }

    fn get(&self, id: u32) -> &[u32] {
        &self.words[id as usize * self.width..][..self.width]
    }

    /// The slot that has this row, or the empty one where it belongs.
    fn slot(&self, row: &[u32]) -> usize {
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut slot = (row.iter().fold(1, mix) >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != NONE && !self.get(self.slots[slot]).iter().eq(row) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// The row's number, and whether it is new. A new one must first be paid for.
    fn insert(
        &mut self,
        row: &[u32],
        pay: impl FnOnce() -> Result<(), Spent>,
    ) -> Result<(u32, bool), Spent> {
        let slot = self.slot(row);
        if self.slots[slot] != NONE {
            return Ok((self.slots[slot], false));
        }
        pay()?;
        push_all(&mut self.words, row);
        self.slots[slot] = self.count;
        self.count += 1;
        if 2 * self.count as usize > self.slots.len() {
            let size = 2 * core::mem::take(&mut self.slots).len();
            self.slots = vec![NONE; size];
            for id in 0..self.count {
                let slot = self.slot(self.get(id));
                self.slots[slot] = id;
            }
        }
        Ok((self.count - 1, true))
    }
}

/// Grows by a quarter at a time, since doubling would waste as much memory as a search uses.
fn push_all<T: Copy>(list: &mut Vec<T>, more: &[T]) {
    if list.capacity() - list.len() < more.len() {
        list.reserve_exact(list.len() / 4 + 16 * more.len());
    }
    list.extend_from_slice(more);
}

/// Many states differ only in their place, so each row of bits is stored once.
pub(super) struct States {
    bits: Rows,
    /// A place, and the number of a row of bits.
    pairs: Rows,
    /// For each state: the one before it, and the move between them, packed.
    origins: Vec<[u32; 2]>,
}

/// Marks a packed move as a flip. No edge has so high an id.
const FLIP: u32 = 1 << 31;

impl States {
    pub(super) fn new(level: &Level) -> Self {
        Self { bits: Rows::new(level.layout.words()), pairs: Rows::new(2), origins: Vec::new() }
    }

    pub(super) fn len(&self) -> u32 {
        self.pairs.count
    }

    /// The state's number, and whether it is new.
    pub(super) fn insert(
        &mut self,
        place: VertexId,
        bits: &[u32],
        meter: &mut Meter,
    ) -> Result<(u32, bool), Spent> {
        let (row, _) = self.bits.insert(bits, || meter.add_words(bits.len()))?;
        let (id, is_new) = self.pairs.insert(&[place.0, row], || meter.add_state())?;
        if is_new {
            push_all(&mut self.origins, &[[NONE, NONE]]);
        }
        Ok((id, is_new))
    }

    pub(super) fn get(&self, id: u32) -> (VertexId, &[u32]) {
        let pair = self.pairs.get(id);
        (VertexId(pair[0]), self.bits.get(pair[1]))
    }

    pub(super) fn set_origin(&mut self, id: u32, before: u32, action: Option<Move>) {
        let packed = match action {
            Some(Move::Cross(edge)) => edge.0,
            Some(Move::Flip(item)) => item.0 | FLIP,
            None | Some(Move::Restart) => NONE,
        };
        self.origins[id as usize] = [before, packed];
    }

    /// This state and those that led to it, last first.
    pub(super) fn lineage(&self, id: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(id), |&id| {
            Some(self.origins[id as usize][0]).filter(|&id| id != NONE)
        })
    }

    /// The moves that led to a state, each with the place where it ended.
    pub(super) fn moves_to(&self, id: u32) -> Vec<(Move, VertexId)> {
        let unpack = |id: u32| match self.origins[id as usize][1] {
            NONE => None,
            packed @ FLIP.. => Some((Move::Flip(ItemId(packed ^ FLIP)), self.get(id).0)),
            packed => Some((Move::Cross(EdgeId(packed)), self.get(id).0)),
        };
        let mut moves: Vec<_> = self.lineage(id).filter_map(unpack).collect();
        moves.reverse();
        moves
    }
}
