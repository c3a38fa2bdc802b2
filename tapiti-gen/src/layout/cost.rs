//! What makes one spot better than another. Costs are in tiles, times small weights.

use tapiti_geom::{Bounds, IVec2};

use super::draft::{Draft, Spot};
use super::propose::{Aim, Proposal, Request};
use super::rect::Rect;
use super::sites::all_runs;
use super::sketch::length;
use crate::random::Stream;
use crate::recipe::rooms::stencil::Run;

/// The proportions that a map tends to where no size is given, since screens are wider than high.
const LANDSCAPE: IVec2 = IVec2::new(4, 3);

/// A room that holds no more doors than this must be turned so that they face the right way.
const FEW_DOORS: u32 = 6;

/// The cost of a spot for a room from which `burden` places hang, itself included.
pub(super) fn spot_cost(
    request: &Request<'_, '_>,
    proposal: Proposal<'_>,
    burden: u32,
    stream: &mut Stream,
) -> i32 {
    let (draft, bounds) = (request.draft, proposal.spot.bounds());
    let room = bounds.span().element_sum() / 2;
    let failures = request.effort.failures.min(6) as i32;
    let mut cost = stream.between(0, room * (4 + 3 * failures)) + 12 * room * proposal.bends;
    let has_few_doors = draft.plan.stencil(request.stencil).capacity() <= FEW_DOORS;
    for (nth, anchor) in request.anchors.iter().rev().enumerate() {
        let gap = bounds.distance(anchor.spot.bounds());
        cost += if nth as i32 >= proposal.bends {
            6 * (gap - anchor.gap).abs()
        } else if has_few_doors {
            let fronts = anchor.runs.iter().map(|run| run.doors.moved(run.out * 2));
            12 * fronts.map(|front| nearest_door(proposal.spot, 2, front)).min().unwrap_or(gap)
        } else {
            12 * gap
        };
    }
    if let Aim::Loop { middle, onward } = request.aim {
        let detour = |&tile: &IVec2| nearest_door(proposal.spot, room / 2, Bounds::new(tile, tile));
        let detours = if has_few_doors { onward.iter().map(detour).sum() } else { 0 };
        return cost + 16 * length(bounds.center() - *middle) + 10 * detours;
    }
    if has_few_doors && burden > 1 {
        let crowd = |run: Run| {
            let middle = run.doors.center() + run.out * (room / 2 + 1);
            crowding(draft, Bounds::new(middle, middle).grown(room as u32 / 2))
        };
        cost += 10 * room * all_runs(proposal.spot).map(crowd).sum::<i32>() / 100;
    }
    let Some(extent) = draft.extent() else { return cost };
    // A dead end should fill a gap; a room with much still to come needs open ground.
    let elbow = room * (burden.min(64) * 16).isqrt() as i32 / 6;
    let shyness = if burden == 1 { -4 } else { 6 * (burden.min(8) as i32 - 1) + 4 * failures };
    cost + shyness * room * crowding(draft, bounds.grown(elbow as u32)) / 100
        + 2 * growth(draft, extent, bounds) / (1 + failures)
}

/// How far an area is from the nearest tile that lies `depth` before one of a room's doors.
fn nearest_door(spot: Spot<'_>, depth: i32, area: Bounds) -> i32 {
    all_runs(spot).map(|run| run.doors.moved(run.out * depth).distance(area)).min().unwrap_or(0)
}

/// The cost of laying a block's rooms, each this wide, around these tiles.
pub(super) fn heading_cost(
    draft: &Draft<'_>,
    middles: impl Iterator<Item = IVec2>,
    room: i32,
) -> i32 {
    let Some(extent) = draft.extent() else { return 0 };
    let (mut cost, mut hull) = (0, extent);
    for middle in middles {
        let bounds = Bounds::new(middle, middle).grown(room as u32 / 2);
        cost += 40 * room * crowding(draft, bounds.grown(room as u32 / 4)) / 100;
        hull = hull.hull(bounds);
    }
    let excess = (hull.span() - draft.frame.span).max(IVec2::ZERO).element_sum();
    cost + 4 * growth(draft, extent, hull) + 40 * excess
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
