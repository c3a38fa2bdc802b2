//! V4: each corridor taken alone.

use alloc::vec::Vec;

use tapiti_geom::Route;

use super::violation::{Checked, Enough, Findings, Part, found};
use crate::floor::Floor;
use crate::model::CorridorId;
use crate::passage::Passage;
use crate::rules::RouteRules;

/// Gives each corridor's region as its path makes it, or `None` where the path is no route.
pub(super) fn check(
    floor: &Floor,
    rules: &RouteRules,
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
        check_route(rules, id, &passage, findings)?;
        passages.push(Some(passage));
    }
    let gated = floor.play.ways.iter().filter(|way| !way.gate.is_open());
    for id in gated.filter_map(|way| way.link.corridor()) {
        if floor.corridors[id.index()].ends().iter().all(|end| end.room().is_none()) {
            found!(
                findings,
                Corridors,
                [Part::Corridor(id)],
                "{id} has a lock, but no door for it to stand in"
            );
        }
    }
    Ok(passages)
}

fn check_route(
    rules: &RouteRules,
    id: CorridorId,
    passage: &Passage,
    findings: &mut Findings,
) -> Checked {
    let (part, route, gauge) = (Part::Corridor(id), &passage.route, &rules.gauge);
    let at_door = passage.ends.map(|end| end.room().is_some());
    let may_be_a_door = rules.shared_walls && at_door == [true; 2] && route.bends() == 0;
    for (i, (along, steps)) in route.segments().enumerate() {
        if !rules.directions.contains(along) {
            found!(
                findings,
                Corridors,
                [part],
                "{id} runs diagonally, but only four directions are allowed"
            );
        }
        let is_exit = (i == 0 && at_door[0]) || (i == route.bends() && at_door[1]);
        let least = gauge.min_segment().max(if is_exit { gauge.exit() } else { 0 });
        if !may_be_a_door && steps < along.steps(least) {
            let length = (u64::from(steps).pow(2) << u8::from(along.is_diagonal())).isqrt() as u32;
            found!(
                findings,
                Corridors,
                [part] = length,
                "{id} has a segment of {length}, but it must be {least}"
            );
        }
    }
    let (bends, most) = (route.bends() as u32, rules.max_bends);
    if bends > most {
        found!(findings, Corridors, [part] = bends, "{id} has {bends} bends, but may have {most}");
    }
    if let Some(most) = rules.max_length.filter(|&most| route.is_longer_than(most)) {
        let length = route.length() as u32;
        found!(
            findings,
            Corridors,
            [part] = length,
            "{id} is {:.1} long, but may be {most}",
            route.length()
        );
    }
    if route.doubles_back(gauge) {
        found!(
            findings,
            Clearance,
            [part],
            "{id} doubles back within {} of itself",
            gauge.clearance()
        );
    }
    Ok(())
}
