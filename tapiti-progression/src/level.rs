//! A graph with its items and doors.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::item::NamedItem;
use crate::solve::{self, Layout, Maze};
use crate::{Condition, EdgeId, Error, Graph, ItemId, ItemKind, NONE, VertexId};

/// What stands on an edge that is more than an open passage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The edge.
    pub edge: EdgeId,
    /// What must hold at every crossing, in either direction.
    pub requires: Condition,
    /// What must hold in place of that, at a crossing from the edge's second end to its first.
    pub back_requires: Option<Condition>,
    /// The small key of which the first crossing uses up one. After that none is needed.
    pub spends: Option<ItemId>,
    /// The further small keys that the first crossing uses up, an entry for each.
    pub also_spends: Vec<ItemId>,
    /// Whether it leads only from the edge's first end to its second.
    pub one_way: bool,
    /// Whether it leads only that way until it has been crossed once, and then both ways.
    pub shortcut: bool,
    /// Whether it is hidden from the player. Proofs take it for found.
    pub secret: bool,
}

impl Door {
    pub(crate) fn open(edge: EdgeId) -> Self {
        Self {
            edge,
            requires: Condition::ALWAYS,
            back_requires: None,
            spends: None,
            also_spends: Vec::new(),
            one_way: false,
            shortcut: false,
            secret: false,
        }
    }

    /// Every small key that the first crossing uses up, once for each copy.
    pub fn price(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.spends.into_iter().chain(self.also_spends.iter().copied())
    }

    /// Each kind of key in the price, in ascending order, with its count.
    pub(crate) fn bill(&self) -> impl Iterator<Item = (ItemId, u32)> + use<> {
        let (mut one, mut several) = (None, Vec::new());
        if self.also_spends.is_empty() {
            one = self.spends.map(|key| (key, 1));
        } else {
            let mut keys: Vec<_> = self.price().collect();
            keys.sort();
            several.extend(keys.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u32)));
        }
        one.into_iter().chain(several)
    }

    /// Every item that it names.
    pub(crate) fn items(&self) -> impl Iterator<Item = ItemId> {
        let back = self.back_requires.iter().flat_map(Condition::items);
        self.requires.items().chain(back).chain(self.price())
    }

    /// What must hold at a crossing from the edge's second end to its first.
    pub(crate) fn requires_back(&self) -> &Condition {
        self.back_requires.as_ref().unwrap_or(&self.requires)
    }

    pub(crate) fn is_lock(&self) -> bool {
        !self.requires.is_always() || !self.requires_back().is_always() || self.spends.is_some()
    }

    /// Whether the first crossing changes it for good.
    pub(crate) fn remembers(&self) -> bool {
        self.spends.is_some() || self.shortcut
    }
}

/// One copy of an item, or one lever of a toggle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) item: ItemId,
    pub(crate) place: VertexId,
    pub(crate) requires: Condition,
}

/// A map with a start, a goal, items and doors. Make one with [`Level::builder`].
///
/// Its vertices are called places here. The player has finished on standing at a goal with what the
/// goal requires.
///
/// # Stored form
///
/// With the `serde` feature a level is stored by ids, for programs to read. That is not the form
/// of a `LevelFile`, which people write by names, and neither loads as the other. Loading makes the
/// checks of [`build`](crate::LevelBuilder::build), and refuses a newer format or an unknown field.
///
/// ```json
/// {
///   "format": 1,
///   "graph": { "format": 1, "rooms": 3, "junctions": 0, "edges": [[0, 1, 1.0], [0, 2, 1.0]] },
///   "start": 0,
///   "goal": 2,
///   "goal_requires": [],
///   "items": [{ "name": "brass key", "kind": "key", "at": [1] }],
///   "doors": [
///     { "edge": 1, "requires": [{ "has": { "item": 0, "count": 1 } }], "spends": null, "one_way": false }
///   ],
///   "place_names": [[1, "pantry"]]
/// }
/// ```
///
/// `doors` and `place_names` are in ascending order of id. A condition is a list of terms in
/// postfix order, and an empty one always holds. Besides `has` there are `{"off": {"item": 0}}`,
/// and `{"at_least": {"count": 1, "of": 2}}`, which joins the `of` conditions before it.
///
/// Formats for people hold these only where a level uses them: `more_goals` and `restart`; an
/// item's `given`, and its `requires`, with a condition for each entry of `at`; and a door's
/// `back_requires`, `also_spends`, `shortcut` and `secret`. In formats for programs a given item
/// has a kind such as `given_key`.
#[derive(Clone)]
pub struct Level {
    pub(crate) parts: Parts,
    /// Each edge's position in `doors`.
    door_of: Vec<u32>,
    pub(crate) layout: Layout,
    /// With a node for each place.
    pub(crate) maze: Maze,
    /// The same with the settings of its toggles in the nodes, where that is of use.
    pub(crate) unfolded: Option<Maze>,
}

