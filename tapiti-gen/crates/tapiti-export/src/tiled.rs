//! A floor as a map for the Tiled editor.
//!
//! `layers`, `objects` and `artwork` make one description of the map. `elements` turns its parts into
//! the elements of Tiled's formats, which `json` and `tmx` write one at a time.

mod artwork;
mod elements;
#[cfg(feature = "std")]
mod files;
mod json;
mod layers;
mod map;
mod objects;
mod png;
mod sprites;
mod tilesets;
mod tmx;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use tapiti_core::OrdMap;
use tapiti_floor::{Floor, Tiles, ViewError};
use tapiti_geom::{IVec2, UVec2};
use tapiti_rooms::Template;
use tapiti_rooms::art::{Figure, Layer, Object, Property};

use self::map::{Body, Map};
pub use self::objects::property;

/// A floor as a map for the [Tiled](https://www.mapeditor.org) editor, to be written as TMX or as
/// JSON. Either is written as it is displayed, so even the largest is never held in memory.
///
/// | Layer | Holds |
/// |---|---|
/// | `tiles` | The numbers 1 to 5, for rock, wall, floor, door and locked door |
/// | `dungeon` | Floor, and each wall's [piece](tapiti_floor::WallMask::piece), with collision shapes |
/// | `features` | Terrain, furniture, doors, stairs, portals and items, as tiles |
/// | The artist's | The layers of rooms that were drawn in Tiled, mirrored and turned with them |
/// | `objects` | Rooms, doorways, the start, the stairs, items and furniture |
/// | `things` | Gates, portals, markers and terrain, as objects; and what joins a campaign's floors |
///
/// All that cannot be walked collides in `dungeon` or `features`, under an artist's tiles too.
/// The manual's page on exports lists the tiles and the objects' properties. Later releases may add
/// layers, objects and properties, and redraw the pictures.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
/// let map = floor.tiled_export(None)?;
/// let tmx = map.tmx().to_string();
/// for (name, png) in map.pictures() {
///     assert!(tmx.contains(&name) && png.starts_with(b"\x89PNG"));
/// }
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
pub struct TiledExport(Map);

/// What a campaign adds to the map of one of its floors.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// Of the map.
    pub properties: Vec<Property>,
    /// Objects for the layer `things`, each with its class and its tile.
    pub points: Vec<(&'static str, IVec2, Vec<Property>)>,
}

impl TiledExport {
    /// A floor's tiles and everything on them, with a tileset that looks like a dungeon.
    ///
    /// The tiles are [those of that size](Floor::tiles_of), or without one [its own](Floor::tiles).
    /// A copy of one of `rooms` that was drawn in Tiled shows as it was drawn.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles_of`]. A floor with rooms that were drawn in Tiled takes no size but its own,
    /// and its map has the artist's.
    pub fn new(
        floor: &Floor,
        rooms: &[Template],
        tile_size: Option<u32>,
        extras: impl FnOnce(&Tiles) -> Extras,
    ) -> Result<Self, ViewError> {
        let tiles = tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?;
        let drawn = artwork::drawn_rooms(floor, rooms);
        let (size, works) = (tiles.tile_size(), floor.gauge().width());
        if !drawn.is_empty() && size != works {
            return Err(ViewError::TileSize { size, works });
        }
        let map_size = drawn.first().map_or(size, |room| room.art.tile_size.max(1).into());
        let scale = f64::from(map_size) / f64::from(size);
        let Extras { properties, points } = extras(&tiles);
        let tile_layer = |name, numbers| (Layer::named(name), Body::Own(numbers));
        // Godot's importer takes a text of digits for an `i64`, which half of all seeds overflow.
        let seed = floor.seed();
        let seeds =
            [property("seed", seed.to_string()), property("seed_hex", format!("{seed:#x}"))];
        let mut map = Map {
            size: UVec2::new(tiles.width(), tiles.height()),
            tile_size: map_size,
            properties: seeds.into_iter().chain(properties).collect(),
            tilesets: vec![tilesets::plain(map_size), tilesets::dungeon(map_size)],
            layers: vec![
                tile_layer("tiles", layers::plain(&tiles)),
                tile_layer("dungeon", layers::dungeon(&tiles)),
                tile_layer("features", layers::features(floor, &tiles)),
            ],
            object_count: 0,
            paths: OrdMap::new(),
        };

        let mut things = objects::things(floor, &tiles, &floor.scene_of(size)?);
        things.extend(points.into_iter().map(|(class, tile, properties)| Object {
            properties,
            ..Object::new(class, Figure::Point, tiles.center_of(tile).as_dvec2().into())
        }));
        // Ours are numbered first, though they lie above the artist's.
        let on_top = [("objects", objects::parts(floor, &tiles)), ("things", things)]
            .map(|(name, objects)| (Layer::named(name), map.numbered(objects, scale)));
        artwork::add(&mut map, floor, &tiles, &drawn);
        map.layers.extend(on_top);
        Ok(Self(map))
    }

    /// The text of a `.tmx` file, which most loaders read.
    pub fn tmx(&self) -> impl Display {
        tmx::Tmx(&self.0)
    }

    /// The text of a `.tmj` file, which is the same map in JSON.
    pub fn json(&self) -> impl Display {
        json::Json(&self.0)
    }

    /// The name and the bytes of each PNG file that must lie in the map's folder. Paint over them, or
    /// put your own in their place.
    pub fn pictures(&self) -> Vec<(String, Vec<u8>)> {
        let size = self.0.tile_size;
        vec![
            (tilesets::plain_name(size), sprites::plain_png(size)),
            (tilesets::dungeon_name(size), sprites::dungeon_png(size)),
        ]
    }
}
