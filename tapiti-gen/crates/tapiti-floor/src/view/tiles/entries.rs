//! Gives doors and terrain codes of their own, and puts walls around it all.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Footing;

use super::signs;
use super::tile::{Entry, TileKind};
use crate::canvas::FIRST_REGION;
use crate::floor::{Doorway, Floor};
use crate::model::{DoorwayId, Region};
use crate::view::cut::Cut;

/// Makes the canvas's codes positions in these entries: rock, wall, each room, each corridor, each
/// doorway, and then each patch that shows.
pub(super) fn mark(floor: &Floor, cut: &mut Cut) -> Vec<Entry> {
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
        let terrain = floor.rooms[tile.room.index()].patches()[tile.patch].terrain();
        let plain = match terrain.footing() {
            Footing::Walkable if canvas.codes[tile.index] == FIRST_REGION + tile.room.0 => {
                Entry::plain(TileKind::Floor, Some(tile.room.into()))
            }
            Footing::Blocked => Entry::plain(TileKind::Wall, None),
            // Walkable terrain that was shaved off is rock too.
            _ => continue,
        };
        if last_patch.replace((tile.room, tile.patch)) != Some((tile.room, tile.patch)) {
            entries.push(Entry {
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
    Entry {
        doorway: Some((id, doorway.room())),
        lock: doorway.lock().clone(),
        listed: floor.listed_lock(doorway.lock()),
        sign: signs::of_door(floor, doorway),
        ..Entry::plain(TileKind::Door, Some(doorway.corridor().into()))
    }
}
