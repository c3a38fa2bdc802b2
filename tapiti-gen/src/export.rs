//! A floor as pictures, and as files for other programs.
//!
//! | To get | Call | Feature |
//! |---|---|---|
//! | A diagram in colour | `floor.svg()` | `svg` |
//! | A map in ink with a key, or the players' version of it | `floor.ink()` | `svg` |
//! | That version with its walls and doors, for a virtual tabletop | `floor.battle_map()` | `svg` |
//! | Many floors side by side | `ContactSheet` | `svg` |
//! | A map for the Tiled editor | `floor.tiled_export(None)` | `tiled` |

#[cfg(feature = "svg")]
pub(crate) mod ink;
#[cfg(feature = "svg")]
mod layout;
#[cfg(any(feature = "svg", feature = "tiled"))]
mod meaning;
#[cfg(feature = "svg")]
mod sheet;
#[cfg(feature = "svg")]
pub(crate) mod svg;
#[cfg(any(feature = "svg", feature = "tiled"))]
mod text;
#[cfg(feature = "tiled")]
pub(crate) mod tiled;

#[cfg(feature = "svg")]
pub use self::ink::{BattleMap, Ink};
#[cfg(feature = "svg")]
pub use self::sheet::ContactSheet;
#[cfg(feature = "tiled")]
pub use self::tiled::TiledExport;
