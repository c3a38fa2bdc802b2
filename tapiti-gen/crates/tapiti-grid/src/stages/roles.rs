//! Gives rooms their roles, and objectives their rooms.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_core::{Odds, Role, Seed};
use tapiti_floor::{CorridorId, ListedItem, Objective, RoomId};
use tapiti_graph::{Graph, Path};

use super::landmarks::Landmarks;
use crate::layout::Lock;
use crate::params::Params;

/// A prize pays for going out of the way, and most of all for a way that leads nowhere else.
const PRIZE_EACH_HOP_ASIDE: Odds = Odds::times(2.0);
const PRIZE_IN_A_DEAD_END: Odds = Odds::times(12.0);
/// A main path with this many rooms between its ends has a second rest, half-way.
const ROOMS_FOR_TWO_RESTS: usize = 10;

/// The role of each room, and the objectives. The rooms from `first_leaf` on are leaf chambers.
pub(super) fn assign_roles(
    graph: &Graph,
    landmarks: &Landmarks,
    main_path: Option<&Path>,
    first_leaf: usize,
    params: &Params,
    seed: Seed,
) -> (Vec<Role>, Vec<Lock>) {
    let (content, objectives) = (&params.content, &params.progression.objectives);
    let mut roles = vec![Role::Empty; graph.room_count()];
    for (leaf, role) in (first_leaf as u64..).zip(&mut roles[first_leaf..]) {
        if let Some(&drawn) = seed.key(0).key(leaf).stream().pick(&content.leaf_roles) {
            *role = drawn;
        }
    }
    roles[landmarks.start.index()] = Role::Start;
    roles[landmarks.stairs.index()] = Role::Stairs;
    let Some(main_path) = main_path else { return (roles, Vec::new()) };

    // The rooms of the main path between its ends. A junction has no role at all.
    let on_the_path = main_path.vertices().iter().map(|vertex| vertex.index());
    let mut way: Vec<usize> =
        on_the_path.filter(|&at| roles.get(at) == Some(&Role::Empty)).collect();
    let has_boss = content.pacing || objectives.contains(&Objective::Boss);
    let boss = if has_boss { way.pop() } else { None };
    if let Some(room) = boss {
        roles[room] = Role::Boss;
    }
    let paced_ambushes = if content.pacing { pace(&mut roles, way, content.ambushes) } else { 0 };

    let hops_aside = graph.hops_from_nearest(main_path.vertices()).unwrap_or_default();
    let hops_aside = |room: usize| hops_aside[room].unwrap_or(0);
    let is_aside = |room: usize| hops_aside(room) > 0;
    let prize_odds = |room: usize| {
        let is_dead_end = graph.degree(room as u32) == Ok(1);
        PRIZE_EACH_HOP_ASIDE * hops_aside(room) + PRIZE_IN_A_DEAD_END * is_dead_end.into()
    };
    let rooms = &mut roles[..first_leaf];
    draw_rooms(rooms, Role::Prize, content.prizes, is_aside, prize_odds, seed);
    let (ambushes, even) = (content.ambushes - paced_ambushes, |_| Odds::EVEN);
    draw_rooms(rooms, Role::Ambush, ambushes, |room| !content.pacing || is_aside(room), even, seed);
    draw_rooms(rooms, Role::Trap, content.traps, is_aside, even, seed);

    let mut locks = Vec::new();
    for &objective in objectives {
        let room = match objective {
            Objective::Boss => boss,
            Objective::Prize => {
                hide_prize(&mut roles, |room| (is_aside(room), prize_odds(room))).or(boss)
            }
        };
        let Some(room) = room else { continue };
        let doors = graph.neighbors(landmarks.stairs.0).map(|(edge, _)| CorridorId(edge.0));
        let (item, room) = (ListedItem::Objective(objective), RoomId(room as u32));
        locks.push(Lock { item, room, corridors: doors.collect() });
    }
    (roles, locks)
}

/// Gives a role to so many of the empty rooms that suit it, drawn by their odds.
fn draw_rooms(
    roles: &mut [Role],
    role: Role,
    count: u32,
    suits: impl Fn(usize) -> bool,
    odds: impl Fn(usize) -> Odds,
    seed: Seed,
) {
    if count == 0 {
        return;
    }
    let (seed, count) = (seed.key(role as u64), count as usize);
    let mut ranked = Vec::with_capacity(roles.len());
    for (room, &held) in roles.iter().enumerate() {
        if held == Role::Empty && suits(room) {
            ranked.push((Reverse(odds(room).drawn(seed.key(room as u64))), room));
        }
    }
    if count < ranked.len() {
        ranked.select_nth_unstable(count);
        ranked.truncate(count);
    }
    for (_, room) in ranked {
        roles[room] = role;
    }
}

/// Puts a rest at the end of the way, and ambushes ever closer together before it. Gives how many.
fn pace(roles: &mut [Role], mut way: Vec<usize>, ambushes: u32) -> u32 {
    if let Some(last) = way.pop() {
        roles[last] = Role::Rest;
    }
    // The boss and that rest have left the way.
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
fn hide_prize<R: Ord>(roles: &mut [Role], remoteness: impl Fn(usize) -> R) -> Option<usize> {
    let open = (0..roles.len())
        .filter(|&room| !matches!(roles[room], Role::Start | Role::Stairs | Role::Boss));
    let room = open.max_by_key(|&room| (roles[room] == Role::Prize, remoteness(room)))?;
    roles[room] = Role::Prize;
    Some(room)
}
