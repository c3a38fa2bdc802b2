//! A line through a corridor of tiles, from one doorway to the other.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::{Alphabet, Direction, IVec2};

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
) -> Option<Vec<IVec2>> {
    let [first, last] = openings.map(|[a, b]| (b - a).abs().max_element() / size);
    let width = first.min(last).min(MAX_WIDTH);
    push_square(tiles, openings, size, width).or_else(|| push_square(tiles, openings, size, 1))
}

fn push_square(
    tiles: &[IVec2],
    openings: [[IVec2; 2]; 2],
    size: i32,
    width: i32,
) -> Option<Vec<IVec2>> {
    // A square goes by its top left tile. It begins just inside one room, and ends inside the other.
    let [(start, first_door), (end, last_door)] =
        [inside(openings[0], size, width)?, inside(openings[1], size, width)?];
    let is_in =
        |square: IVec2, tile: IVec2| (tile - square).as_uvec2().max_element() < width as u32;
    let is_open = |tile: IVec2| {
        is_in(start, tile)
            || is_in(end, tile)
            || tiles.binary_search_by_key(&(tile.y, tile.x), |it| (it.y, it.x)).is_ok()
    };
    let fits = |square: IVec2| {
        (0..width * width).all(|i| is_open(square + IVec2::new(i % width, i / width)))
    };

    let mut came_from = BTreeMap::from([(end.to_array(), end)]);
    let (mut queue, mut next) = (vec![end], 0);
    while !came_from.contains_key(&start.to_array()) {
        let square = *queue.get(next)?;
        next += 1;
        for onward in Alphabet::Four.directions().iter().map(|it| square + it.step()) {
            if !came_from.contains_key(&onward.to_array()) && fits(onward) {
                came_from.insert(onward.to_array(), square);
                queue.push(onward);
            }
        }
    }

    let mut line = vec![first_door];
    let (mut square, mut onward) = (start, came_from[&start.to_array()]);
    while onward != end {
        let after = came_from[&onward.to_array()];
        if after - onward != onward - square {
            line.push(onward * size + width * size / 2);
        }
        (square, onward) = (onward, after);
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
