//! Breadth-first search over the states of real play, for the fewest moves.
//!
//! Moves are tried in dictionary order, so the first play to be found is the first of the shortest.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::aim::Ban;
use super::circuit::OPEN;
use super::ids::{NodeId, StepId};
use super::layout::{get, set};
use super::lists::Lists;
use super::maze::{Act, Step};
use super::table::States;
use crate::budget::{Meter, Spent};
use crate::{Condition, Door, Level, Move, NONE, VertexId};

/// A state that has not been met before, and the step of the plain maze that led to it.
pub(super) struct Arrival<'a> {
    pub(super) step: StepId,
    pub(super) place: VertexId,
    pub(super) bits: &'a [u32],
    pub(super) has_paid: bool,
}

/// The moves up to the first arrival that `is_end`. Play stops at the finish.
///
/// Banned pickups are left out of the states, so no condition on the way may name them.
pub(super) fn sweep(
    level: &Level,
    ban: &Ban,
    meter: &mut Meter,
    mut is_end: impl FnMut(Arrival<'_>, &mut Meter) -> Result<bool, Spent>,
) -> Result<Option<Vec<Move>>, Spent> {
    let (maze, rules) = (&level.maze, Rules::new(level, ban));
    let (mut states, mut bits) = (States::new(level), level.layout.no_bits());
    rules.arrive(&mut bits, level.start(), meter)?;
    states.insert(maze.start, &bits, meter)?;
    let (mut after, mut current) = (bits.clone(), 0);
    while current < states.len() {
        let (place, stored) = states.get(current);
        bits.copy_from_slice(stored);
        meter.add_steps(rules.efforts[place.index()])?;
        let has_finished = is_finished(level, &bits, maze.place(place));
        for &id in if has_finished { &[] } else { rules.moves.of(place.0) } {
            let step = maze.step(id);
            let Some(action) = rules.as_move(&bits, step) else { continue };
            after.copy_from_slice(&bits);
            match action {
                Move::Flip(toggle) => level.layout.flip(&mut after, toggle),
                _ => level.layout.unlock(&mut after, step.lock.0),
            }
            let place = maze.place(step.to);
            rules.arrive(&mut after, place, meter)?;
            let entry = if after.iter().eq(&bits) {
                states.insert_moved(current, step.to, meter)?
            } else {
                states.insert(step.to, &after, meter)?
            };
            let (next, true) = entry else { continue };
            states.push_origin(current, action);
            let has_paid = step.is_priced && !level.layout.is_unlocked(&bits, step.lock.0);
            if is_end(Arrival { step: id, place, bits: &after, has_paid }, meter)? {
                return Ok(Some(states.moves_to(next)));
            }
        }
        current += 1;
    }
    Ok(None)
}

pub(super) fn is_finished(level: &Level, bits: &[u32], place: VertexId) -> bool {
    level.maze.finish_at(NodeId::plain(place)).is_some()
        && meets(level, bits, level.goal_requires())
}

fn meets(level: &Level, bits: &[u32], condition: &Condition) -> bool {
    condition.holds(|item| level.layout.count(bits, item))
}

/// The rules of play on a row of bits.
struct Rules<'a> {
    level: &'a Level,
    ban: &'a Ban,
    /// For each place, the allowed steps that are moves, and the allowed copies that are no levers.
    moves: Lists<StepId>,
    copies: Lists,
    /// For each place that is a dead end, the one before it that is just like it, or [`NONE`].
    twins: Vec<u32>,
    /// For each place, a bound on the work of trying every move there.
    efforts: Vec<usize>,
}

impl<'a> Rules<'a> {
    fn new(level: &'a Level, ban: &'a Ban) -> Self {
        let (maze, places) = (&level.maze, level.graph().vertex_count());
        let (mut moves, mut copies, mut efforts) = (Vec::new(), Vec::new(), vec![0usize; places]);
        for (id, step) in
            (0..).map(StepId).zip(&maze.steps).filter(|(_, step)| !ban.bars(maze, step))
        {
            match step.act {
                Act::Flip(_) => continue,
                Act::Take(copy) if !level.is_toggle(level.parts.pickups[copy as usize].item) => {
                    copies.push((step.from.0, copy));
                }
                Act::Finish => {}
                _ => moves.push((step.from.0, id)),
            }
            efforts[step.from.index()] += 1 + step.rule(level).terms.len();
        }
        efforts.iter_mut().for_each(|it| *it = it.saturating_mul(level.layout.words().div_ceil(4)));
        let (moves, copies) =
            (Lists::new(places, moves.into_iter()), Lists::new(places, copies.into_iter()));
        Self { level, ban, moves, copies, twins: twins(level, ban), efforts }
    }

