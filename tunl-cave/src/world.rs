//! The one logical world, and how its difficulty grows with x.

use crate::math::{clamp, lerp, max, min, sqrt};

/// The height of the world. y runs from 0 at the top to this at the bottom, on every screen.
pub const HEIGHT: f64 = 440.0;

/// The x where the world ends: hours of flight away.
pub const WORLD_END: f64 = 100_000_000.0;

/// The x where the deep features start: morphing waves, chambers, the speed pulse and boulders.
pub const DEEP_START: f64 = 9000.0;

/// The distance that scores one point.
pub const DISTANCE_PER_POINT: f64 = 60.0;

/// The radius of the ship.
pub const SHIP_RADIUS: f64 = 17.2;

/// The seconds that one [step](crate::Run::step) of a run stands for.
pub const TICK_SECONDS: f64 = 1.0 / 60.0;

/// The rock that always remains along the top and the bottom of the world.
pub(crate) const PADDING: f64 = HEIGHT / 55.0;

/// Where the first, quick ramp of difficulty ends.
pub(crate) const EARLY_END: f64 = 14_000.0;

/// The length of the second, slow ramp.
pub(crate) const LATE_LENGTH: f64 = 40_000.0;

/// Brings any value into the world. NaN counts as 0.
#[inline]
pub(crate) fn confine(x: f64) -> f64 {
    clamp(x, 0.0, WORLD_END)
}

pub(crate) fn score(distance: f64) -> u32 {
    (distance / DISTANCE_PER_POINT) as u32
}

/// From 0 to 1 over the first ramp.
#[inline]
pub(crate) fn early_progress(x: f64) -> f64 {
    if x < EARLY_END { sqrt(x * (1.0 / EARLY_END)) } else { 1.0 }
}

/// From 0 to 1 over the second ramp, and on from there.
#[inline]
pub(crate) fn late_progress(x: f64) -> f64 {
    max(x - EARLY_END, 0.0) * (1.0 / LATE_LENGTH)
}

/// A figure's values at the start, after the first ramp and after the second.
#[derive(Clone, Copy)]
pub(crate) struct Ramp(pub(crate) [f64; 3]);

impl Ramp {
    #[inline]
    pub(crate) fn at(self, x: f64) -> f64 {
        let [start, middle, end] = self.0;
        if x < EARLY_END {
            lerp(start, middle, early_progress(x))
        } else {
            lerp(middle, end, min(late_progress(x), 1.0))
        }
    }
}

/// The scroll speed a second, before the pulse and slow coins.
pub(crate) fn baseline_speed(x: f64) -> f64 {
    let overrun = 90.0 * sqrt(max(late_progress(x) - 1.0, 0.0));
    (Ramp([230.0, 400.0, 560.0]).at(x) + overrun) * (956.0 / 600.0)
}
