//! Each parameter of the scaffold, shapes, doors, corridors and routes has its effect.

use tapiti_gen::Style::{Plain, Rich};
use tapiti_gen::geom::{Form, Route};
use tapiti_gen::graph::Measure;
use tapiti_gen::{Alphabet, Floor, Params, Room, ShapeClass, Size, generate};

use crate::{floors, preset, total, walls};

fn rooms(floor: &Floor, is: impl Fn(&Room) -> bool) -> usize {
    floor.rooms().iter().filter(|room| is(room)).count()
}

fn of_class(class: ShapeClass) -> impl Fn(&Floor) -> usize {
    move |floor| rooms(floor, |room| room.class().unwrap() == class)
}

fn routes(is: impl Fn(Route) -> bool) -> impl Fn(&Floor) -> usize {
    move |floor| floor.corridors().iter().filter(|it| is(it.route().unwrap())).count()
}

fn junctions(arms: u32) -> impl Fn(&Floor) -> usize {
    move |floor| floor.graph().degrees().skip(floor.rooms().len()).filter(|&it| it == arms).count()
}

fn is_slanted(route: Route) -> bool {
    route.headings().iter().any(|heading| heading.is_diagonal())
}

/// The classes at the two ends of each corridor between rooms.
fn joined_classes(floor: &Floor) -> impl Iterator<Item = [ShapeClass; 2]> {
    floor.corridors().iter().filter_map(|corridor| {
        let [a, b] =
            corridor.ends().map(|end| Some(floor.rooms()[end.room()?.index()].class().unwrap()));
        Some([a?, b?])
    })
}

#[test]
fn sizes_have_about_the_rooms_that_they_promise() {
    for (&size, promised) in Size::ALL.iter().zip([9.0, 22.0, 55.0, 130.0]) {
        for floor in floors(&Params::new(size, Plain), 10) {
            assert!((floor.rooms().len() as f64 / promised - 1.0).abs() < 0.2, "{size}");
        }
    }
}

#[test]
fn the_grid_and_its_cells_set_the_bounds() {
    let params = preset(Size::Medium, Plain, |it| {
        (it.scaffold.cols, it.scaffold.rows) = (9, 3);
        (it.scaffold.cell_width, it.scaffold.cell_height) = (400, 250);
    });
    let floor = generate(&params, 0).unwrap();
    assert_eq!(floor.bounds().max().to_array(), [3600, 750]);
    assert!(floor.rooms().iter().any(|room| room.center().x > 3200));
}

#[test]
fn big_blocks_and_drops_take_cells_from_other_rooms() {
    let count = |big_blocks, drop| {
        let change =
            |it: &mut Params| (it.scaffold.big_blocks, it.scaffold.drop) = (big_blocks, drop);
        total(Plain, change, |floor| rooms(floor, |room| !room.is_leaf()))
    };
    assert_eq!(count(0, 0.0), 20 * 80);
    assert_eq!(count(0, 0.25), 20 * 60);
    assert!((20 * 65..=20 * 75).contains(&count(5, 0.0)));
}

#[test]
fn without_jitter_rooms_keep_to_their_cells() {
    let strays = |jitter| {
        let is_astray = |room: &Room| room.outline().bounds().min().x % 320 < 48;
        total(Plain, |it| it.scaffold.jitter = jitter, |floor| rooms(floor, is_astray))
    };
    assert_eq!(strays(0), 0);
    assert!(strays(40) > 50);
}

#[test]
fn distances_keep_rooms_and_corridors_apart() {
    let close_rooms = |floor: &Floor| {
        let outlines = &walls(floor)[..floor.rooms().len()];
        (0..outlines.len())
            .filter(|&i| outlines[..i].iter().any(|it| it.is_near(&outlines[i], 140)))
            .count()
    };
    assert!(total(Plain, |_| {}, close_rooms) > 100);
    assert_eq!(total(Plain, |it| it.scaffold.gap = 70, close_rooms), 0);
    assert_eq!(total(Plain, |it| it.corridors.min_room_distance = 140, close_rooms), 0);

    let doors_near_corners = |floor: &Floor| {
        let is_near = |door: &&tapiti_gen::Doorway| {
            floor.rooms()[door.room().index()].outline().edges_within(door.position(), 46).count()
                > 1
        };
        floor.doorways().iter().filter(is_near).count()
    };
    assert!(total(Plain, |_| {}, doors_near_corners) > 100);
    assert_eq!(total(Plain, |it| it.corridors.clearance = 30, doors_near_corners), 0);
}

