//! What a search looks for, and what it does without.

use alloc::vec;
use alloc::vec::Vec;

use super::ids::StepId;
use super::maze::{Act, Maze, Step};
use crate::{EdgeId, Level, VertexId};

/// What a search looks for. Each but the last is met by making some step.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Finish,
    Place(VertexId),
    Pickup(u32),
    Step(StepId),
    /// To go as far as there is a way.
    Nothing,
}

impl Aim {
    #[inline]
    pub(super) fn is_met_by(self, maze: &Maze, id: StepId, step: &Step) -> bool {
        match self {
            Self::Finish => step.act == Act::Finish,
            Self::Place(place) => maze.place(step.to) == place,
            Self::Pickup(pickup) => step.act == Act::Take(pickup),
            Self::Step(wanted) => id == wanted,
            Self::Nothing => false,
        }
    }
}

/// What the player does without. What is past the end of a list is allowed.
///
/// The levers of a two-sided toggle are banned all together or not at all.
#[derive(Clone, Default)]
pub(crate) struct Ban {
    pub(crate) pickups: Vec<bool>,
    pub(crate) edges: Vec<bool>,
}

impl Ban {
    /// Allows everything, with an entry for each pickup and edge.
    pub(crate) fn nothing(level: &Level) -> Self {
        let (pickups, edges) = (level.parts.pickups.len(), level.graph().edges().len());
        Self { pickups: vec![false; pickups], edges: vec![false; edges] }
    }

    /// Walls up these edges, of which those that the level lacks are passed over.
    pub(crate) fn of_edges(level: &Level, edges: impl IntoIterator<Item = EdgeId>) -> Self {
        let mut ban = Self::nothing(level);
        for edge in edges {
            ban.edges.get_mut(edge.index()).into_iter().for_each(|is_banned| *is_banned = true);
        }
        ban
    }

    pub(super) fn bars_pickup(&self, pickup: usize) -> bool {
        self.pickups.get(pickup) == Some(&true)
    }

    #[inline]
    pub(super) fn bars(&self, maze: &Maze, step: &Step) -> bool {
        if maze.choices(step).any(|(lever, is_on)| is_on && self.bars_pickup(lever)) {
            return true;
        }
        match step.act {
            Act::Cross(edge) => self.edges.get(edge.index()) == Some(&true),
            Act::Take(pickup) | Act::Flip(pickup) => self.bars_pickup(pickup as usize),
            Act::Finish | Act::Restart => false,
        }
    }

    /// Adds another ban to one that has every entry.
    pub(crate) fn and(mut self, other: &Self) -> Self {
        let pickups = self.pickups.iter_mut().zip(&other.pickups);
        pickups.chain(self.edges.iter_mut().zip(&other.edges)).for_each(|(own, more)| *own |= more);
        self
    }
}
