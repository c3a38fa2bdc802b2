//! The signs of a map in text.

use tapiti_core::Terrain;
use tapiti_progression::{ItemId, ItemKind};

use crate::floor::{Doorway, Floor};
use crate::model::GateKind;

pub(super) const START: char = '<';
pub(super) const STAIRS: char = '>';
pub(super) const SECRET: char = '?';
pub(super) const PORTAL: char = 'O';

pub(super) fn of_terrain(terrain: &Terrain) -> char {
    match terrain.is_walkable() {
        true if *terrain == Terrain::DOOR => '+',
        true => ',',
        false => 'o',
    }
}

/// The sign of an item, and that of its door.
pub(super) fn of_item(floor: &Floor, item: ItemId) -> [char; 2] {
    let kind = floor.item_kind(item);
    let number = floor.play.items[..item.index()].iter().filter(|it| it.kind == kind).count() as u8;
    match kind {
        ItemKind::Switch => b"sS".map(|first| char::from(first + number % 8)),
        ItemKind::Objective => ['*', '='],
        ItemKind::SmallKey => ['k', 'K'],
        ItemKind::Toggle => ['!', '&'],
        _ => b"aA".map(|first| char::from(first + number % 8)),
    }
}

pub(super) fn of_door(floor: &Floor, doorway: &Doorway) -> char {
    match (doorway.lock().kind(), doorway.lock().opener()) {
        _ if doorway.is_secret() => SECRET,
        (GateKind::Open, _) => '+',
        (_, Some(item)) => of_item(floor, item)[1],
        (GateKind::OneWay | GateKind::Shortcut, _) => '%',
        _ => '&',
    }
}
