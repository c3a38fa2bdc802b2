//! The stages of generation, one to a file. Each takes what it needs and returns what it made.

mod classes;
mod cycles;
mod ends;
mod furniture;
mod landmarks;
mod leaves;
mod locks;
mod pairs;
mod roles;
mod rooms;
mod scaffold;
mod skeleton;
mod tree;

use alloc::vec::Vec;

use tapiti_core::{Seed, Stage};
use tapiti_floor::Corridor;

use self::landmarks::Landmarks;
use self::pairs::Pair;
use self::rooms::Rooms;
use self::tree::Roots;
use super::layout::{CycleCounts, LaidRoom, Layout};
use super::routing::network::Network;
use super::routing::offers::Offers;
use super::routing::router::{Effort, Router};
use super::settings::Settings;
use super::site::Site;

/// After this many attempts, even a floor with no requirement gets a skeleton.
const ATTEMPTS_BY_CHANCE: u32 = 2;

/// One attempt at a floor, counted from 0; `None` if some room does not fit its block.
pub(super) fn attempt(
    settings: &Settings,
    router: &Router,
    seed: u64,
    attempt: u32,
) -> Option<Layout> {
    let (params, seed) = (&settings.params, Seed::new(seed, attempt));
    let scaffold = scaffold::lay_scaffold(settings, seed.stage(Stage::Scaffold));
    let classes = classes::draw_classes(&scaffold, settings, seed.stage(Stage::Classes));
    let mut rooms = rooms::fit_rooms(scaffold, &classes, settings, seed.stage(Stage::Rooms))?;
    let pairs = pairs::near_pairs(&rooms.sites, &params.topology);
    let offers = Offers::between(&pairs, Effort::Quick, &rooms.sites, router);

    let with_skeleton = attempt >= ATTEMPTS_BY_CHANCE || skeleton::needs_skeleton(settings);
    let (mut network, landmarks) =
        connect(&rooms, &pairs, &offers, with_skeleton, router, settings, seed);
    let (leaves_seed, cycles_seed) = (seed.stage(Stage::Leaves), seed.stage(Stage::Cycles));
    leaves::add_leaves(&mut rooms, &mut network, landmarks.stairs, router, settings, leaves_seed);
    let cycles =
        cycles::add_cycles(&mut network, offers, &landmarks, &rooms, router, params, cycles_seed);
    Some(fill(rooms, network, landmarks, cycles, settings, seed))
}

/// The stages that join all rooms, and choose the start and the stairs.
fn connect(
    rooms: &Rooms,
    pairs: &[Pair],
    offers: &Offers,
    with_skeleton: bool,
    router: &Router,
    settings: &Settings,
    seed: Seed,
) -> (Network, Landmarks) {
    let mut network = Network::new(&rooms.sites, rooms.scaffold.spare.len(), settings);
    let (skeleton_seed, tree_seed) = (seed.stage(Stage::Skeleton), seed.stage(Stage::Tree));
    if with_skeleton
        && let Some((mut network, landmarks)) =
            skeleton::lay_skeleton(&network, pairs, rooms, router, settings, skeleton_seed)
    {
        let roots = Roots { start: landmarks.start, stairs: Some(landmarks.stairs) };
        tree::grow_tree(&mut network, roots, offers, rooms, router, tree_seed);
        return (network, landmarks);
    }
    let start = ends::choose_start(&rooms.sites, settings, seed.stage(Stage::Ends));
    tree::grow_tree(&mut network, Roots { start, stairs: None }, offers, rooms, router, tree_seed);
    let stairs = ends::choose_stairs(start, network.adjacency(), &rooms.sites, settings);
    (network, Landmarks::between(start, stairs))
}

/// The stages that move no wall.
fn fill(
    rooms: Rooms,
    network: Network,
    landmarks: Landmarks,
    cycles: CycleCounts,
    settings: &Settings,
    seed: Seed,
) -> Layout {
    let (first_leaf, sites, params) = (rooms.first_leaf(), rooms.sites, &settings.params);
    let (furniture, furniture_asked) =
        furniture::furnish(&sites, &network, settings, seed.stage(Stage::Furniture));

    let junctions = network.junctions().to_vec();
    let corridors: Vec<_> = network.into_passages().into_iter().map(Corridor::from).collect();
    let graph = Corridor::graph(&corridors, sites.len(), junctions.len())
        .expect("they join its own places");
    let path = graph.path_by_hops(landmarks.start.0, landmarks.stairs.0).ok();
    let (locks_seed, roles_seed) = (seed.stage(Stage::Locks), seed.stage(Stage::Roles));
    let mut locks = locks::place_locks(&graph, &landmarks, &params.progression, locks_seed);
    let (roles, objectives) =
        roles::assign_roles(&graph, &landmarks, path.as_ref(), first_leaf, params, roles_seed);
    locks.extend(objectives);

    let laid = |(i, (site, furniture)): (usize, (&Site, _))| LaidRoom {
        shape: site.shape,
        role: roles[i],
        is_leaf: i >= first_leaf,
        furniture,
    };
    Layout {
        rooms: sites.iter().zip(furniture).enumerate().map(laid).collect(),
        junctions,
        corridors,
        locks,
        long_loop: landmarks.long_loop,
        cycles,
        furniture_asked,
    }
}
