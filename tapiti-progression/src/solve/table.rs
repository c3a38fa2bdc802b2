//! The states that a search has met, numbered in the order met.

use alloc::vec;
use alloc::vec::Vec;

use super::ids::NodeId;
use crate::budget::{Meter, Spent};
use crate::{EdgeId, ItemId, Level, Move, NONE};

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

/// Many states differ only in their node, so each row of bits is stored once.
pub(super) struct States {
    bits: Rows,
    /// A node, and the number of a row of bits.
    pairs: Rows,
    /// For each state but the first, if they are kept: the one before it, and the move between them, packed.
    origins: Vec<[u32; 2]>,
}

/// Marks a packed move as a flip. No edge has so high an id.
const FLIP: u32 = 1 << 31;
const RESTART: u32 = u32::MAX;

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
        node: NodeId,
        bits: &[u32],
        meter: &mut Meter,
    ) -> Result<(u32, bool), Spent> {
        let (row, _) = self.bits.insert(bits, || meter.add_words(bits.len()))?;
        self.pairs.insert(&[node.0, row], || meter.add_state())
    }

    /// The same for a state with the bits of another.
    pub(super) fn insert_moved(
        &mut self,
        id: u32,
        node: NodeId,
        meter: &mut Meter,
    ) -> Result<(u32, bool), Spent> {
        let row = self.pairs.get(id)[1];
        self.pairs.insert(&[node.0, row], || meter.add_state())
    }

    pub(super) fn get(&self, id: u32) -> (NodeId, &[u32]) {
        let pair = self.pairs.get(id);
        (NodeId(pair[0]), self.bits.get(pair[1]))
    }

    /// Notes how the newest state was come to.
    pub(super) fn push_origin(&mut self, before: u32, action: Move) {
        let packed = match action {
            Move::Cross(edge) => edge.0,
            Move::Flip(item) => item.0 | FLIP,
            Move::Restart => RESTART,
            Move::Leave { .. } => unreachable!("the player of a sweep takes everything"),
        };
        push_all(&mut self.origins, &[[before, packed]]);
    }

    /// The moves that led from the first state to this one.
    pub(super) fn moves_to(&self, mut id: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while id > 0 {
            let [before, packed] = self.origins[id as usize - 1];
            moves.push(match packed {
                RESTART => Move::Restart,
                FLIP.. => Move::Flip(ItemId(packed ^ FLIP)),
                edge => Move::Cross(EdgeId(edge)),
            });
            id = before;
        }
        moves.reverse();
        moves
    }
}
