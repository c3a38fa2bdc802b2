//! Closure: spread from a node, take what is found, and pass each gate as it opens.
//!
//! A flood goes every way at once, and never asks how to get back.

use alloc::vec;
use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::circuit::{OPEN, Signals};
use super::ids::{GateId, NodeId, StepId};
use super::layout::get;
use super::maze::{Act, Lasting, Maze, Step};
use crate::{ItemId, Level};

/// What a flood makes of gates and prices.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Keys are never used up, and a toggle once reached is on and off. No player gets further.
    UpperBound,
    /// It stops at every price, and no condition counts keys that doors spend.
    LowerBound,
    /// Every price is paid.
    PayAll,
    /// Every price is paid, every condition holds, and every shortcut is open.
    Anything,
}

/// A flood that has come to rest, to go back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    signals: usize,
    pub(super) reached: usize,
    pub(super) found: usize,
    pub(super) unlocked: usize,
    at_price: usize,
    at_gate: usize,
    has_met_fleeting: bool,
}

/// Spreading and undoing take time linear in what is reached.
pub(crate) struct Flood<'a> {
    level: &'a Level,
    maze: &'a Maze,
    pub(super) signals: Signals<'a>,
    pub(super) is_reached: Vec<bool>,
    pub(super) is_found: Vec<bool>,
    /// By item: the copies gained, less those that unlocked doors took.
    pub(super) balances: Vec<i32>,
    /// By item: the copies gained.
    counts: Vec<u32>,
    pub(super) reached: Vec<NodeId>,
    /// The pickups gained, and the round of each: its gates opened on the rounds before.
    pub(crate) found: Vec<(usize, u32)>,
    /// The steps that unlocked their door.
    pub(super) unlocked: Vec<StepId>,
    /// The steps at which a [lower bound](Mode::LowerBound) stopped for a price, and for anything else.
    pub(super) at_price: Vec<StepId>,
    pub(super) at_gate: Vec<StepId>,
    /// Steps from reached nodes, to be tried once more.
    pub(super) retries: Vec<StepId>,
    /// It has come to a condition that might hold for a while and then no more.
    pub(super) has_met_fleeting: bool,
    /// How many of `reached` have been spread from, and how many of `found` have been counted.
    spread: usize,
    counted: usize,
    round: u32,
    work: usize,
}

impl<'a> Flood<'a> {
    pub(crate) fn new(level: &'a Level, maze: &'a Maze) -> Self {
        let (nodes, pickups) = (maze.node_count(), level.parts.pickups.len());
        Self {
            level,
            maze,
            signals: Signals::new(&maze.circuit),
            is_reached: vec![false; nodes],
            is_found: vec![false; pickups],
            balances: vec![0; level.items().len()],
            counts: vec![0; level.items().len()],
            reached: Vec::with_capacity(nodes),
            found: Vec::with_capacity(pickups),
            unlocked: Vec::new(),
            at_price: Vec::new(),
            at_gate: Vec::new(),
            retries: Vec::new(),
            has_met_fleeting: false,
            spread: 0,
            counted: 0,
            round: 0,
            work: 0,
        }
    }

    /// Floods for an [upper bound](Mode::UpperBound) from the start. Returns whether it met the aim.
    pub(crate) fn might_meet(&mut self, ban: &Ban, aim: Aim) -> bool {
        let maze = self.maze;
        self.begin(maze.start);
        self.turn_toggles_off();
        self.run(
            Mode::UpperBound,
            |step| ban.bars(maze, step),
            |id, step| aim.is_met_by(maze, id, step),
        )
    }

    /// Floods likewise from the start until it comes to rest, and tells of each step that it makes.
    pub(super) fn spread_from_start(&mut self, ban: &Ban, mut tell: impl FnMut(&Step)) {
        let maze = self.maze;
        self.begin(maze.start);
        self.turn_toggles_off();
        let is_wanted = |_, step: &Step| {
            tell(step);
            false
        };
        // Most levels need no more than this flood, so it is compiled once more without a ban.
        if ban.pickups.is_empty() && ban.edges.is_empty() {
            self.run(Mode::UpperBound, |_| false, is_wanted);
        } else {
            self.run(Mode::UpperBound, |step| ban.bars(maze, step), is_wanted);
        }
    }

