//! W routes: a plainer route with more bends worked into it.

use glam::IVec2;
use smallvec::SmallVec;

use super::Route;
use crate::{Direction, Gauge};

/// Each of these keeps both doors, and gives `None` where the result would have too many bends or
/// a segment too short, or would double back on itself.
impl Route {
    /// Swings the middle of the longest segment aside and back, in four more bends.
    ///
    /// It leaves by a `turn` of ±1 or ±2 eighths, clockwise if positive, and goes aside by about
    /// the gauge's width plus its clearance. The segment, which is the first of those with the most
    /// steps, must be horizontal or vertical.
    ///
    /// ```
    /// use tapiti_geom::{Gauge, IVec2, Route};
    ///
    /// let straight = Route::new(&[IVec2::ZERO, IVec2::new(300, 0)])?;
    /// let bulge = straight.bulged(2, &Gauge::new(32, 16)?).unwrap();
    /// assert_eq!(bulge.points()[1..5], [[100, 0], [100, 48], [200, 48], [200, 0]].map(IVec2::from));
    /// # Ok::<(), tapiti_geom::GeometryError>(())
    /// ```
    pub fn bulged(&self, turn: i32, gauge: &Gauge) -> Option<Self> {
        let longest = (0..=self.bends()).rev().max_by_key(|&i| self.steps(i))?;
        let (along, steps) = (self.headings[longest], self.steps(longest));
        if along.is_diagonal() || !matches!(turn, -2 | -1 | 1 | 2) {
            return None;
        }
        let (out, back) = (along.turned(turn), along.turned(-turn));
        let sizes = gauge.along(along);
        let depth = gauge.whole_tiles(sizes.half_width + sizes.inset.max(sizes.segment - 1));
        let ramps = if out.is_diagonal() { 2 * depth } else { 0 };
        let lead = match longest {
            0 => gauge.snapped_run((steps - ramps) / 3),
            _ => gauge.whole_tiles((steps - ramps) / 3),
        };
        let top = gauge.whole_tiles((steps - ramps) / 3);
        if lead <= 0 || top <= 0 {
            return None;
        }
        let mut at = self.points[longest];
        let corners = [(along, lead), (out, depth), (along, top), (back, depth)].map(|(to, n)| {
            at += to.step() * n;
            at
        });
        self.with_corners(longest + 1..longest + 1, &corners, gauge)
    }

    /// Folds the first right angle between a horizontal and a vertical segment inward, into a
    /// stair of three bends.
    pub fn stepped(&self, gauge: &Gauge) -> Option<Self> {
        let is_square = |pair: &[Direction]| !pair[0].is_diagonal() && !pair[1].is_diagonal();
        let before = self.headings().windows(2).position(is_square)?;
        let [back, ahead] = [before, before + 1]
            .map(|i| self.headings[i].step() * gauge.whole_tiles(self.steps(i) / 2));
        let corner = self.points[before + 1];
        let corners = [corner - back, corner - back + ahead, corner + ahead];
        self.with_corners(before + 1..before + 2, &corners, gauge)
    }

    fn with_corners(
        &self,
        replaced: core::ops::Range<usize>,
        corners: &[IVec2],
        gauge: &Gauge,
    ) -> Option<Self> {
        let mut points = SmallVec::<[IVec2; 12]>::from_slice(&self.points()[..replaced.start]);
        points.extend_from_slice(corners);
        points.extend_from_slice(&self.points()[replaced.end..]);
        let route = Self::new(&points).ok()?;
        let long_enough = (0..=route.bends()).all(|i| {
            let sizes = gauge.along(route.headings[i]);
            route.steps(i) >= if i == 0 || i == route.bends() { sizes.run } else { sizes.segment }
        });
        (long_enough && route.ends() == self.ends() && !route.doubles_back(gauge)).then_some(route)
    }
}
