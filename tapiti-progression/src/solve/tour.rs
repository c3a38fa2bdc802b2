//! A thorough player, who does at once whatever cannot be regretted.
//!
//! *Home* is the nodes that the player can go to and come back from, for free. Taking all that
//! lies there loses nothing, so no subsets of items are tried. What is left is a choice: a price,
//! a way out of home, or a lever that the maze has not unfolded.

use alloc::vec;
use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::ids::{GateId, NodeId, StepId};
use super::maze::{Act, Maze, Step};
use super::progress::Progress;
use super::reach::Seen;
use super::solver::Solver;
use crate::budget::{Meter, Spent};
use crate::{ItemId, NONE};

/// A step of a plan. Those of one round can be made in any order, with free walks between.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) step: StepId,
    pub(super) round: u32,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standing {
    Unreached,
    /// A free way leads there from home.
    Ahead,
    Home,
}

/// While gates only open and the player stays home, the whole tour takes time linear in the maze.
pub(super) struct Tour<'a> {
    solver: &'a Solver<'a>,
    maze: &'a Maze,
    ban: &'a Ban,
    aim: Aim,
    pub(super) progress: Progress<'a>,
    standings: Vec<Standing>,
    /// Every node that is ahead or home.
    reached: Vec<NodeId>,
    /// Nodes whose standing has risen, and whose steps have yet to be looked at.
    risen: Vec<(NodeId, Standing)>,
    /// The lowest node of home, which stands for all of it.
    pub(super) anchor: NodeId,
    /// Steps from home that take a pickup, and those that may be a choice.
    takings: Vec<StepId>,
    offers: Vec<StepId>,
    /// By item, the price of all doors that are allowed and still locked.
    owed: Vec<u32>,
    pub(super) plan: Vec<Event>,
    pub(super) is_met: bool,
    /// All that any play of this tour has come to.
    pub(super) seen: Seen,
    work: usize,
}

impl<'a> Tour<'a> {
    /// It must be [placed](Self::place) before use.
    pub(super) fn new(solver: &'a Solver<'a>, ban: &'a Ban, aim: Aim) -> Self {
        let (level, maze) = (solver.level, solver.maze);
        Self {
            solver,
            maze,
            ban,
            aim,
            progress: Progress::new(level, maze),
            standings: vec![Standing::Unreached; maze.node_count()],
            reached: Vec::with_capacity(maze.node_count()),
            risen: Vec::new(),
            anchor: NodeId(NONE),
            takings: Vec::new(),
            offers: Vec::new(),
            owed: vec![0; level.items().len()],
            plan: Vec::new(),
            is_met: false,
            seen: Seen::nothing(level),
            work: 0,
        }
    }

    /// Puts the player at a node, with these bits.
    pub(super) fn place(&mut self, node: NodeId, bits: &[u32]) {
        self.progress.load(bits);
        self.owed.fill(0);
        for (index, door) in (0..).map(GateId).zip(self.solver.level.doors()) {
            let is_banned = self.ban.edges.get(door.edge.index()) == Some(&true);
            if door.spends.is_some() && !is_banned && !self.progress.signals.is_open(index) {
                door.price().for_each(|key| self.owed[key.index()] += 1);
            }
        }
        self.work += self.maze.circuit.size();
        self.is_met = false;
        self.move_home(node);
    }

