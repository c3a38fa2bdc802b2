//! The polygon of each class of shape.

use glam::IVec2;

use super::{Form, Shape};
use crate::exact::{cross, dot};
use crate::polygon::Corners;
use crate::{Bounds, Direction, Polygon};

/// Sines and cosines are in these parts of one, which is exact enough for any length allowed.
const ONE: i64 = 1 << 20;
const COS_45: i64 = 741_455;
const COS_22_5: i64 = 968_758;
const SIN_22_5: i64 = 401_273;
const TAN_22_5: i64 = 434_334;

/// An arc is halved while its chord is longer than this, which leaves a disc round to the eye.
const LONGEST_CHORD: i64 = 24;

impl Shape {
    /// The room's polygon, which never crosses or touches itself.
    ///
    /// It starts at the origin of a rectangle or an L, at the east tip of a star's form, and at the
    /// lower end of the east face of a disc or an octagon, however those two are turned.
    pub fn outline(&self) -> Polygon {
        if let (Form::Rect { size }, Direction::East) = (self.form, self.rotation) {
            return Polygon::of_box(Bounds::new(self.origin, self.origin + size.as_ivec2()));
        }
        Polygon::clockwise(match self.form {
            Form::Rect { size } => {
                let IVec2 { x, y } = size.as_ivec2();
                self.placed([[0, 0], [x, 0], [x, y], [0, y]])
            }
            Form::L { size, notch } => {
                let (IVec2 { x, y }, arms) = (size.as_ivec2(), (size - notch).as_ivec2());
                self.placed([[0, 0], [x, 0], [x, arms.y], arms.into(), [arms.x, y], [0, y]])
            }
            Form::Oct { apothem } => {
                self.mirrored(&[IVec2::new(apothem as i32, scaled(apothem, TAN_22_5))])
            }
            Form::Disc { radius, face, .. } => self.mirrored(&disc_eighth(radius, face)),
            Form::Star { points, outer, inner, tip } => self.star(points, outer, inner, tip),
        })
    }

    /// The whole outline from its corners between east and south-east.
    fn mirrored(&self, eighth: &[IVec2]) -> Corners {
        let mut corners = Corners::with_capacity(8 * eighth.len());
        for turn in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            corners.extend(eighth.iter().map(|&p| self.origin + turn.rotate(p)));
            let mirrored = eighth.iter().rev().map(|p| IVec2::new(p.y, p.x));
            corners.extend(mirrored.map(|p| self.origin + turn.rotate(p)));
        }
        corners
    }

    /// Corners given in steps along the shape's own axes.
    #[inline]
    fn placed<const N: usize>(&self, steps: [[i32; 2]; N]) -> Corners {
        Corners::from_slice(&steps.map(|corner| self.place(corner.into())))
    }

    /// Three corners a point: the two of its tip, then the valley after it.
    fn star(&self, points: u32, outer: u32, inner: u32, tip: u32) -> Corners {
        let mut corners = Corners::with_capacity(3 * points as usize);
        for point in self.spokes(points) {
            corners.extend(face(point, outer, tip).map(|p| self.origin + p));
            let (long, short) = (scaled(inner, COS_22_5), scaled(inner, SIN_22_5));
            let valley = match (points, point.is_diagonal()) {
                (4, _) => toward(point.turned(1), inner),
                (_, false) => point.step().rotate(IVec2::new(long, short)),
                (_, true) => point.turned(-1).step().rotate(IVec2::new(short, long)),
            };
            corners.push(self.origin + valley);
        }
        corners
    }

    /// `count` evenly spaced directions from the shape's own east.
    pub(super) fn spokes(&self, count: u32) -> impl Iterator<Item = Direction> + use<> {
        let rotation = self.rotation;
        (0..count).map(move |i| rotation.turned((i * 8 / count) as i32))
    }

    /// Whether a star's outline goes once around its origin, and bends inward at its valleys only.
    pub(super) fn has_tapering_points(&self) -> bool {
        let outline = self.outline();
        let corners = outline.corners();
        let corner = |i: usize| corners[i % corners.len()] - self.origin;
        (0..corners.len()).all(|i| {
            let (a, b, c) = (corner(i), corner(i + 1), corner(i + 2));
            let turn = cross(b - a, c - b);
            cross(a, b) > 0
                && if i % 3 == 1 { turn < 0 } else { turn > 0 && dot(b - a, c - b) >= 0 }
        })
    }
}

fn scaled(length: u32, factor: i64) -> i32 {
    ((i64::from(length) * factor + ONE / 2) / ONE) as i32
}

/// The whole pixel nearest to `distance` away in `direction`.
fn toward(direction: Direction, distance: u32) -> IVec2 {
    direction.step()
        * if direction.is_diagonal() { scaled(distance, COS_45) } else { distance as i32 }
}

/// The ends, clockwise, of a flat face `distance` from the origin and at least `width` wide.
pub(super) fn face(direction: Direction, distance: u32, width: u32) -> [IVec2; 2] {
    let middle = toward(direction, distance);
    let half = direction.turned(2).step() * direction.steps(width.div_ceil(2)) as i32;
    [middle - half, middle + half]
}

/// The arc from the end of a disc's east face to the start of its south-east face.
fn disc_eighth(radius: u32, width: u32) -> Corners {
    let [_, first] = face(Direction::East, radius, width);
    let [last, _] = face(Direction::SouthEast, radius, width);
    let reach = (dot(first, first) * ONE).isqrt();
    let between = |a: IVec2, b: IVec2| {
        let (sum, length) = (a + b, (dot(a + b, a + b) * ONE).isqrt());
        sum.map(|n| ((i64::from(n) * reach + length / 2) / length) as i32)
    };
    let chord_squared = dot(last - first, last - first);
    if chord_squared <= LONGEST_CHORD.pow(2) {
        return Corners::from_slice(&[first, last]);
    }
    let middle = between(first, last);
    if chord_squared <= (4 * LONGEST_CHORD).pow(2) {
        return Corners::from_slice(&[first, middle, last]);
    }
    Corners::from_slice(&[first, between(first, middle), middle, between(middle, last), last])
}
