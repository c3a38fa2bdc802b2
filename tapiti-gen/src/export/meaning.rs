//! What every picture of a floor reads into its rooms and gates.

use tapiti_progression::ItemKind;

use crate::floor::Floor;
use crate::model::{Item, Room, Way};

/// Whether it is natural rock, whose openings have no doors.
pub(super) fn is_natural(room: &Room) -> bool {
    room.tags().iter().any(|tag| tag == "cavern")
}

/// Of the ways of one link, the one to show: the easiest to find and to pass.
pub(super) fn shown_way(ways: &[Way]) -> Option<&Way> {
    ways.iter().min_by_key(|way| (way.gate.secret, !way.gate.is_open()))
}

/// The item that stands for a way's gate.
pub(super) fn opener(floor: &Floor, way: &Way) -> Option<(Item, ItemKind)> {
    let item = floor.item_named(way.gate.items().next()?)?;
    Some((item, floor.item_kind(item)))
}
