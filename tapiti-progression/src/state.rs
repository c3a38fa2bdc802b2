//! The player's progress, for use in play.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use crate::{Condition, EdgeId, Error, ItemId, Level, VertexId};

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Move {
    /// Goes along an edge to its other end.
    Cross(EdgeId),
    /// Flips a toggle that lies here.
    Flip(ItemId),
}

/// Where the player is, what they hold, and what they have changed. A game can play and save it.
///
/// ```
/// # use tapiti_progression::{Graph, ItemKind, Level, State};
/// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
/// let key = level.add_item(ItemKind::SmallKey, "small key");
/// level.put(key, 1).spend(1, key);
/// let level = level.build()?;
///
/// let mut player = State::new(&level);
/// assert!(!player.can_cross(&level, 1));
/// assert_eq!(player.cross(&level, 0)?, [key]);
/// player.cross(&level, 0)?;
/// player.cross(&level, 1)?;
/// assert!(player.has_finished(&level) && !player.has(key));
/// # Ok::<(), tapiti_progression::Error>(())
/// ```
///
/// # Stored form
///
/// With the `serde` feature a state is stored without its level, so [validate](Self::validate) it
/// after loading. `held` pairs each item with its count, in ascending order; `emptied` lists the
/// places whose items were taken, and `unlocked` the edges that a key was spent on.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// # use tapiti_progression::{Graph, ItemKind, Level, State};
/// # let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
/// # let key = level.add_item(ItemKind::SmallKey, "small key");
/// # let level = level.put(key, 1).spend(1, key).build()?;
/// let mut player = State::new(&level);
/// player.cross(&level, 0)?;
/// let save = serde_json::to_string(&player)?;
/// assert_eq!(save, r#"{"format":1,"place":1,"held":[[0,1]],"emptied":[1],"unlocked":[]}"#);
///
/// let loaded: State = serde_json::from_str(&save)?;
/// loaded.validate(&level)?;
/// assert_eq!(loaded, player);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(crate) place: VertexId,
    /// No count is zero.
    pub(crate) held: BTreeMap<ItemId, u32>,
    /// The places whose items have been taken.
    pub(crate) emptied: BTreeSet<VertexId>,
    /// The edges on which a key has been spent.
    pub(crate) unlocked: BTreeSet<EdgeId>,
}

impl State {
    /// The player at the start, holding what lies there.
    pub fn new(level: &Level) -> Self {
        let (held, emptied, unlocked) = Default::default();
        let mut state = Self { place: level.start(), held, emptied, unlocked };
        state.arrive(level, level.start());
        state
    }

    /// Where the player is.
    pub fn place(&self) -> VertexId {
        self.place
    }

    /// How many of an item the player holds. A toggle counts 1 while it is on.
    pub fn count(&self, item: ItemId) -> u32 {
        self.held.get(&item).copied().unwrap_or(0)
    }

    /// Whether the player holds the item, or the switch or toggle is on.
    pub fn has(&self, item: ItemId) -> bool {
        self.count(item) > 0
    }

    /// Each item that is held or on, with its count, in ascending order.
    pub fn inventory(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.held.iter().map(|(&item, &count)| (item, count))
    }

    /// Whether a small key has been spent on this edge.
    pub fn has_unlocked(&self, edge: impl Into<EdgeId>) -> bool {
        self.unlocked.contains(&edge.into())
    }

    /// Whether a condition holds now.
    pub fn meets(&self, condition: &Condition) -> bool {
        condition.holds(|item| self.count(item))
    }

    /// Whether the player stands at the goal with what it requires.
    pub fn has_finished(&self, level: &Level) -> bool {
        self.place == level.goal() && self.meets(level.goal_requires())
    }

    /// Whether [`cross`](Self::cross) would succeed.
    pub fn can_cross(&self, level: &Level, edge: impl Into<EdgeId>) -> bool {
        self.passage(level, edge.into()).is_ok()
    }

    /// What entering a place would give, in ascending order: nothing, if it was entered before.
    pub fn gains_at(&self, level: &Level, place: impl Into<VertexId>) -> Vec<ItemId> {
        let place = place.into();
        let is_full = !self.emptied.contains(&place);
        level.items_at(place).filter(|&item| is_full && !level.is_toggle(item)).collect()
    }

