//! Joins two rooms whose doors face each other.

use smallvec::SmallVec;
use tapiti_core::{Sort, Stream};
use tapiti_geom::Bounds;
use tapiti_rooms::stencil::{Class, Run};

use super::draft::{Connection, Doorway, Draft, Spot};
use super::plan::Link;
use super::rect::Rect;
use super::sites::all_runs;

/// The shortest straight way from one of `runs` to the sites of a class in a room on the board: a door
/// in a shared wall,
/// or a corridor of at most `longest` tiles.
///
/// It lies in the middle of the wall that the rooms have in common, unless `scatter` draws
/// another place, which leaves more of that wall for other doors.
pub(crate) fn straight_way(
    draft: &Draft<'_>,
    link: Link,
    runs: &[Run],
    (to, class): (Spot<'_>, Class),
    longest: i32,
    mut scatter: Option<&mut Stream>,
) -> Option<Connection> {
    let mut pairs: SmallVec<[(i32, Run); 4]> = SmallVec::new();
    for theirs in all_runs(to).filter(|run| run.site.class == class) {
        for ours in runs.iter().filter(|run| run.out == -theirs.out) {
            let gap = (theirs.doors.min() - ours.doors.min()).dot(ours.out);
            let is_corridor = link.may_be_corridor() && (1..=longest).contains(&(gap - 1));
            if is_corridor || gap == 0 && link.may_be_door() {
                let common = ours.doors.overlap(theirs.doors.moved(theirs.out * gap));
                common.into_iter().for_each(|doors| pairs.push((gap, Run { doors, ..*ours })));
            }
        }
    }
    pairs.order_by(|&(gap, run)| (gap, -run.site_count()));
    pairs.iter().find_map(|&(gap, run)| {
        let first = scatter
            .as_mut()
            .map_or(run.site_count() / 2, |stream| stream.between(0, run.site_count() - 1));
        let tiles =
            [first, 0, run.site_count() - 1].map(|i| run.doors.min() + run.out.perp().abs() * i);
        tiles
            .into_iter()
            .find_map(|tile| way_from(draft, link, Doorway { tile, out: run.out }, gap))
    })
}

fn way_from(draft: &Draft<'_>, link: Link, door: Doorway, gap: i32) -> Option<Connection> {
    let doors = [door, Doorway { tile: door.tile + door.out * gap, out: -door.out }];
    let mut pieces = SmallVec::<[Bounds; 3]>::new();
    if gap > 0 {
        pieces.push(door.porch(draft.plan.door_width, link.width, gap - 1));
    }
    let rooms_in_wall = if gap == 0 { 2 } else { 1 };
    let is_free = pieces.iter().all(|&piece| draft.board().is_free(piece))
        && doors.iter().all(|&door| can_open(draft, door, rooms_in_wall));
    is_free.then_some(Connection { doors, pieces })
}

/// Whether a door would pierce the walls of its own rooms alone.
pub(crate) fn can_open(draft: &Draft<'_>, door: Doorway, rooms: u64) -> bool {
    let across = door.out.perp().abs();
    (0..draft.plan.door_width).all(|nth| draft.board().cover(door.tile + across * nth) == rooms)
}
