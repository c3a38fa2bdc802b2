//! Where a room on the board can still take a door.

use core::ops::Range;

use smallvec::SmallVec;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::{Class, Run};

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

/// The doors of some runs, in their order.
pub(crate) fn doors_of(runs: &[Run]) -> impl DoubleEndedIterator<Item = Doorway> + Clone {
    runs.iter().flat_map(|run| run.sites().map(|tile| Doorway { tile, out: run.out }))
}

/// Some of a run's sites, counted clockwise. There must be one.
#[inline]
fn part(run: Run, sites: Range<i32>) -> Run {
    let along = run.out.perp();
    let first = if along.element_sum() > 0 { run.doors.min() } else { run.doors.max() };
    Run { doors: Bounds::new(first + along * sites.start, first + along * (sites.end - 1)), ..run }
}

/// The parts of some runs that hold these of all their sites.
fn parts(runs: impl Iterator<Item = Run>, mut sites: Range<i32>) -> impl Iterator<Item = Run> {
    runs.filter_map(move |run| {
        let own = sites.start.max(0)..sites.end.min(run.site_count());
        sites = sites.start - run.site_count()..sites.end - run.site_count();
        (!own.is_empty()).then(|| part(run, own))
    })
}

/// How many sites of some runs come before a door, if it is among them.
fn position(runs: impl Iterator<Item = Run>, door: Doorway) -> Option<i32> {
    let mut before = 0;
    for run in runs {
        if run.out == door.out && run.doors.contains(door.tile) {
            return Some(before + part(run, 0..1).doors.min().manhattan_distance(door.tile) as i32);
        }
        before += run.site_count();
    }
    None
}

/// Visits each stretch of a run whose doors have `depth` free tiles before them, clockwise.
#[inline]
fn for_each_free(draft: &Draft<'_>, run: Run, depth: i32, mut visit: impl FnMut(Run)) {
    /// So many sites are tested at once, as the bits of a word.
    const BATCH: i32 = 32;
    if run.site_count() <= BATCH {
        return for_each_in_batch(draft, run, depth, &mut visit);
    }
    for first in (0..run.site_count()).step_by(BATCH as usize) {
        let batch = part(run, first..run.site_count().min(first + BATCH));
        for_each_in_batch(draft, batch, depth, &mut visit);
    }
}

fn for_each_in_batch(draft: &Draft<'_>, run: Run, depth: i32, visit: &mut impl FnMut(Run)) {
    let (width, out, count) = (draft.plan.door_width, run.out, run.site_count());
    let far = run.doors.max() + out * depth + out.perp().abs() * (width - 1);
    let ground = Bounds::new(run.doors.min() + out, far);
    let taken = match out.x {
        0 => draft.board().taken_columns(ground),
        _ => draft.board().taken_rows(ground),
    };
    if taken == 0 {
        return visit(run);
    }
    let mut free = !(0..width).fold(0, |blocked, nth| blocked | taken >> nth) & ((1 << count) - 1);
    if free != 0 && out.perp().element_sum() < 0 {
        free = free.reverse_bits() >> (64 - count);
    }
    while free != 0 {
        let first = free.trailing_zeros() as i32;
        visit(part(run, first..first + (free >> first).trailing_ones() as i32));
        free &= free + (1 << first);
    }
}

/// The same, for those whose porches lie within the frame.
#[inline]
pub(crate) fn for_each_usable(draft: &Draft<'_>, run: Run, depth: i32, visit: impl FnMut(Run)) {
    let (width, allowed) = (draft.plan.door_width, draft.allowed());
    let porch = Doorway { tile: IVec2::ZERO, out: run.out }.porch(width, width, depth);
    let tiles = Bounds::between(allowed.min() - porch.min() + 1, allowed.max() - porch.max() - 1);
    if let Some(doors) = tiles.and_then(|tiles| tiles.overlap(run.doors)) {
        for_each_free(draft, Run { doors, ..run }, depth, visit);
    }
}

