//! How the search lowers its standards for a unit that keeps failing.

use super::plan::Plan;

/// What one try at a unit may resort to.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How often the unit has failed before.
    pub(super) failures: u32,
    /// The longest corridor that is straight.
    pub(super) longest_straight: i32,
    /// The longest that bends.
    pub(super) longest_bent: i32,
    /// How many free tiles must stay before a door that a room will need.
    pub(super) porch: i32,
}

impl Effort {
    /// `room` is the width of a typical room, and `spread` a percentage by which loops are widened.
    pub(super) fn new(plan: &Plan<'_>, room: i32, spread: i32, failures: u32) -> Self {
        let (liked, slack) = (*plan.corridor.end(), room * spread / 100);
        let growth = room * failures.min(64) as i32;
        let longest = plan.longest_corridor.unwrap_or(i32::MAX);
        let least_straight = liked.max(plan.lattice.max_element() - 1);
        Self {
            failures,
            longest_straight: (least_straight + slack + (growth / 3).min(2 * room)).min(longest),
            longest_bent: (liked + 3 * slack + room * 4 / 4 + growth * 4 / 4).min(longest),
            porch: if failures % 4 == 3 { 1 } else { 3 },
        }
    }

    /// Whether a room may lie where none of its links is straight.
    pub(super) fn strays(self) -> bool {
        self.failures >= 2
    }
}
