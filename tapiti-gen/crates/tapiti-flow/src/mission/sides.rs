//! Where optional rooms branch off.

use tapiti_core::Stream;

use super::purpose::Purpose;
use super::sketch::{RoomId, Rule, START, Sketch};

/// Draws a room for something optional to hang from. A stretch that has offered no choice for a
/// while is the likeliest, and then a fork that can become a crossroads.
pub(super) fn host(sketch: &Sketch, dice: &mut Stream) -> Option<RoomId> {
    sketch.pick_room(dice, |room| {
        let is_a_passage = |&room: &RoomId| sketch.rooms[room].doors <= 2;
        let passed = sketch.lineage(room).take(5).take_while(is_a_passage).count() as u32;
        let appeal = match passed {
            _ if room == START => 1,
            0 => 6,
            _ => passed.pow(3),
        };
        appeal * sketch.free_sides(room) * (1 + u32::from(sketch.must_pass(room)))
    })
}

/// Adds one room, which takes no other door.
pub(super) fn dead_end(
    sketch: &mut Sketch,
    host: RoomId,
    purpose: Purpose,
    dice: &mut Stream,
) -> Option<RoomId> {
    let room = sketch.wing(host, 1, dice)?[0];
    sketch.close(room, purpose).map(|()| room)
}

/// Adds a prize at a dead end, behind an open or a secret door.
pub(super) fn prize(sketch: &mut Sketch, rule: Rule, dice: &mut Stream) -> Option<()> {
    let purpose = if rule == Rule::Secret { Purpose::Cache } else { Purpose::Prize };
    let room = dead_end(sketch, host(sketch, dice)?, purpose, dice)?;
    sketch.guard(room, rule);
    Some(())
}

/// Adds a row of plain rooms that ends in a prize.
pub(super) fn prize_wing(sketch: &mut Sketch, length: u32, dice: &mut Stream) -> Option<()> {
    let wing = sketch.wing(host(sketch, dice)?, length, dice)?;
    sketch.close(*wing.last()?, Purpose::Prize)
}
