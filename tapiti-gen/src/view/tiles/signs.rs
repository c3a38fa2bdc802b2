//! The signs of a map in text.

use tapiti_progression::ItemKind;

use crate::floor::Floor;
use crate::model::{Item, Terrain, Way};

pub(super) const START: char = '<';
pub(super) const STAIRS: char = '>';
pub(super) const PORTAL: char = 'O';

pub(super) fn of_terrain(terrain: &Terrain) -> char {
    if terrain.is_walkable() { ',' } else { 'o' }
}

/// The sign of an item, and that of its door.
pub(super) fn of_item(floor: &Floor, item: Item) -> [char; 2] {
    let kind = floor.item_kind(item);
    let number = match item {
        Item::Key(number) | Item::Switch(number) => number,
        Item::Named(number) => {
            floor.play.items[..number.into()].iter().filter(|it| it.kind == kind).count() as u8
        }
        Item::Objective(_) | Item::Gate => 0,
    };
    match kind {
        ItemKind::Switch => b"sS".map(|first| char::from(first + number % 8)),
        ItemKind::Objective => ['*', '='],
        ItemKind::SmallKey => ['k', 'K'],
        ItemKind::Toggle => ['!', '&'],
        _ => b"aA".map(|first| char::from(first + number % 8)),
    }
}

pub(super) fn of_door(floor: &Floor, lock: &[Item], ways: &[Way]) -> char {
    let Some(gate) = ways.iter().map(Way::gate).find(|gate| !gate.is_open()) else { return '+' };
    let listed = lock.first().copied().filter(|&item| item != Item::Gate);
    match listed.or_else(|| floor.item_named(gate.items().next()?)) {
        _ if gate.secret => '?',
        Some(item) => of_item(floor, item)[1],
        None if gate.one_way || gate.shortcut => '%',
        None => '&',
    }
}
