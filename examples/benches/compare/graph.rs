//! `tapiti-graph` against petgraph, on 1,000 vertices and 1,200 edges.

use std::collections::BTreeSet;

use petgraph::algo;
use petgraph::graph::{DiGraph, NodeIndex, UnGraph};
use tapiti_graph::{Graph, LoopSearch, Profile, Stretch};

use crate::report::{Bench, duration};

/// A connected map like a dungeon's: a random tree of a grid's edges, and then more of them.
pub(crate) fn map(width: u32, height: u32, edge_count: usize) -> Graph {
    let mut seed = 7u64;
    let mut draw = move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as u32
    };
    let mut grid = Vec::new();
    for cell in 0..width * height {
        grid.extend((cell % width > 0).then(|| (draw(), cell - 1, cell)));
        grid.extend((cell >= width).then(|| (draw(), cell - width, cell)));
    }
    grid.sort();
    let mut joined = petgraph::unionfind::UnionFind::new((width * height) as usize);
    let (tree, rest): (Vec<_>, Vec<_>) =
        grid.into_iter().partition(|&(_, a, b)| joined.union(a, b));
    let edges = tree.into_iter().chain(rest).take(edge_count);
    Graph::from_edges(edges.map(|(_, a, b)| (a, b, 100 + draw() % 200))).unwrap()
}

pub(crate) fn measure(bench: &mut Bench) {
    against_petgraph(bench);
    alone(bench);
}

fn against_petgraph(bench: &mut Bench) {
    let graph = map(40, 25, 1200);
    let edges = graph.edges().iter().map(|edge| (edge.from.0, edge.to.0, edge.length));
    let twin = UnGraph::<(), f64>::from_edges(edges.clone());
    // The furthest pair of ids that two routes join, so that the flow has work to do.
    let has_routes = |&v: &u32| graph.vertex_disjoint_routes(v, 999 - v).unwrap().count() > 1;
    let from = (0..500).find(has_routes).unwrap();
    let to = 999 - from;
    let (source, sink) = (NodeIndex::from(from), NodeIndex::from(to));

    let bridges = || algo::bridges(&twin).count();
    assert_eq!(graph.bridges().len(), bridges());
    let ours = bench.time("graph/bridges", || graph.bridges());
    let other = bench.time("graph/bridges/petgraph", bridges);
    bench.ratio("Bridges, against petgraph", ours, other, 1.0);

    let articulations = || algo::articulation_points::articulation_points(&twin);
    let theirs: BTreeSet<_> = articulations().into_iter().map(NodeIndex::index).collect();
    assert!(graph.articulations().iter().map(|vertex| vertex.index()).eq(theirs));
    let ours = bench.time("graph/articulations", || graph.articulations());
    let other = bench.time("graph/articulations/petgraph", articulations);
    bench.ratio("Articulations, against petgraph", ours, other, 1.0);

    // Its Dijkstra gives only the distance, where ours gives the path too.
    let dijkstra = || algo::dijkstra(&twin, source, Some(sink), |edge| *edge.weight())[&sink];
    assert_eq!(graph.path_by_length(from, to).unwrap().length(), dijkstra());
    let ours = bench.time("graph/shortest", || graph.path_by_length(from, to));
    let other = bench.time("graph/shortest/petgraph", dijkstra);
    bench.ratio("Shortest path, against petgraph", ours, other, 1.0);

    // Its networks are built beforehand, and it finds no routes or cut, only the flow.
    let arcs = edges.flat_map(|(a, b, _)| [(a, b, 1u32), (b, a, 1)]);
    let plain = DiGraph::<(), u32>::from_edges(arcs.clone());
    let split =
        arcs.map(|(a, b, most)| (a + 1000, b, most)).chain((0..1000).map(|v| (v, v + 1000, 1)));
    let split = DiGraph::<(), u32>::from_edges(split);
    let by_edge = || graph.edge_disjoint_routes(from, to).unwrap();
    let by_vertex = || graph.vertex_disjoint_routes(from, to).unwrap();
    for (name, routes, network, source) in [
        ("Edge", &by_edge as &dyn Fn() -> _, &plain, source),
        ("Vertex", &by_vertex, &split, NodeIndex::from(from + 1000)),
    ] {
        assert_eq!(routes().count(), algo::dinics(network, source, sink).0);
        let id = format!("graph/{}-routes", name.to_lowercase());
        let ours = bench.time(&id, routes);
        let others = [
            bench.time(&format!("{id}/dinics"), || algo::dinics(network, source, sink)),
            bench.time(&format!("{id}/ford_fulkerson"), || {
                algo::ford_fulkerson(network, source, sink)
            }),
        ];
        let other = others.into_iter().flatten().min_by(f64::total_cmp);
        bench.ratio(
            &format!("{name}-disjoint routes, against petgraph's faster flow"),
            ours,
            other,
            1.0,
        );
    }
}

fn alone(bench: &mut Bench) {
    let (floor, large) = (map(13, 10, 155), map(100, 100, 12_000));
    let mut profile = Profile::default();
    (profile.min_branches, profile.min_exit_routes, profile.min_hub_degree) = (3, 2, 4);
    (profile.min_girth, profile.min_loop) = (4, 40);
    profile.bottleneck = Some(Stretch { from: 0.3, to: 0.7 });
    let long_loop = || assert!(matches!(large.find_loop(4000, 2_000_000), LoopSearch::Found(_)));
    let build = || Graph::new(130, 0, floor.edges().iter().copied());
    for (work, time) in [
        ("Build a graph of 130 rooms", bench.time("graph/build", build)),
        (
            "Six requirements on 130 rooms",
            bench.time("graph/profile", || profile.check(&floor, 0, 129)),
        ),
        ("A loop of 4,000 in 10,000 rooms", bench.time("graph/loop", long_loop)),
        ("Diameter of 10,000 rooms", bench.time("graph/diameter", || large.diameter())),
        ("λ2 of 10,000 rooms", bench.time("graph/lambda", || large.algebraic_connectivity())),
    ] {
        time.inspect(|&time| bench.figure(work, &duration(time), ""));
    }
}
