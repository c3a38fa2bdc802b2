//! The free lane: a ship within [`SLACK`] of it, up or down, touches no hazard.

use crate::corridor::{Section, Side};
use crate::object::SHOT_RADIUS;
use crate::world::SHIP_RADIUS;

pub(super) const SLACK: f64 = 12.0;

/// How far above or below the lane a disc's centre must stay.
///
/// The lane's slope m is below 0.28, and a disc on it reaches √(1 + m²) of its radius in y.
pub(super) const fn clearance(radius: f64) -> f64 {
    SLACK + 1.04 * (SHIP_RADIUS + radius)
}

/// The same for a shot where it passes the ship. As the ship sees it, its slope is below 0.9.
pub(super) const SHOT_CLEARANCE: f64 = SLACK + 1.35 * (SHIP_RADIUS + SHOT_RADIUS);

impl Section {
    /// The distance from a wall to the lane.
    pub(super) fn room(&self, side: Side) -> f64 {
        (self.lane - self.walls.wall(side)) * side.inward()
    }

    /// Where something that wants to be at `y` may go, best first: there, or as near as the lane
    /// allows; then just across the lane.
    pub(super) fn beside_lane(&self, y: f64, clearance: f64) -> [f64; 2] {
        let away = if y < self.lane { -clearance } else { clearance };
        let nearest = if (y - self.lane).abs() < clearance { self.lane + away } else { y };
        [nearest, self.lane - away]
    }
}
