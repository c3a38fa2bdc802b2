//! The search for a state that the player can reach, and cannot finish from.
//!
//! Only an irreversible move can lead into one. A careless player may make it with any subset of
//! the permanent items, and there are too many subsets to try. So a first sweep lets one player
//! stand for all of them: this one passes every door that any of them could, but after an
//! irreversible move must finish with only what all of them would hold. If that always works there
//! is no soft-lock. If not, a second sweep over real states finds one or clears the level.

use alloc::vec::Vec;

use super::layout::{Passage, set};
use super::table::States;
use super::{Ban, Flood, Regions, Until};
use crate::budget::{Meter, Spent};
use crate::{EdgeId, Level, Move, VertexId};

/// The shortest trace into a soft-lock of a level that can be finished.
///
/// Each sweep has its own meter.
pub(crate) fn find_soft_lock(
    level: &Level,
    meters: [&mut Meter; 2],
) -> Result<Option<Vec<Move>>, Spent> {
    let [rough, exact] = meters;
    let is_irreversible = level.doors().iter().any(|door| door.one_way || door.spends.is_some());
    if !is_irreversible || matches!(is_surely_safe(level, rough), Ok(true)) {
        return Ok(None);
    }
    let ban = Ban::default();
    let mut regions = Regions::new(level, &ban);
    sweep(level, level.no_bits(), true, exact, |step, meter| {
        Ok(step.is_new && !regions.can_finish(step.to, step.bits, meter)?)
    })
}

fn is_surely_safe(level: &Level, meter: &mut Meter) -> Result<bool, Spent> {
    let holdings = Holdings::new(level, meter)?;
    let ban = Ban::default();
    let mut regions = Regions::new(level, &ban);
    let mut poorest = level.no_bits();
    // Holding everything, this player may meet the goal's condition where a real one plays on.
    let stops_at_goal = level.goal_requires().is_always();
    let trace = sweep(level, holdings.at_most.clone(), stops_at_goal, meter, |step, meter| {
        let at_least = holdings.at_least(level, step.edge, step.to);
        for (at, word) in poorest.iter_mut().enumerate() {
            *word = step.bits[at] & !holdings.at_most[at] | at_least[at];
        }
        Ok(!regions.can_finish(step.to, &poorest, meter)?)
    })?;
    Ok(trace.is_none())
}

/// Bounds on the permanent items that a player holds.
struct Holdings {
    /// Every one that may be within reach.
    at_most: Vec<u32>,
    /// For each door and each end that it is crossed to, those that cannot have been missed.
    at_least: Vec<u32>,
}

impl Holdings {
    fn new(level: &Level, meter: &mut Meter) -> Result<Self, Spent> {
        let (mut flood, mut ban) = (Flood::new(level), Ban::default());
        flood.hope(&ban, Until::Everywhere);
        let mut permanent = Vec::new();
        for &(pickup, _) in &flood.found {
            let crate::level::Spot { item, place, .. } = level.parts.pickups[pickup];
            if !level.is_toggle(item) && level.layout.spenders_of(item).is_empty() {
                permanent.push((place, pickup));
            }
        }
        let mut at_most = level.no_bits();
        permanent.iter().for_each(|&(_, pickup)| set(&mut at_most, pickup));

        let words = at_most.len();
        meter.add_words((2 * level.doors().len()).saturating_mul(words))?;
        let mut at_least = alloc::vec![0; 2 * level.doors().len() * words];
        // Whoever lacks an item has never entered its place.
        for group in permanent.chunk_by(|a, b| a.0 == b.0) {
            ban.place = Some(group[0].0);
            flood.hope(&ban, Until::Everywhere);
            let marks = group.len().saturating_mul(level.doors().len());
            meter.add_steps(marks.saturating_add(flood.effort()))?;
            for (side, bits) in at_least.chunks_mut(words).enumerate() {
                let edge = level.graph().edges()[level.doors()[side / 2].edge.index()];
                let near = [edge.from, edge.to][side % 2];
                if !flood.has_reached(near) || !flood.has_opened(side / 2) {
                    group.iter().for_each(|&(_, pickup)| set(bits, pickup));
                }
            }
        }
        Ok(Self { at_most, at_least })
    }

    fn at_least(&self, level: &Level, edge: EdgeId, to: VertexId) -> &[u32] {
        let door = level.door_index(edge).unwrap_or_default();
        let side = 2 * door + usize::from(to != level.graph().edges()[edge.index()].to);
        &self.at_least[side * self.at_most.len()..][..self.at_most.len()]
    }
}

/// An irreversible move, and the state after it.
struct Step<'a> {
    edge: EdgeId,
    to: VertexId,
    bits: &'a [u32],
    is_new: bool,
}

/// Tries every move, breadth first. Returns the moves up to the first that `is_fatal`.
fn sweep(
    level: &Level,
    mut bits: Vec<u32>,
    stops_at_goal: bool,
    meter: &mut Meter,
    mut is_fatal: impl FnMut(Step<'_>, &mut Meter) -> Result<bool, Spent>,
) -> Result<Option<Vec<Move>>, Spent> {
    let mut states = States::new(level);
    level.take_all(&mut bits, level.start());
    states.insert(level.start(), &bits, meter)?;
    let mut after = bits.clone();
    for current in 0.. {
        if current == states.len() {
            break;
        }
        let (place, stored) = states.get(current);
        bits.copy_from_slice(stored);
        meter.add_steps(level.effort_at(place))?;
        if stops_at_goal && level.is_finished(&bits, place) {
            continue;
        }
        for (edge, to) in level.graph().neighbors(place) {
            let passage = level.passage(&bits, place, edge);
            if passage == Passage::Shut {
                continue;
            }
            after.copy_from_slice(&bits);
            level.unlock(&mut after, edge);
            meter.add_steps(level.layout.pickups_at(to).count())?;
            level.take_all(&mut after, to);
            let (next, is_new) = states.insert(to, &after, meter)?;
            if is_new {
                states.set_origin(next, current, Some(Move::Cross(edge)));
            }
            if passage == Passage::Irreversible
                && is_fatal(Step { edge, to, bits: &after, is_new }, meter)?
            {
                return Ok(Some(
                    states.moves_to(next).into_iter().map(|(action, _)| action).collect(),
                ));
            }
        }
        for toggle in level.items_at(place).filter(|&item| level.is_toggle(item)) {
            after.copy_from_slice(&bits);
            level.layout.flip(&mut after, toggle);
            if let (next, true) = states.insert(place, &after, meter)? {
                states.set_origin(next, current, Some(Move::Flip(toggle)));
            }
        }
    }
    Ok(None)
}
