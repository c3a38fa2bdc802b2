//! Proximity graphs against their definitions, spade and closed forms.

use glam::{IVec2, ivec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use spade::{DelaunayTriangulation, Point2, Triangulation};
use tapiti_geom::Proximity::{self, Delaunay, Gabriel, Near, RelativeNeighborhood};
use tapiti_geom::ProximityError;

const LIMIT: i32 = 1 << 24;
const UNBOUNDED: Proximity = Delaunay { radius: u32::MAX };

fn rules(radius: u32) -> [Proximity; 5] {
    [RelativeNeighborhood, Gabriel, UNBOUNDED, Delaunay { radius }, Near { radius }]
}

fn dot(a: IVec2, b: IVec2) -> i128 {
    i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y)
}

fn square(vector: IVec2) -> i128 {
    dot(vector, vector)
}

/// Whether some circle through `a` and `b` has all the others strictly outside.
fn has_empty_circle(a: IVec2, b: IVec2, others: &[IVec2]) -> bool {
    // With the centre at (a + b)/2 + t·perp(b − a)/2, a point is outside if power > t·side.
    let terms = |&c| (dot(a - c, b - c), dot((b - a).perp(), c - a));
    let terms: Vec<(i128, i128)> = others.iter().map(terms).collect();
    terms.iter().all(|&(power, side)| match side.signum() {
        0 => power > 0,
        1 => terms.iter().all(|&(p, s)| s >= 0 || p * side > power * s),
        _ => true,
    })
}

fn by_definition(rule: Proximity, points: &[IVec2]) -> Vec<[u32; 2]> {
    let holds = |&[low, high]: &[u32; 2]| {
        let (a, b) = (points[low as usize], points[high as usize]);
        let others: Vec<_> = points.iter().copied().filter(|&c| c != a && c != b).collect();
        let length = square(a - b);
        let within = |radius| length <= i128::from(radius).pow(2);
        match rule {
            RelativeNeighborhood => {
                others.iter().all(|&c| square(c - a).max(square(c - b)) >= length)
            }
            Gabriel => others.iter().all(|&c| square(2 * c - a - b) > length),
            Delaunay { radius } => within(radius) && has_empty_circle(a, b, &others),
            Near { radius } => within(radius),
            _ => unreachable!(),
        }
    };
    let count = points.len() as u32;
    (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).filter(holds).collect()
}

fn assert_definitions(points: &[IVec2], radius: u32) {
    for rule in rules(radius) {
        assert_eq!(rule.pairs(points).unwrap(), by_definition(rule, points), "{rule:?}");
    }
}

fn point(reach: i32) -> impl Strategy<Value = IVec2> {
    (-reach..=reach, -reach..=reach).prop_map(IVec2::from)
}

/// The 36 lattice points at distance 65 from the origin, and the origin.
fn wheel() -> Vec<IVec2> {
    let all = (-65..=65).flat_map(|x| (-65..=65).map(move |y| ivec2(x, y)));
    all.filter(|at| [0, 65 * 65].contains(&at.length_squared())).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn dense_lattices(points in (1..7).prop_flat_map(|reach| vec(point(reach), 0..40)), radius in 0..7_u32) {
        assert_definitions(&points, radius);
    }

    #[test]
    fn scattered_points(points in vec(point(1000), 0..90), radius in 0..700_u32) {
        assert_definitions(&points, radius);
    }

    #[test]
    fn near_ties_at_the_limits(cells in vec((point(2), point(1)), 0..30), steps in 0..7_u32) {
        let limit = IVec2::splat(LIMIT);
        let place = |&(cell, nudge): &(IVec2, IVec2)| (cell * (LIMIT / 2) + nudge).clamp(-limit, limit);
        assert_definitions(&cells.iter().map(place).collect::<Vec<_>>(), steps << 23);
    }

    #[test]
    fn lines(lines in vec((point(9), point(3), vec(-9..9, 0..14)), 1..4), radius in 0..20_u32) {
        let points = lines.iter().flat_map(|&(start, step, ref at)| at.iter().map(move |&i| start + step * i));
        assert_definitions(&points.collect::<Vec<_>>(), radius);
    }

    #[test]
    fn ladders_with_long_rungs(
        step in point(5),
        slip in point(3),
        width in prop::sample::select(vec![3, 40, 3_000_000]),
        rungs in vec((0..50, 0..2), 20..70),
    ) {
        let place = |&(rung, side): &(i32, i32)| step * rung + (step.perp() * width + slip) * side;
        assert_definitions(&rungs.iter().map(place).collect::<Vec<_>>(), 100);
    }

    #[test]
    fn circles(
        picks in vec(prop::sample::select(wheel()), 0..40),
        center in point(200),
        scale in prop::sample::select(vec![1, 250_000]),
    ) {
        let points: Vec<_> = picks.iter().map(|&at| center + at * scale).collect();
        assert_definitions(&points, 65 * scale as u32);
    }

    #[test]
    fn clusters_of_every_size(points in vec((0..24).prop_flat_map(|bits| point(1 << bits)), 0..40), bits in 0..32_u32) {
        assert_definitions(&points, 1 << bits);
    }

    #[test]
    fn delaunay_agrees_with_spade_in_general_position(points in vec(point(LIMIT), 0..600)) {
        let mut oracle = DelaunayTriangulation::<Point2<f64>>::new();
        for at in &points {
            oracle.insert(Point2::new(at.x.into(), at.y.into())).unwrap();
        }
        let ends = oracle.undirected_edges().map(|edge| edge.vertices().map(|end| end.index() as u32));
        let mut expected: Vec<_> = ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        expected.sort_unstable();
        assert_eq!(UNBOUNDED.pairs(&points).unwrap(), expected);
    }
}

