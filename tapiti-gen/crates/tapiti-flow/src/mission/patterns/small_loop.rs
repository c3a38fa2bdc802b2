//! A few plain rooms, or just a door, join two rooms that lie near each other.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::sketch::{RoomId, Rule, Sketch};

/// The most rooms on the loop. A longer one is not felt to be a loop.
const LONGEST: u32 = 8;

/// The most rooms that it adds.
const LONGEST_ARC: u32 = 4;

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let to = sketch.pick_room(dice, |room| sketch.free_sides(room))?;
    let length = 1 + dice.below(brief.size.min(LONGEST_ARC));
    close_on(sketch, to, length.min(brief.size), dice)
}

/// Adds a further way into a room from one near it, through just `length` new rooms.
pub(in crate::mission) fn close_on(
    sketch: &mut Sketch,
    to: RoomId,
    length: u32,
    dice: &mut Stream,
) -> Option<()> {
    let hops = sketch.hops_from(to);
    let from = sketch.pick_room(dice, |from| {
        let (distance, around) = (sketch.distance(from, to), hops[from] + length + 1);
        let has_door =
            if length == 0 { !sketch.rooms[from].is_closed } else { sketch.free_sides(from) > 0 };
        let can_meet = distance <= length + 1 && (distance + length) % 2 == 1;
        // Loops of four are the easiest to find, and would make every floor a chessboard.
        let appeal = if around == 4 { 1 } else { 3 };
        appeal * u32::from(from != to && has_door && can_meet && (4..=LONGEST).contains(&around))
    })?;
    let fork = sketch.lineage(from).find(|&it| sketch.lineage(to).any(|other| other == it))?;
    sketch.span(fork, from)?;
    sketch.span(fork, to)?;
    // The new rooms are dug from the earlier end, as the player will come to them.
    let [from, to] = if fork == to { [to, from] } else { [from, to] };
    if length == 0 {
        sketch.join(from, to, Rule::Open);
        return Some(());
    }
    sketch.arc([from, to], length, Rule::Open, dice).map(drop)
}
