//! Finds what a floor was asked to have, so that its picture can point it out.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::{CorridorId, Floor, RoomId};

use super::symbols::Symbol;

/// The ways to mark, from the one drawn first.
pub(super) fn trails(floor: &Floor) -> Vec<(Symbol, Vec<CorridorId>)> {
    let mut trails = vec![
        (Symbol::LongLoop, floor.long_loop().to_vec()),
        (Symbol::OtherRoute, other_routes(floor).unwrap_or_default()),
        (Symbol::MainPath, floor.main_path().to_vec()),
    ];
    trails.retain(|(_, corridors)| !corridors.is_empty());
    trails
}

fn other_routes(floor: &Floor) -> Option<Vec<CorridorId>> {
    let topology = Some(&floor.rules().topology).filter(|it| it.min_exit_routes > 1)?;
    let graph = floor.graph();
    let main = graph.path_by_hops(floor.start().0, floor.stairs().0).ok()?;
    let fork = main.position_at(topology.routes_from).min(main.edges().len().checked_sub(1)?);
    let routes = graph.edge_disjoint_routes(main.vertices()[fork], main.end()).ok()?;
    let mut on_main = main.edges().to_vec();
    on_main.sort_unstable();
    let others = routes
        .paths()
        .iter()
        .flat_map(|path| path.edges())
        .filter(|it| on_main.binary_search(it).is_err());
    Some(others.map(|edge| CorridorId(edge.0)).filter(|&id| floor.corridor(id).is_some()).collect())
}

/// The hub and the bottleneck.
pub(super) fn landmarks(floor: &Floor) -> impl Iterator<Item = (RoomId, Symbol)> {
    let topology = &floor.rules().topology;
    let hub = (topology.min_hub_degree > 2).then(|| {
        let graph = floor.graph();
        graph.degrees().zip(graph.vertices()).max().map(|(_, vertex)| (vertex, Symbol::Hub))
    });
    let waist = topology.bottleneck.map(|stretch| {
        let graph = floor.graph();
        let main = graph.main_path(floor.start().0, floor.stairs().0).ok()?;
        let inside =
            main.path().vertices().get(main.path().positions_between(stretch.from, stretch.to))?;
        inside
            .iter()
            .find(|it| main.bottlenecks().contains(it))
            .map(|&vertex| (vertex, Symbol::Bottleneck))
    });
    [hub, waist]
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|(vertex, symbol)| Some((floor.place(vertex)?.room()?, symbol)))
}