    /// Goes along an edge, spending a key if it takes one. Returns what was gained beyond it.
    ///
    /// # Errors
    ///
    /// If the edge is unknown, elsewhere, locked or leads the other way. Nothing changes then.
    pub fn cross(&mut self, level: &Level, edge: impl Into<EdgeId>) -> Result<Vec<ItemId>, Error> {
        let edge = edge.into();
        let (beyond, price) = self.passage(level, edge)?;
        if let Some(key) = price {
            self.set(key, self.count(key) - 1);
            self.unlocked.insert(edge);
        }
        Ok(self.arrive(level, beyond))
    }

    /// Puts the player at any place, as a warp or a respawn does. Returns what was gained there.
    ///
    /// # Errors
    ///
    /// If there is no such place.
    pub fn enter(
        &mut self,
        level: &Level,
        place: impl Into<VertexId>,
    ) -> Result<Vec<ItemId>, Error> {
        Ok(self.arrive(level, level.graph().vertex(place)?))
    }

    /// Flips a toggle. Returns whether it is now on.
    ///
    /// # Errors
    ///
    /// If the item is no toggle, or does not lie where the player is.
    pub fn flip(&mut self, level: &Level, item: ItemId) -> Result<bool, Error> {
        level.item_kind(item)?;
        if !level.is_toggle(item) || !level.items_at(self.place).any(|here| here == item) {
            return Err(Error::CannotFlip { item, place: self.place });
        }
        self.set(item, u32::from(!self.has(item)));
        Ok(self.has(item))
    }

    /// Makes one move of a walkthrough or a trace. Returns what was gained.
    ///
    /// # Errors
    ///
    /// As [`cross`](Self::cross) or [`flip`](Self::flip).
    pub fn play(&mut self, level: &Level, action: Move) -> Result<Vec<ItemId>, Error> {
        match action {
            Move::Cross(edge) => self.cross(level, edge),
            Move::Flip(item) => self.flip(level, item).map(|_| Vec::new()),
        }
    }

    /// Checks a loaded state against its level, which may have changed since it was saved.
    ///
    /// # Errors
    ///
    /// If an id is out of range, a key was spent on an edge that takes none, or what is held is
    /// not what was gained less what was spent. Also if an item lies untaken where the player is,
    /// which [entering](Self::enter) that place again mends.
    pub fn validate(&self, level: &Level) -> Result<(), Error> {
        if let Some(&item) = self.gains_at(level, level.graph().vertex(self.place)?).first() {
            return Err(Error::ForeignState { name: level.item_name(item) });
        }
        let mut balances = vec![0i64; level.items().len()];
        for &place in &self.emptied {
            level
                .items_at(level.graph().vertex(place)?)
                .for_each(|item| balances[item.index()] += 1);
        }
        for &edge in &self.unlocked {
            level.graph().edge(edge)?;
            let key = level.door(edge).and_then(|door| door.spends);
            balances[key.ok_or(Error::ForeignUnlock { edge })?.index()] -= 1;
        }
        for &item in self.held.keys() {
            level.item_kind(item)?;
        }
        for (item, balance) in level.items().zip(balances) {
            let fits = if level.is_toggle(item) {
                self.count(item) <= u32::from(level.places_of(item).next().is_some())
            } else {
                i64::from(self.count(item)) == balance
            };
            if !fits {
                return Err(Error::ForeignState { name: level.item_name(item) });
            }
        }
        Ok(())
    }

    /// The place beyond an edge, and the key that crossing would use up.
    fn passage(&self, level: &Level, edge: EdgeId) -> Result<(VertexId, Option<ItemId>), Error> {
        let (ends, place) = (level.graph().edge(edge)?, self.place);
        let beyond = ends.other_end(place).ok_or(Error::NotAtEdge { edge, place })?;
        let Some(door) = level.door(edge) else { return Ok((beyond, None)) };
        if door.one_way && place != ends.from {
            return Err(Error::WrongWay { edge });
        }
        let price = door.spends.filter(|_| !self.has_unlocked(edge));
        if self.meets(&door.requires) && price.is_none_or(|key| self.has(key)) {
            Ok((beyond, price))
        } else {
            Err(Error::Locked { edge })
        }
    }

    fn arrive(&mut self, level: &Level, place: VertexId) -> Vec<ItemId> {
        let gains = self.gains_at(level, place);
        for &item in &gains {
            self.set(item, self.count(item).saturating_add(1));
            self.emptied.insert(place);
        }
        self.place = place;
        gains
    }

    fn set(&mut self, item: ItemId, count: u32) {
        if count == 0 {
            self.held.remove(&item);
        } else {
            self.held.insert(item, count);
        }
    }
}
