//! Gives doors and terrain codes of their own, and puts walls around it all.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Footing;

use super::signs;
use super::tile::{Entry, TileKind};
use crate::floor::{Doorway, Floor};
use crate::model::{DoorwayId, GateKind, Region};
use crate::view::cut::Cut;

/// Makes the canvas's codes positions in these entries: rock, wall, each room, each corridor, each
/// doorway, and then each patch that shows.
pub(super) fn mark(floor: &Floor, cut: &mut Cut<'_>) -> Vec<Entry> {
    let canvas = &mut cut.canvas;
    let mut entries = vec![Entry::plain(TileKind::Rock, None), Entry::plain(TileKind::Wall, None)];
    let rooms = floor.numbered_rooms().map(|(id, _)| Region::from(id));
    let regions = rooms.chain(floor.numbered_corridors().map(|(id, _)| id.into()));
    entries.extend(regions.map(|region| Entry::plain(TileKind::Floor, Some(region))));

    // The gate's doorway goes last, and so wins a tile that is in both.
    for holds_gate in [false, true] {
        for &(id, tile) in
            cut.doors.iter().filter(|it| cut.doorways[it.0.index()].holds_gate() == holds_gate)
        {
            let index = canvas.index(tile);
            canvas.codes[index] = entries.len() as u32 + id.0;
        }
    }
    let doorways = cut.doorways.iter().zip((0..).map(DoorwayId));
    entries.extend(doorways.map(|(doorway, id)| door(floor, id, doorway)));

    // A patch's tiles come together, so one entry serves until the next patch begins.
    let mut last_patch = None;
    for tile in &cut.terrain {
        let terrain = tile.patch.terrain();
        let plain = match terrain.footing() {
            Footing::Walkable if canvas.codes[tile.index] == floor.code_of(tile.region) => {
                Entry::plain(TileKind::Floor, Some(tile.region))
            }
            Footing::Blocked => Entry::plain(TileKind::Wall, None),
            // Walkable terrain that was shaved off is rock too.
            _ => continue,
        };
        if !last_patch.replace(tile.patch).is_some_and(|last| core::ptr::eq(last, tile.patch)) {
            entries.push(Entry {
                owner: Some(tile.region),
                crossed_with: terrain.crossed_with().and_then(|item| floor.item_named(item)),
                terrain: Some(terrain.clone()),
                sign: signs::of_terrain(terrain),
                ..plain
            });
        }
        canvas.codes[tile.index] = entries.len() as u32 - 1;
    }
    canvas.add_walls();
    entries
}

fn door(floor: &Floor, id: DoorwayId, doorway: &Doorway) -> Entry {
    let plain = Entry {
        doorway: Some((id, doorway.room())),
        ..Entry::plain(TileKind::Door, Some(doorway.corridor().into()))
    };
    // The rule of a crossing is in its terrain.
    if doorway.lock().kind() == GateKind::Crossing {
        return plain;
    }
    Entry {
        lock: doorway.lock().clone(),
        listed: floor.listed_lock(doorway.lock()),
        sign: signs::of_door(floor, doorway),
        ..plain
    }
}
