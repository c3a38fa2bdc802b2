//! Packs a finished layout more tightly, by laying again what sticks out on one side.

use tapiti_geom::{Bounds, IVec2};

use super::draft::Frame;
use super::rect::Rect;
use super::search::{Search, Units};

/// A side is left alone after this many failures. Each makes the next cut shallower.
const MOST_REFUSALS: i32 = 2;
/// More rooms than this would seldom find their places again within the budget.
const MOST_ROOMS: u64 = 12;
/// The steps allowed for laying a room again, with twice as many for a start.
const STEPS_PER_ROOM: u64 = 3;

/// Moves the sides of the layout's box inwards, the cheapest first, for about `budget` steps.
pub(crate) fn squeeze(search: &mut Search<'_>, room: i32, budget: u64) {
    let (outer, end) = (search.draft.frame, search.steps() + budget);
    let mut refusals = [0_i32; 4];
    while search.steps() < end {
        let Some(extent) = search.draft.extent() else { break };
        search.start_polishing();
        let options = (0..4).filter(|&side| refusals[side] < MOST_REFUSALS).filter_map(|side| {
            let area = cut(extent, side, room / 2 / (1 + refusals[side]) + 1)?;
            let (rooms, units) = search.dependents(&outside(search, area), MOST_ROOMS)?;
            Some(((rooms + 1) << (2 * refusals[side]), side, area, rooms, units))
        });
        let Some((_, side, area, rooms, units)) = options.min_by_key(|option| option.0) else {
            break;
        };
        let before = search.draft.pieces().clone();
        search.remove(&units);
        search.draft.frame = Frame { area: Some(area), span: outer.span };
        if !search.run(STEPS_PER_ROOM * (rooms + 2)) {
            search.draft.restore(&before);
            refusals[side] += 1;
        }
    }
    search.draft.frame = outer;
}

/// A box with one of its sides moved in.
fn cut(extent: Bounds, side: usize, depth: i32) -> Option<Bounds> {
    let step = IVec2::AXES[side % 2] * depth;
    let (min, max) = (extent.min(), extent.max());
    let (min, max) = if side < 2 { (min + step, max) } else { (min, max - step) };
    Bounds::between(min, max)
}

/// The units with a room or a corridor that leaves an area.
fn outside(search: &Search<'_>, area: Bounds) -> Units {
    let (pieces, unit_of) = (search.draft.pieces(), &search.order.unit_of);
    let mut units = Units::new();
    for (spot, &unit) in pieces.spots.iter().zip(unit_of) {
        if spot.is_some_and(|spot| !area.encloses(spot.bounds())) {
            units.push(unit);
        }
    }
    for (way, link) in pieces.ways.iter().zip(&search.draft.plan.links) {
        if way.as_ref().is_some_and(|way| way.pieces.iter().any(|it| !area.encloses(it.grown(1)))) {
            units.push(unit_of[link.ends[0]].max(unit_of[link.ends[1]]));
        }
    }
    units
}
