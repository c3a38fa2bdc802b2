//! How much of everything one seed's floor has.

use alloc::vec::Vec;
use core::iter;
use core::ops::RangeInclusive;

use tapiti_core::{Stream, millionths};

use super::sketch::weighted;
use crate::mission::{Ending, Mission, Placement};

/// In fewer rooms than these, beside those of a boss, a floor ends plainly.
const ROOMS_FOR_AN_ENDING: u32 = 7;

/// Drawn once for a seed, so that attempts which fail do not skew the chances.
pub(super) struct Quota {
    pub(super) rooms: u32,
    pub(super) small_keys: u32,
    pub(super) kept_items: u32,
    pub(super) secrets: u32,
    /// For each special room, the position of its wish.
    pub(super) specials: Vec<usize>,
    pub(super) ending: Ending,
    /// The mission's wishes, or 0 once they have been given up.
    pub(super) loops: u32,
    pub(super) hops: u32,
    /// For a mission that is spread, the percentage of cells that its paper has to spare.
    pub(super) slack: u32,
    /// Whether plain rooms make up for patterns that are too few to fill the floor.
    pub(super) is_padded: bool,
}

impl Quota {
    /// The mission must have been checked.
    pub(super) fn draw(mission: &Mission, dice: &mut Stream) -> Self {
        let choices = |range: &RangeInclusive<u32>| range.end() - range.start() + 1;
        let sizes = choices(&mission.rooms);
        let size = dice.below(sizes);
        // Each count stands as high in its range as the rooms do in theirs.
        let mut in_step = |range: &RangeInclusive<u32>| {
            range.start() + (size * choices(range) + dice.below(choices(range))) / sizes
        };
        let [small_keys, kept_items, secrets] =
            [&mission.small_keys, &mission.kept_items, &mission.secrets].map(&mut in_step);
        let carried = mission.carried.iter().filter(|it| it.is_kept_item()).count() as u32;
        let mut specials = Vec::new();
        for (position, special) in mission.specials.iter().enumerate() {
            let count = special.count.start() + dice.below(choices(&special.count));
            if i64::from(dice.below(1_000_000)) < millionths(special.chance) {
                specials.extend(iter::repeat_n(position, count as usize));
            }
        }
        let rooms = mission.rooms.start() + size;
        let ending = weighted(dice, mission.endings.iter().map(|(&it, &weight)| (it, weight)));
        let has_space = rooms >= ROOMS_FOR_AN_ENDING + 2 * u32::from(mission.boss);
        Self {
            rooms,
            small_keys,
            kept_items: kept_items + carried,
            secrets,
            specials,
            ending: ending.filter(|_| has_space).unwrap_or_default(),
            loops: mission.min_loops,
            hops: mission.min_hops,
            slack: 0,
            is_padded: false,
        }
    }

    /// How many of the specials are dead ends that must be added.
    pub(super) fn special_dead_ends(&self, mission: &Mission) -> u32 {
        let placements = self.specials.iter().map(|&special| mission.specials[special].at);
        placements.filter(|at| !matches!(at, Placement::Anywhere | Placement::OnTheWay)).count()
            as u32
    }
}
