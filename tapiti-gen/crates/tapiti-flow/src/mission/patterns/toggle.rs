//! One lever opens the wing that holds a key, and shuts the way to its lock.

use tapiti_core::Stream;

use crate::mission::locks;
use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{KeyKind, Rule, Sketch};

/// Each lever doubles what the player, and the proof, must keep in mind. So a second comes only
/// once a floor has grown to this many rooms, and never a third.
const ROOMS_FOR_TWO_LEVERS: u32 = 60;

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let door = locks::site(sketch, brief.key, dice)?;
    let gate = sketch.rooms[sketch.doors[door].from].way_in?;
    let most_levers = 1 + u32::from(sketch.size() >= ROOMS_FOR_TWO_LEVERS);
    if !sketch.can_lock(gate) || sketch.copies(KeyKind::Lever) >= most_levers {
        return None;
    }
    let hall = sketch.doors[gate].from;
    let wing = sketch.wing(hall, brief.size.min(2), dice)?;
    sketch.assign(hall, Purpose::Hub)?;
    let lever = sketch.add_key(KeyKind::Lever, &[hall]);
    sketch.set_rule(gate, Rule::ShutBy(lever));
    sketch.guard(wing[0], Rule::Lock(lever));
    locks::lock(sketch, door, brief.key, &[*wing.last()?])
}
