//! Geometry on the lines of a drawing.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::glam::Vec2;

/// The last leads back to the first point.
pub(super) fn edges(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The point on any of the edges that is nearest to `point`.
pub(super) fn nearest(point: Vec2, edges: impl IntoIterator<Item = [Vec2; 2]>) -> Vec2 {
    let feet = edges.into_iter().map(|[from, to]| {
        let along = (to - from).normalize_or_zero();
        from + along * (point - from).dot(along).clamp(0.0, from.distance(to))
    });
    let foot = feet.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)));
    foot.unwrap_or(point)
}

pub(super) fn distance(point: Vec2, edge: [Vec2; 2]) -> f32 {
    point.distance(nearest(point, [edge]))
}

/// Some of a ring's points, such that none of the others is further than `tolerance` from their
/// ring, by the method of Ramer, Douglas and Peucker. The edges that are pinned stay as they are.
pub(super) fn simplified(
    ring: &[Vec2],
    tolerance: f32,
    is_pinned: impl Fn([Vec2; 2]) -> bool,
) -> Vec<Vec2> {
    let count = ring.len();
    let mut is_kept = vec![false; count];
    for (index, _) in edges(ring).enumerate().filter(|&(_, edge)| is_pinned(edge)) {
        (is_kept[index], is_kept[(index + 1) % count]) = (true, true);
    }
    // Four points keep even the smallest ring from falling flat.
    (0..4).for_each(|quarter| is_kept[quarter * count / 4] = true);

    let anchors: Vec<_> = (0..count).filter(|&index| is_kept[index]).chain([count]).collect();
    let mut spans: Vec<_> = anchors.windows(2).map(|pair| (pair[0], pair[1])).collect();
    while let Some((from, to)) = spans.pop() {
        let error = |index: usize| distance(ring[index], [ring[from], ring[to % count]]);
        let furthest = (from + 1..to).max_by(|&a, &b| error(a).total_cmp(&error(b)));
        if let Some(index) = furthest.filter(|&index| error(index) > tolerance) {
            is_kept[index] = true;
            spans.extend([(from, index), (index, to)]);
        }
    }
    ring.iter().zip(is_kept).filter_map(|(&point, is_kept)| is_kept.then_some(point)).collect()
}