#[test]
fn only_rotation_turns_rooms_and_only_eight_directions_slant_corridors() {
    let turned =
        |floor: &Floor| rooms(floor, |room| room.shape().unwrap().rotation().is_diagonal());
    assert!(total(Rich, |_| {}, turned) > 50);
    assert_eq!(total(Rich, |it| it.scaffold.rotate_rooms = false, turned), 0);

    let four = |it: &mut Params| (it.doors.directions, it.doors.disc_doors) = (Alphabet::Four, 4);
    assert!(total(Rich, |_| {}, routes(is_slanted)) > 100);
    assert_eq!(total(Rich, four, routes(is_slanted)), 0);
}

#[test]
fn snap_puts_every_wall_on_the_tile_grid() {
    let off_grid = |floor: &Floor| {
        walls(floor)
            .iter()
            .flat_map(|it| it.corners())
            .filter(|at| at.x % 16 != 0 || at.y % 16 != 0)
            .count()
    };
    let snapped = |it: &mut Params| {
        (it.scaffold.snap, it.shapes.weights.l, it.corridors.max_bends) = (Some(16), 1.0, 6);
        (it.routes.weights.w, it.routes.weights.t, it.routes.weights.x) = (100.0, 5.0, 500.0);
    };
    assert!(total(Plain, |_| {}, off_grid) > 0);
    assert_eq!(total(Plain, snapped, off_grid), 0);
    assert!(total(Plain, snapped, |floor| floor.junctions().len()) > 0);
}

#[test]
fn shape_weights_move_frequencies_and_a_zero_forbids() {
    type Weight = fn(&mut Params) -> &mut f64;
    let weights: [(ShapeClass, Weight); 5] = [
        (ShapeClass::Rect, |it| &mut it.shapes.weights.rect),
        (ShapeClass::Disc, |it| &mut it.shapes.weights.disc),
        (ShapeClass::Oct, |it| &mut it.shapes.weights.oct),
        (ShapeClass::L, |it| &mut it.shapes.weights.l),
        (ShapeClass::Star, |it| &mut it.shapes.weights.star),
    ];
    for (class, weight) in weights {
        let [never, seldom, often] =
            [0.0, 0.05, 2.0].map(|to| total(Rich, |it| *weight(it) = to, of_class(class)));
        assert!(
            never == 0 && seldom > 0 && often > 3 * seldom,
            "{class}: {never} {seldom} {often}"
        );
    }
}

#[test]
fn quotas_cap_a_class_leaves_included() {
    let params = preset(Size::Large, Rich, |it| {
        (it.shapes.quotas.disc, it.shapes.quotas.l) = (Some(3), Some(0));
    });
    for floor in floors(&params, 20) {
        assert_eq!([ShapeClass::Disc, ShapeClass::L].map(|class| of_class(class)(&floor)), [3, 0]);
    }
}

#[test]
fn stars_need_their_cells() {
    let stars = |cells| total(Rich, |it| it.shapes.star_cells = cells, of_class(ShapeClass::Star));
    assert!(stars(1) > 2 * stars(4) && stars(4) > 0);
    assert_eq!(stars(5), 0);
}

#[test]
fn homophily_moves_neighbours() {
    let alike = |floor: &Floor| joined_classes(floor).filter(|[a, b]| a == b).count();
    let [apart, even, together] =
        [-2.0, 0.0, 2.0].map(|to| total(Rich, |it| it.shapes.homophily = to, alike));
    assert!(3 * apart < 2 * even && 3 * even < 2 * together, "{apart} {even} {together}");
}

#[test]
fn the_mix_weighs_pairs_of_classes_and_a_zero_forbids() {
    use ShapeClass::{Disc, Rect};
    let mixed = |floor: &Floor| {
        joined_classes(floor).filter(|&it| it == [Rect, Disc] || it == [Disc, Rect]).count()
    };
    let [never, even, often] =
        [0.0, 1.0, 100.0].map(|to| total(Rich, |it| it.shapes.mix.set(Rect, Disc, to), mixed));
    assert!(never == 0 && even > 0 && 2 * often > 3 * even, "{never} {even} {often}");
}

#[test]
fn discs_have_no_more_doors_than_asked() {
    let busy_discs = |floor: &Floor| {
        let is_busy = |(room, degree): &(&Room, u32)| {
            matches!(room.shape().unwrap().form(), Form::Disc { .. }) && *degree > 2
        };
        floor.rooms().iter().zip(floor.graph().degrees()).filter(is_busy).count()
    };
    assert!(total(Rich, |_| {}, busy_discs) > 10);
    assert_eq!(total(Rich, |it| it.doors.disc_doors = 2, busy_discs), 0);
}

