//! λ2 where it is known exactly, and the answers for the smallest graphs.

use std::f64::consts::PI;

use tapiti_graph::{Graph, LoopSearch};

use crate::samples::{chain, grid, ring};

#[expect(clippy::disallowed_methods, reason = "it is compared with a tolerance")]
fn of_a_chain(count: f64) -> f64 {
    2.0 - 2.0 * (PI / count).cos()
}

#[track_caller]
fn assert_lambda(graph: &Graph, expected: f64) {
    let found = graph.algebraic_connectivity().unwrap();
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn chains_and_rings() {
    for count in (2..100).chain([500, 2000]) {
        assert_lambda(&chain(count), of_a_chain(count.into()));
        assert_lambda(&ring(count), of_a_chain(f64::from(count) / 2.0));
    }
}

#[test]
fn grids() {
    for (width, height) in (2..16).flat_map(|w| (1..=w).map(move |h| (w, h))).chain([(100, 99)]) {
        assert_lambda(&grid(width, height), of_a_chain(width.into()));
    }
}

#[test]
fn complete_graphs() {
    for count in (2..40).chain([300]) {
        let graph =
            Graph::from_edges((0..count).flat_map(|a| (0..a).map(move |b| (a, b)))).unwrap();
        assert_lambda(&graph, count.into());
    }
}

#[test]
fn conductance_weighs_only_the_arms_of_junctions() {
    let star = Graph::new(3, 1, [(0, 3), (1, 3), (2, 3)]).unwrap();
    assert!((star.algebraic_connectivity_with_junctions(0.25).unwrap() - 0.25).abs() < 1e-9);
    assert_eq!(star.algebraic_connectivity_with_junctions(0.0), Ok(0.0));
    assert_eq!(
        chain(5).algebraic_connectivity_with_junctions(0.25),
        chain(5).algebraic_connectivity()
    );
}

#[test]
fn the_empty_graph_has_answers() {
    let graph = chain(0);
    assert_eq!((graph.component_count(), graph.cycle_count(), graph.max_degree()), (0, 0, 0));
    assert_eq!((graph.girth(), graph.diameter(), graph.average_degree()), (None, Ok(0), 0.0));
    assert!(
        !graph.is_connected() && graph.bridges().is_empty() && graph.articulations().is_empty()
    );
    assert!(matches!(graph.find_loop(0, 10), LoopSearch::Absent { longest_seen: 0, .. }));
    assert_lambda(&graph, 0.0);
}
