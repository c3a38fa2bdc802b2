//! Which sprite each tile takes. The numbers are those of the tileset that Tiled maps have, which
//! `docs/exports.md` lists, so a sheet of your own in that order drops in.

use tapiti_gen::link::Way;
use tapiti_gen::progression::ItemKind;
use tapiti_gen::{IVec2, Region, TileKind};

use crate::game::Game;

pub(crate) const COLUMNS: u32 = 8;
pub(crate) const ROWS: u32 = 9;

const ROCK: u16 = 46;
const FLOOR: u16 = 47;
const CORRIDOR: u16 = 48;
const LOCKED_DOOR: u16 = 50;
const ONE_WAY_DOOR: u16 = 52;
const SECRET_DOOR: u16 = 53;
const START: u16 = 54;
const STAIRS: u16 = 55;
const KEY: u16 = 57;
const ITEM: u16 = 58;
const LEVER: u16 = 59;

const FIRST_TERRAIN: u16 = 60;
const TERRAIN: [&str; 9] = [
    "obstacle",
    "pillar",
    "crystal",
    "deep_water",
    "chasm",
    "shallow_water",
    "bridge",
    "rubble",
    "dais",
];

/// The wall or the floor.
pub(crate) fn ground(game: &Game, position: IVec2) -> u16 {
    let tile = game.tiles().get(position);
    match tile.region() {
        _ if tile.kind() == TileKind::Rock => ROCK,
        _ if tile.is_solid() => game.tiles().wall_mask(position).piece().into(),
        _ if game.player.is_hidden(position) => SECRET_DOOR,
        Some(Region::Corridor(_)) => CORRIDOR,
        _ => FLOOR,
    }
}

/// What lies on the floor.
pub(crate) fn terrain(game: &Game, position: IVec2) -> Option<u16> {
    let name = game.tiles().get(position).terrain()?.name();
    (FIRST_TERRAIN..).zip(TERRAIN).find(|&(_, known)| known == name).map(|(sprite, _)| sprite)
}

/// Stairs, an item that has not been taken, or a door that is shut.
pub(crate) fn thing(game: &Game, position: IVec2) -> Option<u16> {
    if position == game.tiles().start() {
        return Some(START);
    }
    if position == game.tiles().stairs() {
        return Some(STAIRS);
    }
    if let Some((_, kind, _)) = game.player.items().find(|item| item.2 == position) {
        return Some(match kind {
            ItemKind::Toggle => LEVER,
            ItemKind::SmallKey => KEY,
            _ => ITEM,
        });
    }
    if game.player.is_hidden(position) || !game.player.is_shut(position) {
        return None;
    }
    let ways = game.tiles().get(position).ways();
    let is_one_way = |way: &Way| way.gate().one_way || way.gate().shortcut;
    ways.first().map(|way| if is_one_way(way) { ONE_WAY_DOOR } else { LOCKED_DOOR })
}
