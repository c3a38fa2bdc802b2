//! A blueprint's names turned into positions, with the doors between the same two places gathered.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_flow::{Blueprint, LinkBy};

/// One link, and the doors that share it.
pub(crate) struct Join {
    /// As its first door has them.
    pub(crate) ends: [usize; 2],
    pub(crate) kind: LinkBy,
    /// Whether any of its doors has a rule.
    pub(crate) is_gated: bool,
    /// Each door, by position in the blueprint, with its own `from` and `to`.
    pub(crate) doors: Vec<(usize, [usize; 2])>,
}

pub(crate) struct Joins {
    pub(crate) start: usize,
    pub(crate) goals: Vec<usize>,
    pub(crate) links: Vec<Join>,
    /// For each place, its copies of items: the item's position, and the copy's.
    pub(crate) pickups: Vec<Vec<(usize, usize)>>,
    /// For each place, how many things in it need a tile of their own.
    pub(crate) things: Vec<u32>,
    /// For each place, how many of its links are not portals.
    pub(crate) doors: Vec<u32>,
}

impl Joins {
    /// The blueprint must have been checked, so that every name is a place's.
    pub(crate) fn of(blueprint: &Blueprint) -> Self {
        let places: BTreeMap<_, _> =
            blueprint.places.iter().map(|place| place.name.as_str()).zip(0..).collect();
        let position = |name: &str| places.get(name).copied().unwrap_or(0);

        let (mut links, mut link_of) = (Vec::new(), BTreeMap::new());
        for (index, door) in blueprint.doors.iter().enumerate() {
            let ends @ [from, to] = [position(&door.from), position(&door.to)];
            let link = *link_of.entry((from.min(to), from.max(to))).or_insert(links.len());
            if link == links.len() {
                links.push(Join { ends, kind: LinkBy::Any, is_gated: false, doors: Vec::new() });
            }
            links[link].doors.push((index, ends));
            links[link].is_gated |= !door.gate.is_open();
            if links[link].kind == LinkBy::Any {
                links[link].kind = blueprint.link_of(door);
            }
        }
        let mut pickups = vec![Vec::new(); blueprint.places.len()];
        for (item, entry) in blueprint.items.iter().enumerate() {
            for (copy, pickup) in entry.at.iter().enumerate() {
                pickups[position(&pickup.place)].push((item, copy));
            }
        }
        let start = position(&blueprint.start);
        let goals = Vec::from_iter(blueprint.goal.iter().map(|goal| position(goal)));
        let mut things = Vec::from_iter(pickups.iter().map(|pickups| pickups.len() as u32));
        let portals =
            links.iter().filter(|link| link.kind == LinkBy::Portal).flat_map(|link| link.ends);
        portals.chain([start]).chain(goals.first().copied()).for_each(|place| things[place] += 1);
        let mut doors = vec![0; blueprint.places.len()];
        for link in links.iter().filter(|link| link.kind != LinkBy::Portal) {
            link.ends.into_iter().for_each(|place| doors[place] += 1);
        }
        Self { start, goals, links, pickups, things, doors }
    }
}
