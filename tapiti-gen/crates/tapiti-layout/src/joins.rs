//! A blueprint's names turned into positions, with the doors between the same two places gathered.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByLink, ByPlace, PlaceIndex};
use tapiti_core::OrdMap;
use tapiti_flow::{Blueprint, LinkBy};

/// One link, and the doors that share it.
pub(crate) struct Join {
    /// As its first door has them.
    pub(crate) ends: [PlaceIndex; 2],
    pub(crate) kind: LinkBy,
    /// Whether any of its doors has a rule.
    pub(crate) is_gated: bool,
    /// Each door, by position in the blueprint, with its own `from` and `to`.
    pub(crate) doors: Vec<(usize, [PlaceIndex; 2])>,
}

pub(crate) struct Joins {
    pub(crate) start: PlaceIndex,
    pub(crate) goals: Vec<PlaceIndex>,
    pub(crate) links: ByLink<Join>,
    /// For each place, its copies of items: the item's position, and the copy's.
    pub(crate) pickups: ByPlace<Vec<(usize, usize)>>,
    /// For each place, how many things in it need a tile of their own.
    pub(crate) things: ByPlace<u32>,
    /// For each place, how many of its links are not portals.
    pub(crate) doors: ByPlace<u32>,
}

impl Joins {
    /// The blueprint must have been checked, so that every name is a place's.
    pub(crate) fn of(blueprint: &Blueprint) -> Self {
        let names = blueprint.places.iter().map(|place| place.name.as_str());
        let places = OrdMap::from_iter(names.zip((0..).map(PlaceIndex)));
        let position = |name: &str| places.get(name).copied().unwrap_or_default();

        let (mut links, mut link_of) = (ByLink::default(), OrdMap::new());
        links.reserve(blueprint.doors.len());
        for (index, door) in blueprint.doors.iter().enumerate() {
            let ends @ [from, to] = [position(&door.from), position(&door.to)];
            let link = *link_of.or_insert((from.min(to), from.max(to)), links.next_index());
            if link == links.next_index() {
                links.push(Join { ends, kind: LinkBy::Any, is_gated: false, doors: Vec::new() });
            }
            links[link].doors.push((index, ends));
            links[link].is_gated |= !door.gate.is_open();
            if links[link].kind == LinkBy::Any {
                links[link].kind = blueprint.link_of(door);
            }
        }
        let mut pickups = ByPlace::from_iter(blueprint.places.iter().map(|_| Vec::new()));
        for (item, entry) in blueprint.items.iter().enumerate() {
            for (copy, pickup) in entry.at.iter().enumerate() {
                pickups[position(&pickup.place)].push((item, copy));
            }
        }
        let start = position(&blueprint.start);
        let goals = Vec::from_iter(blueprint.goal.iter().map(|goal| position(goal)));
        let mut things = ByPlace::from_iter(pickups.iter().map(|pickups| pickups.len() as u32));
        let portals =
            links.iter().filter(|link| link.kind == LinkBy::Portal).flat_map(|link| link.ends);
        portals.chain([start]).chain(goals.first().copied()).for_each(|place| things[place] += 1);
        let mut doors = pickups.filled(0);
        for link in links.iter().filter(|link| link.kind != LinkBy::Portal) {
            link.ends.into_iter().for_each(|place| doors[place] += 1);
        }
        Self { start, goals, links, pickups, things, doors }
    }
}
