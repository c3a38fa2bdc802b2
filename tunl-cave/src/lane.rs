//! The free lane: a line that a ship can follow, and that every hazard leaves alone.

use core::f64::consts::FRAC_1_PI;

use crate::deep::Topic;
use crate::math::{clamp, lerp, smoothstep};
use crate::world::{HEIGHT, Ramp, baseline_speed};

/// The weave grows from nothing over this stretch, so that a run starts on the lane.
const WEAVE_START: f64 = 500.0;
const WEAVE_FADE: f64 = 1500.0;
/// The furthest that the lane goes from the middle of the world.
const WIDEST_SWING: Ramp = Ramp([120.0, 84.0, 60.0]);
/// Over the square of the speed, the swing that takes nearly all of gravity to follow.
const FLYABLE_SWING: f64 = 43_000_000.0;
/// The flyable swing at x = 100,000. Past that, less would leave boulders no room.
const LEAST_SWING: f64 = 39.0;
/// The sides that the lane may take at four apexes in a row, of which the first is a crest.
///
/// None goes against the wave at three in a row. In a narrow corridor the walls straighten a lane
/// that does, and it would leave a long empty channel.
const PHRASES: [[f64; 4]; 4] =
    [[UP, DOWN, DOWN, UP], [UP, UP, DOWN, DOWN], [UP, DOWN, DOWN, UP], [UP, DOWN, UP, DOWN]];
const UP: f64 = -1.0;
const DOWN: f64 = 1.0;

/// The corridor's slow wave at one x.
#[derive(Clone, Copy)]
pub(crate) struct Bend {
    pub(crate) amplitude: f64,
    pub(crate) angle: f64,
    /// The sine of the angle: near ±1 at an apex.
    pub(crate) swing: f64,
}

/// Follows half of each bend.
#[inline]
pub(crate) fn steady(bend: Bend) -> f64 {
    HEIGHT / 2.0 + 0.5 * (bend.amplitude * bend.swing)
}

/// Passes above or below the middle of the world at each apex, and stays within `room` of the slow wave.
///
/// It moves from one apex to the next as the wave does, so what holds at both holds between them.
#[inline]
pub(crate) fn weaving(seed: u32, x: f64, bend: Bend, room: f64) -> f64 {
    let speed = baseline_speed(x);
    let widest = clamp(FLYABLE_SWING / (speed * speed), LEAST_SWING, WIDEST_SWING.at(x));
    let fade = smoothstep((x - WEAVE_START) * (1.0 / WEAVE_FADE));
    let at_apex =
        |number, wave: f64| clamp(fade * widest * detour(seed, number), wave - room, wave + room);
    // The wave is highest at apexes with even numbers, and x lies between one of each sort.
    // Half of the caves start in the middle of a phrase.
    let passed = (bend.angle * FRAC_1_PI + 0.5) as u32 + 2 * (seed & 1);
    let crest = at_apex((passed + 1) & !1, -bend.amplitude);
    let trough = at_apex(passed | 1, bend.amplitude);
    HEIGHT / 2.0 + lerp(crest, trough, 0.5 + 0.5 * bend.swing)
}

/// From 0.7 to 1, up or down.
#[inline]
fn detour(seed: u32, apex: u32) -> f64 {
    let word = Topic::Weave.hash(seed, apex / 4, 0);
    let place = apex % 4;
    let size = lerp(0.7, 1.0, f64::from((word >> (7 * place)) & 127) / 127.0);
    size * PHRASES[(word >> 30) as usize][place as usize]
}
