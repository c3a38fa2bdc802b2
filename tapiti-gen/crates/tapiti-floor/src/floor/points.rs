//! The points in rooms that a player must be able to get to.

use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_geom::IVec2;

use super::Floor;
use crate::model::RoomId;

/// A point that the maker of a floor chose.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) room: RoomId,
    pub(crate) position: IVec2,
    /// For messages: `the start`, `an item`.
    pub(crate) what: &'static str,
    /// Whether it needs a tile to itself.
    pub(crate) stands_alone: bool,
}

impl Floor {
    /// A centre that follows from its room's shape is not among them.
    pub(crate) fn points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        let mut add = |room, position, what, stands_alone| {
            points.push(Point { room, position, what, stands_alone });
        };
        for (id, room) in self.numbered_rooms() {
            match (room.center, room.role) {
                (None, _) => {}
                (Some(center), Role::Start) => add(id, center, "the start", true),
                (Some(center), Role::Stairs) => add(id, center, "the stairs", true),
                (Some(center), _) => add(id, center, "the centre", false),
            }
            for position in room.pickups.iter().filter_map(|pickup| pickup.position) {
                add(id, position, "an item", true);
            }
            for marker in &room.markers {
                add(id, marker.position, "a marker", false);
            }
        }
        for portal in &self.play.portals {
            for (room, position) in
                portal.rooms.into_iter().zip(portal.positions.into_iter().flatten())
            {
                add(room, position, "a portal", true);
            }
        }
        points
    }
}
