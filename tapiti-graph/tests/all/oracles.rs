//! Every measure against petgraph or brute force, on random multigraphs.

use std::collections::BTreeSet;

use petgraph::algo;
use petgraph::graph::{DiGraph, NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;
use proptest::prelude::*;
use tapiti_graph::{EdgeId, Graph, LoopSearch, Routes, VertexId};

use crate::samples::{assert_simple, multigraph, seeded};

fn to_petgraph(graph: &Graph) -> UnGraph<(), f64> {
    let mut twin = UnGraph::default();
    graph.vertices().for_each(|_| _ = twin.add_node(()));
    twin.extend_with_edges(graph.edges().iter().map(|edge| (edge.from.0, edge.to.0, edge.length)));
    twin
}

/// Each vertex's component once some edges and vertices are cut off.
pub(crate) fn labels(graph: &Graph, edges: &[EdgeId], vertices: &[VertexId]) -> Vec<u32> {
    let mut sets = UnionFind::new(graph.vertex_count());
    for (id, edge) in (0..).zip(graph.edges()) {
        if !edges.contains(&EdgeId(id))
            && !vertices.contains(&edge.from)
            && !vertices.contains(&edge.to)
        {
            sets.union(edge.from.0, edge.to.0);
        }
    }
    sets.into_labeling()
}

fn pieces(labels: Vec<u32>) -> usize {
    BTreeSet::from_iter(labels).len()
}

/// The edges of every walk from `from` that repeats no vertex, but may close on `from`, with its end.
pub(crate) fn simple_walks(graph: &Graph, from: VertexId) -> Vec<(Vec<EdgeId>, Vec<VertexId>)> {
    let mut walks = vec![(vec![], vec![from])];
    let mut next = 0;
    while let Some((edges, vertices)) = walks.get(next).cloned() {
        next += 1;
        let last = vertices[edges.len()];
        for (id, edge) in (0..).map(EdgeId).zip(graph.edges()) {
            if let Some(to) = edge.other_end(last)
                && (edges.is_empty() || last != from)
                && !edges.contains(&id)
                && !vertices[1..].contains(&to)
            {
                walks.push(([&edges[..], &[id]].concat(), [&vertices[..], &[to]].concat()));
            }
        }
    }
    walks
}

pub(crate) fn cycle_lengths(graph: &Graph) -> BTreeSet<u32> {
    let walks = graph.vertices().flat_map(|from| simple_walks(graph, from));
    let closed =
        walks.filter(|(edges, vertices)| !edges.is_empty() && vertices[0] == vertices[edges.len()]);
    closed.map(|(edges, _)| edges.len() as u32).collect()
}

/// Room hops from the nearest source, by relaxing every edge until nothing changes.
pub(crate) fn hops(graph: &Graph, sources: &[VertexId]) -> Vec<Option<u32>> {
    let mut hops: Vec<_> = graph.vertices().map(|v| sources.contains(&v).then_some(0)).collect();
    for _ in graph.vertices() {
        for (a, b) in graph.edges().iter().flat_map(|e| [(e.from, e.to), (e.to, e.from)]) {
            let through = hops[a.index()].map(|hops| hops + u32::from(graph.is_room(b)));
            hops[b.index()] = through.into_iter().chain(hops[b.index()]).min();
        }
    }
    hops
}

pub(crate) fn max_flow(graph: &Graph, from: u32, to: u32, through_a_vertex: u32) -> u32 {
    let within = graph.vertices().map(|v| (2 * v.0, 2 * v.0 + 1, through_a_vertex));
    let arcs = graph.edges().iter().flat_map(|e| [(e.from.0, e.to.0), (e.to.0, e.from.0)]);
    let network =
        DiGraph::<(), u32>::from_edges(within.chain(arcs.map(|(a, b)| (2 * a + 1, 2 * b, 1))));
    if from == to {
        0
    } else {
        algo::ford_fulkerson(&network, (2 * from + 1).into(), (2 * to).into()).0
    }
}

fn assert_routes(graph: &Graph, routes: &Routes, from: u32, to: u32) {
    let mut used = BTreeSet::new();
    for path in routes.paths() {
        assert_simple(graph, path);
        assert_eq!((path.start().0, path.end().0), (from, to));
        assert!(path.edges().iter().all(|edge| used.insert(edge)));
    }
    assert!(routes.paths().is_sorted_by_key(|path| path.edges()[0]));
    assert_eq!(routes.cut_edges().len() + routes.cut_vertices().len(), routes.count() as usize);
    let sides = labels(graph, routes.cut_edges(), routes.cut_vertices());
    assert!(from == to || sides[from as usize] != sides[to as usize]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn components_degrees_and_choke_points((graph, ..) in multigraph(24, 36)) {
        let whole = labels(&graph, &[], &[]);
        let count = algo::connected_components(&to_petgraph(&graph));
        assert_eq!((graph.component_count() as usize, graph.components().len()), (count, count));
        for component in graph.components() {
            let same = |v: &VertexId| whole[v.index()] == whole[component[0].index()];
            assert_eq!(component, graph.vertices().filter(same).collect::<Vec<_>>());
        }
        let mut forest = UnionFind::new(graph.vertex_count());
        let closing = graph.edges().iter().filter(|edge| !forest.union(edge.from.0, edge.to.0));
        assert_eq!(graph.cycle_count() as usize, closing.count());

        let ends: Vec<_> = graph.edges().iter().flat_map(|edge| [edge.from, edge.to]).collect();
        let degree = |vertex| ends.iter().filter(|&&end| end == vertex).count() as u32;
        assert!(graph.degrees().eq(graph.vertices().map(degree)));
        assert_eq!(graph.dead_ends(), graph.vertices().filter(|&v| degree(v) == 1).collect::<Vec<_>>());
        assert_eq!(graph.average_degree(), ends.len() as f64 / graph.vertex_count() as f64);

        let edges = (0..graph.edges().len() as u32).map(EdgeId);
        let bridges: Vec<_> = edges.filter(|&edge| pieces(labels(&graph, &[edge], &[])) > count).collect();
        assert_eq!(graph.bridges(), bridges);
        // The vertex that was cut off is a piece of its own.
        let splits = |&vertex: &VertexId| pieces(labels(&graph, &[], &[vertex])) > count + 1;
        assert_eq!(graph.articulations(), graph.vertices().filter(splits).collect::<Vec<_>>());
    }

    #[test]
    fn girth_and_loops_against_every_cycle((graph, ..) in multigraph(10, 15)) {
        let lengths = cycle_lengths(&graph);
        assert_eq!(graph.girth(), lengths.first().copied());
        let longest = lengths.last().copied().unwrap_or(0);
        for asked in 1..=longest + 1 {
            match graph.find_loop(asked, u64::MAX) {
                LoopSearch::Found(path) => {
                    assert_simple(&graph, &path);
                    assert!(path.start() == path.end() && path.edges().len() as u32 >= asked);
                }
                LoopSearch::Absent { longest_seen, .. } => assert!(asked > longest && longest_seen <= longest),
                LoopSearch::Unknown { .. } => panic!("there was no budget"),
            }
            let is_denied = matches!(graph.find_loop(asked, 20), LoopSearch::Absent { .. });
            assert!(!is_denied || asked > longest);
        }
    }

    #[test]
    fn girth_against_a_detour_for_each_edge((graph, ..) in multigraph(40, 44)) {
        let twin = to_petgraph(&graph);
        let around = twin.edge_references().filter_map(|edge| {
            let cost = |other: petgraph::graph::EdgeReference<'_, f64>| if other.id() == edge.id() { 1000 } else { 1 };
            Some(algo::dijkstra(&twin, edge.source(), None, cost)[&edge.target()] + 1).filter(|&n| n < 1000)
        });
        assert_eq!(graph.girth(), around.min());
    }

    #[test]
    fn distances((graph, from, to) in multigraph(16, 24)) {
        assert_eq!(graph.hops_from(from).unwrap(), hops(&graph, &[VertexId(from)]));
        let both = [VertexId(from), VertexId(to)];
        assert_eq!(graph.hops_from_nearest(&both).unwrap(), hops(&graph, &both));
        let rooms = graph.vertices().take(graph.room_count());
        let all = rooms.flat_map(|room| hops(&graph, &[room]).into_iter().take(graph.room_count()));
        assert_eq!(graph.diameter().unwrap(), all.flatten().max().unwrap());

        let lengths = algo::dijkstra(&to_petgraph(&graph), from.into(), None, |edge| *edge.weight());
        let path = graph.path_by_length(from, to).ok();
        assert_eq!(path.as_ref().map(|path| path.length()), lengths.get(&NodeIndex::from(to)).copied());
        path.inspect(|path| assert_simple(&graph, path));
    }

    #[test]
    fn the_path_by_hops_breaks_ties_as_documented((graph, from, to) in multigraph(9, 14)) {
        let walks = simple_walks(&graph, VertexId(from)).into_iter();
        let best = walks.filter(|(edges, vertices)| vertices[edges.len()].0 == to).map(|(edges, vertices)| {
            (vertices[1..].iter().filter(|&&v| graph.is_room(v)).count() as u32, edges.len(), edges)
        });
        let path = graph.path_by_hops(from, to).ok();
        assert_eq!(path.map(|path| (path.hops(), path.edges().len(), path.edges().to_vec())), best.min());
    }

    #[test]
    fn routes_and_cuts((graph, from, to) in multigraph(16, 44)) {
        let by_edge = graph.edge_disjoint_routes(from, to).unwrap();
        assert_eq!(by_edge.count(), max_flow(&graph, from, to, 100));
        assert_routes(&graph, &by_edge, from, to);

        let by_vertex = graph.vertex_disjoint_routes(from, to).unwrap();
        assert_eq!(by_vertex.count(), max_flow(&graph, from, to, 1));
        assert_routes(&graph, &by_vertex, from, to);
        let mut inner = by_vertex.paths().iter().flat_map(|path| &path.vertices()[1..path.edges().len()]);
        let mut used = BTreeSet::new();
        assert!(inner.all(|vertex| used.insert(vertex)));
    }

    #[test]
    fn wings_chords_and_bottlenecks((graph, from, to) in multigraph(16, 22)) {
        let Ok(main) = graph.main_path(from, to) else {
            assert_eq!(hops(&graph, &[VertexId(from)])[to as usize], None);
            return Ok(());
        };
        let spine = main.path().vertices();
        let (wing_of, depths) = (labels(&graph, &[], spine), hops(&graph, spine));
        let edges = || (0..).map(EdgeId).zip(graph.edges());
        let mut covered = spine.len();
        for (wings, are_branches) in [(main.branches(), true), (main.detours(), false)] {
            for wing in wings {
                let inside = |v: VertexId| wing_of[v.index()] == wing_of[wing.vertices()[0].index()];
                assert_eq!(wing.vertices(), graph.vertices().filter(|&v| inside(v)).collect::<Vec<_>>());
                let entrances = edges().filter(|(_, edge)| inside(edge.from) != inside(edge.to));
                let entrances: BTreeSet<_> = entrances.map(|(id, _)| id).collect();
                assert_eq!(entrances, wing.entrances().iter().copied().collect());
                assert_eq!(entrances.len() == 1, are_branches);
                assert_eq!(Some(wing.depth()), wing.vertices().iter().flat_map(|v| depths[v.index()]).max());
                covered += wing.vertices().len();
            }
        }
        assert_eq!(covered, depths.iter().flatten().count());
        let chords = edges().filter(|(id, edge)| {
            spine.contains(&edge.from) && spine.contains(&edge.to) && !main.path().edges().contains(id)
        });
        assert_eq!(main.chords(), chords.map(|(id, _)| id).collect::<Vec<_>>());
        let separates = |&vertex: &VertexId| {
            let sides = labels(&graph, &[], &[vertex]);
            vertex.0 != from && vertex.0 != to && sides[from as usize] != sides[to as usize]
        };
        assert_eq!(main.bottlenecks(), spine.iter().copied().filter(separates).collect::<Vec<_>>());
    }

    #[test]
    fn weighted_lambda_two_against_jacobi((graph, ..) in multigraph(12, 40)) {
        let count = graph.vertex_count();
        let mut matrix = vec![vec![0.0; count]; count];
        for edge in graph.edges() {
            for (a, b) in [(edge.from.index(), edge.to.index()), (edge.to.index(), edge.from.index())] {
                matrix[a][a] += edge.length;
                matrix[a][b] -= edge.length;
            }
        }
        let expected = eigenvalues(matrix).get(1).copied().unwrap_or(0.0);
        let found = graph.weighted_algebraic_connectivity(|id| graph.edges()[id.index()].length).unwrap();
        assert!((found - expected).abs() < 1e-8, "{found} is not {expected}");
    }
}

/// Of a symmetric matrix, in ascending order, by Jacobi's rotations.
fn eigenvalues(mut matrix: Vec<Vec<f64>>) -> Vec<f64> {
    let count = matrix.len();
    let pairs = (0..count).flat_map(|p| (0..p).map(move |q| (p, q)));
    for (p, q) in (0..12).flat_map(|_| pairs.clone()) {
        if matrix[p][q].abs() < 1e-14 {
            continue;
        }
        let theta = (matrix[q][q] - matrix[p][p]) / (2.0 * matrix[p][q]);
        let tangent = theta.signum() / (theta.abs() + (theta * theta + 1.0).sqrt());
        let cosine = 1.0 / (tangent * tangent + 1.0).sqrt();
        let turn = |a: f64, b: f64| (cosine * (a - tangent * b), cosine * (tangent * a + b));
        for row in &mut matrix {
            (row[p], row[q]) = turn(row[p], row[q]);
        }
        (matrix[p], matrix[q]) =
            matrix[p].iter().zip(&matrix[q]).map(|(&a, &b)| turn(a, b)).unzip();
    }
    let mut values: Vec<_> = (0..count).map(|i| matrix[i][i]).collect();
    values.sort_by(f64::total_cmp);
    values
}
