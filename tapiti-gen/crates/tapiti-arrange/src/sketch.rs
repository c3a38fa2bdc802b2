//! A rough drawing of a block, with each room a point, that shows the search where to aim.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_geom::IVec2;

use super::embed::Block;

/// A sketch's points are in tiles times this.
pub(crate) const FINE: i32 = 16;
/// A direction is a vector of this length.
const UNIT: i64 = 1 << 14;
/// Enough for faces to settle; more made no layout likelier.
const ROUNDS: usize = 30;

/// The direction `part / whole` of a turn clockwise from the right, by Bhaskara's sine.
pub(crate) fn direction(part: i64, whole: i64) -> IVec2 {
    let sine = |angle: i64| {
        let within = angle % UNIT;
        let arch = within * (UNIT - within);
        let size = 16 * arch * UNIT / (5 * UNIT * UNIT - 4 * arch);
        (if angle / UNIT % 2 == 0 { size } else { -size }) as i32
    };
    let angle = 2 * UNIT * part / whole;
    IVec2::new(sine(angle + UNIT / 2), sine(angle))
}

/// A point turned about the origin, as far as `direction` is from the right.
#[inline]
pub(crate) fn turned(point: IVec2, direction: IVec2) -> IVec2 {
    let ([x, y], [cos, sin]) = (wide(point), wide(direction));
    IVec2::new(((x * cos - y * sin) / UNIT) as i32, ((x * sin + y * cos) / UNIT) as i32)
}

#[inline]
pub(crate) fn length(vector: IVec2) -> i32 {
    // A root is rounded correctly on every platform, so this is the whole one.
    vector.as_dvec2().length() as i32
}

fn wide(vector: IVec2) -> [i64; 2] {
    vector.to_array().map(i64::from)
}

fn scaled(vector: IVec2, times: i32, over: i32) -> IVec2 {
    IVec2::from(wide(vector).map(|part| (part * i64::from(times) / i64::from(over.max(1))) as i32))
}

fn mean(points: impl ExactSizeIterator<Item = IVec2>) -> IVec2 {
    let count = points.len().max(1) as i64;
    let sum = points.map(wide).fold([0, 0], |[x, y], point| [x + point[0], y + point[1]]);
    IVec2::from(sum.map(|part| (part / count) as i32))
}

/// Where each member should lie, with the entry at the origin. `widths` gives the room that each takes.
pub(crate) fn sketch(block: &Block, widths: &[i32]) -> Vec<IVec2> {
    let mut points = vec![IVec2::ZERO; widths.len()];
    for (&member, corner) in block.rim.iter().zip(polygon(&block.rim, widths)) {
        points[member] = corner;
    }
    if block.faces.len() > 1 {
        spread_inside_rim(block, &mut points);
        let mirrored = |corner: IVec2| IVec2::new(corner.x, -corner.y);
        let ideals: Vec<Vec<_>> =
            block.faces.iter().map(|face| polygon(face, widths).map(mirrored).collect()).collect();
        let mut from_left = Vec::from_iter((0..points.len()).map(|member| (0, member)));
        for _ in 0..ROUNDS {
            round_faces(block, &ideals, &mut points);
            separate_overlaps(widths, &mut points, &mut from_left);
            for face in &block.faces {
                for (nth, &a) in face.iter().enumerate() {
                    let b = *face.get(nth + 1).unwrap_or(&face[0]);
                    move_apart(&mut points, [a, b], (widths[a] + widths[b]) / 2);
                }
            }
        }
    }
    let entry = points[0];
    points.iter().map(|&point| point - entry).collect()
}

/// Members on a circle, clockwise, each touching the next.
fn polygon(members: &[usize], widths: &[i32]) -> impl Iterator<Item = IVec2> {
    let around: i64 = members.iter().map(|&member| i64::from(widths[member])).sum();
    let count = members.len() as i64;
    let radius = around * UNIT / (2 * count * i64::from(direction(1, 2 * count).y.max(1)));
    members.iter().scan(0, move |passed, &member| {
        let width = i64::from(widths[member]);
        *passed += width;
        Some(turned(IVec2::new(radius as i32, 0), direction(*passed - width / 2, around)))
    })
}

/// Tutte's drawing, which has no crossings: each inner member lies amid the faces that it touches.
fn spread_inside_rim(block: &Block, points: &mut [IVec2]) {
    let mut faces_at = vec![Vec::new(); points.len()];
    for (index, face) in block.faces.iter().enumerate() {
        face.iter().for_each(|&member| faces_at[member].push(index));
    }
    block.rim.iter().for_each(|&member| faces_at[member].clear());
    for _ in 0..block.faces.len().min(200) + 2 {
        let middle = |face: &Vec<usize>| mean(face.iter().map(|&member| points[member]));
        let middles: Vec<_> = block.faces.iter().map(middle).collect();
        for (point, faces) in points.iter_mut().zip(&faces_at).filter(|it| !it.1.is_empty()) {
            *point = mean(faces.iter().map(|&face| middles[face]));
        }
    }
}

/// Moves each member to the mean of where its faces would have it if they were regular.
fn round_faces(block: &Block, ideals: &[Vec<IVec2>], points: &mut [IVec2]) {
    let mut pulls = vec![(IVec2::ZERO, 0); points.len()];
    for (face, ideal) in block.faces.iter().zip(ideals) {
        let middle = mean(face.iter().map(|&member| points[member]));
        let [mut cos, mut sin] = [0, 0];
        for (&member, &corner) in face.iter().zip(ideal) {
            let ([x, y], [u, v]) = (wide(points[member] - middle), wide(corner));
            [cos, sin] = [cos + x * u + y * v, sin + y * u - x * v];
        }
        let excess = cos.abs().max(sin.abs()) / UNIT + 1;
        let best = IVec2::new((cos / excess) as i32, (sin / excess) as i32);
        let best = scaled(best, UNIT as i32, length(best));
        // A short face has less give than a long one.
        let weight = (48 / face.len() as i32).max(1);
        for (&member, &corner) in face.iter().zip(ideal) {
            let pull = middle + turned(corner, best) - points[member];
            pulls[member] = (pulls[member].0 + pull * weight, pulls[member].1 + weight);
        }
    }
    for (point, (pull, weight)) in points.iter_mut().zip(pulls) {
        *point += pull / weight.max(1);
    }
}

/// `from_left` is each member with its x, as the last round sorted them. Few change places.
fn separate_overlaps(widths: &[i32], points: &mut [IVec2], from_left: &mut [(i32, usize)]) {
    let widest = widths.iter().copied().max().unwrap_or(0);
    from_left.iter_mut().for_each(|(x, member)| *x = points[*member].x);
    from_left.order_by(|&it| it);
    for (i, &(x, a)) in from_left.iter().enumerate() {
        for &(_, b) in from_left[i + 1..].iter().take_while(|other| other.0 - x < widest) {
            let (apart, wanted) = ((points[a] - points[b]).abs(), (widths[a] + widths[b]) / 2);
            if apart.max_element() < wanted && length(apart) < wanted {
                move_apart(points, [a, b], wanted);
            }
        }
    }
}

/// Moves two members half of the way to lying this far apart.
fn move_apart(points: &mut [IVec2], [a, b]: [usize; 2], wanted: i32) {
    let between = points[b] - points[a];
    let distance = length(between);
    let step = scaled(between, wanted - distance, 4 * distance);
    points[a] -= step;
    points[b] += step;
}
