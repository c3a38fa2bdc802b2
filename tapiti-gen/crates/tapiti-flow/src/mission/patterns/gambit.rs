//! An optional risk stands before an optional prize.

use tapiti_core::Stream;

use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sides;
use crate::mission::sketch::Sketch;

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let host = sides::host(sketch, dice)?;
    let length = brief.size.min(2 + u32::from(dice.percent(30)));
    let wing = sketch.wing(host, length, dice)?;
    let (&prize, risks) = wing.split_last().filter(|(_, risks)| !risks.is_empty())?;
    let mut dangers = [Purpose::Trap, Purpose::Guardian];
    dice.shuffle(&mut dangers);
    risks.iter().zip(dangers).try_for_each(|(&room, danger)| sketch.close(room, danger))?;
    sketch.close(prize, Purpose::Prize)
}
