//! Gives rooms their roles, and objectives their rooms.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_graph::{Graph, Path};

use crate::grid::layout::Lock;
use crate::grid::routing::Plan;
use crate::model::{CorridorId, Item, Objective, Role, RoomId};
use crate::odds::Odds;
use crate::random::Seed;
use crate::recipe::grid::Params;

const PRIZE_EACH_HOP_ASIDE: Odds = Odds::times(2.0);
const PRIZE_IN_A_DEAD_END: Odds = Odds::times(12.0);
/// A main path with this many rooms between its ends has a second rest, half-way.
const ROOMS_FOR_TWO_RESTS: usize = 10;

/// The role of each room, and the objectives. The rooms from `first_leaf` on are leaf chambers.
pub(crate) fn assign_roles(
    graph: &Graph,
    plan: &Plan,
    main_path: Option<&Path>,
    first_leaf: usize,
    params: &Params,
    seed: Seed,
) -> (Vec<Role>, Vec<Lock>) {
    let (content, objectives) = (&params.content, &params.progression.objectives);
    let mut roles = vec![Role::Empty; graph.room_count()];
    for (leaf, role) in (first_leaf as u64..).zip(&mut roles[first_leaf..]) {
        *role =
            seed.key(0).key(leaf).stream().pick(&content.leaf_roles).copied().unwrap_or_default();
    }
    roles[plan.start.index()] = Role::Start;
    roles[plan.stairs.index()] = Role::Stairs;
    let Some(main_path) = main_path else { return (roles, Vec::new()) };

    let is_between = |room: &usize| roles.get(*room) == Some(&Role::Empty);
    let mut way: Vec<usize> =
        main_path.vertices().iter().map(|at| at.index()).filter(is_between).collect();
    let boss = way.pop_if(|_| content.pacing || objectives.contains(&Objective::Boss));
    boss.into_iter().for_each(|room| roles[room] = Role::Boss);
    let paced = if content.pacing { pace(&mut roles, way, content.ambushes) } else { 0 };

    let aside: Vec<u32> = graph
        .hops_from_nearest(main_path.vertices())
        .unwrap_or_default()
        .into_iter()
        .map(|it| it.unwrap_or(0))
        .collect();
    let lure = |room: usize| {
        let is_dead_end = graph.degree(room as u32) == Ok(1);
        PRIZE_EACH_HOP_ASIDE * aside[room] + PRIZE_IN_A_DEAD_END * is_dead_end.into()
    };
    let mut fill = |role: Role, count: u32, odds: &dyn Fn(usize) -> Option<Odds>| {
        let luck = |room: usize| seed.key(role as u64).key(room as u64);
        let free =
            (0..if count > 0 { first_leaf } else { 0 }).filter(|&room| roles[room] == Role::Empty);
        let mut drawn: Vec<_> =
            free.filter_map(|room| Some((Reverse(odds(room)?.drawn(luck(room))), room))).collect();
        if (count as usize) < drawn.len() {
            drawn.select_nth_unstable(count as usize);
        }
        drawn.into_iter().take(count as usize).for_each(|(_, room)| roles[room] = role);
    };
    fill(Role::Prize, content.prizes, &|room| (aside[room] > 0).then(|| lure(room)));
    fill(Role::Ambush, content.ambushes - paced, &|room| {
        (aside[room] > 0 || !content.pacing).then_some(Odds::EVEN)
    });
    fill(Role::Trap, content.traps, &|room| (aside[room] > 0).then_some(Odds::EVEN));

    let doors = || graph.neighbors(plan.stairs.0).map(|(edge, _)| CorridorId(edge.0)).collect();
    let mut locks = Vec::new();
    for &objective in objectives {
        let room = match objective {
            Objective::Boss => boss,
            Objective::Prize => hide_prize(&mut roles, &aside, lure).or(boss),
        };
        locks.extend(room.map(|room| Lock {
            item: Item::Objective(objective),
            room: RoomId(room as u32),
            corridors: doors(),
        }));
    }
    (roles, locks)
}

/// Puts a rest at the end of the way, and ambushes ever closer together before it. Gives how many.
fn pace(roles: &mut [Role], mut way: Vec<usize>, ambushes: u32) -> u32 {
    way.pop().into_iter().for_each(|room| roles[room] = Role::Rest);
    if way.len() + 2 >= ROOMS_FOR_TWO_RESTS {
        roles[way.remove(way.len() / 2)] = Role::Rest;
    }
    let (rooms, count) = (way.len() as u64, u64::from(ambushes).min(way.len().div_ceil(2) as u64));
    // The i-th of n stands √(i/n) of the way along, unless a later one already does.
    let mut next = rooms;
    for i in (1..=count).rev() {
        next = (rooms * rooms * i / count).isqrt().min(next) - 1;
        roles[way[next as usize]] = Role::Ambush;
    }
    count as u32
}

/// The most remote prize room, or else the most remote room that can be made one.
fn hide_prize(roles: &mut [Role], aside: &[u32], lure: impl Fn(usize) -> Odds) -> Option<usize> {
    let open = (0..roles.len())
        .filter(|&room| !matches!(roles[room], Role::Start | Role::Stairs | Role::Boss));
    let room =
        open.max_by_key(|&room| (roles[room] == Role::Prize, aside[room] > 0, lure(room)))?;
    roles[room] = Role::Prize;
    Some(room)
}
