//! The layers that programs read: plain tiles, and an object for each part.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;

use tapiti_floor::{Floor, Tiles};
use tapiti_geom::UVec2;
use tapiti_layout::art::Layer;

use super::map::{Body, Map};
use super::objects::{self, property};
use super::{layers, tilesets};

/// The layers `tiles` and `objects`, on a map whose tiles are `tile_size` pixels wide.
pub(super) fn map(floor: &Floor, tiles: &Tiles, tile_size: u32) -> Map {
    let mut map = Map {
        size: UVec2::new(tiles.width(), tiles.height()),
        tile_size,
        properties: vec![property("seed", floor.seed().to_string())],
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
