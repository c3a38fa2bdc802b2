//! What our two tilesets say of their tiles.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_floor::WallMask;
use tapiti_rooms::art::{Figure, Image, Object, Tile, Tileset, WangSet};

use super::objects::property;
use super::sprites::{COLUMNS, PLAIN, ROWS, SPRITES, Sprite, collides};

pub(super) fn plain_name(size: u32) -> String {
    format!("tapiti-tiles-{size}.png")
}

pub(super) fn dungeon_name(size: u32) -> String {
    format!("tapiti-dungeon-{size}.png")
}

fn sheet(name: &str, path: String, size: u32, [columns, rows]: [u32; 2]) -> Tileset {
    Tileset {
        name: name.into(),
        tile_size: [size; 2],
        count: columns * rows,
        columns,
        image: Some(Image { path, size: [columns * size, rows * size], transparent: None }),
        ..Tileset::default()
    }
}

fn tile(id: u32, class: &str, collides: bool) -> Tile {
    Tile {
        id,
        class: class.into(),
        properties: vec![property("collides", collides)],
        ..Tile::default()
    }
}

/// It has no collision shapes, since they would double those of the dungeon's.
pub(super) fn plain(size: u32) -> Tileset {
    let tiles = (0..).zip(PLAIN).map(|(id, (class, _))| tile(id, class, id < 2)).collect();
    Tileset { tiles, ..sheet("tapiti", plain_name(size), size, [PLAIN.len() as u32, 1]) }
}

pub(super) fn dungeon(size: u32) -> Tileset {
    let square = Object { size: [size.into(); 2], ..Object::new("", Figure::Rectangle, [0.0; 2]) };
    let walls = (0..).zip(WallMask::ALL).map(|(id, mask)| {
        let is_rock = mask.bits() == u8::MAX;
        let mut tile = tile(id, if is_rock { "rock" } else { "wall" }, true);
        tile.properties.push(property("mask", u32::from(mask.bits())));
        // Nothing can get to the rock, and it would be most of a map's bodies.
        tile.collision.extend((!is_rock).then(|| square.clone()));
        tile
    });
    let unseen = [(Sprite::Unseen, "unseen", ""), (Sprite::UnseenShapeless, "unseen", "")];
    let others = SPRITES.iter().chain(&unseen).map(|&(sprite, class, _)| {
        let collides = collides(sprite as u8);
        let has_shape = collides && sprite != Sprite::UnseenShapeless;
        let collision = Vec::from_iter(has_shape.then(|| square.clone()));
        Tile { collision, ..tile(sprite as u32, class, collides) }
    });
    // Tiled takes a tile without any colour, the lone pillar of wall, to be outside the set.
    let pieces = (0..).zip(WallMask::ALL).skip(1);
    let colors = |mask: WallMask| core::array::from_fn(|bit| mask.bits() >> bit & 1);
    let wang_set = WangSet {
        name: "walls".into(),
        kind: "mixed".into(),
        colors: vec![["wall".into(), "#676a82".into()]],
        tiles: pieces.map(|(id, mask)| (id, colors(mask))).collect(),
    };
    Tileset {
        tiles: walls.chain(others).collect(),
        wang_sets: vec![wang_set],
        ..sheet("tapiti-dungeon", dungeon_name(size), size, [COLUMNS, ROWS])
    }
}
