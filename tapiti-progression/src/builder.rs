//! Putting a level together, and checking that it refers only to what is there.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::item::NamedItem;
use crate::parts::{Parts, Spot};
use crate::sort::sort;
use crate::terms::Term;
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
    item_ids: BTreeMap<String, ItemId>,
    given: Vec<ItemId>,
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
            goals: vec![goal.into()],
            restart: false,
            goal_requires: Condition::ALWAYS,
            items: Vec::new(),
            pickups: Vec::new(),
            doors: Vec::new(),
            place_names: Vec::new(),
        };
        let (doors, item_ids, given) = Default::default();
        LevelBuilder { parts, doors, item_ids, given }
    }
}

impl LevelBuilder {
    /// Declares an item, which lies nowhere until it is [`put`](Self::put).
    ///
    /// The name is for reports. With an empty one the item goes by its kind and id.
    pub fn add_item(&mut self, kind: ItemKind, name: impl Into<String>) -> ItemId {
        self.add_named(kind, name.into())
    }

    /// Not generic, so that no caller's crate compiles the B-tree again.
    fn add_named(&mut self, kind: ItemKind, name: String) -> ItemId {
        let id = ItemId(self.parts.items.len() as u32);
        self.item_ids.insert(name.clone(), id);
        self.parts.items.push(NamedItem::new(name, kind));
        id
    }

    /// Puts one more copy of an item at a place. For a toggle, that is one more lever.
    pub fn put(&mut self, item: ItemId, place: impl Into<VertexId>) -> &mut Self {
        self.put_if(item, place, Condition::ALWAYS)
    }

    /// Puts a copy that is taken, or a lever that can be pulled, only while a condition holds.
    pub fn put_if(
        &mut self,
        item: ItemId,
        place: impl Into<VertexId>,
        condition: impl Into<Condition>,
    ) -> &mut Self {
        self.parts.pickups.push(Spot { item, place: place.into(), requires: condition.into() });
        self
    }

    /// Says that an item cannot be missed: entering its place gains it, as from a cutscene.
    ///
    /// Any other item may be left lying, and [`Level::check`] allows for that. A toggle is flipped
    /// at will, so [`build`](Self::build) refuses to give one.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, ItemKind, Level};
    /// // The key lies before a drop, and its door after.
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (1, 2)])?, 0, 2);
    /// let key = level.add_item(ItemKind::Key, "key");
    /// level.put(key, 0).one_way(0).require(1, key);
    /// assert!(!level.build()?.check(Budget::default()).is_safe());
    /// assert!(level.give(key).build()?.check(Budget::default()).is_safe());
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn give(&mut self, item: ItemId) -> &mut Self {
        self.given.push(item);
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

    /// Sets what a crossing from an edge's second end to its first asks, in place of what the edge
    /// [requires](Self::require). With [`Condition::ALWAYS`] the way back is free.
    pub fn require_back(
        &mut self,
        edge: impl Into<EdgeId>,
        condition: impl Into<Condition>,
    ) -> &mut Self {
        self.door(edge.into()).back_requires = Some(condition.into());
        self
    }

    /// Makes the first crossing of an edge use up one of this small key. It then stays open.
    ///
    /// A second call replaces the key. To raise the price, use [`also_spend`](Self::also_spend).
    pub fn spend(&mut self, edge: impl Into<EdgeId>, small_key: ItemId) -> &mut Self {
        self.door(edge.into()).spends = Some(small_key);
        self
    }

    /// Makes the first crossing of an edge use up one more small key, of any kind.
    pub fn also_spend(&mut self, edge: impl Into<EdgeId>, small_key: ItemId) -> &mut Self {
        self.door(edge.into()).also_spends.push(small_key);
        self
    }

    /// Makes an edge lead only from its first end to its second.
    pub fn one_way(&mut self, edge: impl Into<EdgeId>) -> &mut Self {
        self.door(edge.into()).one_way = true;
        self
    }

    /// Makes an edge lead only from its first end until it has been crossed, and then both ways.
    pub fn shortcut(&mut self, edge: impl Into<EdgeId>) -> &mut Self {
        self.door(edge.into()).shortcut = true;
        self
    }

    /// Marks an edge as hidden from the player, for [`Level::needs_secret`].
    pub fn secret(&mut self, edge: impl Into<EdgeId>) -> &mut Self {
        self.door(edge.into()).secret = true;
        self
    }

    /// Adds another place where the player may finish.
    pub fn add_goal(&mut self, place: impl Into<VertexId>) -> &mut Self {
        self.parts.goals.push(place.into());
        self
    }

    /// Lets the player return to the start at any time, keeping everything.
    pub fn allow_restart(&mut self) -> &mut Self {
        self.parts.restart = true;
        self
    }

    /// Adds a condition for finishing, as in "bring the idol back to the entrance".
    pub fn require_at_goal(&mut self, condition: impl Into<Condition>) -> &mut Self {
        add(&mut self.parts.goal_requires, condition.into());
        self
    }

    /// Names a place, for reports.
    pub fn name_place(&mut self, place: impl Into<VertexId>, name: impl Into<String>) -> &mut Self {
        self.parts.place_names.push((place.into(), name.into()));
        self
    }

    /// The item that was last added under this name.
    pub fn item_named(&self, name: &str) -> Option<ItemId> {
        self.item_ids.get(name).copied()
    }

    pub(crate) fn set_door(&mut self, door: Door) {
        self.doors.insert(door.edge, door);
    }

    fn door(&mut self, edge: EdgeId) -> &mut Door {
        self.doors.entry(edge).or_insert_with(|| Door::open(edge))
    }

    /// The level as it stands. The builder can go on to make a variant of it.
    ///
    /// # Errors
    ///
    /// If an id is out of range, an item is used against its kind, or a limit is passed.
    pub fn build(&self) -> Result<Level, Error> {
        self.clone().try_into()
    }
}

