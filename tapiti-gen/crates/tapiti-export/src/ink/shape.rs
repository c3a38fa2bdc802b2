//! Turns the steps of a ring of tiles into what they stand for: curved masonry, or rough rock.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;

use super::pen::{noise, scatter};
use super::trace::tile_within;

/// A point of a finished line.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) at: Vec2,
    pub(super) is_rough: bool,
}

/// A ring in steps of one tile, whose points may be counted on past either end.
#[derive(Clone, Copy)]
struct Ring<'a>(&'a [IVec2]);

impl Ring<'_> {
    fn len(self) -> i32 {
        self.0.len() as i32
    }

    fn at(self, index: i32) -> IVec2 {
        self.0[index.rem_euclid(self.len()) as usize]
    }

    /// From this point to the next.
    fn step(self, index: i32) -> IVec2 {
        self.at(index + 1) - self.at(index)
    }

    /// 1 at a corner that sticks out, -1 at one that sticks in, and 0 elsewhere.
    fn turn(self, index: i32) -> i32 {
        self.step(index - 1).perp_dot(self.step(index))
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Circle {
    center: Vec2,
    radius: f32,
}

impl Circle {
    fn nearest(self, point: Vec2) -> Vec2 {
        self.center + (point - self.center).normalize_or_zero() * self.radius
    }

    /// Whether it passes between the two tiles at a step of a ring.
    fn follows(self, ring: Ring<'_>, index: i32) -> bool {
        let step = ring.step(index).as_vec2();
        let middle = ring.at(index).as_vec2() + step / 2.0 - self.center;
        // The slack lets in discs that were drawn a little fuller or leaner.
        (middle + step.perp() / 2.0).length() <= self.radius + 0.15
            && (middle - step.perp() / 2.0).length() >= self.radius - 0.3
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Onto(Circle),
    To(Vec2),
}

/// Where the corners of tiles go so that built walls are round or slanted, and not stepped.
#[derive(Default)]
pub(super) struct Curves(BTreeMap<[i32; 2], Move>);

impl Curves {
    /// Finds the rotundas, apses and slants of one room, from a ring that has no doorways.
    pub(super) fn add(&mut self, ring: &[IVec2]) {
        let ring = Ring(ring);
        let mut arcs = arcs(ring);
        arcs.sort_by_key(|(_, points)| Reverse(points.len()));
        for (circle, points) in arcs {
            let points = points.map(|index| ring.at(index).to_array());
            if !points.clone().any(|point| self.0.contains_key(&point)) {
                self.0.extend(points.map(|point| (point, Move::Onto(circle))));
            }
        }
        let is_notch = |at| [at - 1, at, at + 1].map(|it| ring.turn(it)) == [1, -1, 1];
        for index in 0..ring.len() {
            if is_notch(index) && (is_notch(index - 2) || is_notch(index + 2)) {
                let between = (ring.at(index - 1) + ring.at(index + 1)).as_vec2() / 2.0;
                self.0.entry(ring.at(index).into()).or_insert(Move::To(between));
            }
        }
    }

    /// The line that a ring of tiles stands for. It is rough beside the tiles that are natural.
    pub(super) fn line(&self, ring: &[IVec2], is_natural: impl Fn(IVec2) -> bool) -> Vec<Point> {
        let ring = Ring(ring);
        let is_natural = |index| is_natural(tile_within(ring.at(index), ring.at(index + 1)));
        let is_rough: Vec<_> =
            (0..ring.len()).map(|index| is_natural(index - 1) && is_natural(index)).collect();
        let worn = worn(ring, &is_rough);
        let moved = |index| self.0.get(&ring.at(index).to_array()).copied();

        let mut line = Vec::new();
        for (slot, index) in (0..ring.len()).enumerate() {
            let [before, after] = [slot + worn.len() - 1, slot + 1].map(|it| it % worn.len());
            let (corner, at) = (ring.at(index), worn[slot]);
            if is_rough[slot] {
                for (neighbour, purpose) in [(before, 2), (after, 4)] {
                    let at = at + (worn[neighbour] - at) / 4.0 + scatter(corner, purpose) * 0.055;
                    line.push(Point { at, is_rough: true });
                }
                continue;
            }
            let mut push = |at| line.push(Point { at, is_rough: false });
            match moved(index) {
                Some(Move::To(at)) => push(at),
                Some(Move::Onto(circle)) => {
                    push(circle.nearest(at));
                    if moved(index + 1) == moved(index) {
                        push(circle.nearest((at + worn[after]) / 2.0));
                    }
                }
                None => {
                    let is_plain = |index, slot: usize| moved(index).is_none() && !is_rough[slot];
                    let is_midway = is_plain(index - 1, before) && is_plain(index + 1, after);
                    if ring.turn(index) != 0 || !is_midway {
                        push(at);
                    }
                }
            }
        }
        line
    }
}

/// Each circle that the ring follows for about half its way or more, with the points that go onto it.
fn arcs(ring: Ring<'_>) -> Vec<(Circle, Range<i32>)> {
    /// Larger ones are rare, and the search grows with the square of this.
    const WIDEST: i32 = 33;
    let mut arcs = Vec::new();
    // The top of a disc of tiles is a straight run that has the centre below its middle.
    for from in (0..ring.len()).filter(|&index| ring.turn(index) > 0) {
        let to = (from + 1..).find(|&index| ring.turn(index) != 0).unwrap_or(from);
        let middle = (ring.at(from) + ring.at(to)).as_vec2() / 2.0;
        for width in (to - from + 2..=WIDEST).step_by(2).filter(|&width| width >= 4) {
            let radius = width as f32 / 2.0;
            let center = middle + ring.step(from).perp().as_vec2() * radius;
            let circle = Circle { center, radius };
            let (mut first, mut last) = (from, from);
            while last - first < ring.len() && circle.follows(ring, last) {
                last += 1;
            }
            while last - first < ring.len() && circle.follows(ring, first - 1) {
                first -= 1;
            }
            let notches = (first + 1..last).filter(|&index| ring.turn(index) < 0);
            let is_cross =
                notches.clone().any(|it| ring.turn(it - 1) == 0 && ring.turn(it + 1) == 0);
            if last < to || is_cross || notches.count() < 2 || last - first < 2 * width - 1 {
                continue;
            }
            if last - first == ring.len() {
                arcs.push((circle, first..last));
                continue;
            }
            // Where a straight wall goes on from it, it ends where that wall touches it.
            let beyond =
                |index| (ring.at(index).as_vec2() - center).dot(ring.step(index).as_vec2());
            while ring.turn(last) == 0 && beyond(last) > 0.5 {
                last -= 1;
            }
            while ring.turn(first) == 0 && beyond(first) < -0.5 {
                first += 1;
            }
            arcs.push((circle, first + 1..last));
        }
    }
    arcs
}

/// The ring's points, with the rough ones worn smooth and then pushed unevenly into the rock.
fn worn(ring: Ring<'_>, is_rough: &[bool]) -> Vec<Vec2> {
    /// Any more would close a tunnel, or open a wall, that is one tile wide.
    const MOST_WEAR: f32 = 0.4;
    let count = is_rough.len();
    let pass = |points: &[Vec2], moved: &dyn Fn(IVec2, [Vec2; 3]) -> Vec2| -> Vec<Vec2> {
        let three = |at: usize| [at + count - 1, at, at + 1].map(|it| points[it % count]);
        let point =
            |at: usize| if is_rough[at] { moved(ring.0[at], three(at)) } else { points[at] };
        (0..count).map(point).collect()
    };
    let mut points: Vec<_> = ring.0.iter().map(|corner| corner.as_vec2()).collect();
    for _ in 0..2 {
        points = pass(&points, &|corner, [before, at, after]| {
            let wear = (before + 2.0 * at + after) / 4.0 - corner.as_vec2();
            corner.as_vec2() + wear.clamp_length_max(MOST_WEAR)
        });
    }
    pass(&points, &|corner, [before, at, after]| {
        at - (after - before).perp().normalize_or_zero() * (0.08 + 0.17 * noise(corner, 0))
    })
}
