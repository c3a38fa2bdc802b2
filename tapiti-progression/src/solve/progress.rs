//! What one player has taken and unlocked, and the gates that this opens.

use alloc::vec;
use alloc::vec::Vec;

use super::circuit::Signals;
use super::ids::GateId;
use super::layout::{get, set};
use super::maze::{Act, Maze, Step};
use crate::{Level, State};

/// The counts and the signals always agree with the bits, but for the gates of prices.
#[derive(Clone)]
pub(super) struct Progress<'a> {
    level: &'a Level,
    maze: &'a Maze,
    pub(super) bits: Vec<u32>,
    /// By item, how many are in hand.
    pub(super) counts: Vec<u32>,
    pub(super) signals: Signals<'a>,
}

impl<'a> Progress<'a> {
    /// It must be [loaded](Self::load) before use.
    pub(super) fn new(level: &'a Level, maze: &'a Maze) -> Self {
        let (bits, counts) = (level.layout.no_bits(), vec![0; level.items().len()]);
        Self { level, maze, bits, counts, signals: Signals::new(&maze.circuit) }
    }

    pub(super) fn load(&mut self, bits: &[u32]) {
        self.bits.copy_from_slice(bits);
        self.signal_afresh();
    }

    fn signal_afresh(&mut self) {
        let layout = &self.level.layout;
        self.signals.undo(0);
        for item in self.level.items() {
            self.counts[item.index()] = layout.count(&self.bits, item);
            match self.counts[item.index()] {
                0 if self.maze.has_flips => self.signals.turn_off(item),
                0 => {}
                count => self.signals.hold(item, count),
            }
        }
        for door in 0..self.level.doors().len() as u32 {
            if layout.is_unlocked(&self.bits, door) {
                self.signals.force(GateId(door));
            }
        }
        self.signals.opened.clear();
    }

    /// Whether a step can be made without paying.
    #[inline]
    pub(super) fn is_free(&self, step: &Step) -> bool {
        self.signals.is_open(step.gate)
            && (self.signals.is_open(step.lock) || step.can_unlock && !step.is_priced)
    }

    pub(super) fn can_pay(&self, door: u32) -> bool {
        let mut bill = self.level.doors()[door as usize].bill();
        bill.all(|(key, count)| self.counts[key.index()] >= count)
    }

    /// Whether taking a pickup would gain anything. A toggle that is only ever wanted on counts as
    /// gained once it is on.
    pub(super) fn lacks(&self, pickup: u32) -> bool {
        let item = self.level.parts.pickups[pickup as usize].item;
        if self.level.is_toggle(item) {
            !self.maze.is_two_sided(item) && self.counts[item.index()] == 0
        } else {
            !get(&self.bits, pickup as usize)
        }
    }

    /// Makes a step that can be made. Returns whether gates may have closed.
    pub(super) fn make(&mut self, step: &Step) -> bool {
        let level = self.level;
        let item = |pickup: u32| level.parts.pickups[pickup as usize].item;
        let may_close = match step.act {
            Act::Take(pickup) if self.lacks(pickup) => {
                let item = item(pickup);
                let first = level.layout.pickups_of(item).start;
                set(&mut self.bits, if level.is_toggle(item) { first } else { pickup as usize });
                self.counts[item.index()] += 1;
                self.signals.hold(item, self.counts[item.index()]);
                false
            }
            Act::Flip(lever) if self.maze.has_flips => {
                level.layout.flip(&mut self.bits, item(lever));
                true
            }
            Act::Cross(_) if !self.signals.is_open(step.lock) => {
                level.layout.unlock(&mut self.bits, step.lock.0);
                self.signals.force(step.lock);
                let price = level.doors()[step.lock.index()].price();
                price.for_each(|key| self.counts[key.index()] -= 1);
                step.is_priced && !self.maze.is_steady
            }
            _ => false,
        };
        if may_close {
            self.signal_afresh();
        }
        may_close
    }
}

/// The state must be [valid](State::validate).
pub(super) fn bits_of(level: &Level, state: &State) -> Vec<u32> {
    let (layout, mut bits) = (&level.layout, level.layout.no_bits());
    for (pickup, copy) in level.parts.pickups.iter().enumerate() {
        if !level.is_toggle(copy.item) && state.has_taken(level, pickup) {
            set(&mut bits, pickup);
        }
    }
    for door in state.unlocked.iter().filter_map(|&edge| level.door_index(edge)) {
        layout.unlock(&mut bits, door as u32);
    }
    for &toggle in state.held.keys().filter(|&&item| level.is_toggle(item)) {
        layout.flip(&mut bits, toggle);
    }
    bits
}
