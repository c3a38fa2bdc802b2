//! Depth-first search over the choices of a [`Tour`].

use alloc::vec;
use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::flood::Flood;
use super::ids::{NodeId, StepId};
use super::progress::bits_of;
use super::solver::Solver;
use super::table::States;
use super::tour::Tour;
use crate::State;
use crate::budget::{Meter, Spent};

impl Solver<'_> {
    /// Whether an aim can be met from the start, in spite of a ban. The flood is for scratch.
    pub(crate) fn can(
        &self,
        aim: Aim,
        ban: &Ban,
        flood: &mut Flood<'_>,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let is_possible = flood.might_meet(ban, aim);
        meter.add_steps(flood.take_work())?;
        if !is_possible || self.maze.only_opens_up() {
            return Ok(is_possible);
        }
        Search::new(self, ban, aim).run_from_start(meter)
    }

    /// The state must be [valid](State::validate). It need not be one that play can come to.
    pub(crate) fn can_finish_from(&self, state: &State, meter: &mut Meter) -> Result<bool, Spent> {
        let Some(node) = self.maze.node(state.place(), |toggle| state.has(toggle)) else {
            let plain = Solver::on(self.level, &self.level.maze);
            return plain.can_finish_from(state, meter);
        };
        Search::new(self, &self.all_but_to_finish(state), Aim::Finish).run(
            node,
            &bits_of(self.level, state),
            meter,
        )
    }

    /// Bans all that cannot help a player from this state to the finish.
    pub(super) fn all_but_to_finish(&self, state: &State) -> Ban {
        let places = self.level.goals().iter().copied().chain([state.place()]);
        // A ban on a toggle's levers keeps it off, so one that is on already must stay free.
        let on = state.held.keys().copied().filter(|&item| self.maze.is_two_sided(item));
        let items = self.level.goal_requires().items().chain(on);
        let ban = self.outline().all_but(self.level, places, items);
        // The player may have been put where no edges lead from the start.
        if self.outline().is_within(&ban, state.place()) { ban } else { Ban::default() }
    }
}

/// The mark of a state from which the aim can be met.
const SUCCEEDS: u32 = u32::MAX;

/// It remembers its answers from one run to the next.
pub(super) struct Search<'a> {
    solver: &'a Solver<'a>,
    ban: &'a Ban,
    aim: Aim,
    /// After a first run that succeeds, its plan meets the aim.
    pub(super) tour: Tour<'a>,
    flood: Option<Flood<'a>>,
    states: States,
    /// For each state, the number of the last run to meet it.
    marks: Vec<u32>,
    /// Whether each run failed, which condemns every state that it met.
    failed: Vec<bool>,
}

/// A state with a choice, on the way to the state in hand.
struct Fork {
    state: u32,
    choices: Vec<StepId>,
    /// The memory that it was charged for.
    words: usize,
    plan_length: usize,
    is_bounded: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(solver: &'a Solver<'a>, ban: &'a Ban, aim: Aim) -> Self {
        let (tour, states) = (Tour::new(solver, ban, aim), States::new(solver.level));
        Self { solver, ban, aim, tour, flood: None, states, marks: Vec::new(), failed: vec![false] }
    }

    pub(super) fn run_from_start(&mut self, meter: &mut Meter) -> Result<bool, Spent> {
        self.run(self.solver.maze.start, &self.solver.level.layout.no_bits(), meter)
    }

    /// Whether the aim can be met. With [`Aim::Nothing`] it makes one play, and no choice twice.
    pub(super) fn run(
        &mut self,
        node: NodeId,
        bits: &[u32],
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let run = self.failed.len() as u32;
        self.failed.push(false);
        self.tour.plan.clear();
        self.tour.place(node, bits);
        let mut forks: Vec<Fork> = Vec::new();
        loop {
            let mut choices = self.tour.advance(meter)?;
            let mut succeeds = self.tour.is_met;
            if let Some(first) = choices.pop() {
                let state = self.insert(meter)?;
                let mark = &mut self.marks[state as usize];
                succeeds = *mark == SUCCEEDS;
                if !succeeds && *mark != run && !self.failed[*mark as usize] {
                    *mark = run;
                    choices.shrink_to_fit();
                    let words = choices.len() + FORK_WORDS;
                    meter.add_words(words)?;
                    let plan_length = self.tour.plan.len();
                    forks.push(Fork { state, choices, words, plan_length, is_bounded: false });
                    self.tour.choose(first);
                    continue;
                }
            }
            if succeeds || self.aim == Aim::Nothing {
                for fork in forks {
                    meter.release_words(fork.words);
                    self.marks[fork.state as usize] = if succeeds { SUCCEEDS } else { 0 };
                }
                return Ok(succeeds);
            }
            if !self.backtrack(&mut forks, meter)? {
                self.failed[run as usize] = true;
                return Ok(false);
            }
        }
    }

    /// Goes back to the last fork that has a choice left and any hope, and makes that choice.
    fn backtrack(&mut self, forks: &mut Vec<Fork>, meter: &mut Meter) -> Result<bool, Spent> {
        while let Some(fork) = forks.last_mut() {
            let (node, bits) = self.states.get(fork.state);
            if let Some(choice) = fork.choices.pop() {
                let (level, maze) = (self.solver.level, self.solver.maze);
                let flood = self.flood.get_or_insert_with(|| Flood::new(level, maze));
                let is_possible = core::mem::replace(&mut fork.is_bounded, true)
                    || flood.might_meet_from(node, bits, self.ban, self.aim);
                meter.add_steps(flood.take_work() / 2)?;
                if is_possible {
                    self.tour.plan.truncate(fork.plan_length);
                    self.tour.place(node, bits);
                    self.tour.choose(choice);
                    return Ok(true);
                }
            }
            meter.release_words(fork.words);
            forks.pop();
        }
        Ok(false)
    }

    fn insert(&mut self, meter: &mut Meter) -> Result<u32, Spent> {
        meter.add_steps(self.tour.progress.bits.len())?;
        let (state, is_new) =
            self.states.insert(self.tour.anchor, &self.tour.progress.bits, meter)?;
        self.marks.extend(is_new.then_some(0));
        Ok(state)
    }
}

/// About the memory of a fork without its choices. It is no `size_of`, which differs by platform.
const FORK_WORDS: usize = 16;
