//! Requirements are met, measured here again through the graph crate.

use tapiti_gen::Style::{Plain, Rich};
use tapiti_gen::graph::{EdgeId, MainPath, Measure, Target};
use tapiti_gen::{
    Error, Floor, Pairing, Params, Profile, Rule, Size, Stretch, Style, best_of, generate,
};

use crate::{floors, preset, total};

fn cycles(floor: &Floor) -> usize {
    floor.graph().cycle_count() as usize
}

fn main_path(floor: &Floor) -> MainPath {
    floor.graph().main_path(floor.start().0, floor.stairs().0).unwrap()
}

fn routes_from(floor: &Floor, position: usize) -> u32 {
    let fork = main_path(floor).path().vertices()[position];
    floor.graph().edge_disjoint_routes(fork, floor.stairs().0).unwrap().count()
}

/// Holds for every large floor with the change, and for few without.
fn made_so(change: impl Fn(&mut Params), holds: impl Fn(&Floor) -> bool) {
    for &style in Style::ALL {
        assert_eq!(total(style, &change, |floor| holds(floor).into()), 20, "{style}");
        assert!(total(style, |_| {}, |floor| holds(floor).into()) < 10, "{style}");
    }
}

#[test]
fn density_moves_the_cycles() {
    let [none, some, all] =
        [0.0, 0.3, 1.0].map(|to| total(Plain, |it| it.topology.cycle_density = to, cycles));
    assert!(none == 0 && some > 100 && all > 2 * some, "{none} {some} {all}");
    for floor in floors(&Params::new(Size::Large, Plain), 20) {
        let report = floor.report();
        assert_eq!(report.cycles().asked(), (3 * report.reference_cycles().unwrap() + 5) / 10);
        assert_eq!(report.cycles().delivered() as usize, cycles(&floor));
    }
}

#[test]
fn wider_pairings_leave_space_for_more_cycles() {
    let reference = |pairing, radius| {
        let change =
            |it: &mut Params| (it.topology.proximity, it.topology.radius) = (pairing, radius);
        total(Plain, change, |floor| floor.report().reference_cycles().unwrap() as usize)
    };
    let pairings =
        [Pairing::RelativeNeighborhood, Pairing::Gabriel, Pairing::Delaunay, Pairing::Near];
    let counts = pairings.map(|pairing| reference(pairing, 900));
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    // With no pair at all, the tree widens its search and still joins every room.
    assert_eq!(reference(Pairing::Near, 0), 0);
}

#[test]
fn the_cycle_count_is_exact() {
    for count in [0, 1, 21] {
        made_so(|it| it.topology.cycles = Some(count), |floor| cycles(floor) == count as usize);
    }
}

#[test]
fn the_stairs_are_far_enough() {
    made_so(|it| it.stairs.min_hops = 28, |floor| main_path(floor).path().hops() >= 28);
}

#[test]
fn the_stairs_take_more_doors_only_if_allowed() {
    let more_doors = |most| {
        let change =
            |it: &mut Params| (it.stairs.max_doors, it.topology.cycle_density) = (most, 1.0);
        total(Plain, change, |floor| floor.graph().degree(floor.stairs().0).unwrap() as usize - 1)
    };
    assert_eq!(more_doors(1), 0);
    assert!(more_doors(4) > 5);
}

#[test]
fn branches_are_many_and_deep_enough() {
    made_so(
        |it| (it.topology.min_branches, it.topology.min_branch_depth) = (5, 3),
        |floor| main_path(floor).branches().iter().filter(|it| it.depth() >= 3).count() >= 5,
    );
}

#[test]
fn routes_are_independent_over_the_whole_way_or_its_end() {
    for count in [2, 3] {
        made_so(|it| it.topology.min_exit_routes = count, |floor| routes_from(floor, 0) >= count);
    }
    let late = |it: &mut Params| {
        (it.topology.min_exit_routes, it.topology.routes_from, it.topology.cycles) =
            (2, 0.6, Some(1));
    };
    made_so(late, |floor| {
        routes_from(floor, floor.main_path().len() * 6 / 10) == 2 && routes_from(floor, 0) == 1
    });
}

#[test]
fn the_hub_is_busy_enough() {
    made_so(|it| it.topology.min_hub_degree = 9, |floor| floor.graph().max_degree() >= 9);
}

#[test]
fn no_cycle_is_too_short() {
    made_so(
        |it| it.topology.min_girth = 7,
        |floor| floor.graph().girth().is_some_and(|it| it >= 7),
    );
}

#[test]
fn the_long_loop_is_a_loop() {
    made_so(
        |it| it.topology.min_loop = 30,
        |floor| {
            let edges: Vec<_> = floor.long_loop().iter().map(|it| EdgeId(it.0)).collect();
            edges.len() >= 30 && floor.graph().loop_along(&edges).is_ok()
        },
    );
}

#[test]
fn the_bottleneck_is_where_it_was_asked_for() {
    let change = |it: &mut Params| {
        (it.topology.bottleneck, it.topology.cycle_density) =
            (Some(Stretch { from: 0.4, to: 0.5 }), 0.6);
    };
    made_so(change, |floor| {
        let main = main_path(floor);
        let stretch = &main.path().vertices()[main.path().positions_between(0.4, 0.5)];
        stretch.iter().any(|it| main.bottlenecks().contains(it))
    });
}

#[test]
fn profiles_combine() {
    use Profile::{Bottleneck, Hub, Loop, Spine, TwoRoutes};
    for pair in [
        [Spine, TwoRoutes],
        [Spine, Hub],
        [Spine, Loop],
        [Loop, Hub],
        [Loop, Bottleneck],
        [Hub, Bottleneck],
    ] {
        let params = pair.into_iter().fold(Params::new(Size::Huge, Rich), Params::with_profile);
        for floor in floors(&params, 8) {
            let unmet =
                params.requirements().check(&floor.graph(), floor.start().0, floor.stairs().0);
            assert_eq!(unmet.unwrap(), [], "{pair:?}");
        }
    }
}

#[test]
fn a_wish_that_geometry_defeats_ends_with_the_best_floor() {
    let params =
        preset(Size::Medium, Plain, |it| (it.topology.cycles, it.attempts) = (Some(40), 3));
    let Err(Error::Exhausted(failure)) = generate(&params, 0) else {
        panic!("40 cycles do not fit")
    };
    let [violation] = failure.violations() else { panic!("{failure}") };
    assert_eq!(violation.rule(), Rule::Topology);
    assert_eq!(violation.measured(), Some(cycles(failure.best_floor()) as f64));
    assert_eq!(failure.best_floor().validate(), failure.violations());
    assert!(failure.best_floor().report().attempts() <= 3);
}

#[test]
fn more_attempts_rescue_a_hard_wish() {
    let made = |attempts| {
        let params = preset(Size::Small, Plain, |it| {
            (it.topology.min_loop, it.topology.min_hub_degree, it.attempts) = (7, 4, attempts);
        });
        (0..40).filter(|&seed| generate(&params, seed).is_ok()).count()
    };
    assert!(made(1) < made(64));
}

#[test]
fn the_best_of_32_is_clearly_nearer_its_targets() {
    let (params, targets) = (
        Params::default(),
        [Target::new(Measure::Hops, 11.0, 1.0), Target::new(Measure::Bridges, 9.0, 1.0)],
    );
    let sum = |count| {
        (0..10)
            .map(|seed| best_of(&params, seed, count, &targets).unwrap().score(&targets).unwrap())
            .sum::<f64>()
    };
    assert!(sum(32) < 0.6 * sum(1), "{} against {}", sum(32), sum(1));
}
