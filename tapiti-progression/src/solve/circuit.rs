//! Every condition as a tree of counting gates, so that gaining an item touches only what names it.

use alloc::vec;
use alloc::vec::Vec;

use super::ids::GateId;
use crate::parts::Parts;
use crate::sort::sort;
use crate::terms::Term;
use crate::{Condition, Door, ItemId, NONE};

/// Stands for a gate that is always open.
pub(super) const OPEN: GateId = GateId(NONE);

/// With `n` doors up to the last that remembers a crossing, gate `d` opens when door `d` is unlocked, and gate `n + d` when its price is in
/// hand. The gates of conditions follow.
#[derive(Clone, Default)]
pub(super) struct Circuit {
    doors: u32,
    /// The signals that each gate needs before it opens and signals its parent.
    needs: Vec<u32>,
    parents: Vec<u32>,
    /// In ascending order, once sealed.
    watchers: Vec<Watcher>,
    /// Where each input's watchers begin, if it has any.
    first_watcher: Vec<u32>,
    /// Empty between calls. It saves each condition an allocation.
    wires: Vec<Wire>,
}

/// A gate that gets a signal when an input reaches a count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Watcher {
    /// Twice an item's id, plus one for "this toggle is off".
    input: u32,
    count: u32,
    gate: u32,
}

/// What a part of a condition comes to.
#[derive(Clone, Copy, PartialEq)]
enum Wire {
    Fixed(bool),
    Input { input: u32, count: u32 },
    Gate(u32),
}

impl Circuit {
    pub(super) fn new(parts: &Parts) -> Self {
        let doors = parts.doors.iter().rposition(Door::remembers).map_or(0, |last| last + 1);
        let gates = 2 * doors + parts.doors.len();
        let mut circuit = Self {
            doors: doors as u32,
            needs: Vec::with_capacity(gates),
            parents: Vec::with_capacity(gates),
            watchers: Vec::with_capacity(parts.doors.len()),
            ..Self::default()
        };
        circuit.needs.resize(2 * doors, 1);
        circuit.parents.resize(2 * doors, NONE);
        for (gate, door) in (doors..2 * doors).zip(&parts.doors) {
            circuit.needs[gate] = 0;
            for (key, count) in door.bill() {
                circuit.needs[gate] += 1;
                circuit.watchers.push(Watcher { input: 2 * key.0, count, gate: gate as u32 });
            }
        }
        circuit
    }

    /// The gate of a condition, given the toggles whose setting is known. `None` if it cannot hold.
    pub(super) fn add(
        &mut self,
        condition: &Condition,
        setting: impl Fn(ItemId) -> Option<bool>,
    ) -> Option<GateId> {
        let mut wires = core::mem::take(&mut self.wires);
        for &term in &condition.terms {
            let wire = match term {
                Term::Has { count: 0, .. } => Wire::Fixed(true),
                Term::Has { item, count } => {
                    setting(item).map_or(Wire::Input { input: 2 * item.0, count }, Wire::Fixed)
                }
                Term::Off { item } => match setting(item) {
                    Some(is_on) => Wire::Fixed(!is_on),
                    None => Wire::Input { input: 2 * item.0 + 1, count: 1 },
                },
                Term::AtLeast { count, of } => {
                    let first = wires.len() - of as usize;
                    let wire = self.join(count, &wires[first..]);
                    wires.truncate(first);
                    wire
                }
            };
            wires.push(wire);
        }
        let whole = match wires.pop() {
            Some(input @ Wire::Input { .. }) => self.join(1, &[input]),
            other => other.unwrap_or(Wire::Fixed(true)),
        };
        self.wires = wires;
        match whole {
            Wire::Gate(gate) => Some(GateId(gate)),
            wire => (wire == Wire::Fixed(true)).then_some(OPEN),
        }
    }

