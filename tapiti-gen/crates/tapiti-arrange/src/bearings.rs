//! How well a room with few doors is turned for the links that must leave it in a given order.

use smallvec::SmallVec;
use tapiti_geom::Bounds;
use tapiti_rooms::stencil::Run;

use super::draft::Spot;
use super::propose::{Anchor, Toward};
use super::rect::Rect;
use super::sites::all_runs;

/// A room that holds no more doors than this must be turned so that they face the right way.
pub(crate) const FEW_DOORS: usize = 6;
/// The detour of a link that has no way at all. Six of them are far from overflow.
const UNREACHABLE: i32 = 1 << 16;

/// The tiles by which a room's links miss their aims, when they take its doors in the best way that
/// keeps their order. The first `straight` of the anchors must face theirs. `None` if they cannot.
pub(crate) fn detour(
    spot: Spot<'_>,
    door_width: i32,
    ring: &[Toward],
    anchors: &[Anchor<'_>],
    straight: usize,
) -> Option<i32> {
    let mut doors = SmallVec::<[Run; FEW_DOORS]>::new();
    for run in all_runs(spot) {
        (0..run.capacity(door_width)).for_each(|_| doors.push(run));
    }
    let depth = spot.facing.size.element_sum() / 4;
    let mut misses = [[0; FEW_DOORS]; FEW_DOORS];
    for (row, &toward) in misses.iter_mut().zip(ring) {
        match toward {
            Toward::Tile(tile) => {
                for (miss, &door) in row.iter_mut().zip(&doors) {
                    *miss = before(door, depth).distance(Bounds::new(tile, tile));
                }
            }
            Toward::Link(link) => {
                let Some(nth) = anchors.iter().position(|it| it.index == link) else { continue };
                for (miss, &door) in row.iter_mut().zip(&doors) {
                    *miss = miss_of(door, &anchors[nth].runs, nth < straight);
                }
            }
        }
    }
    let (count, spare) = (doors.len(), doors.len().checked_sub(ring.len())?);
    let from_door = |first: usize| {
        // The least so far, by how many doors have been passed over.
        let mut least = [misses[0][first]; FEW_DOORS];
        for (nth, row) in misses.iter().enumerate().take(ring.len()).skip(1) {
            let mut best = i32::MAX;
            for (passed, least) in least.iter_mut().enumerate().take(spare + 1) {
                let door = first + nth + passed;
                best = best.min(*least + row[door - if door < count { 0 } else { count }]);
                *least = best;
            }
        }
        least[spare]
    };
    (0..count).map(from_door).min().filter(|&detour| detour < UNREACHABLE)
}

/// How far a door is from the nearest of a neighbour's.
fn miss_of(door: Run, theirs: &[Run], must_face: bool) -> i32 {
    let miss = |&run: &Run| {
        if !must_face {
            return before(door, 2).distance(before(run, 2));
        }
        let faces =
            run.out == -door.out && before(run, UNREACHABLE).hull(run.doors).touches(door.doors);
        if faces { 0 } else { UNREACHABLE }
    };
    theirs.iter().map(miss).min().unwrap_or(UNREACHABLE)
}

/// The tiles that lie so far before a run's doors.
fn before(run: Run, depth: i32) -> Bounds {
    run.doors.moved(run.out * depth)
}
