//! Requirements and scores.

use proptest::prelude::*;
use tapiti_graph::{EdgeId, Error, Graph, Measure, Profile, Stretch, Target, Unmet};

use crate::oracles::{cycle_lengths, max_flow};
use crate::samples::{chain, keep, multigraph, ring, seeded};

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_requirement_fails_exactly_when_its_measure_falls_short(
        (graph, start, goal) in multigraph(10, 14),
        asked in prop::array::uniform8(0..5u32),
        tenths in prop::array::uniform3(0..=10usize),
    ) {
        let Ok(main) = graph.main_path(start, goal) else { return Ok(()) };
        let (spine, edges) = (main.path().vertices(), main.path().edges().len());
        let (low, high) = (tenths[1].min(tenths[2]), tenths[1].max(tenths[2]));
        let mut profile = Profile::default();
        profile.min_hops = asked[0];
        profile.cycles = Some(asked[1]);
        profile.min_branches = asked[2];
        profile.min_branch_depth = asked[3];
        profile.min_exit_routes = asked[4];
        profile.routes_from = tenths[0] as f64 / 10.0;
        profile.min_hub_degree = asked[5];
        profile.min_girth = asked[6] + 1;
        profile.min_loop = 2 * asked[7];
        profile.bottleneck = Some(Stretch { from: low as f64 / 10.0, to: high as f64 / 10.0 });

        let cycles = cycle_lengths(&graph);
        let fork = spine[(tenths[0] * edges / 10).min(edges.saturating_sub(1))];
        let deep = main.branches().iter().filter(|branch| branch.depth() >= asked[3]);
        let mut inside = (0..=edges).filter(|at| (low * edges..=high * edges).contains(&(10 * at)));
        let expected = [
            ("min_hops", main.path().hops() < asked[0]),
            ("cycles", graph.cycle_count() != asked[1]),
            ("min_branches", deep.count() < asked[2] as usize),
            ("min_exit_routes", max_flow(&graph, fork.0, goal, 100).max(1) < asked[4]),
            ("min_hub_degree", graph.degrees().all(|degree| degree < asked[5])),
            ("min_girth", cycles.iter().any(|&length| length < profile.min_girth)),
            ("min_loop", cycles.last().unwrap_or(&0) < &profile.min_loop),
            ("bottleneck", !inside.any(|at| main.bottlenecks().contains(&spine[at]))),
        ];
        let expected: Vec<_> = expected.iter().filter(|(_, fails)| *fails).map(|(name, _)| *name).collect();
        let unmet = profile.check(&graph, start, goal).unwrap();
        assert_eq!(unmet.iter().map(Unmet::requirement).collect::<Vec<_>>(), expected);
        assert_eq!(profile.check_along(&graph, main.path(), &[]).unwrap(), unmet);
    }
}

#[test]
fn fractions_of_a_path_are_exact() {
    for edges in 1..=100 {
        let path = chain(edges + 1).path_by_hops(0, edges).unwrap();
        for percent in 0..=100 {
            let (fraction, exact) = (f64::from(percent) / 100.0, (percent * edges) as usize);
            assert_eq!(
                path.positions_between(fraction, fraction),
                exact.div_ceil(100)..=exact / 100
            );
        }
    }
}

#[test]
fn a_known_loop_is_checked_and_saves_the_search() {
    // The depth-first tree closes only short cycles here, so with no budget the rim is not found.
    let graph = Graph::from_edges([(0, 2), (0, 1), (1, 2), (2, 3), (3, 0)]).unwrap();
    let path = graph.path_by_hops(0, 2).unwrap();
    let mut profile = Profile::default();
    (profile.min_loop, profile.loop_budget) = (4, 0);
    let with = |edges: &[u32]| {
        profile.check_along(&graph, &path, &edges.iter().copied().map(EdgeId).collect::<Vec<_>>())
    };
    assert!(matches!(
        with(&[]).unwrap()[..],
        [Unmet::Loop { asked: 4, found: 3, proved: false, .. }]
    ));
    assert_eq!(with(&[3, 1, 4, 2]), Ok(vec![]));
    for wrong in [&[1, 2, 3][..], &[0, 1, 2, 3, 4], &[0, 0], &[0, 1, 2, 2]] {
        assert_eq!(with(wrong), Err(Error::NotALoop));
    }
}

#[test]
fn the_score_weighs_relative_misses() {
    let mut profile = Profile::default();
    profile.targets = vec![
        Target::new(Measure::Girth, 4.0, 2.0),
        Target::new(Measure::Cycles, 0.0, 0.5),
        Target::new(Measure::Hops, 100.0, 0.0),
    ];
    assert_eq!(profile.score(&ring(6), 0, 3), Ok(2.0 * 2.0 / 4.0 + 0.5));
}

#[test]
fn failures_say_asked_against_found() {
    let mut profile = Profile::default();
    (profile.min_hops, profile.cycles, profile.min_branches) = (9, Some(1), 3);
    (profile.min_exit_routes, profile.min_hub_degree) = (2, 6);
    (profile.min_girth, profile.min_loop) = (3, 6);
    profile.bottleneck = Some(Stretch { from: 0.0, to: 0.2 });
    let unmet = profile.check(&keep(), 0, 6).unwrap();
    insta::assert_snapshot!(unmet.iter().map(|unmet| format!("{unmet}\n")).collect::<String>());
}

#[test]
fn a_path_of_another_graph_is_refused() {
    let path = chain(4).path_by_hops(0, 3).unwrap();
    let other = Graph::from_edges([(0, 1), (1, 6), (6, 7), (0, 3)]).unwrap();
    let error = Profile::default().check_along(&other, &path, &[]).unwrap_err();
    assert!(matches!(error, Error::ForeignPath { edge: EdgeId(1), .. }), "{error}");
}

#[test]
fn rooms_junctions_and_corridors_are_counted() {
    let graph = Graph::new(3, 1, [(0, 3), (1, 3), (2, 3), (0, 1), (1, 2)]).unwrap();
    let counts = [Measure::Rooms, Measure::Junctions, Measure::Corridors]
        .map(|measure| Profile::default().measure(measure, &graph, 0, 2));
    assert_eq!(counts, [Ok(3.0), Ok(1.0), Ok(5.0)]);
}

#[test]
fn measures_are_read_by_name() {
    for &measure in Measure::ALL {
        assert_eq!(measure.to_string().parse(), Ok(measure));
    }
    assert_eq!("Exit-Routes".parse(), Ok(Measure::ExitRoutes));
    let error = "hop".parse::<Measure>().unwrap_err().to_string();
    assert!(error.contains("the measures are cycles, girth, "), "{error}");
}
