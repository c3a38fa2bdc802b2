//! What the unit tests share.

use crate::{Cave, Day};

/// The caves of so many days from the start of 2026.
pub(crate) fn caves(count: i32) -> impl Iterator<Item = Cave> {
    let first = Day::from_ymd(2026, 1, 1).unwrap();
    (0..count).map(move |days| Cave::daily(first.add_days(days).unwrap()))
}

/// Positions over every ramp, and a few far beyond.
pub(crate) fn depths() -> impl Iterator<Item = f64> {
    let near = (0..1500).map(|step| f64::from(step) * 97.3);
    near.chain((0..100).map(|step| f64::from(step) * 999_331.7))
}
