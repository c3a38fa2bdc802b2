//! The region that a corridor covers.

use glam::IVec2;

use super::Route;
use crate::exact::cross;
use crate::polygon::Corners;
use crate::{Bounds, Direction, Gauge, Polygon};

impl Route {
    /// The corridor around this line: flat at both ends and mitred at the bends.
    ///
    /// It starts at the first end's left post and runs along the left wall. It does not cross
    /// itself as long as no segment is shorter than the width and the route does not
    /// [double back](Self::doubles_back). An inner wall between two bends may shrink to a point.
    #[inline]
    pub fn outline(&self, gauge: &Gauge) -> Polygon {
        match *self.points() {
            [from, to] => strip([from, to], self.headings[0], gauge),
            _ => self.trimmed_outline([0, 0], gauge),
        }
    }

    /// The [outline](Self::outline) without its first and its last so many pixels, each rounded up
    /// to whole steps. A cut stops short of the nearest bend.
    ///
    /// A corridor touches the rooms and junctions that it joins; this is the part that must keep
    /// its clearance from them.
    pub fn trimmed_outline(&self, cuts: [u32; 2], gauge: &Gauge) -> Polygon {
        let (headings, last) = (self.headings(), self.bends());
        let mut points = self.points;
        for (cut, segment, end, sign) in [(cuts[0], 0, 0, 1), (cuts[1], last, last + 1, -1)] {
            if cut > 0 {
                let heading = headings[segment];
                let bend = if last == 0 { 0 } else { gauge.along(heading).half_width };
                let length = (points[segment + 1] - points[segment]).abs().max_element();
                let steps = heading.steps(cut).min((length - bend).max(0) as u32);
                points[end] += heading.step() * (sign * steps as i32);
            }
        }
        if last == 0 {
            return strip([points[0], points[1]], headings[0], gauge);
        }
        let mut corners = Corners::from_elem(IVec2::ZERO, 2 * (last + 2));
        let (left, right) = corners.split_at_mut(last + 2);
        for (i, (left, right)) in left.iter_mut().zip(right.iter_mut().rev()).enumerate() {
            let out = mitre(headings[i.saturating_sub(1)], headings[i.min(last)], gauge);
            (*left, *right) = (points[i] - out, points[i] + out);
        }
        Polygon::clockwise(corners)
    }

    /// Whether two of its segments come closer than the clearance, although they run in opposite
    /// directions or have two or more segments between them. In the second case their mitred
    /// corners count too.
    #[inline]
    pub fn doubles_back(&self, gauge: &Gauge) -> bool {
        let (headings, clearance) = (self.headings(), gauge.clearance());
        let strip = |i: usize| strip([self.points[i], self.points[i + 1]], headings[i], gauge);
        let mitred = |i: usize| {
            let (a, b) = (self.points[i], self.points[i + 1]);
            let first = mitre(headings[i.saturating_sub(1)], headings[i], gauge);
            let last = mitre(headings[i], headings[self.bends().min(i + 1)], gauge);
            Polygon::clockwise(Corners::from_slice(&[a - first, b - last, b + last, a + first]))
        };
        // No corner is more than the width from the centre line, along either axis.
        let line = |i: usize| Bounds::new(self.points[i], self.points[i + 1]);
        let reach = 2 * gauge.width() + clearance;
        (2..headings.len()).any(|late| {
            (0..late - 1).any(|early| {
                let is_far_along = late - early > 2;
                (is_far_along || headings[early] == headings[late].opposite())
                    && line(early).grown(reach).touches(line(late))
                    && (strip(early).is_near(&strip(late), clearance)
                        || is_far_along && mitred(early).is_near(&mitred(late), clearance))
            })
        })
    }
}

/// From a point of the centre line to the corner of the right wall beside it.
#[inline]
fn mitre(before: Direction, after: Direction, gauge: &Gauge) -> IVec2 {
    if before == after {
        return before.turned(2).step() * gauge.along(before).half_width;
    }
    // The right wall of a segment in direction u is the line u × p = half width · |u|².
    let level =
        |heading: Direction| gauge.along(heading).half_width << u8::from(heading.is_diagonal());
    let (u, v) = (before.step(), after.step());
    let determinant = cross(u, v) as i32;
    let corner = (v * level(before) - u * level(after)) * determinant.signum();
    corner >> (determinant.abs() - 1)
}

/// The rectangle around one segment.
#[inline]
pub(crate) fn strip([a, b]: [IVec2; 2], heading: Direction, gauge: &Gauge) -> Polygon {
    let right = mitre(heading, heading, gauge);
    let reach = right.abs();
    let bounds = Bounds::new(a.min(b) - reach, a.max(b) + reach);
    Polygon::within(Corners::from_slice(&[a - right, b - right, b + right, a + right]), bounds)
}
