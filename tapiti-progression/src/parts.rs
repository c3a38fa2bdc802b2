//! What a level is made from.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::item::NamedItem;
use crate::sort::sort;
use crate::{Condition, EdgeId, Error, Graph, ItemId, ItemKind, VertexId};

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
            sort(&mut keys);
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
