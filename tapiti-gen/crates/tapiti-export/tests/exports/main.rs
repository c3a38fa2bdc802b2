//! Drawings in ink, maps for Tiled, and rooms that were drawn in Tiled.

mod as_saved;
mod drawn;
mod ink;
mod page;
#[path = "../../../tapiti-floor/tests/built/samples.rs"]
mod samples;
mod tabletop;
mod tmx;

use std::io::{self, Cursor};
use std::path::Path;

use tapiti_gen::IVec2;
use tapiti_gen::export::TiledExport;
use tiled::PropertyValue::BoolValue;

/// What the `tiled` crate makes of a map.
fn load(map: &TiledExport) -> tiled::Map {
    let text = map.tmx().to_string();
    let read = move |_: &Path| io::Result::Ok(Cursor::new(text.clone()));
    tiled::Loader::with_reader(read).load_tmx_map("map.tmx").unwrap()
}

fn layer<'a>(map: &'a tiled::Map, name: &str) -> tiled::Layer<'a> {
    map.layers().find(|layer| layer.name == name).unwrap()
}

/// Whether our tiles stop a walker there, by their property and by their shapes.
fn collision(map: &tiled::Map, at: IVec2) -> [bool; 2] {
    let stack = ["dungeon", "features"]
        .map(|name| layer(map, name).as_tile_layer().unwrap().get_tile(at.x, at.y)?.get_tile());
    let stack = || stack.iter().flatten();
    [
        stack().any(|tile| tile.properties["collides"] == BoolValue(true)),
        stack().any(|tile| tile.collision.is_some()),
    ]
}

fn objects<'a>(map: &'a tiled::Map, name: &str, class: &str) -> Vec<tiled::Object<'a>> {
    let all = layer(map, name).as_object_layer().unwrap().objects();
    all.filter(|object| object.user_type == class).collect()
}
