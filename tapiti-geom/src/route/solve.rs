//! The I, L and Z routes between two doors.

use glam::IVec2;

use super::{Route, is_bend};
use crate::error::in_range;
use crate::exact::cross;
use crate::{Direction, Door, Gauge};

/// Each of these gives `None` unless every segment is at least the gauge's shortest, and the run
/// from each door is at least its exit and leaves a bend clear of the wall.
impl Route {
    /// The I route: straight from one door to another that faces it.
    #[inline]
    pub fn straight(from: Door, to: Door, gauge: &Gauge) -> Option<Self> {
        let steps = from.steps_to_face(to)?;
        let mut route = Self::starting_at(from.position);
        route.push(from.direction, to.position);
        (steps >= gauge.along(from.direction).run).then_some(route)
    }

    /// The L route, which bends where the lines from the two doors meet.
    ///
    /// There is none where they meet on half a pixel.
    #[inline]
    pub fn one_bend(from: Door, to: Door, gauge: &Gauge) -> Option<Self> {
        let (first, last) = (from.direction, to.direction.opposite());
        if !is_bend(first, last) {
            return None;
        }
        let [out, back] = resolve(to.position - from.position, first, last)?;
        if out < gauge.along(first).run || back < gauge.along(last).run {
            return None;
        }
        let mut route = Self::starting_at(from.position);
        route.push(first, in_range(from.position + first.step() * out).ok()?);
        route.push(last, to.position);
        Some(route)
    }

    /// The Z or U route whose middle segment runs in `middle`.
    ///
    /// Its first segment is half-way between the shortest and the longest that work, rounded down,
    /// which centres a Z between its doors. A U, which has no longest, keeps as close to its doors
    /// as it can. There is none where that puts the second bend on half a pixel, or where the route
    /// would [double back](Self::doubles_back).
    #[inline]
    pub fn two_bends(from: Door, to: Door, middle: Direction, gauge: &Gauge) -> Option<Self> {
        let (first, last) = (from.direction, to.direction.opposite());
        if !is_bend(first, middle) || !is_bend(middle, last) {
            return None;
        }
        // With a first segment of t steps, each of the others is (offset − t·slope) / 2.
        let offsets = resolve((to.position - from.position) * 2, middle, last)?;
        let slopes = if first == last { [0, 2] } else { resolve(first.step() * 2, middle, last)? };
        let least = [gauge.along(middle).segment, gauge.along(last).run];
        let (mut shortest, mut longest) = (gauge.along(first).run, i32::MAX);
        for ((offset, slope), least) in offsets.into_iter().zip(slopes).zip(least) {
            // A slope is ±1, ±2 or ±4, so shifts divide by it, rounding down.
            let (spare, shift) = (offset - 2 * least, slope.trailing_zeros());
            match slope.signum() {
                1 => longest = longest.min(spare >> shift),
                -1 => shortest = shortest.max(-(spare >> shift)),
                _ if spare < 0 => return None,
                _ => {}
            }
        }
        if shortest > longest {
            return None;
        }
        let out = match longest {
            i32::MAX => gauge.snapped_run(shortest + gauge.snap().unwrap_or(1) as i32 - 1),
            _ => gauge.snapped_run(shortest.midpoint(longest)),
        };
        let across = offsets[0] - out * slopes[0];
        if out < shortest || across % 2 != 0 {
            return None;
        }
        let bend = in_range(from.position + first.step() * out).ok()?;
        let mut route = Self::starting_at(from.position);
        route.push(first, bend);
        route.push(middle, in_range(bend + middle.step() * (across / 2)).ok()?);
        route.push(last, to.position);
        (first != last.opposite() || !route.doubles_back(gauge)).then_some(route)
    }
}

/// The whole steps along two directions, not parallel, that add up to `offset`.
#[inline]
fn resolve(offset: IVec2, first: Direction, second: Direction) -> Option<[i32; 2]> {
    let (first, second) = (first.step(), second.step());
    // ±1, or ±2 between two diagonals.
    let determinant = cross(first, second) as i32;
    let steps = [cross(offset, second), cross(first, offset)].map(|n| n as i32);
    let halved = i32::from(determinant.abs() == 2);
    (steps[0] & halved == 0).then(|| steps.map(|n| (n >> halved) * determinant.signum()))
}
