//! What looks like the end holds only the key to it.

use tapiti_core::Stream;

use crate::mission::locks;
use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{Rule, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let door = locks::site(sketch, brief.key, dice)?;
    let hall = sketch.doors[door].from;
    let landing = sketch.pick_before(hall, &[1, 6, 1], dice)?;
    // It is staged as the real end is: a rest, then a great room. But its floor gives way.
    let way = sketch.arc([hall, landing], brief.size, Rule::Drop, dice)?;
    let &[.., rest, throne] = &way[..] else { return None };
    sketch.require(&way[..way.len() - 1]);
    sketch.close(rest, Purpose::Rest)?;
    locks::lock(sketch, door, brief.key, &[throne])?;
    sketch.rooms[throne].purpose = Purpose::FalseGoal;
    Some(())
}
