//! The layout that cannot fail where corridors may be of any length: a sprawling drawing that is
//! right by construction, drawn in by turns of compacting it and routing its corridors again.

mod compact;
mod drawing;
mod sprawl;

use alloc::vec::Vec;

use tapiti_core::Seed;
use tapiti_geom::IVec2;

use self::compact::compact;
use self::drawing::Drawing;
use super::arrangement::middle_tile;
use super::draft::{Connection, Draft, Frame};
use super::route::Router;
use super::sites::doors_for;
use super::task::Task;

/// Further rounds gain a few percent of the area.
const ROUNDS: usize = 6;

/// `None` if a room's doors cannot all be reached in straight lines, or the map is too small.
pub(crate) fn lay_out<'a>(task: &'a Task<'a>, seed: Seed) -> Option<Draft<'a>> {
    let plan = task.plan;
    let mut drawing = sprawl::draw(task, seed)?;
    let mut draft = Draft::new(plan, &task.links_at);
    draft.frame = Frame::ANYWHERE;
    let mut router = Router::default();
    for round in 0..ROUNDS {
        // Packing along one axis wedges the other, so the longer goes first and more often.
        let size = drawing.extent()?.size();
        let longer = usize::from(size.y > size.x);
        compact(&mut drawing, longer);
        if round == 0 || size.max_element() < 2 * size.min_element() {
            compact(&mut drawing, 1 - longer);
        }
        // The board must never be asked to store a drawing far larger than any map.
        if drawing.extent()?.size().max_element() > 2 * Frame::MAX_SIDE as u32 {
            return None;
        }
        draft.restore(&drawing.pieces(plan));
        route_again(&mut drawing, &mut draft, &mut router);
    }
    (0..2).for_each(|axis| compact(&mut drawing, axis));

    if let Some((place, tile)) = plan.start {
        let spot = drawing.spots[place];
        let floor = Vec::from_iter(plan.stencil(spot.stencil).floor(spot.facing.poses[0]));
        drawing.shift(
            tile - spot.origin
                - floor
                    .first()
                    .and_then(|&first| middle_tile(&floor, first))
                    .unwrap_or(IVec2::ZERO),
        );
    }
    draft.restore(&drawing.pieces(plan));
    draft.frame = Frame::of(plan);
    draft.is_in_frame().then_some(draft)
}

/// Gives each corridor in turn the best way that the others leave it.
fn route_again(drawing: &mut Drawing<'_>, draft: &mut Draft<'_>, router: &mut Router) {
    for (link, wire) in &mut drawing.wires {
        draft.unjoin(*link);
        let doors = draft.plan.links[*link].ends.map(|end| doors_for(draft, end, *link, &[]));
        if let Some(shorter) = router.route(draft, *link, [&doors[0], &doors[1]], wire.length()) {
            *wire = shorter;
        }
        draft.join(*link, Connection::from(&*wire));
    }
}
