//! Turns the sketches of blocks into targets on the board.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::IVec2;

use super::cost::heading_cost;
use super::draft::Draft;
use super::order::{Order, Row, Unit};
use super::sketch::{FINE, direction, sketch, turned};
use crate::random::Stream;

/// How many ways a block is turned before the best is taken.
const HEADINGS: i64 = 12;

/// Each block's sketch, and the way that it is turned at present.
pub(super) struct Guide {
    sketches: Vec<Vec<IVec2>>,
    headings: Vec<IVec2>,
}

impl Guide {
    /// `widths` gives the room that each place takes, in a sketch's units.
    pub(super) fn new(order: &Order, widths: &[i32]) -> Self {
        let sketches = order.blocks.iter().map(|block| {
            sketch(block, &Vec::from_iter(block.places.iter().map(|&place| widths[place])))
        });
        Self { sketches: sketches.collect(), headings: vec![IVec2::ZERO; order.blocks.len()] }
    }

    /// Turns a block towards free ground, if this unit is its first.
    pub(super) fn prepare(
        &mut self,
        draft: &Draft<'_>,
        order: &Order,
        unit: &Unit,
        room: i32,
        stream: &mut Stream,
    ) {
        let Some(Row { block, to: end, .. }) = unit.closes else { return };
        let places = &order.blocks[block].places;
        let is_first = places[1..].iter().all(|&place| draft.spot(place).is_none());
        let Some(entry) = draft.spot(end).filter(|_| is_first) else { return };
        let sketch = &self.sketches[block];
        let phase = i64::from(stream.below(16));
        let headings = (0..HEADINGS).map(|turn| direction(16 * turn + phase, 16 * HEADINGS));
        let best = headings.min_by_key(|&heading| {
            let points = sketch[1..].iter().step_by(sketch.len() / 32 + 1);
            let middles =
                points.map(|&point| entry.bounds().center() + turned(point, heading) / FINE);
            heading_cost(draft, middles, room) + stream.between(0, 12 * room)
        });
        self.headings[block] = best.unwrap_or_default();
    }

    /// Where the middle of a unit's room should be, given the room before it.
    ///
    /// Rooms stray from the sketch, so the target follows the one before, and gives way by degrees
    /// to the one at which the row ends.
    pub(super) fn target(
        &self,
        draft: &Draft<'_>,
        order: &Order,
        unit: &Unit,
        index: usize,
    ) -> Option<IVec2> {
        let row = unit.closes?;
        let point = |place| {
            turned(
                self.sketches[row.block][order.member(row.block, place)],
                self.headings[row.block],
            ) / FINE
        };
        let drift = |place| Some(draft.spot(place)?.bounds().center() - point(place));
        let before = if index == 0 { row.from } else { unit.places[index - 1] };
        let left = (unit.places.len() - index) as i32;
        Some(point(unit.places[index]) + (drift(before)? * left + drift(row.to)?) / (left + 1))
    }
}
