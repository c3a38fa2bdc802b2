//! A secret door cuts a long and dangerous way short.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{Rule, Sketch};

/// A secret that saved fewer rooms would not be worth the finding.
const LEAST_SAVED: u32 = 4;

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let door = sketch.pick_door(dice, |door| u32::from(sketch.can_lock(door)))?;
    if brief.size < LEAST_SAVED {
        return None;
    }
    let long = sketch.detour(door, brief.size, dice)?;
    sketch.set_rule(door, Rule::Secret);
    sketch.assign(long[1], Purpose::Fight)?;
    sketch.assign(long[2], Purpose::Trap)
}
