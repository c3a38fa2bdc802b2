//! Tiles as a map in ASCII.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt;

use tapiti_geom::IVec2;

use super::canvas::{Canvas, FIRST_REGION};
use crate::floor::Floor;
use crate::model::Item;
use crate::view::{Tile, TileKind, Tiles};

pub(super) type Signs = BTreeMap<usize, char>;

/// Enough for every item that one room can be given.
const REACH: i32 = 2;

/// Puts each room's signs on its tiles nearest to its middle, as far as there is space.
pub(super) fn signs(floor: &Floor, canvas: &Canvas) -> Signs {
    let side = 2 * REACH + 1;
    let mut steps: [IVec2; (2 * REACH as usize + 1).pow(2)] =
        core::array::from_fn(|i| IVec2::new(i as i32 % side, i as i32 / side) - REACH);
    steps.sort_by_key(|step| step.length_squared());

    let (ends, mut signs) = ([(floor.start(), '<'), (floor.stairs(), '>')], Signs::new());
    for (id, room) in floor.numbered_rooms() {
        let ends = ends.iter().filter(|(end, _)| *end == id).map(|&(_, sign)| sign);
        let own = ends.chain(room.items.iter().map(|&item| item_signs(item)[0]));
        let middle = canvas.position_of(room.center());
        let free = steps.iter().map(|&step| middle + step);
        let free = free.filter(|&tile| canvas.code(tile) == FIRST_REGION + id.0);
        signs.extend(own.zip(free).map(|(sign, tile)| (canvas.index(tile), sign)));
    }
    signs
}

/// The sign of an item, and that of its door. Only a loaded floor numbers items above 7.
fn item_signs(item: Item) -> [char; 2] {
    match item {
        Item::Key(number) => b"aA".map(|first| char::from(first + number % 8)),
        Item::Switch(number) => b"sS".map(|first| char::from(first + number % 8)),
        Item::Objective(_) => ['*', '='],
    }
}

fn sign(tile: Tile) -> char {
    match tile.kind() {
        TileKind::Rock => ' ',
        TileKind::Wall => '#',
        TileKind::Floor => '.',
        TileKind::Door => tile.lock().first().map_or('+', |&item| item_signs(item)[1]),
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut line, mut signs) = (String::new(), self.signs.iter().peekable());
        for (at, (position, tile)) in self.iter().enumerate() {
            line.push(signs.next_if(|(place, _)| **place == at).map_or(sign(tile), |(_, it)| *it));
            if position.x as u32 + 1 == self.width() {
                writeln!(formatter, "{}", line.trim_end())?;
                line.clear();
            }
        }
        Ok(())
    }
}
