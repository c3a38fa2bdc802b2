use tunl_cave::{Cave, DEEP_START, Edition, Pilot, Reach, Run, SolveError, Tier, solve};

use crate::{caves, weaving_caves};

#[test]
fn the_solver_proves_days_and_seeds_with_inputs_a_thumb_could_make() {
    for cave in caves(2).chain(weaving_caves(4)).chain([0, u32::MAX].map(crate::seeded)) {
        let replay = solve(&cave, 100_000.0).unwrap();
        let run = replay.verify(&cave).unwrap();
        assert!(run.distance() >= 100_000.0 && run.ending().is_none());
        let inputs: Vec<bool> = replay.inputs().collect();
        assert!(inputs.chunk_by(|a, b| a == b).all(|input| input.len() >= 3), "{cave}");
    }
}

#[test]
fn the_solver_takes_any_distance_up_to_its_limit() {
    let cave = crate::seeded(1);
    assert_eq!(solve(&cave, 0.0).unwrap().ticks(), 0);
    assert_eq!(solve(&cave, 1.0).unwrap().ticks(), 3);
    for distance in [f64::NAN, -1.0, 1_000_001.0] {
        assert!(matches!(solve(&cave, distance), Err(SolveError::Distance(_))));
    }
}

#[test]
fn the_tiers_reach_the_deep_as_often_as_they_were_calibrated_to() {
    for (&tier, share) in Tier::ALL.iter().zip([0.0, 0.033, 0.247, 0.635]) {
        for edition in [Edition::One, Edition::Two] {
            let reaches = |cave: &Cave| {
                let (mut run, mut pilot) = (Run::new(cave), Pilot::new(tier, cave.seed()));
                while run.ending().is_none() && run.distance() < DEEP_START {
                    run.step(pilot.decide(&run));
                }
                run.ending().is_none()
            };
            let count = caves(150).map(|cave| cave.with_edition(edition)).filter(reaches).count();
            assert!((count as f64 / 150.0 - share).abs() < 0.1, "{tier}, {edition:?}: {count}");
        }
    }
}

#[test]
fn a_skill_of_ones_own_counts() {
    let mut skill = Tier::Good.skill(Edition::Two);
    let simulate = |skill| Reach::simulate_skill(skill, weaving_caves(8), 1);
    assert_eq!(simulate(skill), Reach::simulate(Tier::Good, weaving_caves(8), 1));
    skill.aim_noise = 5.0;
    assert!(simulate(skill).median() > Some(15_000.0));
    skill.look_ahead_seconds = 0.0;
    assert!(simulate(skill).median() < Some(9000.0));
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
