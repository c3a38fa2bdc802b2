//! The player who leaves things lying.
//!
//! A copy that can be walked past is exactly one that lies in a *closet*: a dead end of its own,
//! off its place. So the searches, whose player takes everything, are run on a level with closets.

use alloc::borrow::Cow;
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use super::maze::Step;
use super::solver::Solver;
use crate::budget::{Meter, Spent};
use crate::parts::Parts;
use crate::state::position;
use crate::{Graph, Level, Move, State, VertexId};

/// The copies that a player might leave behind to their cost, in ascending order.
///
/// Whoever can retrace their steps, or start over and repeat them, can still fetch what they left.
pub(super) fn missable(level: &Level) -> Vec<usize> {
    let plain = &level.maze;
    if level.allows_restart() && plain.is_steady && !plain.has_flips {
        return Vec::new();
    }
    let is_final = |step: &Step| !step.is_reversible || step.is_priced && !plain.is_steady;
    if !plain.steps.iter().any(is_final) {
        return Vec::new();
    }
    let (is_at_risk, is_named) = (plain.leads_to(is_final), level.parts.named_items());
    let copies = level.parts.pickups.iter().enumerate().filter(|(_, copy)| {
        level.can_be_left(copy.item)
            && is_named[copy.item.index()]
            && is_at_risk[copy.place.index()]
    });
    copies.map(|(pickup, _)| pickup).collect()
}

/// The level with these copies in closets. All ids stay. `None` if the map would pass its limits.
pub(super) fn with_closets(level: &Level, missable: &[usize]) -> Option<Level> {
    let mut parts = level.parts.clone();
    let mut is_missable = missable.iter().copied().peekable();
    let copies = parts.pickups.iter_mut().enumerate();
    let places = copies.filter(|(at, _)| is_missable.next_if_eq(at).is_some());
    parts.graph = moved_to_closets(level.graph(), places.map(|(_, copy)| &mut copy.place))?;
    Some(Level::index(parts))
}

/// The graph with a closet off each of these places, which then name their closets.
fn moved_to_closets<'a>(
    graph: &Graph,
    places: impl Iterator<Item = &'a mut VertexId>,
) -> Option<Graph> {
    let (mut edges, mut closet) = (graph.edges().to_vec(), graph.vertex_count() as u32);
    for place in places {
        edges.push((core::mem::replace(place, VertexId(closet)).0, closet).into());
        closet += 1;
    }
    Graph::new(graph.room_count(), closet as usize - graph.room_count(), edges).ok()
}

impl Level {
    /// The level as it is played where each goal is a spot in its room, such as stairs, that the player
    /// may walk past. Each is then a further place, called `the stairs` or `goal 2`; all ids stay.
    ///
    /// It is this level itself where that can make no difference, or would pass the limits of a graph.
    pub fn with_stairs(&self) -> Cow<'_, Self> {
        let graph = self.graph();
        // From such a room the only way leads back, to just the state in which it was entered.
        let changes_nothing = |&goal: &VertexId| {
            let keeps_state = |(edge, _)| {
                self.door(edge).is_none_or(|it| !it.shortcut && it.bill().next().is_none())
            };
            graph.degree(goal) == Ok(1)
                && self.items_at(goal).next().is_none()
                && graph.neighbors(goal).all(keeps_state)
        };
        if self.goals().iter().all(changes_nothing) {
            return Cow::Borrowed(self);
        }
        let mut parts = self.parts.clone();
        let Some(graph) = moved_to_closets(graph, parts.goals.iter_mut()) else {
            return Cow::Borrowed(self);
        };
        let name = |nth| if nth == 1 { "the stairs".into() } else { format!("goal {nth}") };
        parts.place_names.extend(parts.goals.iter().copied().zip((1..).map(name)));
        Cow::Owned(Self::index(Parts { graph, ..parts }))
    }
}

impl Solver<'_> {
    /// Turns a trap of the level with closets into one of this level, where nothing is left
    /// behind but what makes it a trap, as far as the meter lets that be told.
    pub(super) fn without_closets(
        &self,
        closeted: &Level,
        trap: &[Move],
        meter: &mut Meter,
    ) -> Vec<Move> {
        let mut moves = with_leaving(self.level, closeted, trap);
        let mut tried = BTreeSet::new();
        for leaving in moves.clone() {
            let Move::Leave { item, copy } = leaving else { continue };
            if tried.insert((item, copy)) {
                let fewer = Vec::from_iter(moves.iter().copied().filter(|&it| it != leaving));
                match self.is_trap(&fewer, meter) {
                    Ok(true) => moves = fewer,
                    Ok(false) => {}
                    Err(_) => break,
                }
            }
        }
        moves
    }

    fn is_trap(&self, moves: &[Move], meter: &mut Meter) -> Result<bool, Spent> {
        meter.add_steps(moves.len() + self.maze.steps.len())?;
        let mut state = State::new(self.level);
        for &action in moves {
            let is_over = !matches!(action, Move::Leave { .. }) && state.has_finished(self.level);
            if is_over || state.play(self.level, action).is_err() {
                return Ok(false);
            }
        }
        Ok(!self.can_finish_from(&state, meter)?)
    }
}

/// The same play without the trips to closets. Before each move, what was not fetched is left.
fn with_leaving(level: &Level, closeted: &Level, trap: &[Move]) -> Vec<Move> {
    let (mut model, mut player, mut moves) = (State::new(closeted), State::new(level), Vec::new());
    for &action in trap {
        if !matches!(action, Move::Cross(edge) if level.graph().edge(edge).is_err()) {
            let here = level.layout.pickups_at(player.place());
            let here = here.filter(|&it| !level.is_toggle(level.parts.pickups[it].item));
            let left =
                here.filter(|&it| player.has_taken(level, it) && !model.has_taken(closeted, it));
            let left = left.map(|pickup| position(level, pickup));
            let leavings = Vec::from_iter(left.map(|(item, copy)| Move::Leave { item, copy }));
            for action in leavings.into_iter().chain([action]) {
                let outcome = player.play(level, action);
                debug_assert!(outcome.is_ok(), "both players hold the same");
                moves.push(action);
            }
        }
        _ = model.play(closeted, action);
    }
    moves
}
