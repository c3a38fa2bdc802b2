//! A prize lies at the end of a loop that leads one way.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sides;
use crate::mission::sketch::{Rule, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let hub = sides::host(sketch, dice)?;
    let landing = sketch.pick_before(hub, &[4, 1], dice)?;
    let way = sketch.arc([hub, landing], brief.size.min(5), Rule::Drop, dice)?;
    let &[first, .., prize] = &way[..] else { return None };
    sketch.guard(first, Rule::Drop);
    sketch.assign(way[way.len() - 2], Purpose::Fight)?;
    sketch.close(prize, Purpose::Prize)
}
