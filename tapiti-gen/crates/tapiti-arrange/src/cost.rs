//! What makes one spot better than another. Costs are tiles, times weights.

use tapiti_core::Stream;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::Run;

use super::bearings::{FEW_DOORS, detour};
use super::draft::Draft;
use super::propose::{Aim, Anchor, Proposal, Request};
use super::rect::Rect;
use super::sites::all_runs;
use super::sketch::length;

/// The proportions that a map tends to where no size is given, since screens are wider than high.
const LANDSCAPE: IVec2 = IVec2::new(4, 3);

/// Past this many failures a unit's choices get no wilder.
const MOST_FAILURES: u32 = 6;

// The weights were tuned together, on random graphs of 25 to 130 rooms, for few steps and full maps.
/// For each tile from where the sketch has a room.
const OFF_SKETCH: i32 = 16;
/// For each tile from the target of a room between pins, which is less sure.
const OFF_TARGET: i32 = 8;
/// For each tile by which a straight link is longer or shorter than it would like.
const OFF_LENGTH: i32 = 6;
/// For each tile of a corridor that bends, and once more for the width of a room.
const BENT: i32 = 12;
/// For each tile from a door of a room that has few to where its link should lead.
const DETOUR: i32 = 24;
/// For each tile by which the layout's box grows.
const GROWTH: i32 = 4;
/// For each tile across a door's forecourt, if all that is taken.
const BLOCKED_DOOR: i32 = 10;
/// Likewise for a room's surroundings, and for each place that hangs from it, up to `LARGE_SUBTREE`.
const CROWDING: i32 = 6;
const LARGE_SUBTREE: u32 = 8;
/// What each failure adds to that, and what a dead end has in its place, as a gain.
const CROWDING_A_FAILURE: i32 = 4;
const DEAD_END_GAIN: i32 = 4;
/// Likewise for the ground on which a block would lie.
const BLOCKED_LOOP: i32 = 40;
/// The most noise for each tile across a room. Each failure adds about as much again.
const NOISE: i32 = 4;

/// The cost of a spot for a room from which `subtree_size` places hang, itself included. `None` if its
/// doors are in the wrong order there.
pub(crate) fn spot_cost(
    request: &Request<'_, '_>,
    proposal: Proposal<'_>,
    subtree_size: u32,
    stream: &mut Stream,
) -> Option<i32> {
    let (draft, spot, bounds) = (request.draft, proposal.spot, proposal.spot.bounds());
    let (room, failures) =
        (spot.facing.size.element_sum() / 2, request.effort.failures.min(MOST_FAILURES) as i32);
    let has_few_doors = draft.plan.stencil(spot.stencil).capacity() as usize <= FEW_DOORS;
    let mut cost = stream.between(0, room * (NOISE + (NOISE - 1) * failures));
    let (straight, bent) = request.anchors.split_at(request.anchors.len() - proposal.bends);
    let gap = |anchor: &Anchor<'_>| bounds.distance(anchor.spot.bounds());
    cost += OFF_LENGTH * straight.iter().map(|it| (gap(it) - it.gap).abs()).sum::<i32>();
    cost += BENT * bent.iter().map(|it| room + gap(it)).sum::<i32>();

    if let Aim::Near(middle) = *request.aim {
        return Some(cost + OFF_TARGET * length(bounds.center() - middle));
    }
    if let Aim::Loop { middle, ring } = request.aim {
        if has_few_doors {
            let door_width = draft.plan.door_width;
            cost += DETOUR * detour(spot, door_width, ring, request.anchors, straight.len())?;
        }
        return Some(cost + OFF_SKETCH * length(bounds.center() - *middle));
    }
    if has_few_doors && subtree_size > 1 {
        let forecourt = |run: Run| {
            let middle = run.doors.center() + run.out * (room / 2 + 1);
            crowding(draft, Bounds::new(middle, middle).grown(room as u32 / 2))
        };
        cost += BLOCKED_DOOR * room * all_runs(spot).map(forecourt).sum::<i32>() / 100;
    }
    // A dead end should fill a gap; a room with much still to come needs open ground.
    let crowding_cost = match subtree_size {
        1 => -DEAD_END_GAIN,
        _ => {
            CROWDING * (subtree_size.min(LARGE_SUBTREE) as i32 - 1) + CROWDING_A_FAILURE * failures
        }
    };
    // Two thirds of the side of the square that those rooms would fill.
    let elbow = room as u32 * (16 * subtree_size.min(LARGE_SUBTREE * LARGE_SUBTREE)).isqrt() / 6;
    cost += crowding_cost * room * crowding(draft, bounds.grown(elbow)) / 100;
    let growth = draft.extent().map_or(0, |extent| growth(draft, extent, bounds));
    Some(cost + GROWTH * growth / (1 + failures))
}

/// The cost of laying a block's rooms, each this wide, around these tiles, if that is below `bar`.
pub(crate) fn heading_cost(
    draft: &Draft<'_>,
    middles: &[IVec2],
    room: i32,
    bar: i32,
) -> Option<i32> {
    let Some(extent) = draft.extent() else { return (0 < bar).then_some(0) };
    let square = |middle: IVec2, reach: i32| Bounds::new(middle - reach, middle + reach);
    let hull = middles.iter().fold(extent, |hull, &middle| hull.hull(square(middle, room / 2)));
    let excess = (hull.span() - draft.frame.span).max(IVec2::ZERO).element_sum();
    let mut cost = GROWTH * growth(draft, extent, hull) + BLOCKED_LOOP * excess;
    for &middle in middles {
        if cost >= bar {
            break;
        }
        cost += BLOCKED_LOOP * room * crowding(draft, square(middle, room / 2 + room / 4)) / 100;
    }
    (cost < bar).then_some(cost)
}

/// The percentage of an area that is taken, or outside the frame.
fn crowding(draft: &Draft<'_>, area: Bounds) -> i32 {
    let tiles = |area: Bounds| i64::from(area.span().x) * i64::from(area.span().y);
    let Some(inside) = area.overlap(draft.allowed()) else { return 100 };
    let taken = draft.board().crowd(inside, inside.span().y as usize / 8 + 1);
    (100 * (tiles(area) - tiles(inside) + i64::from(taken)) / tiles(area)) as i32
}

/// How many tiles wider and higher the layout becomes, with more weight on the side that is too long.
fn growth(draft: &Draft<'_>, extent: Bounds, added: Bounds) -> i32 {
    let shape = draft.plan.fit.unwrap_or(LANDSCAPE);
    let grown = extent.hull(added).span() - extent.span();
    2 * (grown.x * shape.y + grown.y * shape.x) / shape.element_sum()
}
