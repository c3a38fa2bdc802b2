//! Turns the steps of a ring of tiles into what they stand for: curved masonry, or rough rock.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::{Range, RangeInclusive};

use tapiti_core::{OrdMap, Sort};
use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;

use super::pen::{noise, scatter};
use super::trace::tile_within;

/// A point of a finished line.
#[derive(Clone, Copy)]
pub(super) struct Vertex {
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
        /// In tiles. They let in discs that were drawn a little fuller or leaner.
        const FULLER: f32 = 0.15;
        const LEANER: f32 = 0.3;
        let inward = ring.step(index).perp().as_vec2();
        let middle = ring.at(index).as_vec2().midpoint(ring.at(index + 1).as_vec2());
        let (floor, wall) = (middle + inward / 2.0, middle - inward / 2.0);
        floor.distance(self.center) <= self.radius + FULLER
            && wall.distance(self.center) >= self.radius - LEANER
    }

    /// The steps that it follows without a break, on both sides of the ring's point `index`.
    fn steps_around(self, ring: Ring<'_>, index: i32) -> Range<i32> {
        let (mut first, mut last) = (index, index);
        while last - first < ring.len() && self.follows(ring, last) {
            last += 1;
        }
        while last - first < ring.len() && self.follows(ring, first - 1) {
            first -= 1;
        }
        first..last
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Snap {
    Onto(Circle),
    To(Vec2),
}

/// Where the corners of tiles go so that built walls are round or slanted, and not stepped.
#[derive(Default)]
pub(super) struct Curves(OrdMap<[i32; 2], Snap>);

impl Curves {
    /// Finds the rotundas, apses and slants of one room, from a ring that has no doorways.
    pub(super) fn add(&mut self, ring: &[IVec2]) {
        let ring = Ring(ring);
        let mut arcs = arcs(ring);
        arcs.order_by(|arc| Reverse(arc.corners.len()));
        for equals in arcs.chunk_by(|a, b| a.corners.len() == b.corners.len()) {
            let is_free = |arc: &&Arc| !arc.corners.iter().any(|it| self.0.contains_key(it));
            let free: Vec<_> = equals.iter().filter(is_free).collect();
            // To choose between two that overlap would make a symmetric room lopsided.
            for arc in free.iter().filter(|arc| !free.iter().any(|other| arc.contests(other))) {
                self.0.extend(arc.corners.iter().map(|&corner| (corner, Snap::Onto(arc.circle))));
            }
        }
        let is_notch = |at| [at - 1, at, at + 1].map(|it| ring.turn(it)) == [1, -1, 1];
        for index in 0..ring.len() {
            if is_notch(index) && (is_notch(index - 2) || is_notch(index + 2)) {
                let between = (ring.at(index - 1) + ring.at(index + 1)).as_vec2() / 2.0;
                self.0.or_insert(ring.at(index).into(), Snap::To(between));
            }
        }
    }

    /// The line that a ring of tiles stands for. It is rough beside the tiles that are natural.
    pub(super) fn line(&self, ring: &[IVec2], is_natural: impl Fn(IVec2) -> bool) -> Vec<Vertex> {
        /// In tiles.
        const JITTER: f32 = 0.055;
        let ring = Ring(ring);
        let is_natural = |index| is_natural(tile_within(ring.at(index), ring.at(index + 1)));
        let is_rough: Vec<_> =
            (0..ring.len()).map(|index| is_natural(index - 1) && is_natural(index)).collect();
        let eroded = eroded(ring, &is_rough);
        let snap = |index| self.0.get(&ring.at(index).to_array()).copied();

        let mut line = Vec::new();
        for (slot, index) in (0..ring.len()).enumerate() {
            let [before, after] = [slot + eroded.len() - 1, slot + 1].map(|it| it % eroded.len());
            let (corner, at) = (ring.at(index), eroded[slot]);
            if is_rough[slot] {
                // Chaikin's corner cutting, by an unsteady hand.
                for (neighbour, purpose) in [(before, 2), (after, 4)] {
                    let cut = at + (eroded[neighbour] - at) / 4.0;
                    line.push(Vertex {
                        at: cut + scatter(corner, purpose) * JITTER,
                        is_rough: true,
                    });
                }
                continue;
            }
            let mut push = |at| line.push(Vertex { at, is_rough: false });
            match snap(index) {
                Some(Snap::To(at)) => push(at),
                Some(Snap::Onto(circle)) => {
                    push(circle.nearest(at));
                    if snap(index + 1) == snap(index) {
                        push(circle.nearest((at + eroded[after]) / 2.0));
                    }
                }
                None => {
                    let is_plain = |index, slot: usize| snap(index).is_none() && !is_rough[slot];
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

/// Corners of a ring that go onto one circle.
struct Arc {
    circle: Circle,
    corners: Vec<[i32; 2]>,
}

impl Arc {
    /// The one through the straight run of steps `top`, if the ring follows the circle of this
    /// diameter for about half its way or more.
    fn through(ring: Ring<'_>, top: Range<i32>, diameter: i32) -> Option<Self> {
        let radius = diameter as f32 / 2.0;
        let apex = ring.at(top.start).as_vec2().midpoint(ring.at(top.end).as_vec2());
        let inward = ring.step(top.start).perp().as_vec2();
        let circle = Circle { center: apex + inward * radius, radius };

        let Range { start: mut first, end: mut last } = circle.steps_around(ring, top.start);
        // Steps along a circle add up to its bounding square, so half way is two diameters.
        let is_long = last >= top.end && last - first >= 2 * diameter - 1;
        let notches = || (first + 1..last).filter(|&index| ring.turn(index) < 0);
        let is_cross = notches().any(|it| ring.turn(it - 1) == 0 && ring.turn(it + 1) == 0);
        if !is_long || is_cross || notches().count() < 2 {
            return None;
        }
        if last - first < ring.len() {
            // Where a straight wall goes on from it, it ends where that wall is its tangent.
            let past_tangent =
                |index| (ring.at(index).as_vec2() - circle.center).dot(ring.step(index).as_vec2());
            while ring.turn(last) == 0 && past_tangent(last) > 0.5 {
                last -= 1;
            }
            while ring.turn(first) == 0 && past_tangent(first) < -0.5 {
                first += 1;
            }
            // Its two ends stay on those walls.
            first += 1;
        }
        Some(Self { circle, corners: (first..last).map(|index| ring.at(index).into()).collect() })
    }

    /// Whether the two would move some corner onto different circles.
    fn contests(&self, other: &Self) -> bool {
        self.circle != other.circle && self.corners.iter().any(|it| other.corners.contains(it))
    }
}

fn arcs(ring: Ring<'_>) -> Vec<Arc> {
    /// In tiles. Larger ones are rare, and the search grows with the square of the largest.
    const DIAMETERS: RangeInclusive<i32> = 4..=33;
    let mut arcs = Vec::new();
    // The top of a disc of tiles is a straight run, with whole tiles of the disc to either side.
    for from in (0..ring.len()).filter(|&index| ring.turn(index) > 0) {
        let to = (from + 1..).find(|&index| ring.turn(index) != 0).unwrap_or(from);
        let overhang = |diameter: &i32| diameter - (to - from);
        let diameters = DIAMETERS.filter(|it| overhang(it) > 0 && overhang(it) % 2 == 0);
        arcs.extend(diameters.filter_map(|diameter| Arc::through(ring, from..to, diameter)));
    }
    arcs
}

/// The ring's points, with the rough ones smoothed and then pushed unevenly into the rock.
fn eroded(ring: Ring<'_>, is_rough: &[bool]) -> Vec<Vec2> {
    /// In tiles. Any more would close a tunnel, or open a wall, that is one tile wide.
    const MOST_SMOOTHING: f32 = 0.4;
    const MEAN_DEPTH: f32 = 0.08;
    const DEPTH_SPREAD: f32 = 0.17;
    let laplacian = |corner: IVec2, [before, at, after]: [Vec2; 3]| {
        let (corner, mean) = (corner.as_vec2(), (before + 2.0 * at + after) / 4.0);
        corner + (mean - corner).clamp_length_max(MOST_SMOOTHING)
    };
    let displaced = |corner: IVec2, [before, at, after]: [Vec2; 3]| {
        let outward = -(after - before).perp().normalize_or_zero();
        at + outward * (MEAN_DEPTH + DEPTH_SPREAD * noise(corner, 0))
    };
    let count = is_rough.len();
    let corners = ring.0.iter().map(|corner| corner.as_vec2()).collect();
    [laplacian, laplacian, displaced].into_iter().fold(corners, |points: Vec<Vec2>, pass| {
        let three = |at: usize| [at + count - 1, at, at + 1].map(|it| points[it % count]);
        let point = |at: usize| if is_rough[at] { pass(ring.0[at], three(at)) } else { points[at] };
        (0..count).map(point).collect()
    })
}
