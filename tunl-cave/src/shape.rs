//! Hit shapes, and the swept test against them.

use glam::DVec2;

use crate::math::clamp;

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

    /// Whether a disc that moves along `path` overlaps this shape at some point. The disc must be
    /// too large to fit inside a triangle, since only the edges are tested.
    pub(crate) fn is_hit(self, path: [DVec2; 2], disc_radius: f64) -> bool {
        match self {
            Self::Circle { center, radius } => is_near(center, path, radius + disc_radius),
            Self::Triangle([left, right, tip]) => {
                [[left, tip], [tip, right], [right, left]].into_iter().any(|edge| {
                    is_near(edge[0], path, disc_radius)
                        || path.into_iter().any(|end| is_near(end, edge, disc_radius))
                        || (straddles(path, edge) && straddles(edge, path))
                })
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

/// Whether the two points lie on opposite sides of the line.
fn straddles(points: [DVec2; 2], [start, end]: [DVec2; 2]) -> bool {
    let normal = DVec2::new(start.y - end.y, end.x - start.x);
    dot(points[0] - start, normal) * dot(points[1] - start, normal) < 0.0
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;
    use crate::Stream;
    use crate::random::unit;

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
