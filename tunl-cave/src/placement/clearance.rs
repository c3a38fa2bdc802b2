//! How far hazards keep from the free lane.

use crate::corridor::{Section, Side};
use crate::object::SHOT_RADIUS;
use crate::world::SHIP_RADIUS;

impl Section {
    /// How far above or below the lane a disc's centre must stay.
    ///
    /// On a lane of slope m a disc reaches √(1 + m²) of its radius in y. This allows for a slope
    /// of 0.28; where the lane is steeper, the edition's slack is wider by more than the rest.
    pub(super) fn clearance(&self, radius: f64) -> f64 {
        self.slack + 1.04 * (SHIP_RADIUS + radius)
    }

    /// The same for a shot where it passes the ship. As the ship sees it, its slope is below 0.9.
    pub(super) fn shot_clearance(&self) -> f64 {
        self.slack + 1.35 * (SHIP_RADIUS + SHOT_RADIUS)
    }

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
