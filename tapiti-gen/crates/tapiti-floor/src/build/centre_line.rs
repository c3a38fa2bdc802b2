//! A line through a corridor of tiles, from one doorway to the other.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};
use tapiti_geom::{Alphabet, Direction, IVec2};

use super::area::filled_box;

/// The widest corridor whose line is kept to its middle, which bounds the cost of a step.
const MAX_WIDTH: i32 = 8;

/// The line in pixels. The tiles are in reading order, and each opening is a stretch of its room's
/// outline, clockwise.
///
/// A square as wide as the doors is pushed through, so that the line runs down the middle. Where
/// that sticks, a single tile is.
pub(super) fn centre_line(
    tiles: &[IVec2],
    openings: [[IVec2; 2]; 2],
    size: i32,
) -> Option<SmallVec<[IVec2; 4]>> {
    let [first, last] = openings.map(|[a, b]| (b - a).abs().max_element() / size);
    let width = first.min(last).min(MAX_WIDTH);
    push_square(tiles, openings, size, width).or_else(|| push_square(tiles, openings, size, 1))
}

fn push_square(
    tiles: &[IVec2],
    openings: [[IVec2; 2]; 2],
    size: i32,
    width: i32,
) -> Option<SmallVec<[IVec2; 4]>> {
    // A square goes by its top left tile. It begins just inside one room, and ends inside the other.
    let [(start, first_door), (end, last_door)] =
        [inside(openings[0], size, width)?, inside(openings[1], size, width)?];
    let [one, other] = openings.map(|[a, b]| (b - a).signum());
    if one == -other && one.dot((end - start).signum()) == 0 && filled_box(tiles).is_some() {
        return Some(smallvec![first_door, last_door]);
    }
    let tiles_of =
        |square: IVec2| (0..width * width).map(move |i| square + IVec2::new(i % width, i / width));
    let key = |tile: IVec2| (i64::from(tile.y) << 32) + i64::from(tile.x);
    let mut open =
        Vec::from_iter(tiles.iter().copied().chain(tiles_of(start)).chain(tiles_of(end)).map(key));
    open.sort_unstable();
    open.dedup();
    let find = |tile: IVec2| open.binary_search(&key(tile)).ok();

    // The squares that were reached from the end, each with its forerunner's place in this list.
    let mut reached = Vec::with_capacity(open.len());
    let mut is_seen = vec![false; open.len()];
    reached.push((end, 0));
    is_seen[find(end)?] = true;
    let mut at = 0;
    while reached.get(at)?.0 != start {
        let square = reached[at].0;
        for onward in Alphabet::Four.directions().iter().map(|it| square + it.step()) {
            if let Some(index) = find(onward)
                && !core::mem::replace(&mut is_seen[index], true)
                && tiles_of(onward).skip(1).all(|tile| find(tile).is_some())
            {
                reached.push((onward, at));
            }
        }
        at += 1;
    }

    let mut line = smallvec![first_door];
    let (mut square, mut at) = reached[at];
    while at != 0 {
        let (onward, next) = reached[at];
        if reached[next].0 - onward != onward - square {
            line.push(onward * size + width * size / 2);
        }
        (square, at) = (onward, next);
    }
    line.push(last_door);
    Some(line)
}

/// The square that stands in a room before the middle of an opening, and the point of the opening
/// that it faces.
fn inside([a, b]: [IVec2; 2], size: i32, width: i32) -> Option<(IVec2, IVec2)> {
    let along = Direction::between(a, b)?;
    let margin = ((b - a).abs().max_element() / size - width) / 2;
    let door = a + along.step() * (margin * size + width * size / 2);
    let middle = door + along.turned(2).step() * (width * size / 2);
    Some(((middle - width * size / 2) / size, door))
}
