//! Turns the sketches of blocks into targets on the board.

use alloc::vec::Vec;

use tapiti_core::Stream;
use tapiti_geom::IVec2;

use super::cost::heading_cost;
use super::draft::Draft;
use super::order::{Order, Row, Unit};
use super::propose::{Aim, Toward};
use super::sketch::{FINE, direction, sketch, turned};
use crate::index::{ByBlock, ByPlace, LinkIndex};

/// How many ways a block is turned before the best is taken.
const HEADINGS: i64 = 12;
/// The most noise in the cost of a heading, for each tile across a room.
const NOISE: i32 = 12;

/// Each block's sketch, and the way that it is turned at present.
pub(crate) struct Guide {
    sketches: ByBlock<Vec<IVec2>>,
    headings: ByBlock<IVec2>,
}

impl Guide {
    /// `widths` gives the room that each place takes, in a sketch's units.
    pub(crate) fn new(order: &Order, widths: &ByPlace<i32>) -> Self {
        let sketches = order.blocks.iter().map(|block| {
            sketch(block, &Vec::from_iter(block.places.iter().map(|&place| widths[place])))
        });
        Self { sketches: sketches.collect(), headings: order.blocks.filled(IVec2::ZERO) }
    }

    /// Turns a block towards free ground, if this unit is its first.
    pub(crate) fn prepare(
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
        let (mut least, mut middles, center) =
            (i32::MAX, Vec::with_capacity(32), entry.bounds().center());
        for heading in headings {
            middles.clear();
            for &point in sketch[1..].iter().step_by(sketch.len() / 32 + 1) {
                middles.push(center + turned(point, heading) / FINE);
            }
            let noise = stream.between(0, NOISE * room);
            if let Some(cost) = heading_cost(draft, &middles, room, least - noise) {
                (least, self.headings[block]) = (cost + noise, heading);
            }
        }
    }

    /// Where a unit's room should lie, and where its links should lead.
    pub(crate) fn aim(&self, draft: &Draft<'_>, order: &Order, unit: &Unit, index: usize) -> Aim {
        let place = unit.places[index];
        let Some(row) = unit.closes else { return Aim::Branch };
        let point = |place| {
            turned(
                self.sketches[row.block][order.member(row.block, place)],
                self.headings[row.block],
            ) / FINE
        };
        let drift = |place| {
            draft.spot(place).map_or(IVec2::ZERO, |spot| spot.bounds().center() - point(place))
        };
        // Rooms stray from the sketch, so this one follows the one before, and gives way by
        // degrees to the one at which the row ends.
        let before = if index == 0 { row.from } else { unit.places[index - 1] };
        let left = (unit.places.len() - index) as i32;
        let drift = (drift(before) * left + drift(row.to)) / (left + 1);
        let ring = &order.blocks[row.block].rings[order.member(row.block, place)];
        let toward = |&link: &LinkIndex| {
            let other = draft.plan.links[link].other_end(place);
            if order.block_of(link).is_some() && draft.spot(other).is_none() {
                Toward::Tile(point(other) + drift)
            } else {
                Toward::Link(link)
            }
        };
        Aim::Loop { middle: point(place) + drift, ring: ring.iter().map(toward).collect() }
    }
}
