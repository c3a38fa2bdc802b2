//! Embeddings prove themselves by Euler's formula; refusals are held against a brute-force twin.

use proptest::prelude::*;
use tapiti_graph::{EdgeId, Graph};

use crate::samples::{chain, grid, multigraph, seeded};

/// How many faces a drawing without crossings has, with an outside for each component.
fn faces_by_euler(graph: &Graph) -> usize {
    let with_edges = graph.components().into_iter().filter(|it| graph.degree(it[0]) != Ok(0));
    graph.cycle_count() as usize + with_edges.count()
}

fn assert_embeds(graph: &Graph) {
    let embedding = graph.embedding().unwrap();
    assert_eq!(embedding.faces().len(), faces_by_euler(graph), "{graph:?}");
    for vertex in graph.vertices() {
        let mut around = embedding.around(vertex).to_vec();
        around.sort();
        assert_eq!(around, graph.neighbors(vertex).map(|it| it.0).collect::<Vec<EdgeId>>());
    }
    for face in embedding.faces() {
        for (i, (&vertex, &edge)) in face.vertices().iter().zip(face.edges()).enumerate() {
            let next = (i + 1) % face.edges().len();
            let reached = face.vertices()[next];
            assert_eq!(graph.edge(edge).unwrap().other_end(vertex), Some(reached));
            let around = embedding.around(reached);
            let mut turns = around.iter().zip(around.iter().cycle().skip(1));
            assert!(turns.any(|turn| turn == (&edge, &face.edges()[next])));
        }
    }
}

/// Wagner's theorem: whether contracting edges can reveal K5 or K3,3.
fn has_forbidden_minor(rows: &[u8]) -> bool {
    let count = rows.len();
    let with = |size| (0..1_u32 << count).filter(move |set| set.count_ones() == size);
    let members = |set: u32| (0..count).filter(move |i| set >> i & 1 == 1);
    let is_clique = |set| members(set).all(|i| (u32::from(rows[i]) | 1 << i) & set == set);
    let shared = |set| members(set).fold(u8::MAX, |all, i| all & rows[i]).count_ones();
    if with(5).any(is_clique) || with(3).any(|set| shared(set) >= 3) {
        return true;
    }
    let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.filter(|&(a, b)| rows[a] >> b & 1 == 1).any(|(a, b)| {
        let mut merged = rows.to_vec();
        merged[a] = (rows[a] | rows[b]) & !(1 << a | 1 << b);
        merged[b] = 0;
        for i in (0..count).filter(|&i| i != a && rows[i] >> b & 1 == 1) {
            merged[i] = rows[i] & !(1 << b) | 1 << a;
        }
        merged.iter().filter(|&&row| row != 0).count() >= 5 && has_forbidden_minor(&merged)
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_graph_is_planar_unless_it_has_a_forbidden_minor((graph, ..) in multigraph(8, 40)) {
        let mut rows = vec![0; graph.vertex_count()];
        for edge in graph.edges().iter().filter(|edge| edge.from != edge.to) {
            rows[edge.from.index()] |= 1 << edge.to.0;
            rows[edge.to.index()] |= 1 << edge.from.0;
        }
        prop_assert_eq!(graph.is_planar(), !has_forbidden_minor(&rows));
        if graph.is_planar() {
            assert_embeds(&graph);
        }
    }

    #[test]
    fn any_part_of_a_triangulated_grid_embeds_in_any_order(
        edges in Just(triangulated_grid(7)).prop_shuffle(),
        kept in 40..=120_usize,
    ) {
        assert_embeds(&Graph::from_edges(&edges[..kept]).unwrap());
    }
}

fn triangulated_grid(side: u32) -> Vec<(u32, u32)> {
    let diagonals = (side..side * side).filter(|i| i % side > 0).map(|i| (i - side - 1, i));
    let straight = grid(side, side);
    straight.edges().iter().map(|edge| (edge.from.0, edge.to.0)).chain(diagonals).collect()
}

#[test]
fn deep_graphs_do_not_overflow_the_stack() {
    assert_eq!(chain(100_000).embedding().unwrap().faces().len(), 1);
    assert_eq!(grid(200, 200).embedding().unwrap().faces().len(), 199 * 199 + 1);
}

#[test]
fn blocks_are_what_no_one_vertex_splits() {
    // Two triangles that share vertex 2, and a tail.
    let edges = [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2), (4, 5)];
    let blocks = Graph::from_edges(edges).unwrap().cyclic_blocks();
    assert_eq!(blocks, [[0, 1, 2].map(EdgeId), [3, 4, 5].map(EdgeId)]);
}
