//! Where a room on the board can still take a door.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::Bounds;
use tapiti_rooms::stencil::{Class, Run, Site};

use super::draft::{Doorway, Draft, Spot};
use super::rect::Rect;
use crate::index::{LinkIndex, PlaceIndex};

pub(crate) type Runs = SmallVec<[Run; 8]>;

/// Every door that a room could have if it were alone, clockwise.
pub(crate) fn all_doors<'a>(spot: Spot<'a>) -> impl Iterator<Item = Doorway> + Clone + 'a {
    spot.facing.runs.iter().flat_map(move |run| {
        run.sites().map(move |site| Doorway { tile: spot.origin + site, out: run.out })
    })
}

/// Whether one of a room's doors is of a class.
pub(crate) fn is_of_class(spot: Spot<'_>, door: Doorway, class: Class) -> bool {
    let mut runs = all_runs(spot).filter(|run| run.site.class == class);
    runs.any(|run| run.out == door.out && run.doors.contains(door.tile))
}

/// The doors with `depth` free tiles before them, clockwise.
pub(crate) fn free_doors(
    draft: &Draft<'_>,
    spot: Spot<'_>,
    depth: i32,
) -> impl Iterator<Item = Doorway> {
    let (width, allowed) = (draft.plan.door_width, draft.allowed());
    all_doors(spot).filter(move |door| {
        let porch = door.porch(width, width, depth);
        draft.board().is_free(porch) && allowed.encloses(porch.grown(1))
    })
}

/// Whether two doors of a room have a wall between them.
fn are_apart(a: Doorway, b: Doorway, door_width: i32) -> bool {
    let porch = |door: Doorway| door.porch(door_width, door_width, 1);
    !porch(a).grown(1).touches(porch(b))
}

/// Those of `doors` that can be used together, taken greedily.
pub(crate) fn spaced(
    doors: impl Iterator<Item = Doorway>,
    door_width: i32,
) -> impl Iterator<Item = Doorway> {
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
pub(crate) fn leaves_doors(draft: &Draft<'_>, area: Bounds, depth: i32) -> bool {
    draft.waiting_near(area.grown(depth as u32)).all(|(place, spot)| {
        let mut doors = spaced(free_doors(draft, spot, depth), draft.plan.door_width);
        let has_own = |&link: &LinkIndex| {
            let class = draft.plan.class(place, spot.stencil, link);
            draft.way(link).is_some()
                || free_doors(draft, spot, depth).any(|it| is_of_class(spot, it, class))
        };
        doors.nth(draft.unmade(place) as usize - 1).is_some()
            && (!draft.plan.stencil(spot.stencil).has_classes()
                || draft.links_at[place].iter().all(has_own))
    })
}

/// The doors that a room can give to one link, clockwise.
///
/// `ring` lists links that must leave the room in that order, clockwise. If `link` is among them,
/// doors are held back for those that are not made yet.
pub(crate) fn doors_for(
    draft: &Draft<'_>,
    place: PlaceIndex,
    link: LinkIndex,
    ring: &[LinkIndex],
) -> Vec<Doorway> {
    let Some(spot) = draft.spot(place) else { return Vec::new() };
    let mut doors = doors_in_order(draft, spot, place, link, ring);
    if draft.plan.stencil(spot.stencil).has_classes() {
        let class = draft.plan.class(place, spot.stencil, link);
        doors.retain(|&door| is_of_class(spot, door, class));
    }
    doors
}

/// The same, of any class.
fn doors_in_order(
    draft: &Draft<'_>,
    spot: Spot<'_>,
    place: PlaceIndex,
    link: LinkIndex,
    ring: &[LinkIndex],
) -> Vec<Doorway> {
    let width = draft.plan.door_width;
    let mut doors =
        Vec::with_capacity(spot.facing.runs.iter().map(|run| run.site_count() as usize).sum());
    all_doors(spot).for_each(|door| doors.push(door));
    let [(before, previous), (after, next)] =
        neighbours_in_ring(draft, place, link, ring).unwrap_or_default();
    if let Some(at) = doors.iter().position(|&door| Some(door) == previous) {
        doors.rotate_left(at + 1);
        doors.truncate(doors.iter().position(|&door| Some(door) == next).unwrap_or(0));
    }
    doors.retain(|&Doorway { tile, out }| {
        (0..width).all(|i| !draft.board().is_taken(tile + out + out.perp().abs() * i))
    });
    if (before, after) == (0, 0) {
        return doors;
    }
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

/// The doors of the nearest links that are made, before `link` in a ring and after it, each with the
/// number of links between.
fn neighbours_in_ring(
    draft: &Draft<'_>,
    place: PlaceIndex,
    link: LinkIndex,
    ring: &[LinkIndex],
) -> Option<[(usize, Option<Doorway>); 2]> {
    let at = ring.iter().position(|&other| other == link)?;
    let others = ring[at + 1..].iter().chain(&ring[..at]).map(|&other| draft.door(other, place));
    let is_made = |(_, door): &(usize, Option<Doorway>)| door.is_some();
    Some([others.clone().rev().enumerate().find(is_made)?, others.enumerate().find(is_made)?])
}

/// Doors that follow each other along a wall, gathered.
pub(crate) fn runs_of(doors: &[Doorway]) -> Runs {
    let follows = |a: &Doorway, b: &Doorway| a.out == b.out && b.tile == a.tile + a.out.perp();
    let gather = |row: &[Doorway]| Run {
        out: row[0].out,
        doors: Bounds::new(row[0].tile, row[row.len() - 1].tile),
        site: Site::default(),
    };
    doors.chunk_by(follows).map(gather).collect()
}

/// A room's runs where it lies.
pub(crate) fn all_runs<'a>(spot: Spot<'a>) -> impl Iterator<Item = Run> + 'a {
    spot.facing.runs.iter().map(move |&run| Run { doors: run.doors.moved(spot.origin), ..run })
}
