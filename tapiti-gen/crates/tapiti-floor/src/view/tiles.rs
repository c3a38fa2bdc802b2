//! A floor as a grid of square tiles, and what a tile game asks of that.

mod blocking;
mod contents;
mod distances;
mod entries;
mod grid;
mod mask;
mod sight;
mod signs;
mod things;
mod tile;
mod walk;

pub use self::distances::Distances;
pub use self::grid::Tiles;
pub use self::mask::WallMask;
pub use self::things::ItemTile;
pub use self::tile::{Tile, TileKind};
