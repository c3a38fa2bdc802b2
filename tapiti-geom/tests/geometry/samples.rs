//! Seeded inputs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tapiti_geom::{
    Alphabet, Direction, Door, Fit, Form, Gauge, IVec2, Polygon, Route, Shape, ShapeClass, UVec2,
};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn point(reach: i32) -> impl Strategy<Value = IVec2> {
    (-reach..=reach, -reach..=reach).prop_map(IVec2::from)
}

pub(crate) fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

pub(crate) fn alphabet() -> impl Strategy<Value = Alphabet> {
    select(&[Alphabet::Four, Alphabet::Eight][..])
}

pub(crate) fn class() -> impl Strategy<Value = ShapeClass> {
    select(ShapeClass::ALL)
}

pub(crate) fn door(reach: i32) -> impl Strategy<Value = Door> {
    (point(reach), direction()).prop_map(|(at, facing)| Door::new(at, facing).unwrap())
}

/// Boxes, and outlines that may cross themselves or have no area.
pub(crate) fn polygon(reach: i32) -> impl Strategy<Value = Polygon> {
    let boxes = (point(reach), point(reach))
        .prop_map(|(a, b)| vec![a, IVec2::new(a.x, b.y), b, IVec2::new(b.x, a.y)]);
    (prop_oneof![boxes, vec(point(reach), 3..8)], point(reach))
        .prop_map(|(corners, shift)| Polygon::new(corners.iter().map(|&it| it + shift)).unwrap())
}

/// No length is above twice `scale`, but for the shortest segment.
pub(crate) fn gauge(scale: u32) -> impl Strategy<Value = Gauge> {
    (1..=scale, 1..=scale, 1..=2 * scale, 0..=scale).prop_map(|(half, clearance, exit, extra)| {
        let gauge = Gauge::new(2 * half, clearance).unwrap().with_exit(exit).unwrap();
        gauge.with_min_segment(2 * half + extra).unwrap()
    })
}

pub(crate) fn form<S: Strategy<Value = u32>>(
    length: impl Fn() -> S,
) -> impl Strategy<Value = Form> {
    (0..5, [length(), length(), length(), length()], 0..4_u32).prop_map(
        |(class, [a, b, c, d], n)| match class {
            0 => Form::Rect { size: UVec2::new(a, b) },
            1 => Form::Disc { radius: a, face: b / 3, doors: 1_u32 << n },
            2 => Form::Oct { apothem: a },
            3 => {
                let (one, other) = (UVec2::new(a, b), UVec2::new(c, d));
                Form::L { size: one.max(other), notch: one.min(other) }
            }
            _ => Form::Star {
                points: 4_u32 << (n % 2),
                outer: a.max(b),
                inner: a.min(b),
                tip: c / 3,
            },
        },
    )
}

pub(crate) fn shape(longest: u32) -> impl Strategy<Value = Shape> {
    (form(move || 1..=longest), point(1000), direction())
        .prop_filter_map("no such shape", |(form, at, turn)| Shape::new(form, at, turn).ok())
}

pub(crate) fn fit() -> impl Strategy<Value = Fit> {
    (direction(), [0..=110_u8, 0..=110, 0..=110], 0..4_u32).prop_map(
        |(rotation, [aspect, x, y], n)| {
            let mut fit = Fit::default();
            (fit.rotation, fit.aspect, fit.notch) = (rotation, aspect, [x, y]);
            (fit.disc_doors, fit.star_points) = (1_u32 << n, 4_u32 << (n % 2));
            fit
        },
    )
}

/// Any bends, with segments of 1 to `longest` steps.
pub(crate) fn route(longest: i32) -> impl Strategy<Value = Route> {
    let segments = vec((select(&[-2, -1, 1, 2][..]), 1..=longest), 1..=Route::MAX_BENDS + 1);
    (door(longest), segments).prop_map(|(start, segments)| {
        let (mut points, mut heading) = (vec![start.position()], start.direction());
        for (turn, steps) in segments {
            heading = heading.turned(turn);
            points.push(points[points.len() - 1] + heading.step() * steps);
        }
        Route::new(&points).unwrap()
    })
}
