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

/// The point alone may be out of range.
#[inline]
pub(crate) fn point_is_within(point: IVec2, [a, b]: [IVec2; 2], distance: u32) -> bool {
    let from = |end: IVec2| [0, 1].map(|axis| i64::from(point[axis]) - i64::from(end[axis]));
    let square = |[x, y]: [i64; 2]| x.unsigned_abs().pow(2) + y.unsigned_abs().pow(2);
    let ([x, y], [along_x, along_y]) = (from(a), (b - a).to_array().map(i64::from));
    let (reach, length_squared) = (along_x * x + along_y * y, dot(b - a, b - a));
    let limit = u64::from(distance).pow(2);
    if reach <= 0 {
        square([x, y]) < limit
    } else if reach >= length_squared {
        square(from(b)) < limit
    } else {
        let height = u128::from((along_x * y - along_y * x).unsigned_abs());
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
