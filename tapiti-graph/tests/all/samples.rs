//! Graphs to test on.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tapiti_graph::{Graph, Path, VertexId};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A multigraph with junctions, self-loops and often several components, and two of its vertices.
pub(crate) fn multigraph(vertices: u32, edges: usize) -> impl Strategy<Value = (Graph, u32, u32)> {
    (1..=vertices).prop_flat_map(move |count| {
        let edges = prop::collection::vec((0..count, 0..count, 0..6u32), 0..=edges);
        (edges, 0..=count / 2, 0..count, 0..count, any::<bool>()).prop_map(
            move |(mut edges, junctions, from, to, is_simple)| {
                // Otherwise nearly every girth would be 1 or 2.
                if is_simple {
                    let mut seen = std::collections::BTreeSet::new();
                    edges.retain(|&(a, b, _)| a != b && seen.insert((a.min(b), a.max(b))));
                }
                (
                    Graph::new((count - junctions) as usize, junctions as usize, edges).unwrap(),
                    from,
                    to,
                )
            },
        )
    })
}

pub(crate) fn chain(count: u32) -> Graph {
    Graph::from_edges((1..count).map(|i| (i - 1, i))).unwrap()
}

pub(crate) fn ring(count: u32) -> Graph {
    Graph::from_edges((0..count).map(|i| (i, (i + 1) % count))).unwrap()
}

pub(crate) fn grid(width: u32, height: u32) -> Graph {
    let cells = 0..width * height;
    let across = cells.clone().filter(|i| i % width > 0).map(|i| (i - 1, i));
    Graph::from_edges(across.chain(cells.filter(|&i| i >= width).map(|i| (i - width, i)))).unwrap()
}

/// Eleven rooms and two junctions, with ties of every kind. The goal is room 6.
pub(crate) fn keep() -> Graph {
    let edges = [
        (0, 2, 3),
        (0, 1, 2),
        (1, 3, 2),
        (2, 3, 1),
        (3, 11, 1),
        (11, 4, 1),
        (11, 12, 1),
        (12, 5, 1),
        (12, 7, 1),
        (4, 6, 3),
        (5, 6, 1),
        (1, 8, 1),
        (8, 9, 1),
        (2, 10, 1),
        (3, 3, 1),
        (6, 4, 2),
    ];
    Graph::new(11, 2, edges).unwrap()
}

/// Asserts that a path is a walk of the graph that repeats nothing, but to close a loop.
pub(crate) fn assert_simple(graph: &Graph, path: &Path) {
    for (pair, &edge) in path.vertices().windows(2).zip(path.edges()) {
        assert_eq!(graph.edge(edge).unwrap().other_end(pair[0]), Some(pair[1]));
    }
    let entered: std::collections::BTreeSet<&VertexId> = path.vertices()[1..].iter().collect();
    let edges: std::collections::BTreeSet<_> = path.edges().iter().collect();
    assert_eq!((entered.len(), edges.len()), (path.edges().len(), path.edges().len()));
    assert!(path.start() == path.end() || !entered.contains(&path.start()));
}
