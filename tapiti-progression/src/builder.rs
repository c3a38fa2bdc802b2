//! Putting a level together, and checking that it refers only to what is there.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use crate::condition::Term;
use crate::item::Item;
use crate::level::Parts;
use crate::{Condition, Door, EdgeId, Error, Graph, ItemId, ItemKind, Level, VertexId};

/// A [`Level`] in the making. Ids are checked by [`build`](Self::build).
///
/// ```
/// # use tapiti_progression::{Graph, ItemKind, Level};
/// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
/// let key = level.add_item(ItemKind::Key, "brass key");
/// let level = level.put(key, 1).require(1, key).name_place(1, "pantry").build()?;
/// # Ok::<(), tapiti_progression::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelBuilder {
    parts: Parts,
    doors: BTreeMap<EdgeId, Door>,
    place_names: BTreeMap<VertexId, String>,
}

impl Level {
    /// Begins a level on this map, with no items and every edge open both ways.
    pub fn builder(
        graph: Graph,
        start: impl Into<VertexId>,
        goal: impl Into<VertexId>,
    ) -> LevelBuilder {
        let parts = Parts {
            graph,
            start: start.into(),
            goal: goal.into(),
            goal_requires: Condition::ALWAYS,
            items: Vec::new(),
            pickups: Vec::new(),
            doors: Vec::new(),
            place_names: Vec::new(),
        };
        LevelBuilder { parts, doors: BTreeMap::new(), place_names: BTreeMap::new() }
    }
}

impl LevelBuilder {
    /// Declares an item, which lies nowhere until it is [`put`](Self::put).
    ///
    /// The name is for reports. With an empty one the item goes by its kind and id.
    pub fn add_item(&mut self, kind: ItemKind, name: impl Into<String>) -> ItemId {
        self.parts.items.push(Item { kind, name: name.into() });
        ItemId((self.parts.items.len() - 1) as u32)
    }

    /// Puts one more copy of an item at a place. For a toggle, that is one more lever.
    pub fn put(&mut self, item: ItemId, place: impl Into<VertexId>) -> &mut Self {
        self.parts.pickups.push((item, place.into()));
        self
    }

    /// Locks an edge, in both directions, with one more condition.
    pub fn require(
        &mut self,
        edge: impl Into<EdgeId>,
        condition: impl Into<Condition>,
    ) -> &mut Self {
        add(&mut self.door(edge.into()).requires, condition.into());
        self
    }

    /// Makes the first crossing of an edge use up one of this small key. It then stays open.
    ///
    /// An edge spends one kind of key: the last that is set.
    pub fn spend(&mut self, edge: impl Into<EdgeId>, small_key: ItemId) -> &mut Self {
        self.door(edge.into()).spends = Some(small_key);
        self
    }

    /// Makes an edge lead only from its first end to its second.
    pub fn one_way(&mut self, edge: impl Into<EdgeId>) -> &mut Self {
        self.door(edge.into()).one_way = true;
        self
    }

    /// Adds a condition for finishing, as in "bring the idol back to the entrance".
    pub fn require_at_goal(&mut self, condition: impl Into<Condition>) -> &mut Self {
        add(&mut self.parts.goal_requires, condition.into());
        self
    }

    /// Names a place, for reports.
    pub fn name_place(&mut self, place: impl Into<VertexId>, name: impl Into<String>) -> &mut Self {
        self.place_names.insert(place.into(), name.into());
        self
    }

    #[cfg(feature = "serde")]
    pub(crate) fn set_door(
        &mut self,
        edge: EdgeId,
        requires: Condition,
        spends: Option<ItemId>,
        one_way: bool,
    ) {
        self.doors.insert(edge, Door { edge, requires, spends, one_way });
    }

    fn door(&mut self, edge: EdgeId) -> &mut Door {
        let open = Door { edge, requires: Condition::ALWAYS, spends: None, one_way: false };
        self.doors.entry(edge).or_insert(open)
    }

    /// The level as it stands. The builder can go on to make a variant of it.
    ///
    /// # Errors
    ///
    /// If an id is out of range, an item is used against its kind, or a limit is passed.
    pub fn build(&self) -> Result<Level, Error> {
        let Self { mut parts, doors, place_names } = self.clone();
        parts.doors = doors.into_values().collect();
        parts.place_names = place_names.into_iter().collect();
        parts.pickups.sort();
        check_limits(&parts)?;
        check_ids(&parts)?;
        parts.doors.retain(|door| door.is_lock() || door.one_way);
        Ok(Level::index(parts))
    }
}

fn add(existing: &mut Condition, more: Condition) {
    if existing.is_always() {
        *existing = more;
    } else if !more.is_always() {
        *existing = Condition::all([mem::take(existing), more]);
    }
}

fn check_limits(parts: &Parts) -> Result<(), Error> {
    let terms = parts.conditions().map(|condition| condition.terms.len()).sum();
    for (what, count, limit) in [
        ("items", parts.items.len(), Level::MAX_ITEMS),
        ("copies of items", parts.pickups.len(), Level::MAX_ITEMS),
        ("terms in its conditions", terms, Level::MAX_TERMS),
    ] {
        if count > limit {
            return Err(Error::TooMany { what, limit });
        }
    }
    Ok(())
}

fn check_ids(parts: &Parts) -> Result<(), Error> {
    let named = parts.place_names.iter().map(|&(place, _)| place);
    for place in [parts.start, parts.goal].into_iter().chain(named) {
        parts.graph.vertex(place)?;
    }
    for &(item, place) in &parts.pickups {
        parts.item_kind(item)?;
        parts.graph.vertex(place)?;
    }
    for door in &parts.doors {
        parts.graph.edge(door.edge)?;
        if let Some(item) = door.spends
            && parts.item_kind(item)? != ItemKind::SmallKey
        {
            return Err(Error::NotASmallKey { name: parts.item_name(item) });
        }
    }
    for &term in parts.conditions().flat_map(|condition| &condition.terms) {
        match term {
            Term::Has { item, count: count @ 2.. }
                if parts.item_kind(item)? == ItemKind::Toggle =>
            {
                return Err(Error::CountedToggle { name: parts.item_name(item), count });
            }
            Term::Has { item, .. } => _ = parts.item_kind(item)?,
            Term::Off { item } if parts.item_kind(item)? != ItemKind::Toggle => {
                return Err(Error::NotAToggle { name: parts.item_name(item) });
            }
            _ => {}
        }
    }
    Ok(())
}
