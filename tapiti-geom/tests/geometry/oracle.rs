//! Slow, plain predicates that share nothing with the crate's.

use tapiti_geom::{IVec2, Polygon};

type Segment = [IVec2; 2];

pub(crate) fn side([a, b]: Segment, point: IVec2) -> i128 {
    let (u, v) = (b - a, point - a);
    i128::from(u.x) * i128::from(v.y) - i128::from(u.y) * i128::from(v.x)
}

pub(crate) fn square(vector: IVec2) -> i128 {
    i128::from(vector.x).pow(2) + i128::from(vector.y).pow(2)
}

pub(crate) fn is_on([a, b]: Segment, point: IVec2) -> bool {
    side([a, b], point) == 0 && point.clamp(a.min(b), a.max(b)) == point
}

fn meet(one: Segment, other: Segment) -> bool {
    [(one, other), (other, one)].iter().any(|&(s, [a, b])| is_on(s, a) || is_on(s, b))
        || [(one, other), (other, one)]
            .iter()
            .all(|&(s, [a, b])| side(s, a).signum() * side(s, b).signum() < 0)
}

/// By the triangle's sides: its height counts only if neither angle at its base is obtuse.
pub(crate) fn is_near([a, b]: Segment, point: IVec2, distance: u32) -> bool {
    let [base, to_a, to_b] = [b - a, point - a, point - b].map(square);
    let limit = i128::from(distance).pow(2);
    to_a.min(to_b) < limit
        || ((to_a - to_b).abs() <= base && side([a, b], point).pow(2) < limit * base)
}

/// Counts crossings of an upward ray.
pub(crate) fn contains(polygon: &Polygon, point: IVec2) -> bool {
    let crosses = |&[a, b]: &Segment| {
        let [left, right] = if a.x < b.x { [a, b] } else { [b, a] };
        (left.x..right.x).contains(&point.x) && side([left, right], point) > 0
    };
    polygon.edges().any(|edge| is_on(edge, point))
        || polygon.edges().filter(crosses).count() % 2 == 1
}

pub(crate) fn is_within(one: &Polygon, other: &Polygon, distance: u32) -> bool {
    let reaches = |one: &Polygon, other: &Polygon| {
        one.edges().any(|edge| {
            contains(other, edge[0])
                || other.edges().any(|wall| meet(edge, wall) || is_near(wall, edge[0], distance))
        })
    };
    distance > 0 && (reaches(one, other) || reaches(other, one))
}

/// Whether edges meet only where one ends and the next begins, and run clockwise.
pub(crate) fn is_simple_and_clockwise(polygon: &Polygon) -> bool {
    let edges: Vec<_> = polygon.edges().collect();
    let count = edges.len();
    let turns = (0..count).all(|i| {
        let (edge, next) = (edges[i], edges[(i + 1) % count]);
        !is_on(edge, next[1]) && !is_on(next, edge[0])
    });
    let apart =
        (0..count).all(|i| (i + 2..count - usize::from(i == 0)).all(|j| !meet(edges[i], edges[j])));
    turns && apart && edges.iter().map(|&edge| side(edge, edges[0][0])).sum::<i128>() > 0
}

/// Whether a lattice segment is at least `length` long.
pub(crate) fn is_at_least(segment: IVec2, length: u32) -> bool {
    square(segment) >= i128::from(length).pow(2)
}
