//! Gives doors and terrain codes of their own, and puts walls around it all.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::signs;
use super::tile::{Entry, TileKind};
use crate::canvas::FIRST_REGION;
use crate::floor::{Doorway, Floor};
use crate::model::{DoorwayId, Footing, LinkId, Region, Way};
use crate::view::cut::Cut;

/// Makes the canvas's codes positions in these entries: rock, wall, each room, each corridor, each
/// doorway, and then each patch that shows.
pub(super) fn mark(floor: &Floor, cut: &mut Cut, ways: Vec<Way>) -> Vec<Entry> {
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
    let mut gated = gated_links(ways);
    for (doorway, id) in cut.doorways.iter().zip((0..).map(DoorwayId)) {
        let ways =
            if doorway.holds_gate() { gated.remove(&doorway.corridor().into()) } else { None };
        entries.push(door(floor, id, doorway, ways.unwrap_or_default()));
    }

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
            Footing::Walkable | Footing::Solid => continue,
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

/// All the ways of each link on which some way has a rule.
fn gated_links(ways: Vec<Way>) -> BTreeMap<LinkId, Vec<Way>> {
    let gated = ways.iter().filter(|way| !way.gate.is_open());
    let mut links: BTreeMap<_, _> = gated.map(|way| (way.link, Vec::new())).collect();
    for way in ways {
        if let Some(list) = links.get_mut(&way.link) {
            list.push(way);
        }
    }
    links
}

fn door(floor: &Floor, id: DoorwayId, doorway: &Doorway, ways: Vec<Way>) -> Entry {
    Entry {
        doorway: Some((id, doorway.room())),
        lock: doorway.lock().into(),
        sign: signs::of_door(floor, doorway.lock(), &ways),
        ways,
        ..Entry::plain(TileKind::Door, Some(doorway.corridor().into()))
    }
}
