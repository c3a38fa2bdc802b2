//! What a drawing shows of a floor.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::{Floor, LinkId, Place, Region, Room, RoomId, Way};

/// All of a floor, or the part that players reach without finding a secret. Each of its ways has
/// both ends in it.
pub(super) struct Sight {
    pub(super) is_for_players: bool,
    /// The rooms, nearest to the start first, which is how they are numbered.
    pub(super) rooms: Vec<RoomId>,
    places: BTreeSet<Place>,
    ways: BTreeMap<LinkId, Vec<Way>>,
}

impl Sight {
    pub(super) fn new(floor: &Floor, is_for_players: bool) -> Self {
        let mut all = floor.ways().to_vec();
        all.retain(|way| !(is_for_players && way.gate().secret));
        let mut onward = BTreeMap::<Place, Vec<Place>>::new();
        for way in &all {
            let ([from, to], gate) = (way.ends(), way.gate());
            onward.entry(from).or_default().push(to);
            if !(gate.one_way || gate.shortcut) {
                onward.entry(to).or_default().push(from);
            }
        }
        let mut order = vec![Place::from(floor.start())];
        let mut places = BTreeSet::from([order[0]]);
        let mut next = 0;
        while let Some(place) = order.get(next) {
            let beyond = onward.remove(place).unwrap_or_default();
            order.extend(beyond.into_iter().filter(|&it| places.insert(it)));
            next += 1;
        }
        if !is_for_players {
            // A floor that was loaded may have places that nothing reaches.
            let rooms = floor.numbered_rooms().map(|(id, _)| id.into());
            let ends = all.iter().flat_map(|way| way.ends());
            order.extend(rooms.chain(ends).filter(|&it| places.insert(it)));
        }
        let mut ways = BTreeMap::<LinkId, Vec<Way>>::new();
        for way in all.into_iter().filter(|way| way.ends().iter().all(|end| places.contains(end))) {
            ways.entry(way.link()).or_default().push(way);
        }
        let rooms = order.into_iter().filter_map(Place::room).collect();
        Self { is_for_players, rooms, places, ways }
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

    /// Those of a link that are shown.
    pub(super) fn ways(&self, link: LinkId) -> &[Way] {
        self.ways.get(&link).map_or(&[], Vec::as_slice)
    }
}
