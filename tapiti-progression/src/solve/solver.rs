//! One level with what its searches share, and the question of what can be done.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::aim::{Aim, Ban};
use super::flood::Flood;
use super::layout::bits_of;
use super::lists::Lists;
use super::maze::Maze;
use super::outline::{Outline, zones};
use super::search::Search;
use crate::budget::{Meter, Spent};
use crate::{Level, State, VertexId};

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
        let (outline, zones, loose_keys) = Default::default();
        let maze = level.unfolded.as_ref().unwrap_or(&level.maze);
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

    /// Whether an aim can be met from the start, in spite of a ban. The flood is for scratch.
    pub(crate) fn can(
        &self,
        aim: Aim,
        ban: &Ban,
        flood: &mut Flood<'_>,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let has_hope = flood.hope(ban, aim);
        meter.add_steps(flood.take_work())?;
        if !has_hope || self.maze.only_opens_up() {
            return Ok(has_hope);
        }
        Search::new(self, ban, aim).run_from_start(meter)
    }

    /// The state must be [valid](State::validate). It need not be one that play can come to.
    pub(crate) fn can_finish_from(&self, state: &State, meter: &mut Meter) -> Result<bool, Spent> {
        let Some(node) = self.maze.node(state.place(), |toggle| state.has(toggle)) else {
            let plain = Solver { maze: &self.level.maze, ..Solver::new(self.level) };
            return plain.can_finish_from(state, meter);
        };
        let (level, bits) = (self.level, bits_of(self.level, state));
        let places = level.goals().iter().copied().chain([state.place()]);
        let mut ban = self.outline().all_but(level, places, level.goal_requires().items());
        // The player has been put where no edges lead from the start.
        if !self.outline().is_within(&ban, state.place()) {
            ban = Ban::default();
        }
        Search::new(self, &ban, Aim::Finish).run(node, &bits, meter)
    }
}
