use tunl_cave::{Cave, DEEP_START, Reach, SolveError, Tier, solve};

use crate::caves;

#[test]
fn the_solver_proves_days_and_seeds_with_inputs_a_thumb_could_make() {
    for cave in caves(4).chain([0, u32::MAX].map(Cave::from_seed)) {
        let replay = solve(&cave, 100_000.0).unwrap();
        let run = replay.verify(&cave).unwrap();
        assert!(run.distance() >= 100_000.0 && run.ending().is_none());
        let inputs: Vec<bool> = replay.inputs().collect();
        assert!(inputs.chunk_by(|a, b| a == b).all(|input| input.len() >= 3), "{cave}");
    }
}

#[test]
fn the_solver_takes_any_distance_up_to_its_limit() {
    let cave = Cave::from_seed(1);
    assert_eq!(solve(&cave, 0.0).unwrap().ticks(), 0);
    assert_eq!(solve(&cave, 1.0).unwrap().ticks(), 3);
    for distance in [f64::NAN, -1.0, 1_000_001.0] {
        assert!(matches!(solve(&cave, distance), Err(SolveError::Distance(_))));
    }
}

#[test]
fn the_tiers_reach_the_deep_as_often_as_they_were_calibrated_to() {
    for (&tier, share) in Tier::ALL.iter().zip([0.0, 0.033, 0.247, 0.635]) {
        let reach = Reach::simulate(tier, caves(300), 2);
        assert!((reach.share_reaching(DEEP_START) - share).abs() < 0.08, "{tier}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn tiers_are_stored_by_name() {
    let stored = r#"["beginner","average","good","expert"]"#;
    assert_eq!(serde_json::from_str::<Vec<Tier>>(stored).unwrap(), Tier::ALL);
}

#[test]
fn reach_summarises_its_distances() {
    let reach: Reach = [300.0, f64::NAN, 100.0, 200.0, 400.0].into_iter().collect();
    assert_eq!(reach.distances(), [0.0, 100.0, 200.0, 300.0, 400.0]);
    assert_eq!((reach.median(), reach.quantile(9.0)), (Some(200.0), Some(400.0)));
    assert_eq!(reach.share_reaching(300.0), 0.4);
    assert_eq!((Reach::default().median(), Reach::default().share_reaching(0.0)), (None, 0.0));
}

#[test]
#[ignore = "flies 100,000 runs"]
fn the_runs_on_one_cave_are_capped() {
    let reach = Reach::simulate(Tier::Beginner, caves(1), u32::MAX);
    assert_eq!(reach.distances().len(), Reach::MAX_RUNS_PER_CAVE as usize);
}
