//! The goal lies next to the start, behind a door that opens only from its side.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::sketch::{Rule, START, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    // The way round is left for other patterns to claim.
    let pattern = sketch.pattern.take();
    let goal = *sketch.arc([START, START], brief.size, Rule::Shortcut, dice)?.last()?;
    sketch.doors.last_mut()?.pattern = pattern;
    (sketch.rooms[START].pattern, sketch.rooms[goal].pattern) = (pattern, pattern);
    Some(())
}
