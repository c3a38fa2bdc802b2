//! A short dangerous way and a long calm one lead to the same room.

use alloc::vec::Vec;

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{Door, Rule, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    // The calm way has two rooms more than the dangerous one, or four.
    let dangers = brief.size.checked_sub(2).filter(|&most| most > 0)?.min(1 + dice.below(2));
    let door = sketch.pick_door(dice, |door| {
        let Door { from, to, .. } = sketch.doors[door];
        u32::from(
            sketch.can_lock(door) && sketch.rooms[from].doors == 2 && sketch.free_sides(to) > 0,
        )
    })?;
    let stretch: Vec<_> =
        sketch.lineage(sketch.doors[door].to).take(dangers as usize + 2).collect();
    let &[meeting, ref short @ .., fork] = &stretch[..] else { return None };
    if short.is_empty() || short.iter().any(|&room| sketch.rooms[room].doors > 2) {
        return None;
    }
    sketch.span(fork, meeting)?;
    for (&room, danger) in short.iter().zip([Purpose::Guardian, Purpose::Trap]) {
        sketch.close(room, danger)?;
        sketch.guard(room, Rule::Open);
    }
    sketch.set_rule(door, Rule::Open);
    let long = sketch.arc([fork, meeting], brief.size.min(dangers + 4), Rule::Open, dice)?;
    long.into_iter().try_for_each(|room| sketch.assign(room, Purpose::Calm))
}
