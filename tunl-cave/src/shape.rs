//! Hit shapes, and the swept test against them.

use glam::DVec2;

use crate::math::{clamp, max};

/// The outline of an object or a shot in world units: what to draw, and what the ship hits.
///
/// There will be no further variants, so a drawing loop can match it in full.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Shape {
    /// A disc.
    Circle {
        /// Its centre.
        center: DVec2,
        /// Its radius.
        radius: f64,
    },
    /// A stalactite: the left and right corners of its base, which lie in the rock, then its tip.
    Triangle([DVec2; 3]),
}

impl Shape {
    /// A circle's centre, or a triangle's tip.
    pub(crate) fn focus(self) -> DVec2 {
        match self {
            Self::Circle { center, .. } => center,
            Self::Triangle([_, _, tip]) => tip,
        }
    }

    /// Whether a disc overlaps this shape. With a radius of 0, whether a point is inside it.
    ///
    /// ```
    /// use tunl_cave::{DVec2, Shape};
    ///
    /// let mine = Shape::Circle { center: DVec2::new(100.0, 50.0), radius: 10.0 };
    /// assert!(mine.overlaps([100.0, 64.0], 5.0));
    /// assert!(!mine.overlaps([100.0, 64.0], 0.0));
    /// ```
    pub fn overlaps(self, center: impl Into<DVec2>, radius: f64) -> bool {
        self.is_hit([center.into(); 2], radius)
    }

    /// Whether a disc that moves in a line from `path[0]` to `path[1]` overlaps this shape on the
    /// way. It is the test that flight uses, and gives the same answer on every target.
    ///
    /// ```
    /// use tunl_cave::{DVec2, Shape};
    ///
    /// let mine = Shape::Circle { center: DVec2::new(100.0, 50.0), radius: 10.0 };
    /// assert!(mine.is_hit([DVec2::new(0.0, 55.0), DVec2::new(200.0, 55.0)], 1.0));
    /// ```
    pub fn is_hit(self, path: [DVec2; 2], disc_radius: f64) -> bool {
        let disc_radius = max(disc_radius, 0.0);
        match self {
            Self::Circle { center, radius } => is_near(center, path, radius + disc_radius),
            Self::Triangle([left, right, tip]) => {
                let edges = [[left, tip], [tip, right], [right, left]];
                let touches = |edge: [DVec2; 2]| {
                    is_near(edge[0], path, disc_radius)
                        || path.into_iter().any(|end| is_near(end, edge, disc_radius))
                        || (straddles(path, edge) && straddles(edge, path))
                };
                let [a, b, c] = edges.map(|edge| turn(path[0], edge));
                (a * b > 0.0 && b * c > 0.0) || edges.into_iter().any(touches)
            }
        }
    }
}

// Written out, because glam is free to reorder the arithmetic of its own.
fn dot(a: DVec2, b: DVec2) -> f64 {
    a.x * b.x + a.y * b.y
}

/// Whether `point` is less than `distance` from a segment, which may have no length.
fn is_near(point: DVec2, [start, end]: [DVec2; 2], distance: f64) -> bool {
    let (along, offset) = (end - start, point - start);
    let apart = offset - along * clamp(dot(offset, along) / dot(along, along), 0.0, 1.0);
    dot(apart, apart) < distance * distance
}

/// Positive on one side of the line, and negative on the other.
fn turn(point: DVec2, [start, end]: [DVec2; 2]) -> f64 {
    dot(point - start, DVec2::new(start.y - end.y, end.x - start.x))
}

/// Whether the two points lie on opposite sides of the line.
fn straddles(points: [DVec2; 2], line: [DVec2; 2]) -> bool {
    turn(points[0], line) * turn(points[1], line) < 0.0
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;
    use crate::random::{Stream, unit};

    #[test]
    fn a_sweep_agrees_with_many_small_steps() {
        let spike = Shape::Triangle([dvec2(-8.0, -90.0), dvec2(8.0, -90.0), dvec2(0.0, 60.0)]);
        let ball = Shape::Circle { center: DVec2::ZERO, radius: 10.0 };
        let mut stream = Stream::new(1);
        let mut jumped_over = 0;
        for shape in [spike, ball].repeat(1000) {
            let [a, b, c, d] = [(); 4].map(|()| unit(stream.advance()) * 200.0 - 100.0);
            let (from, to) = (dvec2(a, b), dvec2(c, d));
            let rests_on = |point, radius| shape.is_hit([point; 2], radius);
            let stepped = |radius| {
                (0..=400).any(|i| rests_on(from + (to - from) * (f64::from(i) / 400.0), radius))
            };
            let swept = shape.is_hit([from, to], 17.0);
            assert!(if swept { stepped(17.5) } else { !stepped(17.0) }, "{from} to {to}");
            jumped_over += u32::from(swept && !rests_on(from, 17.0) && !rests_on(to, 17.0));
        }
        assert!(jumped_over > 300);
    }
}
