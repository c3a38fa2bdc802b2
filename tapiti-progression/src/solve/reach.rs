//! The places and pickups that some way of playing comes to.

use alloc::vec;
use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::flood::Flood;
use super::ids::NodeId;
use super::maze::{Act, Maze, Step};
use super::search::Search;
use super::solver::Solver;
use crate::Level;
use crate::budget::{Meter, Spent};

/// What has been come to.
#[derive(Clone, PartialEq)]
pub(crate) struct Seen {
    pub(crate) places: Vec<bool>,
    /// Those that could be taken, and levers that could be pulled.
    pub(crate) pickups: Vec<bool>,
    pub(crate) finish: bool,
}

impl Seen {
    pub(crate) fn nothing(level: &Level) -> Self {
        let (places, pickups) = (level.graph().vertex_count(), level.parts.pickups.len());
        Self { places: vec![false; places], pickups: vec![false; pickups], finish: false }
    }

    /// All that a player might come to, which is exact if the maze only opens up.
    pub(crate) fn upper_bound(
        level: &Level,
        maze: &Maze,
        flood: &mut Flood<'_>,
        ban: &Ban,
    ) -> Self {
        let mut finish = false;
        flood.spread_from_start(ban, |step| finish |= step.act == Act::Finish);
        let mut places = flood.is_reached.clone();
        if maze.settings.is_some() {
            places = vec![false; level.graph().vertex_count()];
            flood.reached.iter().for_each(|&node| places[maze.place(node).index()] = true);
        }
        Self { places, pickups: flood.is_found.clone(), finish }
    }

    /// Whether it has what a step of the plain maze comes to.
    fn has_end_of(&self, step: &Step) -> bool {
        match step.act {
            Act::Take(pickup) => self.pickups[pickup as usize],
            _ => self.places[step.to.index()],
        }
    }

    fn add(&mut self, more: &Self) {
        let places = self.places.iter_mut().zip(&more.places);
        places.chain(self.pickups.iter_mut().zip(&more.pickups)).for_each(|(own, it)| *own |= it);
        self.finish |= more.finish;
    }
}

impl Solver<'_> {
    /// Adds to `seen` every place and pickup that can be come to under a ban, given those that
    /// might. It may or may not come to the finish.
    pub(crate) fn explore(
        &self,
        ban: &Ban,
        bound: &Seen,
        seen: &mut Seen,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        if self.maze.only_opens_up() {
            seen.add(bound);
            return Ok(());
        }
        // One play mostly sees everything. The rest is sought from the edge of what has been seen,
        // so that nothing is sought behind a place that is out of reach.
        self.play_on(self.maze.start, &self.level.layout.no_bits(), ban, seen, meter)?;
        let (plain, mut sought) = (&self.level.maze, Seen::nothing(self.level));
        let mut may_be_more = seen.places != bound.places || seen.pickups != bound.pickups;
        while core::mem::take(&mut may_be_more) {
            meter.add_steps(plain.steps.len())?;
            for step in plain.steps.iter().filter(|step| !ban.bars(plain, step)) {
                let is_new =
                    bound.has_end_of(step) && !seen.has_end_of(step) && !sought.has_end_of(step);
                if !is_new || !seen.places[step.from.index()] {
                    continue;
                }
                let aim = if let Act::Take(pickup) = step.act {
                    sought.pickups[pickup as usize] = true;
                    Aim::Pickup(pickup)
                } else {
                    sought.places[step.to.index()] = true;
                    Aim::Place(plain.place(step.to))
                };
                meter.add_steps(plain.steps.len())?;
                may_be_more |= self.seek(aim, ban, seen, meter)?;
            }
        }
        Ok(())
    }

    /// Searches for an aim, and plays on from there. Returns whether it was met.
    fn seek(&self, aim: Aim, ban: &Ban, seen: &mut Seen, meter: &mut Meter) -> Result<bool, Spent> {
        let narrow_ban = self.all_but(aim).and(ban);
        let mut search = Search::new(self, &narrow_ban, aim);
        let (true, Some(last)) = (search.run_from_start(meter)?, search.tour.plan.last()) else {
            return Ok(false);
        };
        seen.add(&search.tour.seen);
        self.play_on(self.maze.step(last.step).to, &search.tour.progress.bits, ban, seen, meter)?;
        Ok(true)
    }

    fn play_on(
        &self,
        node: NodeId,
        bits: &[u32],
        ban: &Ban,
        seen: &mut Seen,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut search = Search::new(self, ban, Aim::Nothing);
        let outcome = search.run(node, bits, meter);
        seen.add(&search.tour.seen);
        outcome.map(|_| ())
    }
}
