//! Exact distances between points.

use glam::IVec2;

use crate::exact::dot;

pub(super) fn distance_squared(a: IVec2, b: IVec2) -> i64 {
    dot(a - b, a - b)
}

pub(super) fn is_within(a: IVec2, b: IVec2, radius: u32) -> bool {
    distance_squared(a, b) as u64 <= u64::from(radius).pow(2)
}
