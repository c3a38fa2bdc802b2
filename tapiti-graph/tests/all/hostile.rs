//! Arbitrary values at every entry point.

use proptest::prelude::*;
use tapiti_graph::{EdgeId, Error, Graph, Measure, Profile, Stretch, Target, VertexId};

use crate::samples::{assert_simple, chain, keep, multigraph, seeded};

fn id() -> impl Strategy<Value = u32> {
    prop_oneof![20 => 0..10u32, 1 => Just(u32::MAX), 1 => 1 << 22..u32::MAX]
}

fn real() -> impl Strategy<Value = f64> {
    prop_oneof![8 => 0.0..1.0, 1 => prop::num::f64::ANY, 1 => Just(-0.0), 1 => Just(1e15), 1 => Just(5e-324)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn building(
        rooms in prop_oneof![0..12usize, Just(usize::MAX)],
        junctions in 0..3usize,
        edges in prop::collection::vec((id(), id(), real()), 0..6),
    ) {
        for graph in [Graph::new(rooms, junctions, edges.clone()), Graph::from_edges(edges)].iter().flatten() {
            for edge in graph.edges() {
                assert!(graph.path_by_length(edge.from, edge.to).unwrap().length() <= edge.length);
            }
            let by_length = graph.weighted_algebraic_connectivity(|id| graph.edges()[id.index()].length);
            assert!(by_length.unwrap().is_finite());
        }
    }

    #[test]
    fn asking(
        (graph, ..) in multigraph(10, 16),
        (from, to) in (id(), id()),
        edges in prop::collection::vec(id().prop_map(EdgeId), 0..5),
        counts in prop::array::uniform8(id()),
        reals in prop::array::uniform6(real()),
    ) {
        let known = from.max(to) < graph.vertex_count() as u32;
        assert_eq!(graph.edge_disjoint_routes(from, to).is_ok(), known);
        assert_eq!(graph.vertex_disjoint_routes(from, to).is_ok(), known);
        assert_eq!(graph.hops_from_nearest(&[VertexId(from), VertexId(to)]).is_ok(), known);
        assert_eq!(graph.main_path(from, to).is_ok(), graph.path_by_length(from, to).is_ok());
        assert_eq!(graph.neighbors(from).len() as u32, graph.degree(from).unwrap_or(0));
        for path in [graph.path_along(from, &edges), graph.loop_along(&edges)].iter().flatten() {
            assert_simple(&graph, path);
            assert!(path.position_at(reals[0]) <= edges.len());
        }

        let mut profile = Profile::default();
        [profile.min_hops, profile.min_branches, profile.min_branch_depth, profile.min_exit_routes,
            profile.min_hub_degree, profile.min_girth, profile.min_loop, profile.loop_budget] = counts;
        (profile.routes_from, profile.junction_conductance) = (reals[0], reals[1]);
        profile.bottleneck = Some(Stretch { from: reals[2] / 4.0, to: reals[3] });
        profile.targets = Measure::ALL.iter().map(|&measure| Target::new(measure, reals[4], reals[5])).collect();
        let is_sound = profile.validate().is_ok() && graph.path_by_hops(from, to).is_ok();
        assert_eq!(profile.check(&graph, from, to).is_ok(), is_sound);
        assert!(profile.score(&graph, from, to).map_or(!is_sound, f64::is_finite));
        let foreign = keep().path_by_hops(0, 3).unwrap();
        let fits = graph.path_along(0, foreign.edges()).is_ok();
        assert!(fits || profile.check_along(&graph, &foreign, &edges).is_err());
    }
}

#[test]
fn errors_name_their_cause() {
    let mut profile = Profile::default();
    profile.bottleneck = Some(Stretch { from: 0.7, to: 0.3 });
    let errors: [Error; 7] = [
        Graph::from_edges([(0, u32::MAX)]).unwrap_err(),
        Graph::from_edges([(0, 1, 1.0), (1, 2, f64::NAN)]).unwrap_err(),
        chain(3).hops_from(3).unwrap_err(),
        chain(3).path_along(0, &[EdgeId(1)]).unwrap_err(),
        chain(3).weighted_algebraic_connectivity(|_| -1.0).unwrap_err(),
        Graph::new(3, 0, [(0, 1)]).unwrap().main_path(0, 2).unwrap_err(),
        profile.validate().unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

#[test]
fn borrowed_edges_and_indexes_convert() {
    let (pairs, triples) = (vec![(0, 1), (1, 2)], vec![(0, 1, 1.0), (1, 2, 1.0)]);
    assert_eq!(Graph::from_edges(&pairs), Graph::from_edges(pairs));
    assert_eq!(Graph::from_edges(&triples), Graph::from_edges(triples));
    assert_eq!(Graph::from_edges(chain(3).edges()), Ok(chain(3)));
    assert_eq!(VertexId::try_from(7_usize), Ok(VertexId(7)));
    assert_eq!(EdgeId::try_from(usize::MAX).is_ok(), usize::BITS <= 32);
}
