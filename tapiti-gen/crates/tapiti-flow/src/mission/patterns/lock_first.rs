//! The lock is met early. Its key lies on a long way that comes back beside it.

use tapiti_core::Stream;

use crate::mission::locks;
use crate::mission::patterns::Brief;
use crate::mission::purpose::Purpose;
use crate::mission::sketch::{KeyKind, Rule, Sketch};

pub(super) fn rewrite(sketch: &mut Sketch, brief: Brief, dice: &mut Stream) -> Option<()> {
    let door = locks::site(sketch, brief.key, dice)?;
    let hall = sketch.doors[door].from;
    let beside = sketch.pick_before(hall, &[1, 1], dice)?;
    // The way to a kept item begins at its lock, which so cannot be missed. Another may begin just
    // before its lock and end at it, which saves walking back.
    let is_from_the_lock = brief.key == KeyKind::Kept || dice.percent(50);
    let ends = if is_from_the_lock { [hall, beside] } else { [beside, hall] };
    if !is_from_the_lock {
        sketch.span(beside, hall)?;
    }
    let way_back = if dice.percent(50) { Rule::Drop } else { Rule::Shortcut };
    let way = sketch.arc(ends, brief.size, way_back, dice)?;

    // A key next door to its lock would not feel earned, so it may lie a room or two from the end.
    let [out, back] = ends.map(|end| sketch.distance(end, hall) as usize);
    let hops = |at: usize| (out + at + 1).min(way.len() - at + back);
    let at = (0..way.len()).max_by_key(|&at| hops(at).min(locks::FAR as usize))?;
    if brief.key != KeyKind::Small {
        sketch.require(&way[..at]);
    }
    if let Some(&before) = way[..at].last() {
        let is_major = matches!(brief.key, KeyKind::Kept | KeyKind::Last);
        sketch.assign(before, if is_major { Purpose::Guardian } else { Purpose::Fight })?;
    }
    locks::lock(sketch, door, brief.key, &[way[at]])
}