/// What a level is made from. The rest of it is indexes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parts {
    pub(crate) graph: Graph,
    pub(crate) start: VertexId,
    /// Never empty, and no place stands twice.
    pub(crate) goals: Vec<VertexId>,
    pub(crate) restart: bool,
    pub(crate) goal_requires: Condition,
    pub(crate) items: Vec<NamedItem>,
    /// Each copy of an item, in ascending order.
    pub(crate) pickups: Vec<Spot>,
    /// In order of edge.
    pub(crate) doors: Vec<Door>,
    /// In order of place.
    pub(crate) place_names: Vec<(VertexId, String)>,
}

impl Level {
    /// The most items, and the most copies of them in all: a state has one bit for each copy.
    pub const MAX_ITEMS: usize = 1 << 16;
    /// The most copies at one place that require something: each one taken may free another.
    pub const MAX_GUARDED: usize = 1 << 12;
    /// The most terms in all conditions together, a term being an item or a group.
    pub const MAX_TERMS: usize = 1 << 24;

    /// The parts must have been checked.
    pub(crate) fn index(parts: Parts) -> Self {
        let mut door_of = vec![NONE; parts.graph.edges().len()];
        for (position, door) in (0..).zip(&parts.doors) {
            door_of[door.edge.index()] = position;
        }
        let layout = Layout::new(&parts);
        let maze = Maze::new(&parts, &layout, &door_of);
        let level = Self { parts, door_of, layout, maze, unfolded: None };
        Self { unfolded: solve::unfold(&level), ..level }
    }

    /// The map.
    pub fn graph(&self) -> &Graph {
        &self.parts.graph
    }

    /// Where the player begins.
    pub fn start(&self) -> VertexId {
        self.parts.start
    }

    /// Where the player finishes: the first of the [goals](Self::goals).
    pub fn goal(&self) -> VertexId {
        self.parts.goals[0]
    }

    /// Every place where the player may finish, in the order given.
    pub fn goals(&self) -> &[VertexId] {
        &self.parts.goals
    }

    /// Whether the player may return to the start at any time, keeping everything.
    pub fn allows_restart(&self) -> bool {
        self.parts.restart
    }

    /// What must hold at a goal for the level to be finished.
    pub fn goal_requires(&self) -> &Condition {
        &self.parts.goal_requires
    }

    /// Every item, in ascending order.
    pub fn items(&self) -> impl ExactSizeIterator<Item = ItemId> + Clone + use<> {
        (0..self.parts.items.len() as u32).map(ItemId)
    }

    /// An item's kind.
    ///
    /// # Errors
    ///
    /// If there is no such item.
    pub fn item_kind(&self, item: ItemId) -> Result<ItemKind, Error> {
        self.parts.item_kind(item)
    }

    /// Whether an item is [given](crate::LevelBuilder::give), and so cannot be missed.
    pub fn is_given(&self, item: ItemId) -> bool {
        self.parts.items.get(item.index()).is_some_and(|item| item.given)
    }

    /// Whether a player may walk past it.
    pub(crate) fn can_be_left(&self, item: ItemId) -> bool {
        !self.is_given(item) && !self.is_toggle(item)
    }

