//! The floor as a level: it is proved safe, and has the items that were asked for.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_graph::Graph;
use tapiti_progression::{Budget, Level, Report, Verdict};

use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{Item, Objective, Role};
use crate::recipe::Recipe;

pub(super) fn check(floor: &Floor, graph: Graph, findings: &mut Findings) -> Checked {
    let items = floor.distinct_items();
    if let Recipe::Grid(params) = &floor.recipe {
        check_asked(floor, &params.items(), &items, findings)?;
    }
    if items.is_empty()
        && floor.play.goal_requires.is_always()
        && floor.play.ways.iter().all(|way| way.gate.is_open())
    {
        return Ok(());
    }

    let level = floor.level_on(graph);
    check_proof(floor, &level, findings)?;
    if !floor.rules.needs_every_item {
        return Ok(());
    }
    match level.optional_items(Budget::default()) {
        Ok(optional) => {
            for item in optional {
                found!(
                    findings,
                    Progression,
                    [],
                    "the stairs can be reached without {}",
                    level.item_name(item)
                );
            }
        }
        Err(error) => {
            found!(findings, Progression, [], "not every item is proved to be needed: {error}")
        }
    }
    Ok(())
}

/// Nothing but a proof passes.
fn check_proof(floor: &Floor, level: &Level, findings: &mut Findings) -> Checked {
    let report = level.check(Budget::default());
    if let Some(place) = report.unreached_places().first().and_then(|&at| floor.place(at)) {
        let (count, part) = (report.unreached_places().len() as u32, Part::from(place));
        found!(
            findings,
            Progression,
            [part] = count,
            "{count} places cannot be reached, among them {}",
            part.on(floor)
        );
        if report.verdict() == Verdict::Unfinishable {
            return Ok(());
        }
    }
    if !report.is_safe() {
        found!(findings, Progression, [], "{}", story(level, &report));
    }
    Ok(())
}

/// The verdict, with the way into the trap if there is one.
pub(crate) fn story(level: &Level, report: &Report) -> String {
    match report.soft_lock().and_then(|moves| level.narrate(moves).ok()) {
        Some(lines) => format!("{}: {}", report.verdict(), lines.join("; ")),
        None => report.verdict().to_string(),
    }
}

fn check_asked(floor: &Floor, asked: &[Item], items: &[Item], findings: &mut Findings) -> Checked {
    for item in items.iter().filter(|item| !asked.contains(item)) {
        found!(
            findings,
            Progression,
            [],
            "the floor has {item}, which the parameters do not ask for"
        );
    }
    let placed: Vec<_> = floor.items().collect();
    for &item in asked {
        let count = placed.iter().filter(|placed| placed.0 == item).count() as u32;
        if count != 1 {
            found!(
                findings,
                Progression,
                [] = count,
                "{item} lies in {count} rooms, but must in one"
            );
        }
    }
    for &(item, room) in &placed {
        if item == Item::Objective(Objective::Boss) && floor.rooms[room.index()].role != Role::Boss
        {
            found!(
                findings,
                Progression,
                [Part::Room(room)],
                "{item} lies in {room}, which has no boss"
            );
        }
    }
    Ok(())
}