#[test]
fn every_subset_of_a_small_grid() {
    for subset in 0..1 << 12 {
        let cells = (0..12).filter(|cell| subset >> cell & 1 == 1);
        assert_definitions(&cells.map(|cell| ivec2(cell % 4, cell / 4)).collect::<Vec<_>>(), 2);
    }
}

#[test]
fn none_one_and_two_points() {
    let corners = [IVec2::splat(-LIMIT), IVec2::splat(LIMIT)];
    for rule in rules(u32::MAX) {
        assert_eq!(rule.pairs(&[]), Ok(vec![]));
        assert_eq!(rule.pairs(&corners[..1]), Ok(vec![]));
        assert_eq!(rule.pairs(&corners), Ok(vec![[0, 1]]));
    }
}

#[test]
fn duplicates_pair_up_and_share_their_neighbours() {
    let points = [0, 5, 0, 10].map(|x| ivec2(x, 0));
    for rule in rules(5) {
        assert_eq!(rule.pairs(&points).unwrap(), [[0, 1], [0, 2], [1, 2], [1, 3]]);
    }
    assert_eq!(Near { radius: 0 }.pairs(&points).unwrap(), [[0, 2]]);
}

#[test]
fn a_tie_keeps_a_relative_neighbour_but_not_a_gabriel_one() {
    let isosceles = [ivec2(0, 0), ivec2(5, 0), ivec2(4, 3)];
    assert_eq!(RelativeNeighborhood.pairs(&isosceles).unwrap(), [[0, 1], [0, 2], [1, 2]]);
    let right_angle = [ivec2(0, 0), ivec2(4, 0), ivec2(0, 3)];
    assert_eq!(Gabriel.pairs(&right_angle).unwrap(), [[0, 1], [0, 2]]);
}

#[test]
fn the_end_of_a_line_just_inside_a_lune_removes_the_pair() {
    // The squared distances from the first point are 50 to the second and 49 to the line.
    let line = (6..60).map(|x| ivec2(x, 0));
    let points: Vec<_> = [ivec2(-1, 0), ivec2(4, -5)].into_iter().chain(line).collect();
    assert_eq!(Gabriel.pairs(&points).unwrap()[0], [0, 1]);
    assert_eq!(RelativeNeighborhood.pairs(&points).unwrap()[0], [0, 2]);
}

#[test]
fn large_grids_and_lines_keep_just_their_sides() {
    for (columns, rows) in [(300, 300), (100_000, 1), (1, 100_000), (2, 50_000)] {
        let count = columns * rows;
        let place = |i| ivec2(3, 4) * (i % columns) as i32 + ivec2(-4, 3) * (i / columns) as i32;
        let points: Vec<_> = (0..count).map(place).collect();
        let across = (0..count).filter(|i| (i + 1) % columns != 0).map(|i| [i, i + 1]);
        let mut sides: Vec<_> = across.chain((columns..count).map(|i| [i - columns, i])).collect();
        sides.sort_unstable();
        for rule in rules(5) {
            assert!(rule.pairs(&points).unwrap() == sides, "{rule:?} on {columns}×{rows}");
        }
    }
}

#[test]
fn a_point_out_of_range_is_named() {
    for bad in [ivec2(LIMIT + 1, 0), ivec2(0, -LIMIT - 1), IVec2::MIN, IVec2::MAX] {
        for rule in rules(1) {
            let error = rule.pairs(&[IVec2::ZERO, bad, bad]).unwrap_err();
            assert!(
                matches!(error, ProximityError::OutOfRange { index: 1, point, .. } if point == bad)
            );
        }
    }
}

#[test]
fn too_many_points_are_refused() {
    let error = Gabriel.pairs(&vec![IVec2::ZERO; (1 << 24) + 1]).unwrap_err();
    let message = "there are 16777217 points, but a proximity graph takes at most 16777216";
    assert_eq!(error.to_string(), message);
}

#[cfg(feature = "serde")]
#[test]
fn stored_forms_are_pinned() {
    let rules = [RelativeNeighborhood, Gabriel, Delaunay { radius: 5 }, Near { radius: 6 }];
    let json =
        r#"["relative_neighborhood","gabriel",{"delaunay":{"radius":5}},{"near":{"radius":6}}]"#;
    assert_eq!(serde_json::to_string(&rules).unwrap(), json);
    assert_eq!(serde_json::from_str::<[Proximity; 4]>(json).unwrap(), rules);
    let bytes = postcard::to_allocvec(&rules).unwrap();
    assert_eq!(postcard::from_bytes::<[Proximity; 4]>(&bytes).unwrap(), rules);
}
