//! What a drawing shows of a floor.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{OrdMap, OrdSet, Sort};
use tapiti_floor::{Doorway, DoorwayId, Floor, LinkId, PlaceId, Region, Room, RoomId, Way};

/// Who a drawing is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Audience {
    GameMaster,
    /// Players who see the whole picture, which therefore ends at each secret door.
    Players,
    /// Players who see only what a virtual tabletop lights. What lies behind a secret door is drawn,
    /// and the door is wall.
    Tabletop,
}

/// All of a floor, or the part that players reach without finding a secret. Each of its ways has
/// both ends in it.
pub(super) struct Visibility {
    pub(super) is_for_players: bool,
    /// For a game master they are in the order of play, which is how they are numbered.
    pub(super) rooms: Vec<RoomId>,
    places: OrdSet<PlaceId>,
    ways: OrdMap<LinkId, Vec<Way>>,
}

impl Visibility {
    pub(super) fn new(floor: &Floor, audience: Audience) -> Self {
        let is_whole = audience != Audience::Players;
        let mut all = floor.ways().to_vec();
        all.retain(|way| is_whole || !way.gate().secret);
        let mut onward = OrdMap::<PlaceId, Vec<PlaceId>>::new();
        for way in &all {
            let ([from, to], gate) = (way.ends(), way.gate());
            onward.or_default(from).push(to);
            if !(gate.one_way || gate.shortcut) {
                onward.or_default(to).push(from);
            }
        }
        let mut order = vec![PlaceId::from(floor.start())];
        let mut places = OrdSet::from_iter([order[0]]);
        let mut next = 0;
        while let Some(place) = order.get(next) {
            let beyond = onward.remove(place).unwrap_or_default();
            order.extend(beyond.into_iter().filter(|&it| places.insert(it)));
            next += 1;
        }
        if is_whole {
            // A floor that was loaded may have places that nothing reaches.
            let rooms = floor.numbered_rooms().map(|(id, _)| id.into());
            let ends = all.iter().flat_map(|way| way.ends());
            order.extend(rooms.chain(ends).filter(|&it| places.insert(it)));
        }
        let mut ways = OrdMap::<LinkId, Vec<Way>>::new();
        for way in all.into_iter().filter(|way| way.ends().iter().all(|end| places.contains(end))) {
            ways.or_default(way.link()).push(way);
        }
        if audience == Audience::GameMaster {
            let played =
                OrdMap::from_iter(floor.order_of_play().into_iter().map(PlaceId::from).zip(0..));
            order.order_by(|place| played.get(place).copied().unwrap_or(u32::MAX));
        }
        let rooms = order.into_iter().filter_map(PlaceId::room).collect();
        Self { is_for_players: audience != Audience::GameMaster, rooms, places, ways }
    }

    pub(super) fn shows(&self, region: Region) -> bool {
        match region {
            Region::Room(id) => self.places.contains(&id.into()),
            Region::Corridor(id) => self.ways.contains_key(&id.into()),
        }
    }

    pub(super) fn rooms_of<'a>(
        &self,
        floor: &'a Floor,
    ) -> impl Iterator<Item = (RoomId, &'a Room)> {
        self.rooms.iter().map(|&id| (id, &floor.rooms()[id.index()]))
    }

    /// Whether a link is drawn, and each of its ways is secret.
    pub(super) fn is_secret(&self, link: LinkId) -> bool {
        self.ways.get(&link).is_some_and(|ways| ways.iter().all(|way| way.gate().secret))
    }

    /// Whether a link is drawn, but with no door or sign that would give it away.
    pub(super) fn conceals(&self, link: LinkId) -> bool {
        self.is_for_players && self.is_secret(link)
    }

    pub(super) fn concealed_doorways(
        &self,
        floor: &Floor,
    ) -> impl Iterator<Item = (DoorwayId, Doorway)> {
        let doorways = (0..).map(DoorwayId).zip(floor.doorways());
        doorways.filter(|(_, doorway)| self.conceals(doorway.corridor().into()))
    }

    /// Those of a link that are shown.
    pub(super) fn ways(&self, link: LinkId) -> &[Way] {
        self.ways.get(&link).map_or(&[], Vec::as_slice)
    }
}
