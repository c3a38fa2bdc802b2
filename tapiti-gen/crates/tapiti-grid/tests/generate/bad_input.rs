//! No parameters cause a panic or an invalid `Ok`, and bad ones are refused by name.

use tapiti_gen::graph::{Measure, Target};
use tapiti_gen::{
    Error, Objective, Params, Profile, Role, Rule, ShapeClass, Size, Stretch, Style, best_of,
    generate,
};

use crate::dice::Dice;
use crate::preset;

#[test]
fn refusals_name_the_field_the_value_and_a_way_out() {
    let changes: &[fn(&mut Params)] = &[
        |it| it.attempts = 0,
        |it| it.scaffold.cols = 5000,
        |it| (it.scaffold.cols, it.scaffold.rows) = (1000, 1000),
        |it| it.scaffold.cell_width = 100,
        |it| it.scaffold.drop = f64::NAN,
        |it| it.scaffold.snap = Some(12),
        |it| (it.scaffold.snap, it.shapes.weights.disc) = (Some(16), 1.0),
        |it| (it.scaffold.snap, it.routes.weights.t) = (Some(32), 1.0),
        |it| it.shapes.weights.rect = 0.0,
        |it| it.shapes.weights.disc = 1e-9,
        |it| it.shapes.quotas.rect = Some(3),
        |it| it.shapes.mix.set(ShapeClass::Rect, ShapeClass::L, -1e300),
        |it| it.shapes.mix.set(ShapeClass::Rect, ShapeClass::Rect, 0.0),
        |it| it.doors.disc_doors = 8,
        |it| it.corridors.width = 33,
        |it| it.corridors.min_segment = 16,
        |it| it.corridors.max_length = Some(50),
        |it| (it.corridors.max_bends, it.routes.weights.i) = (0, 0.0),
        |it| it.routes.bend_cost = f64::INFINITY,
        |it| (it.topology.min_exit_routes, it.topology.cycles) = (2, Some(0)),
        |it| it.topology.cycles = Some(500),
        |it| it.topology.min_loop = 12,
        |it| (it.topology.min_branches, it.topology.min_branch_depth) = (4, 3),
        |it| it.topology.bottleneck = Some(Stretch { from: 0.7, to: 0.3 }),
        |it| *it = it.clone().with_profile(Profile::Bottleneck),
        |it| it.stairs.min_hops = 20,
        |it| it.progression.keys = 9,
        |it| (it.progression.keys, it.progression.switches) = (8, 8),
        |it| it.progression.objectives = vec![Objective::Boss; 2],
        |it| it.content.leaf_roles = vec![Role::Stairs],
    ];
    let refusal = |change| match generate(&preset(Size::Small, Style::Plain, change), 0) {
        Err(Error::Params(error)) => error.to_string(),
        other => panic!("{:?}", other.map(|floor| floor.params().unwrap().clone())),
    };
    insta::assert_snapshot!(changes.iter().map(refusal).collect::<Vec<_>>().join("\n"));
}

#[test]
fn best_of_refuses_no_candidates_and_bad_targets() {
    let best = |count, value| {
        best_of(&Params::default(), 0, count, &[Target::new(Measure::Hops, value, 1.0)])
    };
    assert!(matches!(best(0, 1.0), Err(Error::Params(_))));
    assert!(matches!(best(60_000, f64::NAN), Err(Error::Score(_))));
}

/// Whether a floor was made. One that was not may miss a wish, but its geometry is never at fault.
pub(crate) fn is_made_or_fairly_refused(params: &Params, seed: u64) -> bool {
    match generate(params, seed) {
        Ok(floor) => {
            // `generate` has validated it, so ask what the validator does not: that it can be stored.
            let loaded = postcard::from_bytes(&postcard::to_allocvec(&floor).unwrap());
            assert!(loaded == Ok(floor), "seed {seed} does not load again: {params:?}");
            true
        }
        Err(Error::Exhausted(failure)) => {
            let is_a_wish = |rule| {
                matches!(
                    rule,
                    Rule::Connectivity | Rule::Stairs | Rule::Topology | Rule::Progression
                )
            };
            assert!(
                failure.violations().iter().all(|it| is_a_wish(it.rule())),
                "{failure}\n{params:?}"
            );
            false
        }
        Err(error) => {
            assert_eq!(Err(error), params.check().map_err(Error::from));
            false
        }
    }
}

#[test]
fn plausible_parameters_mostly_give_a_floor() {
    let mut dice = Dice::new(0);
    let made = (0..600).filter(|&seed| is_made_or_fairly_refused(&dice.plausible(), seed)).count();
    assert!(made > 380, "{made}");
}

#[test]
fn extreme_parameters_never_panic() {
    let mut dice = Dice::new(1);
    let made = (0..2500)
        .filter(|&seed| is_made_or_fairly_refused(&dice.extreme(), u64::MAX - seed))
        .count();
    assert!(made > 200, "{made}");
}

#[test]
fn any_preset_can_be_asked_for() {
    for [a, b] in [[0, 0], [1, 1], [2, 1], [19, 3], [1, u32::MAX], [u32::MAX, u32::MAX]] {
        is_made_or_fairly_refused(&Params::roguelike(a, b), 0);
        is_made_or_fairly_refused(&Params::default().with_grid(a, b).with_profile(Profile::Hub), 0);
    }
    assert_eq!("LARGE".parse(), Ok(Size::Large));
    let error = "vast".parse::<Size>().unwrap_err().to_string();
    assert_eq!(error, r#"there is no size called "vast"; choose from small, medium, large, huge"#);
}
