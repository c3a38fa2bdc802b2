//! V1, V5 and topology: the floor as a graph.

use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_graph::{EdgeId, Graph, Profile, Unmet};

use super::Derived;
use super::violation::{Checked, Enough, Findings, Part, Rule, found};
use crate::floor::Floor;
use crate::model::CorridorId;

/// Tells whether the graph has a way from the one start to the one stairs room.
pub(super) fn check(
    floor: &Floor,
    graph: &Graph,
    derived: Derived,
    findings: &mut Findings,
) -> Result<bool, Enough> {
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
    let stairs = floor.stairs();
    let hops = graph.hops_from(floor.start().0).unwrap_or_default();
    if let Some(place) =
        graph.vertices().find(|at| hops[at.index()].is_none()).and_then(|at| floor.place(at))
    {
        let pieces = graph.component_count();
        found!(
            findings,
            Connectivity,
            [place.into()] = pieces,
            "the floor is in {pieces} pieces: no way leads to {}",
            Part::from(place).on(floor)
        );
    }
    let Some(hops) = hops[stairs.index()].filter(|_| has_ends) else { return Ok(false) };

    let (doors, most) =
        (graph.degree(stairs.0).unwrap_or(0), floor.rules.stairs_doors.unwrap_or(u32::MAX));
    if doors > most {
        found!(
            findings,
            Stairs,
            [Part::Room(stairs)] = doors,
            "the stairs have {doors} doors, but may have {most}"
        );
    }
    let least = floor.rules.topology.min_hops;
    if hops < least {
        found!(
            findings,
            Stairs,
            [Part::Room(stairs)] = hops,
            "the stairs are {hops} hops from the start, but must be {least}"
        );
    }
    let mut hops_alone = Profile::default();
    hops_alone.min_hops = least;
    let asks_more = floor.rules.topology != hops_alone;
    if asks_more || derived == Derived::Unchecked || !floor.long_loop.is_empty() {
        check_topology(floor, graph, findings)?;
    }
    Ok(true)
}

fn check_topology(floor: &Floor, graph: &Graph, findings: &mut Findings) -> Checked {
    let edges =
        |corridors: &[CorridorId]| corridors.iter().map(|&id| EdgeId::from(id)).collect::<Vec<_>>();
    // The list leaves out portals, so it cannot be walked by itself.
    let shortest = graph.path_by_hops(floor.start(), floor.stairs()).ok();
    let Some(path) = shortest.filter(|path| floor.corridors_along(path) == floor.main_path) else {
        found!(findings, Topology, [], "main_path is no shortest way from the start to the stairs");
        return Ok(());
    };
    let mut requirements = floor.rules.topology.clone();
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
        findings.add(Rule::Topology, &[], measured, format_args!("{unmet}"))?;
    }
    Ok(())
}
