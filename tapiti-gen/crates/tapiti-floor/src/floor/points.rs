//! The points in rooms that a player must be able to get to.

use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_geom::IVec2;
use tapiti_progression::named::Need;

use super::Floor;
use crate::model::RoomId;

/// A point that the maker of a floor chose.
#[derive(Clone, Copy)]
pub(crate) struct Point<'a> {
    pub(crate) room: RoomId,
    pub(crate) position: IVec2,
    /// For messages: `the start`, `an item`.
    pub(crate) what: &'static str,
    /// Whether it needs a tile to itself.
    pub(crate) stands_alone: bool,
    pub(crate) access: Access<'a>,
}

/// Who must be able to get to a point from its room's centre.
#[derive(Clone, Copy)]
pub(crate) enum Access<'a> {
    Everyone,
    Whoever(&'a Need),
    /// It may be there just to be seen.
    Nobody,
}

impl Floor {
    /// A centre that follows from its room's shape is not among them.
    pub(crate) fn points(&self) -> Vec<Point<'_>> {
        let mut points =
            Vec::with_capacity(self.rooms.iter().filter(|it| it.center.is_some()).count());
        let mut add = |room, position, what, stands_alone, access| {
            points.push(Point { room, position, what, stands_alone, access });
        };
        for (id, room) in self.numbered_rooms() {
            match (room.center, room.role) {
                (None, _) => {}
                (Some(center), Role::Start) => add(id, center, "the start", true, Access::Everyone),
                (Some(center), Role::Stairs) => {
                    add(id, center, "the stairs", true, Access::Everyone);
                }
                (Some(center), _) => add(id, center, "the centre", false, Access::Everyone),
            }
            for pickup in &room.pickups {
                let Some(position) = pickup.position else { continue };
                add(id, position, "an item", true, Access::Whoever(&pickup.requires));
            }
            for marker in &room.markers {
                add(id, marker.position, "a marker", false, Access::Nobody);
            }
        }
        for portal in &self.play.portals {
            for (room, position) in
                portal.rooms.into_iter().zip(portal.positions.into_iter().flatten())
            {
                add(room, position, "a portal", true, Access::Everyone);
            }
        }
        points
    }
}
