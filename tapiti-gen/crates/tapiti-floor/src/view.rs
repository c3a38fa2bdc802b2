//! A floor in the forms that a game uses: tiles, walls, triangles, queries and the scene.

mod cut;
mod error;
mod lookup;
#[cfg(feature = "mesh")]
mod mesh;
mod pieces;
pub(crate) mod scene;
mod scene_making;
mod spawn;
mod tiles;

pub use self::error::ViewError;
pub use self::lookup::Lookup;
#[cfg(feature = "mesh")]
pub use self::mesh::Mesh;
pub use self::tiles::{Distances, ItemTile, Tile, TileKind, Tiles, WallMask};
