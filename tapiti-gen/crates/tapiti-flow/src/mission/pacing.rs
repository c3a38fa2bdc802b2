//! The rhythm of a floor: which of the rooms that have no purpose yet are dangerous, and which calm.

use tapiti_core::{Stream, millionths};

use super::purpose::Purpose;
use super::sketch::{RoomId, Sketch};

/// The player gets a rest after about this many rooms without one.
const ROOMS_BETWEEN_RESTS: u32 = 18;

/// Gives the plain rooms their purposes, in the order of play.
pub(super) fn pace(sketch: &mut Sketch, order: &[RoomId], danger: f64, dice: &mut Stream) {
    let (mut since_rest, mut quiet_rooms) = (0, 0);
    for (rank, &room) in order.iter().enumerate() {
        if sketch.rooms[room].purpose == Purpose::Plain {
            let is_near_the_foyer = order.len() - rank < ROOMS_BETWEEN_RESTS as usize / 2;
            let is_rest_due = since_rest >= ROOMS_BETWEEN_RESTS && !is_near_the_foyer;
            // Each quiet room in a row makes a fight likelier, so that the two take turns.
            let chance = millionths(danger) * (1 + quiet_rooms.max(1)) / 2;
            let is_dangerous = i64::from(dice.below(1_000_000)) < chance;
            sketch.rooms[room].purpose = match sketch.rooms[room].doors {
                4 => Purpose::Hub,
                _ if is_rest_due && sketch.must_pass(room) => Purpose::Rest,
                3 if is_hub(sketch, room) => Purpose::Hub,
                _ if !is_dangerous || would_be_a_third_danger(sketch, room) => Purpose::Plain,
                2 if dice.percent(25) => Purpose::Trap,
                _ => Purpose::Fight,
            };
        }
        let purpose = sketch.rooms[room].purpose;
        since_rest = if purpose == Purpose::Rest { 0 } else { since_rest + 1 };
        quiet_rooms = if purpose.is_dangerous() { 0 } else { quiet_rooms + 1 };
    }
}

fn neighbors(sketch: &Sketch, room: RoomId) -> impl Iterator<Item = RoomId> {
    let doors = sketch.doors.iter().filter(move |door| door.from == room || door.to == room);
    doors.map(move |door| if door.from == room { door.to } else { door.from })
}

/// A fork is a hub if it is a true parting of ways, and the only hub thereabouts.
fn is_hub(sketch: &Sketch, room: RoomId) -> bool {
    neighbors(sketch, room)
        .map(|neighbor| &sketch.rooms[neighbor])
        .all(|neighbor| (2..4).contains(&neighbor.doors) && neighbor.purpose != Purpose::Hub)
}

fn would_be_a_third_danger(sketch: &Sketch, room: RoomId) -> bool {
    let dangers =
        |room| neighbors(sketch, room).filter(|&it| sketch.rooms[it].purpose.is_dangerous());
    dangers(room).map(|neighbor| 1 + dangers(neighbor).count()).sum::<usize>() >= 2
}