    /// Floods likewise for a player under way, who has only the keys in hand and those still lying about.
    pub(super) fn might_meet_from(
        &mut self,
        node: NodeId,
        bits: &[u32],
        ban: &Ban,
        aim: Aim,
    ) -> bool {
        let level = self.level;
        self.begin(node);
        for item in level.items() {
            self.counts[item.index()] = level.layout.count(bits, item);
            self.signals.hold(item, self.counts[item.index()]);
        }
        for door in (0..level.doors().len() as u32).filter(|&it| level.layout.is_unlocked(bits, it))
        {
            self.signals.force(GateId(door));
        }
        let is_gone = |step: &Step| matches!(step.act, Act::Take(it) if get(bits, it as usize));
        self.turn_toggles_off();
        let maze = self.maze;
        let is_met = self.run(
            Mode::UpperBound,
            |step| ban.bars(maze, step) || is_gone(step) && !matches!(aim, Aim::Pickup(_)),
            |id, step| aim.is_met_by(maze, id, step),
        );
        self.undo(Mark::default());
        self.counts.fill(0);
        self.work += maze.circuit.size();
        is_met
    }

    /// Forgets everything, and stands at a node.
    pub(super) fn begin(&mut self, node: NodeId) {
        self.undo(Mark::default());
        self.round = 0;
        self.reach(node);
    }

    fn turn_toggles_off(&mut self) {
        if self.maze.has_flips {
            self.level.items().for_each(|item| self.signals.turn_off(item));
            self.work += self.counts.len();
        }
    }

    pub(super) fn has_reached(&self, node: NodeId) -> bool {
        self.is_reached[node.index()]
    }

    pub(super) fn has_found(&self, pickup: usize) -> bool {
        self.is_found[pickup]
    }

    /// Whether a step has been made, by a flood that barred nothing.
    pub(super) fn has_made(&self, step: &Step) -> bool {
        self.has_reached(step.from)
            && self.signals.is_open(step.gate)
            && self.signals.is_open(step.lock)
    }

