//! Every condition as a tree of counting gates, so that gaining an item touches only what names it.

use alloc::vec::Vec;

use crate::level::Parts;
use crate::terms::Term;
use crate::{ItemId, NONE};

/// Gate `d` opens door `d`, the next one is the goal's, and inner gates follow.
#[derive(Clone, PartialEq)]
pub(crate) struct Circuit {
    /// The signals that each gate needs before it signals its parent.
    pub(super) needs: Vec<u32>,
    pub(super) parents: Vec<u32>,
    /// In ascending order.
    pub(super) watchers: Vec<Watcher>,
    /// Where each item's watchers begin.
    pub(super) first_watcher: Vec<u32>,
    /// Gates that get a signal while a toggle is off.
    pub(super) while_off: Vec<(ItemId, u32)>,
    /// Gates that get a signal from a part that needs nothing.
    pub(super) always: Vec<u32>,
}

/// A gate that gets a signal when the player has so many of an item.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Watcher {
    pub(super) item: ItemId,
    pub(super) count: u32,
    pub(super) gate: u32,
    /// It stands for the key that door `gate` spends, and not for part of a condition.
    pub(super) is_price: bool,
}

impl Circuit {
    pub(crate) fn new(parts: &Parts) -> Self {
        let mut needs: Vec<_> = parts.conditions().map(|c| u32::from(!c.is_always())).collect();
        let mut parents = alloc::vec![NONE; needs.len()];
        let mut watchers = Vec::with_capacity(needs.len());
        let (mut while_off, mut always) = (Vec::new(), Vec::new());
        // Read backwards, each term finds the gate that it feeds on top of this stack.
        let mut feeds = Vec::new();
        for (root, condition) in (0..).zip(parts.conditions()) {
            for &term in condition.terms.iter().rev() {
                let gate = feeds.pop().unwrap_or(root);
                match term {
                    Term::Has { item, count } => {
                        watchers.push(Watcher { item, count, gate, is_price: false });
                    }
                    Term::Off { item } => while_off.push((item, gate)),
                    Term::AtLeast { count, of } => {
                        feeds.extend(core::iter::repeat_n(needs.len() as u32, of as usize));
                        needs.push(count);
                        parents.push(gate);
                        always.extend((count == 0).then_some(gate));
                    }
                }
            }
        }
        for (gate, door) in (0..).zip(&parts.doors) {
            if let Some(item) = door.spends {
                needs[gate as usize] += 1;
                watchers.push(Watcher { item, count: 1, gate, is_price: true });
            }
        }
        watchers.sort();
        let first_of = |item| watchers.partition_point(|watcher| watcher.item.0 < item) as u32;
        let first_watcher = (0..parts.items.len() as u32).map(first_of).collect();
        Self { needs, parents, watchers, first_watcher, while_off, always }
    }
}
