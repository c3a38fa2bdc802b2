//! The points in rooms that a player must be able to get to.

use alloc::vec::Vec;

use tapiti_geom::IVec2;

use super::Floor;
use crate::model::{Role, RoomId};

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
    /// None for a floor of the grid generator, whose centres follow from their shapes.
    pub(crate) fn points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        let mut add = |room, position, what, stands_alone| {
            points.push(Point { room, position, what, stands_alone });
        };
        for (id, room) in self.numbered_rooms() {
            let Some(details) = &room.details else { continue };
            match room.role {
                Role::Start => add(id, details.center, "the start", true),
                Role::Stairs => add(id, details.center, "the stairs", true),
                _ => add(id, details.center, "the centre", false),
            }
            for position in details.pickups.iter().filter_map(|pickup| pickup.position) {
                add(id, position, "an item", true);
            }
            for marker in &details.markers {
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