    /// The work done since this was last asked.
    pub(crate) fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.work)
    }

    #[inline]
    pub(super) fn reach(&mut self, node: NodeId) {
        if !core::mem::replace(&mut self.is_reached[node.index()], true) {
            self.reached.push(node);
        }
    }

    #[inline]
    pub(super) fn find(&mut self, pickup: usize) {
        if !core::mem::replace(&mut self.is_found[pickup], true) {
            self.found.push((pickup, self.round));
        }
    }

    /// Opens the lock of a step, and charges its price.
    pub(super) fn unlock(&mut self, step: StepId) {
        self.signals.force(self.maze.step(step).lock);
        self.unlocked.push(step);
        self.price(step).for_each(|key| self.balances[key.index()] -= 1);
    }

    fn price(&self, step: StepId) -> impl Iterator<Item = ItemId> + use<'a> {
        self.level.doors()[self.maze.step(step).lock.index()].price()
    }

    /// Spreads until it makes a step that `is_wanted`, and returns true, or comes to rest.
    /// After the former it can only be undone.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        mode: Mode,
        is_barred: impl Fn(&Step) -> bool,
        mut is_wanted: impl FnMut(StepId, &Step) -> bool,
    ) -> bool {
        let maze = self.maze;
        let mut is_met = |flood: &mut Self, id: StepId, step: &Step| {
            if mode != Mode::UpperBound && step.lasting != Lasting::ForGood {
                flood.has_met_fleeting = true;
            }
            !is_barred(step) && flood.make(id, step, mode) && is_wanted(id, step)
        };
        loop {
            if let Some(&node) = self.reached.get(self.spread) {
                self.spread += 1;
                self.work += maze.steps_from(node).len();
                for (id, step) in maze.steps_at(node) {
                    if is_met(self, id, step) {
                        return true;
                    }
                }
            } else if let Some(gate) = self.signals.opened.pop() {
                // Steps from nodes that are reached later are tried then.
                let is_reached = |id: &&StepId| self.is_reached[maze.step(**id).from.index()];
                self.retries.extend(maze.steps_behind(gate).iter().filter(is_reached));
            } else if let Some(id) = self.retries.pop() {
                self.work += 1;
                if is_met(self, id, maze.step(id)) {
                    return true;
                }
            } else if self.counted < self.found.len() {
                self.count_found(mode);
            } else {
                return false;
            }
        }
    }

    /// Makes a step, if it can be made.
    #[inline(always)]
    fn make(&mut self, id: StepId, step: &Step, mode: Mode) -> bool {
        if (step.gate != OPEN || step.lock != OPEN) && !self.pass(id, step, mode) {
            return false;
        }
        match step.act {
            Act::Take(pickup) => self.find(pickup as usize),
            _ => self.reach(step.to),
        }
        true
    }

    #[inline]
    fn pass(&mut self, id: StepId, step: &Step, mode: Mode) -> bool {
        let is_locked = !self.signals.is_open(step.lock);
        if is_locked && self.signals.is_shut(step.lock) {
            return false;
        }
        let is_stuck = !self.signals.is_open(step.gate) || is_locked && !step.can_unlock;
        match mode {
            Mode::LowerBound if is_stuck => self.at_gate.push(id),
            Mode::LowerBound if is_locked && step.is_priced => self.at_price.push(id),
            Mode::UpperBound | Mode::PayAll if is_stuck => {}
            Mode::UpperBound if is_locked && !self.can_afford(step) => {}
            _ => {
                if is_locked && step.can_unlock {
                    self.unlock(id);
                }
                return true;
            }
        }
        false
    }

    fn can_afford(&self, step: &Step) -> bool {
        self.signals.is_open(self.maze.circuit.price_gate(step.lock))
    }

    fn count_found(&mut self, mode: Mode) {
        let before = self.signals.mark();
        for &(pickup, _) in &self.found[self.counted..] {
            let item = self.level.parts.pickups[pickup].item;
            self.counts[item.index()] += 1;
            self.balances[item.index()] += 1;
            if mode == Mode::UpperBound || !self.level.layout.is_spent(item) {
                self.signals.hold(item, self.counts[item.index()]);
            }
        }
        self.work += self.signals.mark() - before;
        self.counted = self.found.len();
        self.round += 1;
    }

    /// Drops the steps that have been made from the lists of those at which it stopped. No mark
    /// but the first stays valid.
    pub(super) fn forget_passed(&mut self) {
        let (maze, signals) = (self.maze, &self.signals);
        self.work += self.at_price.len() + self.at_gate.len();
        self.at_price.retain(|&id| !signals.is_open(maze.step(id).lock));
        self.at_gate.retain(|&id| {
            !(signals.is_open(maze.step(id).gate) && signals.is_open(maze.step(id).lock))
        });
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            signals: self.signals.mark(),
            reached: self.reached.len(),
            found: self.found.len(),
            unlocked: self.unlocked.len(),
            at_price: self.at_price.len(),
            at_gate: self.at_gate.len(),
            has_met_fleeting: self.has_met_fleeting,
        }
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        self.signals.undo(mark.signals);
        self.reached.drain(mark.reached..).for_each(|node| self.is_reached[node.index()] = false);
        for (position, (pickup, _)) in (mark.found..).zip(self.found.drain(mark.found..)) {
            self.is_found[pickup] = false;
            if position < self.counted {
                let item = self.level.parts.pickups[pickup].item.index();
                self.counts[item] -= 1;
                self.balances[item] -= 1;
            }
        }
        for at in mark.unlocked..self.unlocked.len() {
            self.price(self.unlocked[at]).for_each(|key| self.balances[key.index()] += 1);
        }
        self.unlocked.truncate(mark.unlocked);
        self.at_price.truncate(mark.at_price);
        self.at_gate.truncate(mark.at_gate);
        self.retries.clear();
        (self.spread, self.counted) = (mark.reached, mark.found);
        self.has_met_fleeting = mark.has_met_fleeting;
    }
}
