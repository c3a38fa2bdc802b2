//! The rooms and tiles that a campaign takes on a floor, for what the floor knows nothing of.

use alloc::vec::Vec;

use tapiti_core::{Odds, Role, Seed};
use tapiti_floor::{RoomId, Tiles};
use tapiti_geom::IVec2;
use tapiti_graph::EdgeId;

use super::{Campaign, LinkKind};
use crate::floor::Floor;

const IN_A_LEAF: Odds = Odds::times(40.0);
/// A room is taken only where there is no free one.
const TAKEN: Odds = Odds::times(1e-6);

/// Draws a room with nothing else in it, by preference a leaf, of those that are `(room, is_leaf)`.
pub(super) fn choose_room(
    floor: &Floor,
    rooms: impl Iterator<Item = (RoomId, bool)>,
    taken: &[RoomId],
    seed: Seed,
) -> RoomId {
    let choices = rooms.map(|(id, is_leaf)| {
        let room = &floor.rooms()[id.index()];
        let is_busy = matches!(room.role(), Role::Start | Role::Stairs | Role::Boss)
            || room.pickups().next().is_some();
        let times_taken = taken.iter().filter(|&&other| other == id).count() as u32;
        (id.0, IN_A_LEAF * is_leaf.into() + TAKEN * (u32::from(is_busy) + 2 * times_taken), id)
    });
    Odds::draw(seed, choices).unwrap_or(floor.start())
}

/// Draws a room that takes no secret and no item of another floor to reach, by preference a dead end.
pub(super) fn side_room(floor: &Floor, taken: &[RoomId], seed: Seed) -> RoomId {
    let level = floor.level();
    let secret =
        Vec::<EdgeId>::from_iter(level.doors().iter().filter(|it| it.secret).map(|it| it.edge));
    let reach = level.reach_without(&Vec::from_iter(floor.brought_items()), &secret);
    let rooms = floor.numbered_rooms().map(|(id, _)| id).filter(|&id| reach.reaches(id));
    choose_room(floor, rooms.map(|id| (id, level.graph().degree(id) == Ok(1))), taken, seed)
}

/// Hands out a floor's free tiles.
pub(super) struct Placer<'a> {
    floor: &'a Floor,
    tiles: &'a Tiles,
    stairs: Vec<IVec2>,
    others: usize,
}

impl<'a> Placer<'a> {
    pub(super) const fn new(floor: &'a Floor, tiles: &'a Tiles) -> Self {
        Self { floor, tiles, stairs: Vec::new(), others: 0 }
    }

    /// The one nearest the middle of a room, for further stairs.
    pub(super) fn central(&mut self, room: RoomId) -> Option<IVec2> {
        let middle = self.middle(room);
        let rank = |it: &IVec2| (it.distance_squared(middle), it.y, it.x);
        let tile = self.pick(room, |free| free.iter().copied().min_by_key(rank))?;
        self.stairs.push(tile);
        Some(tile)
    }

    /// Any, for a key or a lift. If there is none it is the room's middle.
    pub(super) fn anywhere(&mut self, room: RoomId) -> IVec2 {
        self.others += 1;
        let tile = self.pick(room, |free| free.get(self.others % free.len().max(1)).copied());
        tile.unwrap_or(self.middle(room))
    }

    /// Things move no choice, since a stock keeps clear of it. Only on finer tiles than the floor's
    /// own can the two meet.
    fn pick(&self, room: RoomId, choose: impl Fn(&[IVec2]) -> Option<IVec2>) -> Option<IVec2> {
        let among = |mut free: Vec<IVec2>| {
            free.retain(|tile| !self.stairs.contains(tile));
            choose(&free)
        };
        let first = among(self.tiles.free_tiles_unstocked(room, 0));
        let clear = first.filter(|&tile| self.tiles.thing_at(tile).is_none());
        clear.or_else(|| among(self.tiles.free_tiles(room, 0)))
    }

    fn middle(&self, room: RoomId) -> IVec2 {
        self.tiles.position_of(self.floor.rooms()[room.index()].center())
    }
}

/// Where a campaign's links and keys are on one floor.
pub(super) struct Fixtures {
    /// For each link, the tile of each end that is here.
    pub(super) ends: Vec<[Option<IVec2>; 2]>,
    /// The keys that lie here without being among the floor's items.
    pub(super) keys: Vec<(u32, IVec2)>,
}

impl Campaign {
    pub(super) fn fixtures(&self, floor: u32, tiles: &Tiles) -> Fixtures {
        let mut placer = Placer::new(&self.floors[floor as usize], tiles);
        let mut ends: Vec<[Option<IVec2>; 2]> = Vec::new();
        for link in &self.links {
            let mut tile = |end: usize| {
                let room = Some(link.ends()[end]).filter(|spot| spot.floor == floor)?.room;
                let tile = match (link.kind, end) {
                    (LinkKind::Stairs | LinkKind::Back, 0) => Some(tiles.stairs()),
                    (LinkKind::Branch, 0) => placer.central(room),
                    (LinkKind::Stairs | LinkKind::Branch, _) => Some(tiles.start()),
                    (LinkKind::Back, _) => {
                        let first = self.branch_of(link).and_then(|mut links| links.pop());
                        first.and_then(|(position, _)| ends.get(position)?[0])
                    }
                    (LinkKind::Lift, _) => None,
                };
                Some(tile.unwrap_or_else(|| placer.anywhere(room)))
            };
            let tiles = [tile(0), tile(1)];
            ends.push(tiles);
        }
        let keys =
            (0..).zip(&self.keys).filter(|&(key, spot)| spot.floor == floor && self.is_loose(key));
        Fixtures { ends, keys: keys.map(|(key, spot)| (key, placer.anywhere(spot.room))).collect() }
    }
}
