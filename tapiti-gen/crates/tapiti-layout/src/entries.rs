//! The order in which a player first enters the places of a blueprint.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex};
use tapiti_core::OrdMap;
use tapiti_flow::{Blueprint, Gate};

use crate::joins::Joins;

/// How a place is first entered.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// How many places are entered before it.
    pub(crate) rank: usize,
    /// The start has none.
    pub(crate) link: Option<LinkIndex>,
}

/// A door as seen from one of its ends.
struct Exit<'a> {
    link: LinkIndex,
    to: PlaceIndex,
    gate: &'a Gate,
    is_forward: bool,
}

impl Exit<'_> {
    /// What it takes to pass now: nothing, a key to spend, a search, or what the player lacks.
    fn hindrance(&self, held: &OrdMap<&str, u32>) -> u8 {
        let count = |item: &str| held.get(item).copied().unwrap_or(0);
        let back = self.gate.back_requires.as_ref().filter(|_| !self.is_forward);
        let can_pay = self.gate.spends.iter().all(|key| count(key) > 0);
        match back.unwrap_or(&self.gate.requires).holds(count) && can_pay {
            false => 3,
            true if self.gate.secret => 2,
            true => u8::from(!self.gate.spends.is_empty()),
        }
    }
}

/// By a player who picks everything up, and takes the oldest of the easiest doors that are left.
pub(crate) fn of(blueprint: &Blueprint, joins: &Joins) -> ByPlace<Entry> {
    let mut exits = ByPlace::from_iter(blueprint.places.iter().map(|_| Vec::new()));
    for (link, join) in joins.links.indexed() {
        for &(door, [from, to]) in &join.doors {
            let gate = &blueprint.doors[door].gate;
            exits[from].push(Exit { link, to, gate, is_forward: true });
            if !gate.one_way && !gate.shortcut {
                exits[to].push(Exit { link, to: from, gate, is_forward: false });
            }
        }
    }
    let mut entries = exits.filled(Entry { rank: usize::MAX, link: None });
    let (mut held, mut open) = (OrdMap::new(), VecDeque::new());
    let brought = blueprint.items.iter().filter(|item| item.given && item.at.is_empty());
    held.extend(brought.map(|item| (item.name.as_str(), 1)));
    let mut next = Some((joins.start, None));
    for rank in 0..entries.len() {
        let Some((place, link)) = next else { break };
        entries[place] = Entry { rank, link };
        for &(item, _) in &joins.pickups[place] {
            *held.or_default(blueprint.items[item].name.as_str()) += 1;
        }
        open.extend(&exits[place]);
        open.retain(|exit: &&Exit<'_>| entries[exit.to].rank == usize::MAX);
        next = open.iter().min_by_key(|it| it.hindrance(&held)).map(|it| (it.to, Some(it.link)));
    }
    entries
}
