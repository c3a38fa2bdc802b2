//! The order of play: that in which a thorough player first enters the rooms.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::purpose::Purpose;
use super::sketch::{RoomId, Rule, START, Sketch};

/// The rooms in order. The player looks into each dead end as soon as it can be opened, takes the
/// smaller way at a fork, follows it to its end, and leaves the last stretch until all else is seen.
pub(super) fn of_play(sketch: &Sketch) -> Vec<RoomId> {
    let count = sketch.rooms.len();
    let (mut children, mut behind) = (vec![Vec::new(); count], vec![0; count]);
    for room in 0..count {
        let weight = if sketch.rooms[room].purpose == Purpose::Goal { count } else { 1 };
        sketch.lineage(room).for_each(|earlier| behind[earlier] += weight);
        if let Some(parent) = sketch.parent(room) {
            children[parent].push(room);
        }
    }
    let (mut order, mut is_seen, mut frontier) = (Vec::new(), vec![false; count], vec![START]);
    loop {
        let can_enter = |room: RoomId| match sketch.rule_into(room) {
            Some(Rule::Lock(key)) => sketch.keys[key].rooms.iter().all(|&room| is_seen[room]),
            _ => true,
        };
        let urgency = |room: RoomId| (!sketch.rooms[room].purpose.is_finale(), behind[room] == 1);
        let choices = (0..frontier.len()).filter(|&at| can_enter(frontier[at]));
        let Some(next) = choices.max_by_key(|&at| urgency(frontier[at])) else { return order };
        let room = frontier.remove(next);
        is_seen[room] = true;
        order.push(room);
        children[room].sort_by_key(|&child| Reverse(behind[child]));
        frontier.append(&mut children[room]);
    }
}

/// For each room, how far along the order it comes: 0 at the start, and 100 from the boss on.
pub(super) fn depths(sketch: &Sketch, order: &[RoomId]) -> Vec<u32> {
    let is_boss = |&room: &RoomId| sketch.rooms[room].purpose == Purpose::Boss;
    let climax = order.iter().position(is_boss).unwrap_or(order.len() - 1);
    let mut depths = vec![0; sketch.rooms.len()];
    for (rank, &room) in order.iter().enumerate() {
        depths[room] = (100 * rank / climax).min(100) as u32;
    }
    depths
}
