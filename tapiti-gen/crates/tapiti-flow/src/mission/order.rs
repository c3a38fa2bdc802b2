//! The order of play of a sketch.

use alloc::vec::Vec;

use tapiti_progression::VertexId;
use tapiti_progression::order::{Approach, walk};

use super::purpose::Purpose;
use super::sketch::{ByRoom, RoomId, Rule, START, Sketch};
use crate::blueprint::difficulties;

/// The rooms in the order in which a thorough player first enters them.
pub(super) fn of_play(sketch: &Sketch) -> Vec<RoomId> {
    let vertex = |room: &RoomId| VertexId(room.0.into());
    let approaches = sketch.rooms.indexed().map(|(id, room)| Approach {
        from: sketch.parent(id).as_ref().map(vertex),
        after: match sketch.rule_into(id) {
            Some(Rule::Lock(key)) => sketch.keys[key].rooms.iter().map(vertex).collect(),
            _ => Vec::new(),
        },
        is_last: room.purpose.is_finale(),
        precedence: id.0.into(),
    });
    let goal = sketch.rooms.indices().find(|&it| sketch.rooms[it].purpose == Purpose::Goal);
    let order = walk(&Vec::from_iter(approaches), vertex(&START), vertex(&goal.unwrap_or(START)));
    order.into_iter().map(|place| RoomId(place.0 as u16)).collect()
}

/// For each room, how far along the order it comes.
pub(super) fn depths(sketch: &Sketch, order: &[RoomId]) -> ByRoom<u32> {
    let mut depths = sketch.rooms.filled(0);
    let is_boss = |room: RoomId| sketch.rooms[room].purpose == Purpose::Boss;
    difficulties(order, is_boss).for_each(|(room, depth)| depths[room] = depth);
    depths
}
