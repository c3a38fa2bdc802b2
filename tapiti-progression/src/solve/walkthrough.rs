//! A way to finish, move by move.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::{Passage, get};
use super::{Ban, Flood, Order, Regions, can_finish};
use crate::budget::{Meter, Spent};
use crate::{Budget, EdgeId, Level, Move, VertexId};

pub(crate) fn walkthrough(level: &Level, budget: Budget) -> Result<Option<Vec<Move>>, Spent> {
    if !can_finish(level, &mut Flood::new(level), &Ban::default(), &mut Meter::new(budget))? {
        return Ok(None);
    }
    let needless = needless_pickups(level, budget);
    let search = |order, budget| {
        Regions::new(level, &needless)
            .plan(order, &mut Meter::new(budget), |flood| flood.has_finished())
    };
    // The tidiest plan is worth a try, but not the whole budget.
    let tidy = search(Order::BreadthFirst, Budget::new(budget.states() / 16));
    let plan = tidy.or_else(|_| search(Order::DepthFirst, budget))?;

    let mut walker = Walker::new(level, Meter::new(budget));
    for (action, end) in plan.unwrap_or_default() {
        walker.gather(&needless)?;
        let begin = match action {
            Move::Cross(edge) => level.graph().edges()[edge.index()].other_end(end),
            Move::Flip(_) | Move::Restart => Some(end),
        };
        walker.walk_to(|place, _| Some(place) == begin)?;
        walker.play(action, end);
    }
    walker.gather(&needless)?;
    walker.walk_to(|place, _| place == level.goal())?;
    Ok(Some(walker.moves))
}

/// Drops each pickup in turn, last first, if the rest still suffice.
fn needless_pickups(level: &Level, budget: Budget) -> Ban {
    let (mut flood, mut meter) = (Flood::new(level), Meter::new(budget));
    let mut ban = Ban { pickups: vec![false; level.parts.pickups.len()], ..Ban::default() };
    for pickup in (0..ban.pickups.len()).rev() {
        ban.pickups[pickup] = true;
        let answer = can_finish(level, &mut flood, &ban, &mut meter);
        ban.pickups[pickup] = matches!(answer, Ok(true));
        if answer.is_err() {
            break;
        }
    }
    ban
}

/// Plays a plan out. Once it has finished, it makes no more moves.
struct Walker<'a> {
    level: &'a Level,
    meter: Meter,
    place: VertexId,
    bits: Vec<u32>,
    moves: Vec<Move>,
    /// For each place that the current search has seen, the edge and the place before it.
    came_from: Vec<Option<(EdgeId, VertexId)>>,
}

impl<'a> Walker<'a> {
    fn new(level: &'a Level, meter: Meter) -> Self {
        let (place, mut bits) = (level.start(), level.no_bits());
        level.take_all(&mut bits, place);
        let came_from = vec![None; level.graph().vertex_count()];
        Self { level, meter, place, bits, moves: Vec::new(), came_from }
    }

    fn play(&mut self, action: Move, end: VertexId) {
        if self.level.is_finished(&self.bits, self.place) {
            return;
        }
        match action {
            Move::Cross(edge) => self.level.unlock(&mut self.bits, edge),
            Move::Restart => {}
            Move::Flip(toggle) => self.level.layout.flip(&mut self.bits, toggle),
        }
        self.level.take_all(&mut self.bits, end);
        self.place = end;
        self.moves.push(action);
    }

    /// Fetches what is needed and within walking reach, nearest first.
    fn gather(&mut self, needless: &Ban) -> Result<(), Spent> {
        let level = self.level;
        let is_worth_a_visit = |place, bits: &[u32]| {
            let mut pickups = level.layout.pickups_at(place);
            pickups.any(|pickup| {
                needless.allows(pickup) && !level.is_lever(pickup) && !get(bits, pickup)
            })
        };
        while !level.is_finished(&self.bits, self.place) && self.walk_to(is_worth_a_visit)? {}
        Ok(())
    }

    /// Goes to the nearest place that is wanted, if reversible crossings lead to one.
    fn walk_to(&mut self, is_wanted: impl Fn(VertexId, &[u32]) -> bool) -> Result<bool, Spent> {
        let level = self.level;
        let (mut queue, mut next) = (vec![self.place], 0);
        while let Some(&place) = queue.get(next).filter(|&&place| !is_wanted(place, &self.bits)) {
            next += 1;
            self.meter.add_steps(level.effort_at(place))?;
            for (edge, beyond) in level.graph().neighbors(place) {
                if beyond != self.place
                    && self.came_from[beyond.index()].is_none()
                    && level.passage(&self.bits, place, edge) == Passage::Reversible
                {
                    self.came_from[beyond.index()] = Some((edge, place));
                    queue.push(beyond);
                }
            }
        }
        let (mut way, mut at) = (Vec::new(), queue.get(next).copied().unwrap_or(self.place));
        while let Some((edge, before)) = self.came_from[at.index()] {
            way.push((edge, at));
            at = before;
        }
        queue.iter().for_each(|place| self.came_from[place.index()] = None);
        self.meter.add_words(way.len())?;
        for (edge, end) in way.into_iter().rev() {
            self.play(Move::Cross(edge), end);
        }
        Ok(next < queue.len())
    }
}
