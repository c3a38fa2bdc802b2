//! The search for what a thorough player can do.
//!
//! That player takes everything within walking reach before each flip or irreversible move, and
//! loses nothing by it. So a state here is a whole region, and no subsets of items are tried.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::layout::Passage;
use super::table::States;
use super::{Ban, Flood, Until};
use crate::budget::{Meter, Spent};
use crate::{Level, Move, NONE, State, VertexId};

#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// Comes to an answer soonest.
    DepthFirst,
    /// Finds the fewest flips and irreversible moves.
    BreadthFirst,
}

/// The mark of a state from which a region that was looked for can be reached.
const SUCCEEDS: u32 = u32::MAX;

/// Remembers its answers, so every search with one of these must look for the same thing.
pub(crate) struct Regions<'a> {
    level: &'a Level,
    ban: &'a Ban,
    flood: Flood<'a>,
    states: States,
    /// For each state, twice the number of the last search to queue it, plus one once expanded.
    marks: Vec<u32>,
    /// Whether each search failed, which condemns every state that it met.
    failed: Vec<bool>,
}

impl<'a> Regions<'a> {
    pub(crate) fn new(level: &'a Level, ban: &'a Ban) -> Self {
        let (flood, states) = (Flood::new(level), States::new(level));
        Self { level, ban, flood, states, marks: Vec::new(), failed: vec![false] }
    }

    /// The flips and irreversible moves from the start to a region that is wanted.
    pub(crate) fn plan(
        mut self,
        order: Order,
        meter: &mut Meter,
        is_wanted: impl FnMut(&Flood<'_>) -> bool,
    ) -> Result<Option<Vec<(Move, VertexId)>>, Spent> {
        let last =
            self.search(self.level.start(), &self.level.no_bits(), order, meter, is_wanted)?;
        Ok(last.map(|last| self.states.moves_to(last)))
    }

    /// The state must be [valid](State::validate).
    pub(crate) fn can_finish_from(
        mut self,
        state: &State,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        self.can_finish(state.place(), &self.level.bits_of(state), meter)
    }

    pub(super) fn can_finish(
        &mut self,
        place: VertexId,
        bits: &[u32],
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let found =
            self.search(place, bits, Order::DepthFirst, meter, |flood| flood.has_finished())?;
        Ok(found.is_some())
    }

    fn search(
        &mut self,
        place: VertexId,
        bits: &[u32],
        order: Order,
        meter: &mut Meter,
        mut is_wanted: impl FnMut(&Flood<'_>) -> bool,
    ) -> Result<Option<u32>, Spent> {
        let first = self.insert(place, bits, meter)?;
        let mark = self.marks[first as usize];
        if mark == SUCCEEDS || self.failed[mark as usize / 2] {
            return Ok((mark == SUCCEEDS).then_some(first));
        }
        let search = self.failed.len();
        self.failed.push(false);
        let (queued, expanded) = (2 * search as u32, 2 * search as u32 + 1);
        self.states.set_origin(first, NONE, None);
        let mut frontier = VecDeque::from([first]);
        let mut bits = bits.to_vec();
        while let Some(entry) = match order {
            Order::DepthFirst => frontier.pop_back(),
            Order::BreadthFirst => frontier.pop_front(),
        } {
            if self.marks[entry as usize] == expanded {
                continue;
            }
            let region = self.roam(entry, &mut bits, meter)?;
            let mark = self.marks[region as usize];
            if mark == SUCCEEDS || is_wanted(&self.flood) {
                self.marks[region as usize] = SUCCEEDS;
                return Ok(Some(self.succeed(entry)));
            }
            self.marks[entry as usize] = expanded;
            if mark == expanded || self.failed[mark as usize / 2] {
                continue;
            }
            self.marks[region as usize] = expanded;
            if region != entry {
                self.states.set_origin(region, entry, None);
            }
            for (action, place) in self.ways_on(&bits) {
                meter.add_steps(bits.len())?;
                let mut after = bits.clone();
                match action {
                    Move::Cross(edge) => self.level.unlock(&mut after, edge),
                    Move::Restart => {}
                    Move::Flip(toggle) => self.level.layout.flip(&mut after, toggle),
                }
                let next = self.insert(place, &after, meter)?;
                let mark = self.marks[next as usize];
                if mark == SUCCEEDS {
                    return Ok(Some(self.succeed(region)));
                }
                if mark < queued && !self.failed[mark as usize / 2] {
                    self.marks[next as usize] = queued;
                    self.states.set_origin(next, region, Some(action));
                    frontier.push_back(next);
                }
            }
        }
        self.failed[search] = true;
        Ok(None)
    }

    /// Floods from a state. Returns the state that stands for its whole region.
    fn roam(&mut self, entry: u32, bits: &mut [u32], meter: &mut Meter) -> Result<u32, Spent> {
        let (place, before) = self.states.get(entry);
        bits.copy_from_slice(before);
        self.flood.roam(place, bits, self.ban);
        meter.add_steps(self.flood.effort())?;
        let lowest = self.flood.reached.iter().copied().min().unwrap_or(place);
        self.insert(lowest, bits, meter)
    }

    fn succeed(&mut self, last: u32) -> u32 {
        self.states.lineage(last).for_each(|id| self.marks[id as usize] = SUCCEEDS);
        last
    }

    fn insert(&mut self, place: VertexId, bits: &[u32], meter: &mut Meter) -> Result<u32, Spent> {
        let (id, is_new) = self.states.insert(place, bits, meter)?;
        self.marks.extend(is_new.then_some(0));
        Ok(id)
    }

    /// The flips and irreversible moves in the flooded region, and where each ends.
    fn ways_on(&self, bits: &[u32]) -> Vec<(Move, VertexId)> {
        let level = self.level;
        let mut ways = Vec::new();
        for (pickup, &crate::level::Spot { item, place, .. }) in
            level.parts.pickups.iter().enumerate()
        {
            if level.is_toggle(item) && self.ban.allows(pickup) && self.flood.has_reached(place) {
                ways.push((Move::Flip(item), place));
            }
        }
        for (index, door) in level.doors().iter().enumerate() {
            let edge = level.graph().edges()[door.edge.index()];
            for (near, far) in [(edge.from, edge.to), (edge.to, edge.from)] {
                // A one-way edge within the region leads nowhere new, but an unlocked door may
                // matter once a toggle has split the region.
                if self.flood.has_reached(near)
                    && (door.spends.is_some() || door.one_way && !self.flood.has_reached(far))
                    && self.ban.doors.binary_search(&index).is_err()
                    && level.passage(bits, near, door.edge) == Passage::Irreversible
                {
                    ways.push((Move::Cross(door.edge), far));
                }
            }
        }
        ways
    }
}

/// Whether the level can be finished from its start, in spite of a ban.
pub(crate) fn can_finish(
    level: &Level,
    flood: &mut Flood<'_>,
    ban: &Ban,
    meter: &mut Meter,
) -> Result<bool, Spent> {
    flood.hope(ban, Until::Finished);
    meter.add_steps(flood.effort())?;
    if !flood.has_finished() || level.only_opens_up {
        return Ok(flood.has_finished());
    }
    Regions::new(level, ban).can_finish(level.start(), &level.no_bits(), meter)
}
