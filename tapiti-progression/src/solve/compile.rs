//! From a level's parts to its mazes, and from a step back to its rule.

use alloc::vec;

use super::layout::Layout;
use super::maze::{Act, Maze, Step};
use super::unfold::unfold;
use crate::parts::Parts;
use crate::{Condition, Level, NONE};

impl Level {
    /// The parts must have been checked.
    pub(crate) fn index(parts: Parts) -> Self {
        let mut door_of = vec![NONE; parts.graph.edges().len()];
        for (position, door) in (0..).zip(&parts.doors) {
            door_of[door.edge.index()] = position;
        }
        let layout = Layout::new(&parts);
        let maze = Maze::new(&parts, &layout, &door_of);
        let level = Self { parts, door_of, layout, maze, unfolded: None };
        Self { unfolded: unfold(&level), ..level }
    }
}

impl Step {
    /// The condition that its gate stands for.
    pub(super) fn rule<'a>(&self, level: &'a Level) -> &'a Condition {
        static ALWAYS: Condition = Condition::ALWAYS;
        match self.act {
            Act::Cross(edge) => match level.door(edge) {
                Some(door) if self.is_back => door.requires_back(),
                Some(door) => &door.requires,
                None => &ALWAYS,
            },
            Act::Take(pickup) | Act::Flip(pickup) => &level.parts.pickups[pickup as usize].requires,
            Act::Finish => level.goal_requires(),
            Act::Restart => &ALWAYS,
        }
    }
}
