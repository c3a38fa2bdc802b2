//! V1, V5, topology and progression: the floor as a graph.

use alloc::vec::Vec;

use tapiti_graph::{EdgeId, Graph, Unmet};
use tapiti_progression::Budget;

use super::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{CorridorId, Item, Objective, Role};

pub(super) fn check(floor: &Floor, findings: &mut Findings) -> Checked {
    let mut has_ends = true;
    for role in [Role::Start, Role::Stairs] {
        let count = floor.rooms_with(role).count() as u32;
        if count != 1 {
            has_ends = false;
            found!(
                findings,
                Stairs,
                [] = count,
                "{count} rooms have the role {role}, but one must"
            );
        }
    }
    let (graph, stairs) = (floor.graph(), floor.stairs());
    let hops = graph.hops_from(floor.start().0).unwrap_or_default();
    if let Some(place) =
        graph.vertices().find(|at| hops[at.index()].is_none()).and_then(|at| floor.place(at))
    {
        let pieces = graph.component_count();
        found!(
            findings,
            Connectivity,
            [place.into()] = pieces,
            "the floor is in {pieces} pieces: no way leads to {place}"
        );
    }
    let Some(hops) = hops[stairs.index()].filter(|_| has_ends) else { return Ok(()) };

    let (doors, most) = (graph.degree(stairs.0).unwrap_or(0), floor.params.stairs_doors());
    if doors > most {
        found!(
            findings,
            Stairs,
            [Part::Room(stairs)] = doors,
            "the stairs have {doors} doors, but may have {most}"
        );
    }
    let least = floor.params.stairs.min_hops;
    if hops < least {
        found!(
            findings,
            Stairs,
            [Part::Room(stairs)] = hops,
            "the stairs are {hops} hops from the start, but must be {least}"
        );
    }
    check_topology(floor, &graph, hops, findings)?;
    check_progression(floor, graph, findings)
}

fn check_topology(floor: &Floor, graph: &Graph, hops: u32, findings: &mut Findings) -> Checked {
    let edges =
        |corridors: &[CorridorId]| corridors.iter().map(|&id| EdgeId::from(id)).collect::<Vec<_>>();
    let path = graph.path_along(floor.start().0, &edges(&floor.main_path)).ok();
    let Some(path) = path.filter(|path| path.end().0 == floor.stairs().0 && path.hops() == hops)
    else {
        found!(findings, Topology, [], "main_path is no shortest way from the start to the stairs");
        return Ok(());
    };
    let mut requirements = floor.params.requirements();
    requirements.min_hops = 0;
    let unmet = match requirements.check_along(graph, &path, &edges(&floor.long_loop)) {
        Ok(unmet) => unmet,
        Err(error) => {
            found!(findings, Topology, [], "long_loop is no loop: {error}");
            return Ok(());
        }
    };
    for unmet in unmet {
        let measured = match unmet {
            Unmet::Cycles { found, .. }
            | Unmet::Branches { found, .. }
            | Unmet::ExitRoutes { found, .. }
            | Unmet::HubDegree { found, .. }
            | Unmet::Girth { found, .. }
            | Unmet::Loop { found, .. } => Some(found.into()),
            Unmet::Bottleneck { found, .. } => found,
            _ => None,
        };
        findings.add(super::Rule::Topology, &[], measured, format_args!("{unmet}"))?;
    }
    Ok(())
}

fn check_progression(floor: &Floor, graph: Graph, findings: &mut Findings) -> Checked {
    let wanted = &floor.params.progression;
    let mut asked: Vec<Item> = (0..wanted.keys as u8).map(Item::Key).collect();
    asked.extend((0..wanted.switches as u8).map(Item::Switch));
    asked.extend(wanted.objectives.iter().copied().map(Item::Objective));
    let (items, placed) = (floor.distinct_items(), floor.items().collect::<Vec<_>>());
    for item in items.iter().filter(|item| !asked.contains(item)) {
        found!(
            findings,
            Progression,
            [],
            "the floor has {item}, which the parameters do not ask for"
        );
    }
    for &item in &asked {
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
    if items.is_empty() {
        return Ok(());
    }

    // With two-way corridors and items that are kept, neither search spends any of its budget.
    let level = floor.level_on(graph);
    let report = level.check(Budget::default());
    if let Some(place) = report.unreached_places().first().and_then(|&at| floor.place(at)) {
        let count = report.unreached_places().len() as u32;
        found!(
            findings,
            Progression,
            [place.into()] = count,
            "{count} places cannot be reached, among them {place}"
        );
    }
    for item in level.optional_items(Budget::default()).unwrap_or_default() {
        found!(
            findings,
            Progression,
            [],
            "the stairs can be reached without {}",
            items[item.index()]
        );
    }
    Ok(())
}