    /// What lies at a place, in ascending order, once for each copy.
    pub fn items_at(&self, place: impl Into<VertexId>) -> impl Iterator<Item = ItemId> {
        self.layout.pickups_at(place.into()).map(|pickup| self.parts.pickups[pickup].item)
    }

    /// Where an item lies, in ascending order, once for each copy.
    pub fn places_of(&self, item: ItemId) -> impl Iterator<Item = VertexId> {
        self.copies_of(item).map(|(place, _)| place)
    }

    /// Where each copy of an item lies, in ascending order, and what must hold for it to be taken.
    pub fn copies_of(&self, item: ItemId) -> impl Iterator<Item = (VertexId, &Condition)> {
        let copies = self.parts.pickups[self.layout.pickups_of(item)].iter();
        copies.map(|copy| (copy.place, &copy.requires))
    }

    /// Every edge that is more than an open passage, in ascending order.
    pub fn doors(&self) -> &[Door] {
        &self.parts.doors
    }

    /// The door on an edge, if it has one.
    pub fn door(&self, edge: impl Into<EdgeId>) -> Option<&Door> {
        self.door_index(edge.into()).map(|door| &self.parts.doors[door])
    }

    #[inline]
    pub(crate) fn door_index(&self, edge: EdgeId) -> Option<usize> {
        self.door_of.get(edge.index()).filter(|&&door| door != NONE).map(|&door| door as usize)
    }

    /// A place's name, or one such as `room 3` if it was given none.
    pub fn place_name(&self, place: impl Into<VertexId>) -> String {
        let (place, names) = (place.into(), &self.parts.place_names);
        match names.binary_search_by_key(&place, |&(place, _)| place) {
            Ok(position) => names[position].1.clone(),
            Err(_) if self.graph().is_room(place) => format!("room {place}"),
            Err(_) if self.graph().vertex(place).is_ok() => format!("junction {place}"),
            Err(_) => format!("place {place}"),
        }
    }

    /// An item's name, or one such as `key 3` if it was given none.
    pub fn item_name(&self, item: ItemId) -> String {
        self.parts.item_name(item)
    }

    /// The first place that was given this name.
    pub fn place_named(&self, name: &str) -> Option<VertexId> {
        self.parts.place_names.iter().find(|(_, given)| given == name).map(|&(place, _)| place)
    }

    /// The first item that was given this name.
    pub fn item_named(&self, name: &str) -> Option<ItemId> {
        self.items().find(|item| !name.is_empty() && self.parts.items[item.index()].name == name)
    }

    pub(crate) fn is_toggle(&self, item: ItemId) -> bool {
        self.parts.items.get(item.index()).is_some_and(|item| item.kind == ItemKind::Toggle)
    }
}

impl Parts {
    pub(crate) fn item_kind(&self, item: ItemId) -> Result<ItemKind, Error> {
        let count = self.items.len();
        self.items.get(item.index()).map(|item| item.kind).ok_or(Error::UnknownItem { item, count })
    }

    pub(crate) fn item_name(&self, id: ItemId) -> String {
        match self.items.get(id.index()) {
            Some(item) if item.name.is_empty() => format!("{} {id}", item.kind),
            Some(item) => item.name.clone(),
            None => format!("item {id}"),
        }
    }

    /// For each item, whether any rule names it. Play is the same with the others or without.
    pub(crate) fn named_items(&self) -> Vec<bool> {
        let mut is_named = vec![false; self.items.len()];
        let prices = self.doors.iter().flat_map(Door::price);
        let named = self.conditions().flat_map(Condition::items).chain(prices);
        named.for_each(|item| is_named[item.index()] = true);
        is_named
    }

    /// Those of the doors, of the goal and of the copies.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let doors =
            self.doors.iter().flat_map(|it| [&it.requires].into_iter().chain(&it.back_requires));
        doors.chain([&self.goal_requires]).chain(self.pickups.iter().map(|copy| &copy.requires))
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl core::fmt::Debug for Level {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Level").field(&self.parts).finish()
    }
}
