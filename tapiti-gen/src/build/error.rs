//! Why what a game built was refused.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::floor::Floor;
use crate::validate::Violation;

/// A floor or a campaign that was put together breaks its rules.
///
/// ```
/// use tapiti_gen::build::{Area, LinkDraft, RoomDraft, Rules};
/// use tapiti_gen::{Floor, Role};
///
/// let mut floor = Floor::builder(Rules::tiles(12, 5));
/// let hall = floor.room(RoomDraft::new(Area::rect([1, 1], [3, 3])).name("hall").role(Role::Start));
/// let exit = floor.room(RoomDraft::new(Area::rect([4, 1], [3, 3])).name("exit").role(Role::Stairs));
/// floor.link(LinkDraft::portal(hall, exit));
/// assert_eq!(
///     floor.build().unwrap_err().to_string(),
///     r#"clearance (V2): no wall parts "hall" and "exit" at the tile [3, 1]"#,
/// );
/// ```
#[derive(Clone, PartialEq)]
pub struct BuildError {
    /// Never empty.
    pub(crate) violations: Vec<Violation>,
    pub(crate) floor: Option<Box<Floor>>,
}

impl BuildError {
    /// What is wrong.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// The floor as it was given, to draw and look at; none if its parts did not make one.
    pub fn floor(&self) -> Option<&Floor> {
        self.floor.as_deref()
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Violation::write_first(&self.violations, formatter)
    }
}

/// Leaves the floor out, so that `unwrap` prints a line and not a whole dungeon.
impl fmt::Debug for BuildError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("BuildError")
            .field("violations", &self.violations)
            .finish_non_exhaustive()
    }
}

impl core::error::Error for BuildError {}