/// Whether two doors of a room have a wall between them.
fn are_apart(a: Doorway, b: Doorway, door_width: i32) -> bool {
    let porch = |door: Doorway| door.porch(door_width, door_width, 1);
    !porch(a).grown(1).touches(porch(b))
}

/// Those of `doors` that can be used together, taken greedily.
fn spaced(doors: impl Iterator<Item = Doorway>, door_width: i32) -> impl Iterator<Item = Doorway> {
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
        let has_own = |&link: &LinkIndex| {
            let class = draft.plan.class(place, spot.stencil, link);
            let own = all_runs(spot).filter(|run| run.site.class == class);
            draft.way(link).is_some() || has_doors(draft, own, depth, 1)
        };
        has_doors(draft, all_runs(spot), depth, draft.unmade(place))
            && (!draft.plan.stencil(spot.stencil).has_classes()
                || draft.links_at[place].iter().all(has_own))
    })
}

/// Whether some runs have so many usable doors that are [spaced].
fn has_doors(
    draft: &Draft<'_>,
    mut runs: impl Iterator<Item = Run>,
    depth: i32,
    needed: u32,
) -> bool {
    let (width, mut last, mut found) = (draft.plan.door_width, None, 0);
    runs.any(|run| {
        for_each_usable(draft, run, depth, |free| {
            for door in free.sites().map(|tile| Doorway { tile, out: free.out }) {
                if found == needed {
                    break;
                }
                if last.is_none_or(|last| are_apart(last, door, width)) {
                    (last, found) = (Some(door), found + 1);
                }
            }
        });
        found == needed
    })
}

/// The doors that a room can give to one link, clockwise, in the longest runs that they make.
///
/// `ring` lists links that must leave the room in that order, clockwise. If `link` is among them,
/// doors are held back for those that are not made yet.
pub(crate) fn doors_for(
    draft: &Draft<'_>,
    place: PlaceIndex,
    link: LinkIndex,
    ring: &[LinkIndex],
) -> Runs {
    let Some(spot) = draft.spot(place) else { return Runs::new() };
    let mut runs = doors_in_order(draft, spot, neighbours_in_ring(draft, place, link, ring));
    if draft.plan.stencil(spot.stencil).has_classes() {
        let class = draft.plan.class(place, spot.stencil, link);
        runs.retain(|run| run.site.class == class);
    }
    runs.dedup_by(|later, run| {
        let follows = later.out == run.out && later.doors.touches(run.doors.moved(run.out.perp()));
        if follows {
            run.doors = run.doors.hull(later.doors);
        }
        follows
    });
    runs
}

/// The same, of any class, between a link's [neighbours](neighbours_in_ring).
#[inline]
fn doors_in_order(
    draft: &Draft<'_>,
    spot: Spot<'_>,
    neighbours: Option<[(usize, Option<Doorway>); 2]>,
) -> Runs {
    let [(before, previous), (after, next)] = neighbours.unwrap_or_default();
    let (width, mut runs) = (draft.plan.door_width, Runs::new());
    let add_free = |run| for_each_free(draft, run, 1, |free| runs.push(free));
    match previous.and_then(|door| position(all_runs(spot), door)) {
        Some(at) => {
            let twice = || all_runs(spot).chain(all_runs(spot));
            let count = next.and_then(|door| position(parts(twice(), at + 1..i32::MAX), door));
            parts(twice(), at + 1..at + 1 + count.unwrap_or(0)).for_each(add_free);
        }
        None => all_runs(spot).for_each(add_free),
    }
    if (before, after) == (0, 0) {
        return runs;
    }
    let first = spaced(doors_of(&runs), width).nth(before);
    let last = spaced(doors_of(&runs).rev(), width).nth(after);
    match [first, last].map(|door| position(runs.iter().copied(), door?)) {
        [Some(first), Some(last)] => parts(runs.iter().copied(), first..last + 1).collect(),
        _ => Runs::new(),
    }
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

/// A room's runs where it lies.
pub(crate) fn all_runs<'a>(spot: Spot<'a>) -> impl Iterator<Item = Run> + 'a {
    spot.facing.runs.iter().map(move |&run| Run { doors: run.doors.moved(spot.origin), ..run })
}