    /// The move that a step is, if it can be made and is worth making.
    fn as_move(&self, bits: &[u32], step: &Step) -> Option<Move> {
        let level = self.level;
        let action = match step.act {
            Act::Cross(edge) if !self.is_like_its_twin(bits, step.to.0) => Move::Cross(edge),
            Act::Take(lever) => Move::Flip(level.parts.pickups[lever as usize].item),
            Act::Restart => Move::Restart,
            _ => return None,
        };
        if step.lock != OPEN && !level.layout.is_unlocked(bits, step.lock.0) {
            let mut bill = level.doors()[step.lock.index()].bill();
            if !step.can_unlock || bill.any(|(key, count)| level.layout.count(bits, key) < count) {
                return None;
            }
        }
        (step.gate == OPEN || meets(level, bits, step.rule(level))).then_some(action)
    }

    /// Takes what lies at a place, where one copy may free another.
    fn arrive(&self, bits: &mut [u32], place: VertexId, meter: &mut Meter) -> Result<(), Spent> {
        loop {
            let (mut has_taken, mut has_left) = (false, false);
            for pickup in self.copies.of(place.0).iter().map(|&pickup| pickup as usize) {
                let copy = &self.level.parts.pickups[pickup];
                meter.add_steps(1 + copy.requires.terms.len())?;
                if get(bits, pickup) {
                    continue;
                }
                if meets(self.level, bits, &copy.requires) {
                    set(bits, pickup);
                    has_taken = true;
                } else {
                    has_left = true;
                }
            }
            if !(has_taken && has_left) {
                return Ok(());
            }
        }
    }

    /// Whether a dead end and its twin have been treated alike. A play that enters the later has
    /// a mirror image that enters the earlier, which is as short and comes first.
    fn is_like_its_twin(&self, bits: &[u32], place: u32) -> bool {
        let (level, twin) = (self.level, self.twins[place as usize]);
        if twin == NONE {
            return false;
        }
        let taken = |place| kept_at(level, self.ban, VertexId(place)).map(|it| get(bits, it));
        let is_unlocked = |place| {
            let mut doors = level.graph().neighbors(place).filter_map(|it| level.door_index(it.0));
            doors.any(|door| level.layout.is_unlocked(bits, door as u32))
        };
        is_unlocked(place) == is_unlocked(twin) && taken(place).eq(taken(twin))
    }
}

fn kept_at(level: &Level, ban: &Ban, place: VertexId) -> impl Iterator<Item = usize> {
    level.layout.pickups_at(place).filter(|&pickup| !ban.bars_pickup(pickup))
}

/// Dead ends are twins if they hang from one place, by doors alike, and hold the same.
fn twins(level: &Level, ban: &Ban) -> Vec<u32> {
    let mut twins = vec![NONE; level.graph().vertex_count()];
    for hub in level.graph().vertices() {
        let mut last_of_kind = BTreeMap::new();
        for (edge, place) in level.graph().neighbors(hub) {
            let is_end =
                place == level.start() || level.maze.finish_at(NodeId::plain(place)).is_some();
            let is_banned = ban.edges.get(edge.index()) == Some(&true);
            if level.graph().neighbors(place).len() > 1 || is_end || is_banned {
                continue;
            }
            let rules = level.door(edge).map(|door| {
                let is_back = level.graph().edges()[edge.index()].from != hub;
                let is_directed = door.one_way || door.shortcut || door.back_requires.is_some();
                let Door { requires, back_requires, one_way, shortcut, .. } = door;
                let price = Vec::from_iter(door.bill());
                (requires, back_requires, price, one_way, shortcut, is_directed && is_back)
            });
            let copies = kept_at(level, ban, place).map(|pickup| &level.parts.pickups[pickup]);
            let copies: Vec<_> = copies.map(|copy| (copy.item, &copy.requires)).collect();
            twins[place.index()] = last_of_kind.insert((rules, copies), place.0).unwrap_or(NONE);
        }
    }
    twins
}
