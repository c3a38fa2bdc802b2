//! The plain map, which needs one picture.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::UVec2;

use super::json::Json;
use super::map::{Body, Map};
use super::objects::{self, property};
use super::{layers, sprites, tilesets};
use crate::floor::Floor;
use crate::recipe::art::Layer;
use crate::view::{Tiles, ViewError};

/// A floor in the JSON map format of the [Tiled](https://www.mapeditor.org) editor, with the
/// picture of its tileset.
///
/// It is a plain one; a [`TiledExport`](crate::export::TiledExport) has more layers, and is TMX too.
/// The format cannot hold a picture, so a map is two files in one folder; `save` writes both.
///
/// The layer `tiles` has the numbers 1 to 5 for rock, wall, floor, door and locked door. The layer
/// `objects` is in the floor's own pixels:
///
/// | Type | Form | Properties |
/// |---|---|---|
/// | `room` | Polygon | `room`, `role`, `shape`, `depth`, `items`; `tags`, `difficulty`, `zone`, `pattern` and `template_name` where it has them |
/// | `door` | Line | `room`, `corridor`, `locked`, `lock`, `leads_to_stairs` |
/// | `start`, `stairs` | Point | `room` |
/// | `item` | Point | `room`, `item`, `kind`; `requires` where it has a need |
/// | `furniture` | Ellipse | `room`, `kind` |
///
/// `items` and `lock` are lists such as `key 0, switch 1`. The map has the property `seed`, as text.
/// Later releases may add properties and objects, and redraw the picture.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let map = floor.tiled_of(16)?;
/// assert_eq!(map.tileset_name(), "tapiti-tiles-16.png");
/// assert!(map.json().contains(map.tileset_name()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
pub struct TiledMap {
    json: String,
    tileset_name: String,
    tileset_png: Vec<u8>,
}

impl Floor {
    /// Its [`tiles`](Self::tiles) and everything on them, as a map for Tiled.
    ///
    /// # Errors
    ///
    /// As [`tiles`](Self::tiles).
    #[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
    pub fn tiled(&self) -> Result<TiledMap, ViewError> {
        Ok(TiledMap::new(self, &self.tiles()?))
    }

    /// Like [`tiled`](Self::tiled), with tiles `size` pixels wide.
    ///
    /// # Errors
    ///
    /// As [`tiles_of`](Self::tiles_of).
    #[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
    pub fn tiled_of(&self, size: u32) -> Result<TiledMap, ViewError> {
        Ok(TiledMap::new(self, &self.tiles_of(size)?))
    }
}

/// The layers `tiles` and `objects`, on a map whose tiles are `tile_size` pixels wide.
pub(super) fn map(floor: &Floor, tiles: &Tiles, tile_size: u32) -> Map {
    let mut map = Map {
        size: UVec2::new(tiles.width(), tiles.height()),
        tile_size,
        properties: vec![property("seed", floor.seed.to_string())],
        tilesets: vec![tilesets::plain(tile_size)],
        layers: vec![(Layer::named("tiles"), Body::Own(layers::plain(tiles)))],
        object_count: 0,
        paths: BTreeMap::new(),
    };
    let scale = f64::from(tile_size) / f64::from(tiles.tile_size());
    let objects = map.numbered(objects::parts(floor, tiles), scale);
    map.layers.push((Layer::named("objects"), objects));
    map
}

impl TiledMap {
    fn new(floor: &Floor, tiles: &Tiles) -> Self {
        let size = tiles.tile_size();
        Self {
            json: Json(&map(floor, tiles, size)).to_string(),
            tileset_name: tilesets::plain_name(size),
            tileset_png: sprites::plain_png(size),
        }
    }

    /// The text of the `.tmj` file.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The name of the file, in the map's folder, that the map takes its tileset from.
    pub fn tileset_name(&self) -> &str {
        &self.tileset_name
    }

    /// The bytes of that file: five plain tiles in a row, to be painted over.
    pub fn tileset_png(&self) -> &[u8] {
        &self.tileset_png
    }

    /// Writes the map to `path`, and [its tileset](Self::save_tileset) beside it.
    ///
    /// # Errors
    ///
    /// If a file cannot be written.
    #[cfg(feature = "std")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        std::fs::write(&path, &self.json)?;
        self.save_tileset(path.as_ref().with_file_name(""))
    }

    /// Writes the tileset into `folder`. A file that is already there is kept, since it may have been
    /// painted over.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    #[cfg(feature = "std")]
    pub fn save_tileset(&self, folder: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        super::files::write_if_absent(&folder.as_ref().join(&self.tileset_name), &self.tileset_png)
    }
}
