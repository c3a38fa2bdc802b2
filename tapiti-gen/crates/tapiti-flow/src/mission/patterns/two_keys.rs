//! Two wings lie before one door, which needs what is at the end of both.

use tapiti_core::Stream;

use crate::mission::locks;
use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::Sketch;

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let door = locks::site(sketch, brief.key, dice)?;
    let hall = sketch.doors[door].from;
    // Each wing is walked twice, so both are short. One ends in a fight, the other has a trap.
    let mut wing = |length| sketch.wing(sketch.pick_before(hall, &[12, 2, 1], dice)?, length, dice);
    let (fought, trapped) = (wing(1)?[0], wing(brief.size.checked_sub(1)?.min(2))?);
    let (&found, traps) = trapped.split_last()?;
    traps.iter().try_for_each(|&room| sketch.assign(room, Purpose::Trap))?;
    locks::lock(sketch, door, brief.key, &[fought, found])?;
    sketch.rooms[fought].purpose = Purpose::Fight;
    Some(())
}
