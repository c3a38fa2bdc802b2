//! A graph with its items and doors.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::parts::{Door, Parts};
use crate::solve::{Layout, Maze};
use crate::{Condition, EdgeId, Error, Graph, ItemId, ItemKind, NONE, VertexId};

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
    pub(crate) door_of: Vec<u32>,
    pub(crate) layout: Layout,
    /// With a node for each place.
    pub(crate) maze: Maze,
    /// The same with the settings of its toggles in the nodes, where that is of use.
    pub(crate) unfolded: Option<Maze>,
}

impl Level {
    /// The most items, and the most copies of them in all: a state has one bit for each copy.
    pub const MAX_ITEMS: usize = 1 << 16;
    /// The most copies at one place that require something: each one taken may free another.
    pub const MAX_GUARDED: usize = 1 << 12;
    /// The most terms in all conditions together, a term being an item or a group.
    pub const MAX_TERMS: usize = 1 << 24;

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
