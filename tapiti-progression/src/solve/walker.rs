//! Turns the plan of a tour into moves.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::aim::Ban;
use super::ids::{NodeId, StepId};
use super::maze::{Act, Maze, Step};
use super::progress::{Progress, bits_of};
use super::solver::Solver;
use super::tour::Event;
use crate::budget::{Meter, Spent};
use crate::{ItemId, Move, NONE, State};

const NO_STEP: StepId = StepId(NONE);

/// A real player, who holds at least what the plan counts on. After the finish it moves no more.
#[derive(Clone)]
pub(super) struct Walker<'a> {
    solver: &'a Solver<'a>,
    pub(super) state: State,
    pub(super) moves: Vec<Move>,
    /// Where the plan stands, and what it counts on.
    pub(super) node: NodeId,
    planned: Progress<'a>,
    /// For each node that the way in hand has come to, the step that led there.
    came_by: Vec<StepId>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(solver: &'a Solver<'a>) -> Self {
        let (level, maze) = (solver.level, solver.maze);
        let mut planned = Progress::new(level, maze);
        planned.load(&level.layout.no_bits());
        let came_by = vec![NO_STEP; maze.node_count().max(level.maze.node_count())];
        Self {
            solver,
            state: State::new(level),
            moves: Vec::new(),
            node: maze.start,
            planned,
            came_by,
        }
    }

    /// Lets the next plan count on all that the player holds, and returns that.
    pub(super) fn take_stock(&mut self) -> Vec<u32> {
        let bits = bits_of(self.solver.level, &self.state);
        self.planned.load(&bits);
        bits
    }

    /// In each round, it goes for the nearest step first.
    pub(super) fn follow(
        &mut self,
        plan: &[Event],
        ban: &Ban,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let (level, maze) = (self.solver.level, self.solver.maze);
        for round in plan.chunk_by(|a, b| a.round == b.round) {
            let mut due: BTreeMap<NodeId, Vec<StepId>> = BTreeMap::new();
            for &Event { step, .. } in round {
                match maze.step(step).act {
                    // It was picked up in passing.
                    Act::Take(pickup) if self.has_taken(pickup) => {
                        self.planned.make(maze.step(step));
                    }
                    _ => due.entry(maze.step(step).from).or_default().push(step),
                }
            }
            while !due.is_empty() && !self.state.has_finished(level) {
                let is_free = |step: &Step| self.planned.is_free(step) && !ban.bars(maze, step);
                let is_due = |node| due.contains_key(&node);
                let way = way(maze, self.node, &mut self.came_by, is_free, is_due, meter)?;
                way.into_iter().try_for_each(|step| self.make(step, meter))?;
                let Some(steps) = due.remove(&self.node) else { return Ok(()) };
                for step in steps {
                    self.make(step, meter)?;
                    if self.planned.make(maze.step(step)) {
                        meter.add_steps(maze.circuit.size())?;
                    }
                }
            }
        }
        Ok(())
    }

    fn has_taken(&self, pickup: u32) -> bool {
        let level = self.solver.level;
        let item = level.parts.pickups[pickup as usize].item;
        !level.is_toggle(item) && self.state.has_taken(level, pickup as usize)
    }

    fn make(&mut self, id: StepId, meter: &mut Meter) -> Result<(), Spent> {
        let (level, maze) = (self.solver.level, self.solver.maze);
        let (step, item) = (maze.step(id), |pickup: u32| level.parts.pickups[pickup as usize].item);
        let choices = maze.choices(step).map(|(lever, is_on)| (item(lever as u32), is_on));
        let changes = choices.filter(|&(toggle, is_on)| self.state.has(toggle) != is_on);
        self.fetch_flips(changes.map(|(toggle, _)| toggle).collect(), meter)?;
        match step.act {
            Act::Cross(edge) => self.play(Move::Cross(edge), meter)?,
            Act::Restart => self.play(Move::Restart, meter)?,
            Act::Flip(lever) => self.play(Move::Flip(item(lever)), meter)?,
            Act::Take(lever) if level.is_toggle(item(lever)) && !self.state.has(item(lever)) => {
                self.play(Move::Flip(item(lever)), meter)?;
            }
            Act::Take(_) | Act::Finish => {}
        }
        self.node = step.to;
        Ok(())
    }

    /// Goes round the levers of these toggles, which are in this zone, and comes back.
    fn fetch_flips(&mut self, mut toggles: Vec<ItemId>, meter: &mut Meter) -> Result<(), Spent> {
        let (level, origin) = (self.solver.level, self.state.place());
        let lever_at = |place, toggles: &[ItemId]| {
            let copies = level.layout.pickups_at(level.maze.place(place));
            let mut copies = copies.map(|pickup| &level.parts.pickups[pickup]);
            copies
                .find(|it| it.requires.is_always() && toggles.contains(&it.item))
                .map(|it| it.item)
        };
        let is_plain = |step: &Step| matches!(step.act, Act::Cross(it) if level.door(it).is_none());
        let is_away = |state: &State| state.place() != origin;
        while (!toggles.is_empty() || is_away(&self.state)) && !self.state.has_finished(level) {
            let is_due = |place| match toggles[..] {
                [] => place == NodeId::plain(origin),
                _ => lever_at(place, &toggles).is_some(),
            };
            let from = NodeId::plain(self.state.place());
            for step in way(&level.maze, from, &mut self.came_by, is_plain, is_due, meter)? {
                if let Act::Cross(edge) = level.maze.step(step).act {
                    self.play(Move::Cross(edge), meter)?;
                }
            }
            meter.add_steps(toggles.len())?;
            if let Some(toggle) = lever_at(NodeId::plain(self.state.place()), &toggles) {
                toggles.retain(|&it| it != toggle);
                self.play(Move::Flip(toggle), meter)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, action: Move, meter: &mut Meter) -> Result<(), Spent> {
        if !self.state.has_finished(self.solver.level) {
            let outcome = self.state.play(self.solver.level, action);
            debug_assert!(outcome.is_ok(), "a plan makes only moves that can be made");
            self.moves.push(action);
        }
        meter.add_words(1)
    }
}

/// The fewest allowed steps to a node that is due. `came_by` is all [`NO_STEP`], before and after.
fn way(
    maze: &Maze,
    from: NodeId,
    came_by: &mut [StepId],
    is_allowed: impl Fn(&Step) -> bool,
    is_due: impl Fn(NodeId) -> bool,
    meter: &mut Meter,
) -> Result<Vec<StepId>, Spent> {
    let (mut queue, mut next, mut work) = (vec![from], 0, 0);
    while let Some(&node) = queue.get(next).filter(|&&node| !is_due(node)) {
        next += 1;
        for (id, step) in maze.steps_from(node).map(|id| (id, maze.step(id))) {
            work += 1;
            if step.to != from && came_by[step.to.index()] == NO_STEP && is_allowed(step) {
                came_by[step.to.index()] = id;
                queue.push(step.to);
            }
        }
    }
    let (mut way, mut at) = (Vec::new(), queue.get(next).copied().unwrap_or(from));
    while at != from {
        way.push(came_by[at.index()]);
        at = maze.step(came_by[at.index()]).from;
    }
    way.reverse();
    queue.into_iter().for_each(|node| came_by[node.index()] = NO_STEP);
    meter.add_steps(work)?;
    Ok(way)
}