    fn join(&mut self, count: u32, wires: &[Wire]) -> Wire {
        let fixed = |value| wires.iter().filter(|&&wire| wire == Wire::Fixed(value)).count() as u32;
        let needs = count.saturating_sub(fixed(true));
        if needs == 0 || count > wires.len() as u32 - fixed(false) {
            return Wire::Fixed(needs == 0);
        }
        let gate = self.needs.len() as u32;
        self.needs.push(needs);
        self.parents.push(NONE);
        for &wire in wires {
            match wire {
                Wire::Fixed(_) => {}
                Wire::Input { input, count } => self.watchers.push(Watcher { input, count, gate }),
                Wire::Gate(part) => self.parents[part as usize] = gate,
            }
        }
        Wire::Gate(gate)
    }

    /// Makes it ready for use, after the last condition has been added.
    pub(super) fn seal(&mut self, items: usize) {
        sort(&mut self.watchers);
        self.first_watcher = vec![NONE; 2 * items];
        for (at, watcher) in self.watchers.iter().enumerate().rev() {
            self.first_watcher[watcher.input as usize] = at as u32;
        }
    }

    pub(super) fn gate_count(&self) -> usize {
        self.needs.len()
    }

    pub(super) fn price_gate(&self, lock: GateId) -> GateId {
        GateId(self.doors + lock.0)
    }

    /// About the work of setting it up for a player.
    pub(super) fn size(&self) -> usize {
        self.watchers.len() + self.first_watcher.len() / 2
    }
}

/// The gates of a circuit that are open. Gates only open, until changes are undone.
#[derive(Clone)]
pub(super) struct Signals<'a> {
    circuit: &'a Circuit,
    /// For each gate the signals that it still needs, and then for each input its next watcher.
    cells: Vec<u32>,
    /// Each cell that has changed, with what it held before.
    trail: Vec<(u32, u32)>,
    /// Gates that have opened, for the owner to take.
    pub(super) opened: Vec<GateId>,
}

/// Marks a gate that takes no signals.
const SHUT: u32 = u32::MAX;

impl<'a> Signals<'a> {
    pub(super) fn new(circuit: &'a Circuit) -> Self {
        let cells = [&circuit.needs[..], &circuit.first_watcher].concat();
        Self { circuit, trail: Vec::with_capacity(cells.len()), cells, opened: Vec::new() }
    }

    #[inline]
    pub(super) fn is_open(&self, gate: GateId) -> bool {
        gate == OPEN || self.cells[gate.index()] == 0
    }

    /// Tells the gates that the player has this many of an item.
    #[inline]
    pub(super) fn hold(&mut self, item: ItemId, count: u32) {
        self.raise(2 * item.0, count);
    }

    pub(super) fn turn_off(&mut self, toggle: ItemId) {
        self.raise(2 * toggle.0 + 1, 1);
    }

    /// Opens a gate that feeds no other, whatever it needs.
    pub(super) fn force(&mut self, gate: GateId) {
        if !self.is_open(gate) {
            self.set(gate.0, 0);
            self.opened.push(gate);
        }
    }

    /// Keeps a closed gate from opening by signals.
    pub(super) fn shut(&mut self, gate: GateId) {
        self.set(gate.0, SHUT);
    }

    pub(super) fn is_shut(&self, gate: GateId) -> bool {
        self.cells[gate.index()] == SHUT
    }

    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for (cell, before) in self.trail.drain(mark..).rev() {
            self.cells[cell as usize] = before;
        }
        self.opened.clear();
    }

    #[inline]
    fn raise(&mut self, input: u32, count: u32) {
        let cell = self.circuit.needs.len() as u32 + input;
        while let next = self.cells[cell as usize]
            && let Some(watcher) = self.circuit.watchers.get(next as usize)
            && watcher.input == input
            && watcher.count <= count
        {
            self.set(cell, next + 1);
            self.signal(GateId(watcher.gate));
        }
    }

    #[inline]
    fn signal(&mut self, mut gate: GateId) {
        while !self.is_open(gate) && !self.is_shut(gate) {
            let missing = self.cells[gate.index()];
            self.set(gate.0, missing - 1);
            match (missing, self.circuit.parents[gate.index()]) {
                (2.., _) => return,
                (_, NONE) => return self.opened.push(gate),
                (_, parent) => gate = GateId(parent),
            }
        }
    }

    #[inline]
    fn set(&mut self, cell: u32, value: u32) {
        self.trail.push((cell, core::mem::replace(&mut self.cells[cell as usize], value)));
    }
}
