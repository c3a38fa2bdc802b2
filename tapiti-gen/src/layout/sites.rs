//! Where a room on the board can still take a door.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::Bounds;

use super::draft::{Door, Draft, Spot};
use super::rect::Rect;
use crate::recipe::rooms::stencil::Run;

pub(super) type Runs = SmallVec<[Run; 8]>;

/// Every door that a room could have if it were alone, clockwise.
pub(super) fn all_doors<'a>(spot: Spot<'a>) -> impl Iterator<Item = Door> + Clone + 'a {
    spot.facing.runs.iter().flat_map(move |run| {
        run.sites().map(move |site| Door { tile: spot.origin + site, out: run.out })
    })
}

/// The doors with `depth` free tiles before them, clockwise.
pub(super) fn free_doors(
    draft: &Draft<'_>,
    spot: Spot<'_>,
    depth: i32,
) -> impl Iterator<Item = Door> {
    let (width, allowed) = (draft.plan.door_width, draft.allowed());
    all_doors(spot).filter(move |door| {
        let porch = door.porch(width, width, depth);
        draft.board().is_free(porch) && allowed.encloses(porch.grown(1))
    })
}

/// Whether two doors of a room have a wall between them.
fn are_apart(a: Door, b: Door, door_width: i32) -> bool {
    let porch = |door: Door| door.porch(door_width, door_width, 1);
    !porch(a).grown(1).touches(porch(b))
}

/// Those of `doors` that can be used together, taken greedily.
pub(super) fn spaced(
    doors: impl Iterator<Item = Door>,
    door_width: i32,
) -> impl Iterator<Item = Door> {
    let mut last = None;
    doors.filter(move |&door| {
        let is_apart = last.is_none_or(|last| are_apart(last, door, door_width));
        if is_apart {
            last = Some(door);
        }
        is_apart
    })
}

/// Whether every room near an area has a door left for each link that it still needs.
pub(super) fn leaves_doors(draft: &Draft<'_>, area: Bounds, depth: i32) -> bool {
    draft.waiting_near(area.grown(depth as u32)).all(|(place, spot)| {
        let mut doors = spaced(free_doors(draft, spot, depth), draft.plan.door_width);
        doors.nth(draft.unmade(place) as usize - 1).is_some()
    })
}

/// The doors that a room can give to one link, clockwise.
///
/// `ring` lists links that must leave the room in that order, clockwise. If `link` is among them,
/// doors are held back for those that are not made yet.
pub(super) fn doors_for(draft: &Draft<'_>, place: usize, link: usize, ring: &[usize]) -> Vec<Door> {
    let Some(spot) = draft.spot(place) else { return Vec::new() };
    let width = draft.plan.door_width;
    let is_free = |door: &Door| draft.board().is_free(door.porch(width, width, 1));
    let Some(at) = ring.iter().position(|&other| other == link) else {
        return all_doors(spot).filter(is_free).collect();
    };
    let others = ring[at + 1..].iter().chain(&ring[..at]).map(|&other| draft.door(other, place));
    let made = |(skipped, door): (usize, Option<Door>)| Some((skipped, door?));
    let next = others.clone().enumerate().find_map(made);
    let Some(((after, next), (before, previous))) =
        next.zip(others.rev().enumerate().find_map(made))
    else {
        return all_doors(spot).filter(is_free).collect();
    };
    let onward = all_doors(spot).cycle().skip_while(|&door| door != previous).skip(1);
    let mut doors: Vec<_> = onward.take_while(|&door| door != next).filter(is_free).collect();
    let first = spaced(doors.iter().copied(), width).nth(before);
    let last = spaced(doors.iter().rev().copied(), width).nth(after);
    let position = |wanted| doors.iter().position(|&door| Some(door) == wanted);
    match (position(first), position(last)) {
        (Some(first), Some(last)) if first <= last => {
            doors.truncate(last + 1);
            doors.drain(..first);
        }
        _ => doors.clear(),
    }
    doors
}

/// Doors that follow each other along a wall, gathered.
pub(super) fn runs_of(doors: &[Door]) -> Runs {
    let follows = |a: &Door, b: &Door| a.out == b.out && b.tile == a.tile + a.out.perp();
    let gather = |row: &[Door]| Run {
        out: row[0].out,
        doors: Bounds::new(row[0].tile, row[row.len() - 1].tile),
    };
    doors.chunk_by(follows).map(gather).collect()
}

/// A room's runs where it lies.
pub(super) fn all_runs<'a>(spot: Spot<'a>) -> impl Iterator<Item = Run> + 'a {
    spot.facing
        .runs
        .iter()
        .map(move |run| Run { out: run.out, doors: run.doors.moved(spot.origin) })
}
