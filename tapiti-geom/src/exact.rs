//! Integer predicates on points and segments whose coordinates are in range.

use glam::IVec2;

#[inline]
pub(crate) fn dot(a: IVec2, b: IVec2) -> i64 {
    i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y)
}

/// Positive where `b` points clockwise of `a` on a screen.
#[inline]
pub(crate) fn cross(a: IVec2, b: IVec2) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

#[inline]
pub(crate) fn point_is_within(point: IVec2, [a, b]: [IVec2; 2], distance: u32) -> bool {
    let (along, offset) = (b - a, point - a);
    let (reach, length_squared) = (dot(along, offset), dot(along, along));
    let limit = u64::from(distance).pow(2);
    if reach <= 0 {
        (dot(offset, offset) as u64) < limit
    } else if reach >= length_squared {
        (dot(point - b, point - b) as u64) < limit
    } else {
        let height = u128::from(cross(along, offset).unsigned_abs());
        height * height < u128::from(limit) * u128::from(length_squared as u64)
    }
}

/// Whether each segment has its ends strictly on both sides of the other.
#[inline]
fn segments_cross([a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) -> bool {
    let straddles = |from: IVec2, to: IVec2, p: IVec2, q: IVec2| {
        cross(to - from, p - from).signum() * cross(to - from, q - from).signum() < 0
    };
    straddles(a, b, c, d) && straddles(c, d, a, b)
}

/// Whether the segments are less than `distance` apart, which must be above zero.
#[inline]
pub(crate) fn segment_is_within(first: [IVec2; 2], second: [IVec2; 2], distance: u32) -> bool {
    first.iter().any(|&end| point_is_within(end, second, distance))
        || second.iter().any(|&end| point_is_within(end, first, distance))
        || segments_cross(first, second)
}
