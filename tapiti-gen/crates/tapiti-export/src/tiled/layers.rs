//! Our three tile layers, each as the numbers of its tiles in reading order.

use alloc::vec::Vec;

use tapiti_core::Terrain;
use tapiti_floor::{Floor, FurnitureKind, GateKind, Lock, Region, Tile, TileKind, Tiles, WallMask};
use tapiti_geom::IVec2;
use tapiti_progression::ItemKind;

use super::sprites::{PLAIN, SPRITES, Sprite, collides};
use crate::meaning::{ItemIcon, is_natural};

/// The number of the first tile of the dungeon's tileset, which follows the plain one.
const FIRST: u8 = PLAIN.len() as u8 + 1;

pub(super) fn plain(tiles: &Tiles) -> Vec<u8> {
    let number = |(_, tile): (_, Tile<'_>)| match tile.kind() {
        TileKind::Door if !tile.lock().is_empty() => 5,
        kind => kind as u8 + 1,
    };
    tiles.iter().map(number).collect()
}

pub(super) fn dungeon(tiles: &Tiles) -> Vec<u8> {
    let id = |(position, tile): (_, Tile<'_>)| match (tile.kind(), tile.region()) {
        (TileKind::Rock, _) => WallMask::ALL.len() as u8 - 1,
        _ if tile.is_solid() => tiles.wall_mask(position).piece(),
        (_, Some(Region::Corridor(_))) => Sprite::Corridor as u8,
        _ => Sprite::Floor as u8,
    };
    tiles.iter().map(|it| FIRST + id(it)).collect()
}

pub(super) fn features(floor: &Floor, tiles: &Tiles) -> Vec<u8> {
    let doorways = floor.doorways();
    let sprite = |(position, tile): (IVec2, Tile<'_>)| {
        if tile.is_secret() {
            return Some(Sprite::SecretDoor);
        }
        if let Some(doorway) = tile.doorway() {
            let is_natural = is_natural(&floor.rooms()[doorways[doorway.index()].room().index()]);
            return gate(tile.lock()).or((!is_natural).then_some(Sprite::Door));
        }
        let furniture = tiles.furniture_at(position).map(|kind| match kind {
            FurnitureKind::Crystal => Sprite::Crystal,
            FurnitureKind::Stone => Sprite::Obstacle,
        });
        furniture.or_else(|| tile.terrain().and_then(terrain))
    };
    let mut numbers: Vec<_> =
        tiles.iter().map(|it| sprite(it).map_or(0, |it| FIRST + it as u8)).collect();

    let items = tiles.items().iter().map(|it| match floor.item_kind(it.item).into() {
        ItemIcon::SmallKey => (it.tile, Sprite::Key),
        ItemIcon::Lever => (it.tile, Sprite::Lever),
        ItemIcon::Kept => (it.tile, Sprite::Item),
    });
    let portals = tiles.portals().iter().flatten().map(|&tile| (tile, Sprite::Portal));
    let stairs = [(tiles.start(), Sprite::Start), (tiles.stairs(), Sprite::Stairs)];
    for (tile, sprite) in items.chain(portals).chain(stairs) {
        if let Some(number) = index_of(tiles, tile).map(|index| &mut numbers[index]) {
            *number = FIRST + sprite as u8;
        }
    }
    numbers
}

/// What is left of a tile of `dungeon` or `features` under an artist's: only that it collides.
pub(super) fn covered(number: u8, by_shape: bool) -> u8 {
    let unseen = if by_shape { Sprite::UnseenShapeless } else { Sprite::Unseen };
    if number.checked_sub(FIRST).is_some_and(collides) { FIRST + unseen as u8 } else { 0 }
}

/// A tile's position in reading order, if it is on the map.
pub(super) fn index_of(tiles: &Tiles, tile: IVec2) -> Option<usize> {
    let [x, y] = tile.as_uvec2().to_array();
    (x < tiles.width() && y < tiles.height()).then(|| (y * tiles.width() + x) as usize)
}

fn gate(lock: &Lock) -> Option<Sprite> {
    Some(match lock.kind() {
        GateKind::Open => return None,
        GateKind::Item(ItemKind::Switch | ItemKind::Toggle | ItemKind::Objective) => Sprite::Bars,
        GateKind::OneWay | GateKind::Shortcut => Sprite::OneWayDoor,
        _ => Sprite::LockedDoor,
    })
}

/// A game's own kind is an obstacle if it blocks the way, and otherwise only an object.
fn terrain(terrain: &Terrain) -> Option<Sprite> {
    if *terrain == Terrain::DOOR {
        return Some(Sprite::Door);
    }
    let (first, last) = match terrain.is_walkable() {
        true => (Sprite::ShallowWater, Sprite::Dais),
        false => (Sprite::Obstacle, Sprite::Chasm),
    };
    let suits = |sprite: Sprite| (first as u8..=last as u8).contains(&(sprite as u8));
    let named = SPRITES.iter().find(|it| suits(it.0) && it.1 == terrain.name());
    named.map(|it| it.0).or((!terrain.is_walkable()).then_some(Sprite::Obstacle))
}
