//! The openings between rooms and corridors.

use alloc::vec::Vec;

use tapiti_geom::{Direction, IVec2};

use super::Floor;
use crate::model::{Corridor, CorridorId, GateKind, Lock, PlaceId, RoomId, Way};
use crate::rules::Spacing;

/// Where a corridor opens into a room. See [`Floor::doorways`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doorway {
    room: RoomId,
    corridor: CorridorId,
    opening: Opening,
    lock: Lock,
    holds_gate: bool,
    is_secret: bool,
    leads_to_stairs: bool,
    leads_on: bool,
}

/// A stretch of a room's outline, clockwise, and the direction out through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub(crate) posts: [IVec2; 2],
    pub(crate) normal: Direction,
}

impl Doorway {
    /// The room whose wall it is in.
    pub const fn room(&self) -> RoomId {
        self.room
    }

    /// The corridor behind it.
    pub const fn corridor(&self) -> CorridorId {
        self.corridor
    }

    /// The middle of the opening. It is on the wall line, so the tile there may be the room's;
    /// [`Tiles::door_tiles`](crate::Tiles::door_tiles) tells which tiles are this doorway's.
    pub const fn position(&self) -> IVec2 {
        let [left, right] = self.opening.posts;
        IVec2::new(left.x.midpoint(right.x), left.y.midpoint(right.y))
    }

    /// The wall's normal, which points out of the room.
    pub const fn normal(&self) -> Direction {
        self.opening.normal
    }

    /// The opening from end to end: left, then right, for someone who walks out. Of an opening
    /// that goes round a corner, it is the longest straight part.
    pub const fn segment(&self) -> [IVec2; 2] {
        self.opening.posts
    }

    /// The rule for passing its corridor, if this doorway [holds the gate](Self::holds_gate);
    /// otherwise an empty one.
    pub const fn lock(&self) -> &Lock {
        &self.lock
    }

    /// Whether the gates of its corridor's [ways](Floor::ways) stand here, open ones too. They
    /// stand in one doorway only, the one nearest the start.
    pub const fn holds_gate(&self) -> bool {
        self.holds_gate
    }

    /// Whether it looks like wall until it is found. Both doorways of a secret passage do.
    pub const fn is_secret(&self) -> bool {
        self.is_secret
    }

    /// Whether leaving by it is a first step of a shortest way to the stairs, gates aside. That way
    /// may run backwards through a shortcut, so a game wants [`leads_on`](Self::leads_on).
    pub const fn leads_to_stairs(&self) -> bool {
        self.leads_to_stairs
    }

    /// Whether leaving by it is a first step of a shortest way to the stairs that passes each door
    /// the way that it opens, and no secret one that it can avoid. Locks count as open.
    pub const fn leads_on(&self) -> bool {
        self.leads_on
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
    /// let onward = doorways.iter().find(|it| it.room() == floor.start() && it.leads_on());
    /// println!("leave by the {} door", onward.unwrap().normal());
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn doorways(&self) -> Vec<Doorway> {
        let graph = self.graph();
        let [from_start, from_stairs] =
            [self.start(), self.stairs()].map(|room| graph.hops_from(room).unwrap_or_default());
        let at = |place: PlaceId| self.own_vertex(place).index();
        let mut locks = self.locks();
        let is_uneven = |way: &Way| way.gate.one_way || way.gate.shortcut || way.gate.secret;
        let ways_on = self.ways().iter().any(is_uneven).then(|| self.ways_on(&graph));
        let mut doorways = Vec::with_capacity(2 * self.corridors.len());
        for (id, corridor) in self.numbered_corridors() {
            let ends = corridor.ends();
            let is_secret = locks.get(&id.into()).is_some_and(|it| it.kind() == GateKind::Secret);
            let nearest = (0..2)
                .min_by_key(|&side| (ends[side].room().is_none(), from_start[at(ends[side])]));
            for (side, opening) in self.openings(corridor).into_iter().enumerate() {
                let (Some(room), Some(opening)) = (ends[side].room(), opening) else { continue };
                let holds_gate = nearest == Some(side);
                let leads_to_stairs = from_stairs[at(ends[1 - side])] < from_stairs[room.index()];
                let leads_on = ways_on.as_ref().map(|it| it.contains(&(id.into(), room.into())));
                doorways.push(Doorway {
                    room,
                    corridor: id,
                    opening,
                    lock: holds_gate
                        .then(|| locks.remove(&id.into()))
                        .flatten()
                        .unwrap_or_default(),
                    holds_gate,
                    is_secret,
                    leads_to_stairs,
                    leads_on: leads_on.unwrap_or(leads_to_stairs),
                });
            }
        }
        doorways
    }

    /// The doorway in `from` of the first corridor that leads straight to `to`, if there is one.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let [from, to] = floor.corridors()[0].ends().map(|end| end.room().unwrap());
    /// assert_eq!(floor.doorway_between(from, to).unwrap().room(), from);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn doorway_between(&self, from: RoomId, to: RoomId) -> Option<Doorway> {
        self.doorways().into_iter().find(|doorway| {
            let ends = self.corridors[doorway.corridor.index()].ends();
            doorway.room == from
                && (ends == [from, to].map(PlaceId::from) || ends == [to, from].map(PlaceId::from))
        })
    }

    /// How a corridor opens at each of its ends; `None` only in an invalid floor.
    pub(crate) fn openings(&self, corridor: &Corridor) -> [Option<Opening>; 2] {
        if let Spacing::Tiles(_) = self.rules.spacing {
            return corridor.ends().map(|end| {
                let posts =
                    self.rooms[end.room()?.index()].outline.shared_edge(&corridor.outline)?;
                Some(Opening { posts, normal: Direction::between(posts[0], posts[1])?.turned(-2) })
            });
        }
        let Some(route) = corridor.route() else { return [None; 2] };
        route
            .ends()
            .map(|door| Some(Opening { posts: door.posts(&self.gauge), normal: door.direction() }))
    }
}
