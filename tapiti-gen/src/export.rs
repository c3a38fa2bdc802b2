//! A floor as pictures, and as files for other programs.
//!
//! | To get | Call | Feature |
//! |---|---|---|
//! | A diagram in colour | `floor.svg()` | `svg` |
//! | A map in ink with a key, or the players' version of it | `floor.ink()` | `svg` |
//! | That map as pages to print | `floor.ink()?.pages(paper)` | `svg` |
//! | That map with its walls and doors, for a virtual tabletop | `floor.battle_map()` | `svg` |
//! | Many floors side by side | `ContactSheet` | `svg` |
//! | A map for the Tiled editor | `floor.tiled_export(None)` | `tiled` |

#[cfg(feature = "tiled")]
#[doc(inline)]
pub use tapiti_export::TiledExport;
#[cfg(feature = "svg")]
#[doc(inline)]
pub use tapiti_export::{BattleMap, ContactSheet, Ink, KeyText, Overview, Paper, RoomNote, Symbol};

#[cfg(any(feature = "svg", feature = "tiled"))]
use crate::{Floor, ViewError};

#[cfg(feature = "svg")]
impl Floor {
    /// A picture of it: one wall around everything, with roles, items, terrain and every gate.
    pub fn svg(&self) -> crate::Svg<'_> {
        crate::Svg::new(self)
    }

    /// A drawing of it in ink.
    ///
    /// # Errors
    ///
    /// As [`tiles`](tapiti_floor::Floor::tiles).
    pub fn ink(&self) -> Result<Ink<'_>, ViewError> {
        Ink::new(self)
    }

    /// A drawing of it for a virtual tabletop, with its walls, pillars and doors.
    ///
    /// # Errors
    ///
    /// As [`tiles`](tapiti_floor::Floor::tiles).
    pub fn battle_map(&self) -> Result<BattleMap<'_>, ViewError> {
        BattleMap::new(self)
    }
}

#[cfg(feature = "tiled")]
impl Floor {
    /// Its tiles and everything on them, as a map for Tiled with a tileset that looks like a dungeon.
    ///
    /// The tiles are [those of that size](tapiti_floor::Floor::tiles_of), or without one its own.
    ///
    /// # Errors
    ///
    /// As [`TiledExport::new`].
    pub fn tiled_export(&self, tile_size: Option<u32>) -> Result<TiledExport, ViewError> {
        TiledExport::new(self, self.recipe().templates(), tile_size, |_| Default::default())
    }

    /// [`tiled_export`](Self::tiled_export) with its own tiles.
    ///
    /// # Errors
    ///
    /// As [`TiledExport::new`].
    pub fn tiled(&self) -> Result<TiledExport, ViewError> {
        self.tiled_export(None)
    }
}
