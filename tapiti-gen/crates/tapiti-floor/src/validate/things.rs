//! Things stand on free floor, and those that block cut nothing off.

use tapiti_core::OrdSet;
use tapiti_geom::{Alphabet, IVec2, neighbours};

use super::violation::{Checked, Findings, Part, Rule, found};
use crate::floor::Floor;
use crate::model::Thing;

pub(super) fn check(floor: &Floor, findings: &mut Findings) -> Checked {
    let tiles = match floor.tiles() {
        Ok(tiles) => tiles,
        Err(why) => return findings.add(Rule::Things, &[], None, format_args!("{why}")),
    };
    let (mut taken, mut blocked) = (OrdSet::new(), OrdSet::new());
    for thing @ Thing { name, room, tile, .. } in floor.things() {
        let is_free = |tile: IVec2| {
            tiles.get(tile).region() == Some((*room).into())
                && tiles.is_vacant(tile)
                && taken.insert(tile.to_array())
        };
        let is_blocked = |tile: IVec2| blocked.contains(&tile.to_array());
        let is_open = |tile| tiles.get(tile).is_walkable() && !tiles.is_obstructed(tile);
        let fault = if !thing.tiles().all(is_free) {
            "is not on free floor of its room"
        } else if !thing.blocks {
            continue;
        } else if tiles.cuts_way_among(*tile, thing.size, is_blocked) {
            "cuts a way"
        } else if !thing.tiles().flat_map(|it| neighbours(it, Alphabet::Four)).any(is_open) {
            "cannot be walked up to"
        } else {
            blocked.extend(thing.tiles().map(|tile| tile.to_array()));
            continue;
        };
        found!(findings, Things, [Part::Room(*room)], "{name:?} at {tile} {fault}");
    }
    Ok(())
}
