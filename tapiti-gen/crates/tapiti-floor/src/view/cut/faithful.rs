//! The proof that a canvas has every connection of its floor.
//!
//! By now each region is at most one piece, and regions touch only where the floor joins them. So
//! it is enough that every room is there, and every doorway and junction can be walked.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdMap;
use tapiti_geom::{Alphabet, IVec2, neighbours};

use super::contacts::{Contact, Contacts};
use crate::canvas::Canvas;
use crate::floor::Floor;
use crate::model::{DoorwayId, JunctionId, Region};
use crate::rules::Spacing;

/// The doorway of each door tile, by its place in the canvas.
type Doors = OrdMap<usize, usize>;

/// Finds the door tiles, or gives `None` if a connection is missing.
pub(super) fn doors(
    floor: &Floor,
    contacts: &Contacts,
    canvas: &Canvas,
    touching: &[[IVec2; 2]],
) -> Option<Vec<(DoorwayId, IVec2)>> {
    let shared_walls = matches!(floor.rules.spacing, Spacing::Routes(rules) if rules.shared_walls);
    let mut tiles = Vec::new();
    let (mut doors, mut is_open) = (Doors::new(), vec![false; contacts.doorways.len()]);
    for &pair in touching {
        if let Contact::Door(doorway, tile) = contacts.between(canvas, pair)? {
            // Only in a shared wall can one tile be the door at both ends of its corridor.
            if *doors.or_insert(canvas.index(tile), doorway) != doorway && !shared_walls {
                return None;
            }
            tiles.push((DoorwayId(doorway as u32), tile));
            is_open[doorway] |= (pair[0] - pair[1]).length_squared() == 1;
        }
    }
    let has_rooms = floor.numbered_rooms().all(|(id, room)| {
        floor.region_of(canvas.code(canvas.position_of(room.center()))) == Some(id.into())
    });
    let mut arms = vec![0; floor.junctions.len()];
    for (corridor, _) in floor.numbered_corridors() {
        contacts.junctions(corridor).for_each(|junction| arms[junction.index()] += 1);
    }
    let mut junctions = (0..).map(JunctionId).zip(arms);
    let has_junctions =
        junctions.all(|(id, arms)| arms_reached(floor, id, contacts, canvas, &doors) == arms);
    (has_rooms && has_junctions && !is_open.contains(&false)).then_some(tiles)
}

/// Counts the arms that can be reached from a junction's middle without passing a door, whose lock
/// must not bar the other arms.
fn arms_reached(
    floor: &Floor,
    junction: JunctionId,
    contacts: &Contacts,
    canvas: &Canvas,
    doors: &Doors,
) -> usize {
    let middle = canvas.position_of(floor.junctions[junction.index()].position);
    // Every arm ends in a point at the middle, so each has a tile within two steps of it.
    let mut tiles = vec![middle];
    let (mut arms, mut next) = (Vec::new(), 0);
    while let Some(&tile) = tiles.get(next) {
        next += 1;
        let arm = floor.region_of(canvas.code(tile)).and_then(Region::corridor);
        let Some(arm) = arm.filter(|&arm| contacts.junctions(arm).any(|end| end == junction))
        else {
            continue;
        };
        if !arms.contains(&arm) {
            arms.push(arm);
        }
        if !doors.contains_key(&canvas.index(tile)) {
            for beside in neighbours(tile, Alphabet::Four) {
                if (beside - middle).abs().max_element() <= 2 && !tiles.contains(&beside) {
                    tiles.push(beside);
                }
            }
        }
    }
    arms.len()
}
