//! Ways to finish, move by move.

use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::flood::Flood;
use super::search::Search;
use super::solver::Solver;
use super::sweep::{is_finished, sweep};
use super::walker::Walker;
use crate::budget::{Meter, Spent};
use crate::{Budget, Move, State};

/// To show that a key is needed after all may take a long search, and it is not worth one. So a
/// trial gets this many states, and one more for so many steps of the maze: some 16 floods' work.
const BRIEF_STATES: u32 = 64;
const STEPS_PER_BRIEF_STATE: usize = 16;

impl<'a> Solver<'a> {
    pub(crate) fn shortest_walkthrough(&self, budget: Budget) -> Result<Option<Vec<Move>>, Spent> {
        let (level, ban) = (self.level, self.all_but(Aim::Finish));
        if State::new(level).has_finished(level) {
            return Ok(Some(Vec::new()));
        }
        if !self.can(
            Aim::Finish,
            &ban,
            &mut Flood::new(level, self.maze),
            &mut Meter::new(budget),
        )? {
            return Ok(None);
        }
        sweep(level, &ban, &mut Meter::new(budget), |at, _| {
            Ok(is_finished(level, at.bits, at.place))
        })
    }

    pub(crate) fn walkthrough(&self, budget: Budget) -> Result<Option<Vec<Move>>, Spent> {
        Ok(self.walk_to(Aim::Finish, budget)?.map(|walker| walker.moves))
    }

    /// The state must be [valid](State::validate).
    pub(crate) fn walkthrough_from(
        &self,
        state: &State,
        budget: Budget,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let Some(node) = self.maze.node(state.place(), |toggle| state.has(toggle)) else {
            return Solver::on(self.level, &self.level.maze).walkthrough_from(state, budget);
        };
        let (ban, mut walker) = (self.all_but_to_finish(state), Walker::new(self));
        (walker.state, walker.node) = (state.clone(), node);
        let mut search = Search::new(self, &ban, Aim::Finish);
        if !search.run(node, &walker.take_stock(), &mut Meter::new(budget))? {
            return Ok(None);
        }
        walker.follow(&search.tour.plan, &ban, &mut Meter::new(budget))?;
        Ok(Some(walker.moves))
    }

    /// A player who has met an aim with as little as would do, or has finished on the way.
    pub(super) fn walk_to(&'a self, aim: Aim, budget: Budget) -> Result<Option<Walker<'a>>, Spent> {
        let (mut ban, mut flood) = (self.all_but(aim), Flood::new(self.level, self.maze));
        if !self.can(aim, &ban, &mut flood, &mut Meter::new(budget))? {
            return Ok(None);
        }
        // A ban that is cut short by the budget is merely less thorough.
        _ = self.ban_the_needless(aim, &mut ban, &mut flood, &mut Meter::new(budget));
        let (mut search, mut walker) = (Search::new(self, &ban, aim), Walker::new(self));
        search.run_from_start(&mut Meter::new(budget))?;
        walker.follow(&search.tour.plan, &ban, &mut Meter::new(budget))?;
        Ok(Some(walker))
    }

    /// Bans each pickup in turn, last first, if the rest still suffice. Then likewise each door
    /// that a tour would unlock just because it can.
    fn ban_the_needless(
        &self,
        aim: Aim,
        ban: &mut Ban,
        flood: &mut Flood<'_>,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let essentials = (aim == Aim::Finish).then(|| self.outline().essentials(self.level));
        let size = self.maze.steps.len() + self.maze.circuit.size();
        let brief =
            Budget::new(BRIEF_STATES + (size / STEPS_PER_BRIEF_STATE) as u32).min(meter.budget());
        let mut try_briefly = |ban: &Ban| {
            let mut meter = Meter::new(brief);
            (matches!(self.can(aim, ban, flood, &mut meter), Ok(true)), meter.steps as usize + 1)
        };
        for pickup in (0..ban.pickups.len()).rev() {
            let item = self.level.parts.pickups[pickup].item;
            let copies = match self.maze.is_two_sided(item) {
                true => self.level.layout.pickups_of(item),
                false => pickup..pickup + 1,
            };
            let is_essential = essentials.as_ref().is_some_and(|it| it.pickups[pickup]);
            if copies.start == pickup && !ban.pickups[pickup] && !is_essential {
                ban.pickups[copies.clone()].fill(true);
                let (is_met, steps) = try_briefly(ban);
                ban.pickups[copies].fill(is_met);
                meter.add_steps(steps)?;
            }
        }
        let doors = self.level.doors().iter().rev().filter(|door| door.remembers());
        for edge in doors.map(|door| door.edge.index()) {
            if !ban.edges[edge] && essentials.as_ref().is_none_or(|it| !it.edges[edge]) {
                ban.edges[edge] = true;
                let (is_met, steps) = try_briefly(ban);
                ban.edges[edge] = is_met;
                meter.add_steps(steps)?;
            }
        }
        Ok(())
    }
}