/// As [`LevelBuilder::build`], but with no copy made.
impl TryFrom<LevelBuilder> for Level {
    type Error = Error;

    fn try_from(builder: LevelBuilder) -> Result<Self, Error> {
        let mut parts = builder.parts;
        parts.doors = builder.doors.into_values().map(tidy).collect();
        // Of the names for one place, the last counts.
        parts.place_names.sort_by_key(|&(place, _)| place);
        parts.place_names.dedup_by(|later, name| {
            let is_same = later.0 == name.0;
            if is_same {
                mem::swap(later, name);
            }
            is_same
        });
        if parts.goals.len() > 1 {
            let mut goals = BTreeSet::new();
            parts.goals.retain(|&goal| goals.insert(goal));
        }
        sort(&mut parts.pickups);
        check_limits(&parts)?;
        check_ids(&parts)?;
        for item in builder.given {
            if parts.item_kind(item)? == ItemKind::Toggle {
                return Err(Error::GivenToggle { name: parts.item_name(item) });
            }
            parts.items[item.index()].given = true;
        }
        parts.doors.retain(|door| *door != Door::open(door.edge));
        Ok(Self::index(parts))
    }
}

/// Gives each meaning one form.
fn tidy(mut door: Door) -> Door {
    door.back_requires.take_if(|back| *back == door.requires);
    if door.spends.is_none() && !door.also_spends.is_empty() {
        door.spends = Some(door.also_spends.remove(0));
    }
    door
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
    let guarded = parts.pickups.iter().filter(|copy| !copy.requires.is_always());
    let mut guarded: Vec<_> = guarded.map(|copy| copy.place).collect();
    sort(&mut guarded);
    let crowd = guarded.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);
    let prices: usize = parts.doors.iter().map(|door| door.also_spends.len()).sum();
    for (what, count, limit) in [
        ("items", parts.items.len(), Level::MAX_ITEMS),
        ("copies of items", parts.pickups.len(), Level::MAX_ITEMS),
        ("copies with a condition at one place", crowd, Level::MAX_GUARDED),
        ("further keys in its prices", prices, Level::MAX_TERMS),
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
    for place in [parts.start].iter().chain(&parts.goals).copied().chain(named) {
        parts.graph.vertex(place)?;
    }
    for &Spot { item, place, .. } in &parts.pickups {
        parts.item_kind(item)?;
        parts.graph.vertex(place)?;
    }
    for door in &parts.doors {
        parts.graph.edge(door.edge)?;
        for item in door.price() {
            if parts.item_kind(item)? != ItemKind::SmallKey {
                return Err(Error::NotASmallKey { name: parts.item_name(item) });
            }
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
