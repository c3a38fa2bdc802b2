//! The stages of generation, one to a file. Each takes what it needs and returns what it made.

mod classes;
mod cycles;
mod ends;
mod furniture;
mod leaves;
mod locks;
mod pairs;
mod roles;
mod rooms;
mod scaffold;
mod skeleton;
mod tree;

use alloc::vec::Vec;

pub(crate) use self::scaffold::Block;
use self::tree::Roots;
use crate::floor::graph_of;
use crate::grid::layout::{CycleCounts, LaidRoom, Layout};
use crate::grid::routing::{Choices, Effort, Network, Plan, Router, Site};
use crate::grid::settings::Settings;
use crate::model::{Corridor, CorridorId, Junction};
use crate::random::{Seed, Stage};

/// After this many attempts, even a floor with no requirement gets a skeleton.
const ATTEMPTS_BY_CHANCE: u32 = 2;

/// The walls of a floor, with nothing in them yet.
struct Walls {
    sites: Vec<Site>,
    first_leaf: usize,
    network: Network,
    plan: Plan,
    cycles: CycleCounts,
}

/// One attempt at a floor, which the validator has yet to see.
pub(crate) fn attempt(
    settings: &Settings,
    router: &Router,
    seed: u64,
    attempt: u32,
) -> Option<Layout> {
    let root = Seed::new(seed, attempt);
    let is_planned = attempt >= ATTEMPTS_BY_CHANCE || skeleton::needs_skeleton(settings);
    Some(fill(lay_out(settings, router, is_planned, root)?, settings, root))
}

fn lay_out(settings: &Settings, router: &Router, is_planned: bool, seed: Seed) -> Option<Walls> {
    let scaffold = scaffold::lay_scaffold(settings, seed.stage(Stage::Scaffold));
    let classes = classes::draw_classes(&scaffold, settings, seed.stage(Stage::Classes));
    let sites = rooms::fit_rooms(&scaffold, &classes, settings, seed.stage(Stage::Rooms))?;
    let pairs = pairs::near_pairs(&sites, settings);
    let choices = Choices::between(&pairs, Effort::Quick, &sites, router);

    let empty = Network::new(&sites, scaffold.spare.len(), settings);
    let grow = |network, roots| {
        tree::grow_tree(
            network,
            roots,
            &choices,
            &scaffold,
            &sites,
            router,
            seed.stage(Stage::Tree),
        )
    };
    let skeleton = is_planned.then(|| {
        skeleton::lay_skeleton(
            &empty,
            &pairs,
            &scaffold,
            &sites,
            router,
            seed.stage(Stage::Skeleton),
        )
    });
    let (tree, plan) = match skeleton.flatten() {
        Some((skeleton, plan)) => {
            (grow(skeleton, Roots { start: plan.start, stairs: Some(plan.stairs) }), plan)
        }
        None => {
            let start = ends::choose_start(&sites, settings, seed.stage(Stage::Ends));
            let tree = grow(empty, Roots { start, stairs: None });
            let stairs = ends::choose_stairs(start, &tree, &sites, settings);
            (tree, Plan::between(start, stairs))
        }
    };

    let first_leaf = sites.len();
    let (sites, tree) = leaves::add_leaves(
        (sites, tree),
        plan.stairs,
        &scaffold,
        router,
        seed.stage(Stage::Leaves),
    );
    let (network, cycles) = cycles::add_cycles(
        tree,
        choices,
        &plan,
        &scaffold,
        &sites,
        router,
        seed.stage(Stage::Cycles),
    );
    Some(Walls { sites, first_leaf, network, plan, cycles })
}

/// The stages that move no wall.
fn fill(walls: Walls, settings: &Settings, seed: Seed) -> Layout {
    let (Walls { sites, first_leaf, network, plan, cycles }, params) = (walls, &settings.params);
    let (furniture, furniture_asked) =
        furniture::furnish(&sites, &network, settings, seed.stage(Stage::Furniture));

    let junctions: Vec<_> =
        network.junctions.iter().map(|&position| Junction { position }).collect();
    let corridors: Vec<_> = network.passages.into_iter().map(Corridor::from).collect();
    let graph = graph_of(sites.len(), junctions.len(), &corridors);
    let main_path = graph.path_by_hops(plan.start.0, plan.stairs.0).ok();
    let locks = locks::place_locks(&graph, &plan, &params.progression, seed.stage(Stage::Locks));
    let (roles, objectives) = roles::assign_roles(
        &graph,
        &plan,
        main_path.as_ref(),
        first_leaf,
        params,
        seed.stage(Stage::Roles),
    );

    let room = |(i, (Site { shape, outline, .. }, furniture))| LaidRoom {
        shape,
        outline,
        role: roles[i],
        is_leaf: i >= first_leaf,
        furniture,
    };
    let [out, back] = plan.ring;
    Layout {
        rooms: sites.into_iter().zip(furniture).enumerate().map(room).collect(),
        junctions,
        corridors,
        locks: locks.into_iter().chain(objectives).collect(),
        main_path: main_path
            .iter()
            .flat_map(|path| path.edges())
            .map(|edge| CorridorId(edge.0))
            .collect(),
        long_loop: out.chain(back.rev()).map(CorridorId).collect(),
        cycles,
        furniture_asked,
    }
}
