//! The parameters that the catalogue covers.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_gen::Profile::{Bottleneck, Hub, Loop, Spine, TwoRoutes};
use tapiti_gen::{Objective, Pairing, Params, Role, ShapeClass, Size, Style};

type Change = fn(&mut Params);

/// Between them, these move every parameter off its presets.
const CHANGES: [(&str, Change); 18] = [
    ("rng", |it| it.topology.proximity = Pairing::RelativeNeighborhood),
    ("delaunay", |it| (it.topology.proximity, it.topology.radius) = (Pairing::Delaunay, 800)),
    ("homophily", |it| (it.shapes.homophily, it.shapes.weights.disc) = (1.5, 0.7)),
    ("mix", |it| {
        (it.shapes.homophily, it.shapes.weights.oct) = (-0.75, 0.4);
        it.shapes.mix.set(ShapeClass::Oct, ShapeClass::Oct, 0.0);
        it.shapes.mix.set(ShapeClass::Rect, ShapeClass::Oct, 3.5);
    }),
    ("quotas", |it| {
        (it.shapes.weights.l, it.shapes.weights.star, it.shapes.star_cells) = (2.0, 1.0, 2);
        (it.shapes.quotas.l, it.shapes.quotas.star) = (Some(5), Some(1));
    }),
    ("sparse", |it| (it.scaffold.drop, it.scaffold.big_blocks, it.scaffold.jitter) = (0.45, 0, 0)),
    ("narrow", |it| {
        (it.corridors.width, it.corridors.clearance, it.corridors.exit) = (22, 9, 30);
        (it.corridors.min_segment, it.corridors.min_room_distance) = (25, 70);
        (it.scaffold.gap, it.doors.step, it.doors.disc_doors) = (37, 7, 2);
    }),
    ("short", |it| (it.corridors.max_length, it.corridors.max_bends) = (Some(600), 1)),
    ("costs", |it| {
        (it.routes.bend_cost, it.routes.length_cost) = (-0.3, 0.011);
        (it.routes.diagonal_cost, it.routes.facing_bonus) = (1.0 / 3.0, 2.0);
    }),
    ("junctions", |it| {
        (it.routes.weights.t, it.routes.weights.x, it.topology.cycle_density) = (20.0, 200.0, 0.9);
        it.routes.junction_conductance = Some(0.25);
    }),
    ("no-cycles", |it| it.topology.cycles = Some(0)),
    ("five-cycles", |it| (it.topology.cycles, it.stairs.max_doors) = (Some(5), 3)),
    ("three-routes", |it| (it.topology.min_exit_routes, it.topology.routes_from) = (3, 0.5)),
    ("far", |it| (it.stairs.min_hops, it.attempts) = (25, 64)),
    ("content", |it| {
        (it.content.pacing, it.content.furniture, it.content.furniture_density) = (true, true, 3.0);
        (it.content.ambushes, it.content.traps, it.content.prizes) = (9, 5, 7);
    }),
    ("leaves", |it| {
        it.content.leaves = 30;
        it.content.leaf_shapes = vec![ShapeClass::Disc, ShapeClass::L];
        it.content.leaf_roles = vec![Role::Rest, Role::Ambush];
    }),
    ("sixteen-locks", |it| (it.progression.keys, it.progression.switches) = (8, 8)),
    ("everything", |it| {
        (it.topology.min_exit_routes, it.topology.min_hub_degree) = (2, 4);
        (it.progression.keys, it.progression.switches) = (3, 2);
        it.progression.objectives = vec![Objective::Boss];
    }),
];

pub(crate) fn locked(mut params: Params) -> Params {
    (params.progression.keys, params.progression.switches) = (2, 1);
    params.progression.objectives = vec![Objective::Boss, Objective::Prize];
    params
}

/// Each with its name and how many seeds to take.
pub(crate) fn all() -> Vec<(String, Params, usize)> {
    let mut all = Vec::new();
    for style in [Style::Plain, Style::Rich] {
        for size in [Size::Small, Size::Medium, Size::Large, Size::Huge] {
            let base = Params::new(size, style);
            all.push((format!("{size}-{style}"), base.clone(), 8));
            all.push((format!("{size}-{style}-locked"), locked(base.clone()), 4));
            for profile in [Spine, TwoRoutes, Loop, Hub, Bottleneck] {
                if (size, profile) != (Size::Small, Bottleneck) {
                    all.push((
                        format!("{size}-{style}-{profile}"),
                        base.clone().with_profile(profile),
                        4,
                    ));
                }
            }
        }
        for (name, change) in CHANGES {
            let mut params = Params::new(Size::Large, style);
            change(&mut params);
            all.push((format!("large-{style}-{name}"), params, 3));
        }
        all.push((format!("44x34-{style}"), Params::new(Size::Huge, style).with_grid(44, 34), 1));
    }
    for (width, height) in [(40, 21), (80, 50), (211, 97)] {
        all.push((format!("roguelike-{width}x{height}"), Params::roguelike(width, height), 4));
    }
    let mut snapped = locked(Params::default());
    (snapped.scaffold.snap, snapped.shapes.weights.l, snapped.routes.weights.t) =
        (Some(16), 1.0, 5.0);
    all.push(("snapped".into(), snapped, 4));
    all
}
