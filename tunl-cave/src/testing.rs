//! What the unit tests share.

use crate::cave::Cave;
use crate::day::Day;
use crate::edition::Edition;
use crate::object::ObjectKind;
use crate::random::{Stream, unit};
use crate::tuning::Game;

/// The caves of so many days from the start of 2026.
pub(crate) fn days(edition: Edition, count: i32) -> impl Iterator<Item = Cave> {
    let first = Day::from_ymd(2026, 1, 1).unwrap();
    (0..count).map(move |days| Cave::daily(first.add_days(days).unwrap()).with_edition(edition))
}

/// The same in both editions.
pub(crate) fn caves(count: i32) -> impl Iterator<Item = Cave> {
    days(Edition::One, count).chain(days(Edition::Two, count))
}

/// Caves whose tuning is at each of the 64 corners of its ranges, and then anywhere within them.
pub(crate) fn tuned_caves(count: u32) -> impl Iterator<Item = Cave> {
    (0..count).map(|seed| {
        let factor = |index: u32, range: core::ops::RangeInclusive<f64>| {
            let corner = f64::from((seed >> index) & 1);
            let share = if seed < 64 { corner } else { unit(Stream::new(seed).get(index)) };
            range.start() * (1.0 - share) + range.end() * share
        };
        let mut game = Game::new("Sweep").unwrap().with_gap(factor(0, Game::GAP_RANGE)).unwrap();
        for (index, &kind) in (1..).zip(ObjectKind::ALL) {
            game = game.with_density(kind, factor(index, Game::DENSITY_RANGE)).unwrap();
        }
        Cave::from_seed(seed).with_game(&game)
    })
}
/// Positions over every ramp, and a few far beyond.
pub(crate) fn depths() -> impl Iterator<Item = f64> {
    let near = (0..1500).map(|step| f64::from(step) * 97.3);
    near.chain((0..100).map(|step| f64::from(step) * 999_331.7))
}
