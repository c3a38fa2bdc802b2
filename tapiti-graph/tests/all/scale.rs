//! Shapes that would overflow a stack, or take quadratic time, in a plain implementation.

use tapiti_graph::{Error, Graph, LoopSearch, Measure, Profile, Target};

use crate::samples::{chain, grid, ring};

const MILLION: u32 = 1_000_000;

#[test]
fn a_chain_of_a_million() {
    let (graph, last) = (chain(MILLION), MILLION - 1);
    assert_eq!(graph.bridges().len() as u32, last);
    assert_eq!(graph.articulations().len() as u32, last - 1);
    assert_eq!(graph.diameter(), Ok(last));
    assert_eq!(graph.girth(), None);
    assert_eq!(graph.main_path(0, MILLION / 2).unwrap().branches()[0].depth(), last / 2);
    assert_eq!(graph.path_by_length(0, last).unwrap().hops(), last);
    assert_eq!(graph.vertex_disjoint_routes(0, last).unwrap().count(), 1);
}

#[test]
fn a_ring_of_a_million() {
    let graph = ring(MILLION);
    assert_eq!(graph.girth(), Some(MILLION));
    assert!(matches!(graph.find_loop(MILLION, 0), LoopSearch::Found(_)));
    assert_eq!(graph.edge_disjoint_routes(0, 5).unwrap().count(), 2);
}

#[test]
fn two_hubs_with_many_routes() {
    let graph = Graph::from_edges((2..100_002).flat_map(|i| [(0, i), (i, 1)])).unwrap();
    assert_eq!(graph.girth(), Some(4));
    assert_eq!(graph.edge_disjoint_routes(0, 1).unwrap().count(), 100_000);
    assert_eq!(graph.vertex_disjoint_routes(0, 1).unwrap().count(), 100_000);
    assert!(matches!(graph.find_loop(5, 100_000), LoopSearch::Unknown { longest_seen: 4, .. }));
}

#[test]
fn long_loops_are_found_in_large_maps() {
    for side in [12, 32, 100] {
        let search = grid(side, side).find_loop(side * side * 9 / 10, 2_000_000);
        assert!(matches!(search, LoopSearch::Found(_)), "{side}: {search:?}");
    }
}

#[test]
#[ignore = "runs two searches to their limit"]
fn slow_measures_end_at_their_limit() {
    assert!(matches!(
        ring(30_000).diameter(),
        Err(Error::TooManySteps { measure: "diameter", .. })
    ));
    assert!(matches!(
        chain(30_000).algebraic_connectivity(),
        Err(Error::TooManySteps { measure: "λ2", .. })
    ));
}

#[test]
fn a_measure_is_taken_once_for_all_its_targets() {
    let mut profile = Profile::default();
    // Taking the diameter for each of these would last for hours.
    profile.targets = vec![Target::new(Measure::Diameter, 500.0, 1.0); MILLION as usize];
    assert_eq!(profile.score(&ring(2000), 0, 1), Ok(MILLION.into()));
}

#[test]
#[ignore = "takes some seconds"]
fn the_search_for_a_loop_ends_whatever_the_budget() {
    // No loop passes every room of an odd grid, but only trying them all would show it.
    assert!(matches!(grid(9, 9).find_loop(81, u64::MAX), LoopSearch::Unknown { .. }));
}
