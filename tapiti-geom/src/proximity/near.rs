//! Pairs within a radius, by sweeping along horizontal bands.

use alloc::vec::Vec;
use glam::IVec2;

use super::distance::is_within;
use crate::MAX_COORDINATE;

/// Every pair at most `radius` apart, in no set order.
pub(super) fn pairs(points: &[IVec2], radius: u32) -> Vec<[u32; 2]> {
    // No two points are further apart, and a key plus or minus this stays clear of other bands.
    let radius = radius.min(4 * MAX_COORDINATE as u32);
    let (reach, next_band) = (i64::from(radius), 1 << 32);

    // Bands are as high as the radius, so a pair lies in one band or in two that touch.
    let key = |point: IVec2| {
        let band = (point.y + MAX_COORDINATE) as u32 / radius.max(1);
        i64::from(band) * next_band + i64::from(point.x)
    };
    let mut swept: Vec<_> = points.iter().zip(0..).map(|(&at, i)| (key(at), at.y, i)).collect();
    swept.sort_unstable_by_key(|entry| entry.0);

    let mut pairs = Vec::with_capacity(4 * points.len());
    let mut below = 0;
    for (rank, &(key, y, index)) in swept.iter().enumerate() {
        while swept.get(below).is_some_and(|other| other.0 < key + next_band - reach) {
            below += 1;
        }
        for (first, last_key) in [(rank + 1, key + reach), (below, key + next_band + reach)] {
            for other in swept[first..].iter().take_while(|other| other.0 <= last_key) {
                // The low half of a key is x. Taking a pair back costs less than a branch.
                let (a, b) = (IVec2::new(key as i32, y), IVec2::new(other.0 as i32, other.1));
                pairs.push([index, other.2]);
                pairs.truncate(pairs.len() - usize::from(!is_within(a, b, radius)));
            }
        }
    }
    pairs
}