#[test]
fn a_long_door_step_keeps_the_doors_of_bent_corridors_in_the_middle_of_their_walls() {
    let off_center = |floor: &Floor| {
        let is_off = |door: &&tapiti_gen::Doorway| {
            let offset = door.position() - floor.rooms()[door.room().index()].center();
            floor.corridors()[door.corridor().index()].path().len() > 2
                && offset.x != 0
                && offset.y != 0
        };
        floor.doorways().iter().filter(is_off).count()
    };
    assert!(total(Plain, |_| {}, off_center) > 15);
    assert_eq!(total(Plain, |it| it.doors.step = 1000, off_center), 0);
}

#[test]
fn corridors_keep_to_their_dimensions() {
    let narrow = preset(Size::Medium, Plain, |it| it.corridors.width = 10);
    for doorway in generate(&narrow, 0).unwrap().doorways() {
        let [left, right] = doorway.segment();
        assert_eq!((left - right).abs().max_element(), 10);
    }
    let binds = |change: fn(&mut Params), breaks: fn(Route) -> bool| {
        assert!(total(Plain, |_| {}, routes(breaks)) > 0);
        assert_eq!(total(Plain, change, routes(breaks)), 0);
    };
    binds(|it| it.corridors.exit = 80, |route| route.segments().next().unwrap().1 < 80);
    binds(|it| it.corridors.min_segment = 70, |route| route.segments().any(|it| it.1 < 70));
    binds(|it| it.corridors.max_length = Some(350), |route| route.length() > 350.0);
    binds(|it| it.corridors.max_bends = 1, |route| route.bends() > 1);
}

#[test]
fn route_weights_move_frequencies_and_a_zero_forbids() {
    type Weight = fn(&mut Params) -> &mut f64;
    let check = |name: &str, weight: Weight, count: &dyn Fn(&Floor) -> usize| {
        let [never, seldom, often] = [0.0, 1.0, 30.0].map(|factor| {
            let change = |it: &mut Params| {
                // The arms of junctions would count as plainer routes.
                if !matches!(name, "t" | "x") {
                    (it.routes.weights.t, it.routes.weights.x) = (0.0, 0.0);
                }
                *weight(it) *= factor;
            };
            total(Rich, change, count)
        });
        assert!(
            never == 0 && seldom > 0 && often > seldom + 15,
            "{name}: {never} {seldom} {often}"
        );
    };
    check("i", |it| &mut it.routes.weights.i, &routes(|it| it.bends() == 0));
    check("l", |it| &mut it.routes.weights.l, &routes(|it| it.bends() == 1));
    check("z", |it| &mut it.routes.weights.z, &routes(|it| it.bends() == 2));
    check("w", |it| &mut it.routes.weights.w, &routes(|it| it.bends() > 2));
    check("t", |it| &mut it.routes.weights.t, &junctions(3));
    check("x", |it| &mut it.routes.weights.x, &junctions(4));
}

#[test]
fn each_cost_makes_its_routes_rarer() {
    let check = |cost: fn(&mut Params, f64), count: &dyn Fn(&Floor) -> usize| {
        let [cheap, dear] = [-1.0, 3.0].map(|to| total(Rich, |it| cost(it, to), count));
        assert!(3 * dear < 2 * cheap, "{dear} against {cheap}");
    };
    check(|it, to| it.routes.bend_cost = to, &routes(|it| it.bends() > 0));
    check(|it, to| it.routes.length_cost = to / 100.0, &routes(|it| it.length() > 300.0));
    check(|it, to| it.routes.diagonal_cost = to, &routes(|it| is_slanted(it) && it.bends() > 0));
    let is_turned = |route: Route| route.headings()[0] != route.headings()[route.bends()];
    check(|it, to| it.routes.facing_bonus = to, &routes(is_turned));
}

#[test]
fn junction_conductance_moves_connectivity_and_no_wall() {
    let [weak, strong] = [0.1, 10.0].map(|to| {
        generate(&preset(Size::Huge, Rich, |it| it.routes.junction_conductance = Some(to)), 0)
            .unwrap()
    });
    assert_eq!(weak.fingerprint(), strong.fingerprint());
    let connectivity = |floor: &Floor| floor.measure(Measure::AlgebraicConnectivity).unwrap();
    assert!(connectivity(&weak) < connectivity(&strong));
}
