//! One level with what its searches share.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::aim::{Aim, Ban};
use super::lists::Lists;
use super::maze::Maze;
use super::outline::{Outline, zones};
use crate::{Level, VertexId};

/// Each index is made when it is first needed.
pub(crate) struct Solver<'a> {
    pub(super) level: &'a Level,
    pub(crate) maze: &'a Maze,
    outline: OnceCell<Outline>,
    zones: OnceCell<Vec<u32>>,
    loose_keys: OnceCell<Lists>,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(level: &'a Level) -> Self {
        Self::on(level, level.unfolded.as_ref().unwrap_or(&level.maze))
    }

    pub(super) fn on(level: &'a Level, maze: &'a Maze) -> Self {
        let (outline, zones, loose_keys) = Default::default();
        Self { level, maze, outline, zones, loose_keys }
    }

    pub(crate) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::new(self.level))
    }

    pub(super) fn zone(&self, place: VertexId) -> u32 {
        self.zones.get_or_init(|| zones(self.level))[place.index()]
    }

    /// The pickups in a place's zone that require nothing, and that doors spend.
    pub(super) fn loose_keys(&self, place: VertexId) -> &[u32] {
        let lists = self.loose_keys.get_or_init(|| {
            let copies = self.level.parts.pickups.iter().zip(0..).filter(|(copy, _)| {
                copy.requires.is_always() && self.level.layout.is_spent(copy.item)
            });
            let zoned = copies.map(|(copy, pickup)| (self.zone(copy.place), pickup));
            Lists::new(self.level.graph().vertex_count(), zoned)
        });
        lists.of(self.zone(place))
    }

    /// Bans all that cannot help a player from the start to an aim.
    pub(crate) fn all_but(&self, aim: Aim) -> Ban {
        let (level, outline) = (self.level, self.outline());
        match aim {
            Aim::Finish => {
                outline.all_but(level, level.goals().iter().copied(), level.goal_requires().items())
            }
            Aim::Place(place) => outline.all_but(level, [place], []),
            Aim::Pickup(pickup) => {
                outline.all_but(level, [], [level.parts.pickups[pickup as usize].item])
            }
            Aim::Step(step) => {
                let step = self.maze.step(step);
                let ends = [step.from, step.to].map(|node| self.maze.place(node));
                let toggles = level.items().filter(|&item| self.maze.is_two_sided(item));
                outline.all_but(level, ends, step.rule(level).items().chain(toggles))
            }
            Aim::Nothing => Ban::nothing(level),
        }
    }
}
