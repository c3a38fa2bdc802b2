//! A floor as a grid of square tiles, and what a tile game asks of that.

mod blocking;
mod contents;
mod distances;
mod entries;
mod fixtures;
mod grid;
mod mask;
mod sight;
mod signs;
mod tile;
mod walk;

pub use self::distances::Distances;
pub use self::fixtures::ItemTile;
pub use self::grid::Tiles;
pub use self::mask::WallMask;
pub use self::tile::{Tile, TileKind};