    /// Goes on until the aim is met or there is a true choice. Returns the steps to choose from,
    /// the most promising last.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<Vec<StepId>, Spent> {
        loop {
            self.gather();
            // Each step is looked at twice: when its node is ahead, and when it is home.
            meter.add_steps(core::mem::take(&mut self.work) / 2 + self.offers.len())?;
            if self.is_met {
                return Ok(Vec::new());
            }
            let mut offers = core::mem::take(&mut self.offers);
            offers.retain(|&id| self.is_of_use(self.maze.step(id)));
            let mut choices = Vec::new();
            let before = self.plan.len();
            for &id in &offers {
                let step = self.maze.step(id);
                if self.is_met || !self.is_of_use(step) || !self.is_affordable(step) {
                    continue;
                }
                if self.cannot_be_regretted(step) {
                    self.choose(id);
                    // The keys that it gives back must be in hand before the next is judged.
                    self.gather();
                } else {
                    choices.push(id);
                }
            }
            self.offers.append(&mut offers);
            if self.plan.len() > before {
                continue;
            }
            choices.sort_unstable_by_key(|&id| {
                core::cmp::Reverse((self.rank(self.maze.step(id)), id))
            });
            choices.dedup();
            match choices[..] {
                // Only a flip can lead back to a state that has been met.
                [only] if !self.maze.has_flips => self.choose(only),
                _ => return Ok(choices),
            }
        }
    }

    /// The steps from home that would spend a key, even for nothing.
    pub(super) fn ways_to_spend(&self) -> impl Iterator<Item = StepId> {
        let home = self.reached.iter().filter(|&&node| self.is_home(node));
        home.flat_map(|&node| self.maze.steps_from(node)).filter(|&id| {
            let (step, signals) = (self.maze.step(id), &self.progress.signals);
            let is_due = step.is_priced && step.can_unlock && !signals.is_open(step.lock);
            is_due
                && signals.is_open(step.gate)
                && !self.ban.bars(self.maze, step)
                && self.is_affordable(step)
        })
    }

    /// Makes a step from home that can be made.
    pub(super) fn choose(&mut self, id: StepId) {
        let step = self.maze.step(id);
        if !self.progress.signals.is_open(step.lock) {
            self.price(step).for_each(|key| self.owed[key.index()] -= 1);
        }
        self.record(id, self.next_round());
        self.is_met = self.aim.is_met_by(self.maze, id, step);
        let may_close = self.progress.make(step);
        if may_close {
            self.work += self.maze.circuit.size();
        }
        if may_close || !step.is_reversible {
            self.move_home(step.to);
        }
    }

    fn move_home(&mut self, node: NodeId) {
        self.reached.drain(..).for_each(|it| self.standings[it.index()] = Standing::Unreached);
        self.risen.clear();
        self.takings.clear();
        self.offers.clear();
        self.anchor = NodeId(NONE);
        self.raise(node, Standing::Home);
    }

    /// Takes everything at home, as home grows.
    fn gather(&mut self) {
        let maze = self.maze;
        while !self.is_met {
            if let Some((node, standing)) = self.risen.pop() {
                maze.steps_from(node).for_each(|step| self.look_at(step));
                if standing == Standing::Home {
                    maze.steps_into(node).iter().for_each(|&step| self.come_home_by(step));
                }
            } else if let Some(gate) = self.progress.signals.opened.pop() {
                maze.steps_behind(gate).iter().for_each(|&step| self.look_at(step));
            } else if self.takings.is_empty() {
                return;
            } else {
                let round = self.next_round();
                while let Some(id) = self.takings.pop() {
                    if matches!(maze.step(id).act, Act::Take(it) if self.progress.lacks(it)) {
                        self.progress.make(maze.step(id));
                        self.record(id, round);
                    }
                }
            }
        }
    }

    fn look_at(&mut self, id: StepId) {
        let step = self.maze.step(id);
        self.work += 1;
        let standing = self.standings[step.from.index()];
        let is_shut = !self.progress.signals.is_open(step.gate) || self.ban.bars(self.maze, step);
        if standing == Standing::Unreached || is_shut || self.is_met {
            return;
        }
        let is_free = self.progress.is_free(step);
        if is_free && self.aim.is_met_by(self.maze, id, step) {
            self.is_met = true;
            self.record(id, self.next_round());
        }
        match step.act {
            Act::Finish => self.seen.finish = true,
            Act::Take(pickup) => {
                self.seen.pickups[pickup as usize] = true;
                self.takings.extend((standing == Standing::Home).then_some(id));
            }
            _ => {
                let is_open = self.progress.signals.is_open(step.lock);
                let is_walk = is_open && step.is_reversible && !self.is_flip(step);
                if is_free {
                    self.raise(step.to, if is_walk { standing } else { Standing::Ahead });
                    self.come_home_by(id);
                }
                if standing == Standing::Home && !is_walk && (is_open || step.can_unlock) {
                    self.offers.push(id);
                }
            }
        }
    }

    fn come_home_by(&mut self, id: StepId) {
        let step = self.maze.step(id);
        if self.standings[step.from.index()] == Standing::Ahead
            && self.is_home(step.to)
            && self.progress.is_free(step)
            && !self.ban.bars(self.maze, step)
        {
            self.raise(step.from, Standing::Home);
        }
    }

    fn raise(&mut self, node: NodeId, standing: Standing) {
        let before = self.standings[node.index()];
        if before >= standing {
            return;
        }
        if before == Standing::Unreached {
            self.reached.push(node);
            self.seen.places[self.maze.place(node).index()] = true;
        }
        if standing == Standing::Home {
            self.anchor = self.anchor.min(node);
        }
        self.standings[node.index()] = standing;
        self.risen.push((node, standing));
    }

    /// Whether a step from home could lead to anything new.
    fn is_of_use(&self, step: &Step) -> bool {
        // Home stays in one piece as long as no gate closes, so a door within it adds nothing.
        let may_split = !self.maze.is_steady || self.maze.has_flips || self.maze.is_split(step.to);
        let is_locked = !self.progress.signals.is_open(step.lock);
        !self.is_home(step.to)
            || self.is_flip(step)
            || is_locked && (may_split || self.maze.is_split(step.from))
            || is_locked && matches!(self.aim, Aim::Step(_))
    }

    fn is_affordable(&self, step: &Step) -> bool {
        self.progress.signals.is_open(step.lock) || self.progress.can_pay(step.lock.0)
    }

    /// Whether unlocking a door leaves the player home, and able to do all that they could before.
    fn cannot_be_regretted(&self, step: &Step) -> bool {
        if !step.is_reversible || self.progress.signals.is_open(step.lock) {
            return false;
        }
        // With keys for every door that is left, nobody runs short.
        let is_plenty = |key: ItemId| self.progress.counts[key.index()] >= self.owed[key.index()];
        !step.is_priced
            || self.maze.is_steady && (self.price(step).all(is_plenty) || self.is_refunded(step))
    }

    /// Whether the price lies right behind the door, where no other way leads. Whoever would not
    /// have opened the door would not have had those keys, and whoever would is no poorer.
    fn is_refunded(&self, step: &Step) -> bool {
        let (level, place) = (self.solver.level, self.maze.place(step.to));
        let door = &level.doors()[step.lock.index()];
        self.solver.outline().is_entrance(door.edge, place)
            && door.bill().all(|(key, count)| {
                let is_there = |&&pickup: &&u32| {
                    level.parts.pickups[pickup as usize].item == key
                        && self.progress.lacks(pickup)
                        && !self.ban.bars_pickup(pickup as usize)
                };
                self.solver.loose_keys(place).iter().filter(is_there).count() >= count as usize
            })
    }

    /// Lower is tried first: doors to new places, one kind of key at a time, and then the rest.
    fn rank(&self, step: &Step) -> (bool, bool, Option<ItemId>) {
        let is_locked = !self.progress.signals.is_open(step.lock);
        let key = is_locked.then(|| self.price(step).next()).flatten();
        (!step.is_reversible, self.seen.places[self.maze.place(step.to).index()], key)
    }

    fn is_home(&self, node: NodeId) -> bool {
        self.standings[node.index()] == Standing::Home
    }

    fn is_flip(&self, step: &Step) -> bool {
        self.maze.has_flips && matches!(step.act, Act::Flip(_))
    }

    fn price(&self, step: &Step) -> impl Iterator<Item = ItemId> + use<'a> {
        self.solver.level.doors()[step.lock.index()].price()
    }

    fn next_round(&self) -> u32 {
        self.plan.last().map_or(0, |event| event.round.wrapping_add(1))
    }

    fn record(&mut self, step: StepId, round: u32) {
        self.plan.push(Event { step, round });
    }
}
