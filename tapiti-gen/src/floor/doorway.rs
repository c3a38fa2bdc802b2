//! The openings between rooms and corridors.

use alloc::vec::Vec;

use tapiti_geom::{Direction, Door, IVec2};

use crate::floor::Floor;
use crate::model::{CorridorId, Item, Place, RoomId};

/// Where a corridor opens into a room. See [`Floor::doorways`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doorway<'a> {
    room: RoomId,
    corridor: CorridorId,
    door: Door,
    posts: [IVec2; 2],
    lock: &'a [Item],
    leads_to_stairs: bool,
}

impl<'a> Doorway<'a> {
    /// The room whose wall it is in.
    pub const fn room(&self) -> RoomId {
        self.room
    }

    /// The corridor behind it.
    pub const fn corridor(&self) -> CorridorId {
        self.corridor
    }

    /// The middle of the opening. It is on the wall line, so the tile there may be the room's;
    /// [`Tile::doorway`](crate::Tile::doorway) tells which tiles are this doorway's.
    pub const fn position(&self) -> IVec2 {
        self.door.position()
    }

    /// The wall's normal, which points out of the room.
    pub const fn normal(&self) -> Direction {
        self.door.direction()
    }

    /// The opening from end to end: left, then right, for someone who walks out.
    pub const fn segment(&self) -> [IVec2; 2] {
        self.posts
    }

    /// The items that are all needed to pass; none if it stands open.
    ///
    /// A locked corridor has its lock in one doorway only, the one nearest the start.
    pub const fn lock(&self) -> &'a [Item] {
        self.lock
    }

    /// Whether leaving by it is a first step of a shortest way to the stairs, locks aside.
    pub const fn leads_to_stairs(&self) -> bool {
        self.leads_to_stairs
    }
}

impl Floor {
    /// Every doorway, in the order of the corridors and then of their ends.
    ///
    /// Each call searches the whole floor, so keep the list.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let doorways = floor.doorways();
    /// let onward = doorways.iter().find(|it| it.room() == floor.start() && it.leads_to_stairs());
    /// println!("leave by the {} door", onward.unwrap().normal());
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn doorways(&self) -> Vec<Doorway<'_>> {
        let graph = self.graph();
        let [from_start, from_stairs] =
            [self.start(), self.stairs()].map(|room| graph.hops_from(room.0).unwrap_or_default());
        let at = |place: Place| self.own_vertex(place).index();
        let mut doorways = Vec::with_capacity(2 * self.corridors.len());
        for (id, corridor) in self.numbered_corridors() {
            let (Some(route), ends) = (corridor.route(), corridor.ends()) else { continue };
            let locked = (0..2)
                .min_by_key(|&side| (ends[side].room().is_none(), from_start[at(ends[side])]));
            for (side, door) in route.ends().into_iter().enumerate() {
                doorways.extend(ends[side].room().map(|room| Doorway {
                    room,
                    corridor: id,
                    door,
                    posts: door.posts(&self.gauge),
                    lock: if locked == Some(side) { &corridor.requires } else { &[] },
                    leads_to_stairs: from_stairs[at(ends[1 - side])] < from_stairs[room.index()],
                }));
            }
        }
        doorways
    }
}
