//! A floor as a map for the Tiled editor.

mod objects;
mod tileset;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::{Value, json};

use self::tileset::KINDS;
use crate::floor::Floor;
use crate::view::{TileKind, Tiles, ViewError};

/// A floor in the JSON map format of the [Tiled](https://www.mapeditor.org) editor, with the
/// picture of its tileset.
///
/// The format cannot hold a picture, so a map is two files in one folder; `save` writes both.
///
/// The layer `tiles` has the numbers 1 to 5 for rock, wall, floor, door and locked door. The layer
/// `objects` is in the floor's own pixels:
///
/// | Type | Form | Properties |
/// |---|---|---|
/// | `room` | Polygon | `room`, `role`, `shape`, `depth`, `items` |
/// | `door` | Line | `room`, `corridor`, `locked`, `lock`, `leads_to_stairs` |
/// | `start`, `stairs` | Point | `room` |
/// | `item` | Point | `room`, `item` |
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

/// An object with one member that is kept out of [`Value`], which takes 32 bytes for a number.
#[derive(serde::Serialize)]
struct TileLayer {
    #[serde(flatten)]
    rest: Value,
    data: Vec<u8>,
}

#[derive(serde::Serialize)]
struct Map {
    #[serde(flatten)]
    rest: Value,
    layers: (TileLayer, Value),
}

impl TiledMap {
    fn new(floor: &Floor, tiles: &Tiles) -> Self {
        let (size, width, height) = (tiles.tile_size(), tiles.width(), tiles.height());
        let tileset_name = format!("tapiti-tiles-{size}.png");
        let kinds: Vec<_> =
            (0..).zip(KINDS).map(|(id, it)| json!({ "id": id, "type": it })).collect();
        let data = tiles.iter().map(|(_, tile)| match tile.kind() {
            TileKind::Door if !tile.lock().is_empty() => 5,
            kind => kind as u8 + 1,
        });
        let tile_layer = TileLayer {
            rest: json!({
                "type": "tilelayer", "id": 1, "name": "tiles", "x": 0, "y": 0,
                "width": width, "height": height, "opacity": 1, "visible": true,
            }),
            data: data.collect(),
        };
        let objects = objects::of(floor);
        let rest = json!({
            "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
            "infinite": false, "width": width, "height": height, "tilewidth": size, "tileheight": size,
            "nextlayerid": 3, "nextobjectid": objects.len() + 1,
            "properties": [objects::property("seed", format!("{}", floor.seed))],
            "tilesets": [{
                "firstgid": 1, "name": "tapiti", "image": tileset_name,
                "imagewidth": size * KINDS.len() as u32, "imageheight": size,
                "tilewidth": size, "tileheight": size, "margin": 0, "spacing": 0,
                "tilecount": KINDS.len(), "columns": KINDS.len(), "tiles": kinds,
            }],
        });
        let mut object_layer = json!({
            "type": "objectgroup", "id": 2, "name": "objects", "x": 0, "y": 0,
            "draworder": "index", "opacity": 1, "visible": true,
        });
        object_layer["objects"] = objects.into();
        let json = serde_json::to_string(&Map { rest, layers: (tile_layer, object_layer) });
        let json = json.expect("objects with text for keys can always be written");
        Self { json, tileset_name, tileset_png: tileset::png(size) }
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
        let path = folder.as_ref().join(&self.tileset_name);
        if path.try_exists()? { Ok(()) } else { std::fs::write(path, &self.tileset_png) }
    }
}
