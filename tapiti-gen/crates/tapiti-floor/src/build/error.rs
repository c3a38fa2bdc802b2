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
pub struct BuildError<F = Floor> {
    /// Never empty.
    violations: Vec<Violation>,
    floor: Option<Box<F>>,
}

impl<F> BuildError<F> {
    /// One fault, of parts that do not make a floor.
    pub fn new(violation: Violation) -> Self {
        Self { violations: [violation].into(), floor: None }
    }

    /// Passes what has no violations.
    ///
    /// # Errors
    ///
    /// With the violations, if there are any.
    pub fn check(violations: Vec<Violation>) -> Result<(), Self> {
        if violations.is_empty() { Ok(()) } else { Err(Self { violations, floor: None }) }
    }

    /// The floor, if it has no violations.
    ///
    /// # Errors
    ///
    /// With the violations and the floor, if there are any.
    pub fn unless_valid(violations: Vec<Violation>, floor: F) -> Result<F, Self> {
        match Self::check(violations) {
            Ok(()) => Ok(floor),
            Err(error) => Err(Self { floor: Some(floor.into()), ..error }),
        }
    }

    /// The same error, with its floor as another type.
    pub fn map<G>(self, convert: impl FnOnce(F) -> G) -> BuildError<G> {
        BuildError { violations: self.violations, floor: self.floor.map(|it| convert(*it).into()) }
    }

    /// Gives up the violations and the [floor](Self::floor).
    ///
    /// # Errors
    ///
    /// With itself, if it has no floor.
    pub fn into_floor(self) -> Result<(Vec<Violation>, F), Self> {
        match self.floor {
            Some(floor) => Ok((self.violations, *floor)),
            None => Err(self),
        }
    }

    /// What is wrong.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// The floor as it was given, to draw and look at; none if its parts did not make one.
    pub fn floor(&self) -> Option<&F> {
        self.floor.as_deref()
    }
}

/// Writes the first few violations, and how many more there are.
impl<F> fmt::Display for BuildError<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SEPARATORS: [&str; 3] = ["", "; ", "; "];
        for (violation, separator) in self.violations.iter().zip(SEPARATORS) {
            write!(formatter, "{separator}{violation}")?;
        }
        match self.violations.len().saturating_sub(SEPARATORS.len()) {
            0 => Ok(()),
            more => write!(formatter, "; and {more} more"),
        }
    }
}

/// Leaves the floor out, so that `unwrap` prints a line and not a whole dungeon.
impl<F> fmt::Debug for BuildError<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("BuildError")
            .field("violations", &self.violations)
            .finish_non_exhaustive()
    }
}

impl<F> core::error::Error for BuildError<F> {}
