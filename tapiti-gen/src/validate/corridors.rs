//! V4: each corridor taken alone.

use alloc::vec::Vec;

use tapiti_geom::Route;

use super::violation::Enough;
use super::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::CorridorId;
use crate::passage::Passage;

/// Gives each corridor's region as its path makes it, or `None` where the path is no route.
pub(super) fn check(
    floor: &Floor,
    findings: &mut Findings,
) -> Result<Vec<Option<Passage>>, Enough> {
    let mut passages = Vec::with_capacity(floor.corridors.len());
    for (id, corridor) in floor.numbered_corridors() {
        let part = Part::Corridor(id);
        let route = match Route::new(&corridor.path) {
            Ok(route) => route,
            Err(error) => {
                found!(findings, Corridors, [part], "in {id}, {error}");
                passages.push(None);
                continue;
            }
        };
        let passage = Passage::new(corridor.ends(), route, &floor.gauge);
        if passage.outline != corridor.outline {
            found!(
                findings,
                Corridors,
                [part],
                "the outline of {id} is not the strip around its path"
            );
        }
        if !corridor.requires.is_empty() && passage.ends.iter().all(|end| end.room().is_none()) {
            found!(findings, Corridors, [part], "{id} has a lock, but no door for it to stand in");
        }
        check_route(floor, id, &passage, findings)?;
        passages.push(Some(passage));
    }
    Ok(passages)
}

fn check_route(
    floor: &Floor,
    id: CorridorId,
    passage: &Passage,
    findings: &mut Findings,
) -> Checked {
    let (part, route, limits) = (Part::Corridor(id), &passage.route, &floor.params.corridors);
    let at_door = passage.ends.map(|end| end.room().is_some());
    for (i, (along, steps)) in route.segments().enumerate() {
        if !floor.params.doors.directions.contains(along) {
            found!(
                findings,
                Corridors,
                [part],
                "{id} runs diagonally, but only four directions are allowed"
            );
        }
        let is_exit = (i == 0 && at_door[0]) || (i == route.bends() && at_door[1]);
        let least = limits.min_segment.max(if is_exit { limits.exit } else { 0 });
        if steps < along.steps(least) {
            let length = (u64::from(steps).pow(2) << u8::from(along.is_diagonal())).isqrt() as u32;
            found!(
                findings,
                Corridors,
                [part] = length,
                "{id} has a segment of {length}, but it must be {least}"
            );
        }
    }
    let (bends, most) = (route.bends() as u32, limits.max_bends);
    if bends > most {
        found!(findings, Corridors, [part] = bends, "{id} has {bends} bends, but may have {most}");
    }
    if let Some(most) = limits.max_length.filter(|&most| route.is_longer_than(most)) {
        let length = route.length() as u32;
        found!(
            findings,
            Corridors,
            [part] = length,
            "{id} is {:.1} long, but may be {most}",
            route.length()
        );
    }
    if route.doubles_back(&floor.gauge) {
        found!(
            findings,
            Clearance,
            [part],
            "{id} doubles back within {} of itself",
            limits.clearance
        );
    }
    Ok(())
}
