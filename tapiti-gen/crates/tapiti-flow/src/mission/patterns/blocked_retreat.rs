//! A drop cuts off the way back. Another opens when the player has fought through.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{DoorId, Rule, START, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    // At the start there is no retreat to cut off.
    let is_fit = |door: DoorId| sketch.can_lock(door) && sketch.doors[door].from != START;
    let door = sketch.pick_door(dice, |door| is_fit(door).into())?;
    let pit = sketch.detour(door, brief.size.min(4), dice)?;
    sketch.guard(pit[0], Rule::Drop);
    sketch.assign(pit[0], Purpose::Trap)?;
    sketch.assign(*pit.last()?, Purpose::Guardian)?;

    // The door that the player would have taken is barred from its far side.
    sketch.set_rule(door, Rule::Shortcut);
    let barred = &mut sketch.doors[door];
    (barred.from, barred.to) = (barred.to, barred.from);
    Some(())
}
