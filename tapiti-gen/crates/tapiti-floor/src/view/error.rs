//! Why a view could not be made.

use alloc::boxed::Box;

use crate::rules::MAX_TILES;
use crate::validate::Violation;

/// Why a floor could not be turned into tiles, walls, triangles or a lookup.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// assert_eq!(
///     floor.tiles_of(100).unwrap_err().to_string(),
///     "tiles of 100 pixels cannot keep this floor's connections; use tiles of 16",
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// Its rooms and corridors do not fit together, which only a floor that was loaded
    /// or that came in an error can do.
    #[error("the floor is not valid: {0}")]
    Invalid(Box<Violation>),
    /// Tiles of this size would close a way that the floor has, or open one that it has not.
    #[error("tiles of {size} pixels cannot keep this floor's connections; use tiles of {works}")]
    TileSize {
        /// The size that was asked for.
        size: u32,
        /// The size that [`Floor::tiles`](crate::Floor::tiles) chooses, which works.
        works: u32,
    },
    /// The floor's things have no place on tiles of this size, since it is not made of tiles.
    #[error("this floor's things stand on tiles of {works} pixels, not {size}; use that size")]
    #[non_exhaustive]
    Stocked {
        /// The size that was asked for.
        size: u32,
        /// The size of the floor's own tiles.
        works: u32,
    },
    /// There would be more than [`Tiles::MAX_TILES`](crate::Tiles::MAX_TILES).
    #[error(
        "tiles of {size} pixels would number {count}, but there may be at most {}; use larger tiles or a smaller floor",
        MAX_TILES
    )]
    #[non_exhaustive]
    TooManyTiles {
        /// The size that was asked for, or that the floor needs.
        size: u32,
        /// How many there would be.
        count: u64,
    },
    /// Its corridors or the rock between them are only a pixel or two wide, or a room has hundreds
    /// of doors.
    #[error("the floor is too finely detailed; use wider corridors and more clearance")]
    TooFine,
    /// Only portals join some of its parts, so its walls are more than one outline.
    #[error("only portals join the floor's {count} parts; take an outline for each from `islands`")]
    #[non_exhaustive]
    Islands {
        /// How many parts there are.
        count: usize,
    },
}

impl From<Violation> for ViewError {
    fn from(violation: Violation) -> Self {
        Self::Invalid(Box::new(violation))
    }
}
