//! How the search lowers its standards for a unit that keeps failing.

use super::task::Task;

/// From this many failures on, a room may lie anywhere. Any sooner, corridors grow long.
const FAILURES_TO_STRAY: u32 = 2;

/// What one try at a unit may resort to.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How often the unit has failed before.
    pub(crate) failures: u32,
    /// The longest corridor that is straight.
    pub(crate) longest_straight: i32,
    /// The longest that bends.
    pub(crate) longest_bent: i32,
    /// How many free tiles must stay before a door that a room will need.
    pub(crate) porch: i32,
}

impl Effort {
    /// `spread` is the percentage by which rooms are spread.
    pub(crate) fn new(task: &Task<'_>, spread: i32, failures: u32) -> Self {
        let (plan, room, corridor) = (task.plan, task.room, *task.plan.corridor.end());
        // Each failure allows a third of a room more straight on, and half a room around bends.
        let (slack, growth) = (room * spread / 100, room * failures.min(64) as i32);
        let straight =
            corridor.max(plan.lattice.max_element() - 1) + slack + (growth / 3).min(2 * room);
        let bent = corridor + 3 * slack + (room + growth) / 2;
        let longest = plan.longest_corridor.unwrap_or(i32::MAX);
        Self {
            failures,
            longest_straight: straight.min(longest),
            longest_bent: bent.min(longest),
            // Over half a room deep; but now and then one tile, for a small room in a niche.
            porch: if failures % 4 == 3 { 1 } else { (room * 5 / 8).max(2) },
        }
    }

    /// Whether a room may lie where none of its links is straight.
    pub(crate) fn strays(self) -> bool {
        self.failures >= FAILURES_TO_STRAY
    }
}
