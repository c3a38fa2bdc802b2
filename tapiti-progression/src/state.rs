//! The player's progress, for use in play.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use crate::sort::sort;
use crate::{Condition, EdgeId, Error, ItemId, ItemKind, Level, VertexId};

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
    /// Returns to the start, in a level that [allows](Level::allows_restart) it.
    Restart,
    /// Leaves a copy lying here after all. In a trace it follows the move that gained the copy,
    /// and the two together walk past it. The state is [valid](State::validate) again once the
    /// player has moved on.
    Leave {
        /// The item.
        item: ItemId,
        /// The copy's position among the item's [copies](Level::copies_of).
        copy: u32,
    },
}

/// Where the player is, what they hold, and what they have changed. A game can play and save it.
///
/// Entering a place takes all that lies there, unless a [`Move::Leave`] follows.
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
/// places whose items were taken, and `unlocked` the edges that a key was spent on and the
/// shortcuts that were opened. Copies that required something, or beside which another was left,
/// stand apart in `taken`, if there are any: each as its item, and its position among that item's
/// [copies](Level::copies_of).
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
    /// The places whose copies that require nothing have all been taken.
    pub(crate) emptied: BTreeSet<VertexId>,
    /// The edges that have been paid for, and the shortcuts that have been opened.
    pub(crate) unlocked: BTreeSet<EdgeId>,
    /// The other copies that have been taken, each by its position among its item's.
    pub(crate) taken: BTreeSet<(ItemId, u32)>,
}

impl State {
    /// The player at the start, holding what lies there.
    pub fn new(level: &Level) -> Self {
        let (held, emptied, unlocked, taken) = Default::default();
        let mut state = Self { place: level.start(), held, emptied, unlocked, taken };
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

    /// Whether a small key has been spent on this edge, or it is a shortcut that was opened.
    pub fn has_unlocked(&self, edge: impl Into<EdgeId>) -> bool {
        self.unlocked.contains(&edge.into())
    }

    /// Whether a condition holds now.
    pub fn meets(&self, condition: &Condition) -> bool {
        condition.holds(|item| self.count(item))
    }

    /// Whether the player stands at a goal with what it requires.
    pub fn has_finished(&self, level: &Level) -> bool {
        level.goals().contains(&self.place) && self.meets(level.goal_requires())
    }

    /// Whether [`cross`](Self::cross) would succeed.
    pub fn can_cross(&self, level: &Level, edge: impl Into<EdgeId>) -> bool {
        self.can_cross_from(level, edge, self.place)
    }

    /// Whether an edge could be crossed from this end of it, wherever the player stands now.
    ///
    /// ```
    /// # use tapiti_progression::{Graph, Level, State};
    /// let level = Level::builder(Graph::from_edges([(0, 1), (1, 2)])?, 0, 2).shortcut(1).build()?;
    /// let player = State::new(&level);
    /// assert!(player.can_cross_from(&level, 1, 1) && !player.can_cross_from(&level, 1, 2));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn can_cross_from(
        &self,
        level: &Level,
        edge: impl Into<EdgeId>,
        end: impl Into<VertexId>,
    ) -> bool {
        self.passage(level, edge.into(), end.into()).is_ok()
    }

    /// Of the edges from a place that `among` admits, the one that [could be
    /// crossed](Self::can_cross_from) for the fewest items. It chooses among the ways through one door.
    pub fn cheapest_edge(
        &self,
        level: &Level,
        end: VertexId,
        among: impl Fn(EdgeId) -> bool,
    ) -> Option<EdgeId> {
        let price = |&edge: &EdgeId| match level.door(edge) {
            Some(door) if !self.has_unlocked(edge) => door.price().count(),
            _ => 0,
        };
        let edges = level.graph().neighbors(end).map(|(edge, _)| edge);
        edges.filter(|&edge| among(edge) && self.can_cross_from(level, edge, end)).min_by_key(price)
    }

    /// What entering a place would give, in ascending order. No copy is given twice.
    pub fn gains_at(&self, level: &Level, place: impl Into<VertexId>) -> Vec<ItemId> {
        let copies = self.copies_at(level, place.into());
        copies.into_iter().map(|copy| level.parts.pickups[copy].item).collect()
    }

    /// Goes along an edge, spending the keys that it takes. Returns what was gained beyond it.
    ///
    /// # Errors
    ///
    /// If the edge is unknown, elsewhere, locked or leads the other way. Nothing changes then.
    pub fn cross(&mut self, level: &Level, edge: impl Into<EdgeId>) -> Result<Vec<ItemId>, Error> {
        let edge = edge.into();
        let beyond = self.passage(level, edge, self.place)?;
        if let Some(door) = level.door(edge)
            && door.remembers()
            && self.unlocked.insert(edge)
        {
            door.price().for_each(|key| self.set(key, self.count(key) - 1));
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

    /// Returns to the start, keeping everything. Returns what was gained there.
    ///
    /// # Errors
    ///
    /// If the level does not [allow](Level::allows_restart) it.
    pub fn restart(&mut self, level: &Level) -> Result<Vec<ItemId>, Error> {
        if !level.allows_restart() {
            return Err(Error::CannotRestart);
        }
        Ok(self.arrive(level, level.start()))
    }

    /// Flips a toggle, and takes any copy here that waited for that. Returns whether it is now on.
    ///
    /// # Errors
    ///
    /// If the item is no toggle, or has no lever that can be pulled where the player is.
    pub fn flip(&mut self, level: &Level, item: ItemId) -> Result<bool, Error> {
        self.pull_lever(level, item)?;
        Ok(self.has(item))
    }

    /// Makes one move of a walkthrough or a trace. Returns what was gained.
    ///
    /// # Errors
    ///
    /// As [`cross`](Self::cross), [`flip`](Self::flip) or [`restart`](Self::restart). A copy
    /// can be left only where it was taken, while it is in hand, and if it could be missed.
    pub fn play(&mut self, level: &Level, action: Move) -> Result<Vec<ItemId>, Error> {
        match action {
            Move::Cross(edge) => self.cross(level, edge),
            Move::Flip(item) => self.pull_lever(level, item),
            Move::Restart => self.restart(level),
            Move::Leave { item, copy } => self.leave(level, item, copy).map(|()| Vec::new()),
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
            let copies = level.layout.pickups_at(level.graph().vertex(place)?);
            for copy in copies.map(|copy| &level.parts.pickups[copy]) {
                balances[copy.item.index()] += i64::from(copy.requires.is_always());
            }
        }
        for &(item, nth) in &self.taken {
            level.item_kind(item)?;
            let copy = level.layout.pickups_of(item).nth(nth as usize);
            if copy.is_none_or(|copy| self.has_emptied(level, copy)) {
                return Err(Error::ForeignState { name: level.item_name(item) });
            }
            balances[item.index()] += 1;
        }
        for &edge in &self.unlocked {
            level.graph().edge(edge)?;
            let door = level.door(edge).filter(|door| door.remembers());
            let price = door.ok_or(Error::ForeignUnlock { edge })?.price();
            price.for_each(|key| balances[key.index()] -= 1);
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

    /// Whether a copy, by its position in the level's list, has been taken.
    pub(crate) fn has_taken(&self, level: &Level, copy: usize) -> bool {
        self.has_emptied(level, copy) || self.taken.contains(&position(level, copy))
    }

    fn has_emptied(&self, level: &Level, copy: usize) -> bool {
        let spot = &level.parts.pickups[copy];
        spot.requires.is_always() && self.emptied.contains(&spot.place)
    }

    fn leave(&mut self, level: &Level, item: ItemId, nth: u32) -> Result<(), Error> {
        let (kind, place) = (level.item_kind(item)?, self.place);
        let copy = level.layout.pickups_of(item).nth(nth as usize).filter(|&copy| {
            let is_from_here =
                level.parts.pickups[copy].place == place && self.has_taken(level, copy);
            is_from_here && self.has(item) && kind != ItemKind::Toggle && !is_certain(level, copy)
        });
        if self.has_emptied(level, copy.ok_or(Error::CannotLeave { item, place })?) {
            self.emptied.remove(&place);
            self.taken.extend(plain_copies(level, place));
        }
        self.taken.remove(&(item, nth));
        self.set(item, self.count(item) - 1);
        Ok(())
    }

    /// The place beyond an edge, if it can be crossed from `place`.
    fn passage(&self, level: &Level, edge: EdgeId, place: VertexId) -> Result<VertexId, Error> {
        let ends = level.graph().edge(edge)?;
        let beyond = ends.other_end(place).ok_or(Error::NotAtEdge { edge, place })?;
        let Some(door) = level.door(edge) else { return Ok(beyond) };
        let (is_back, is_unlocked) = (place != ends.from, self.has_unlocked(edge));
        if is_back && (door.one_way || door.shortcut && !is_unlocked) {
            return Err(Error::WrongWay { edge });
        }
        // An edge from a place to itself is crossed by whichever end lets the player in.
        let is_either = ends.from == ends.to && !door.one_way && (is_unlocked || !door.shortcut);
        let is_allowed = !is_back && self.meets(&door.requires)
            || (is_back || is_either) && self.meets(door.requires_back());
        if is_allowed && (is_unlocked || door.bill().all(|(key, count)| self.count(key) >= count)) {
            Ok(beyond)
        } else {
            Err(Error::Locked { edge })
        }
    }

    fn pull_lever(&mut self, level: &Level, item: ItemId) -> Result<Vec<ItemId>, Error> {
        let can_pull = |(place, requires)| place == self.place && self.meets(requires);
        if level.item_kind(item)? != ItemKind::Toggle || !level.copies_of(item).any(can_pull) {
            return Err(Error::CannotFlip { item, place: self.place });
        }
        self.set(item, u32::from(!self.has(item)));
        Ok(self.arrive(level, self.place))
    }

    /// The copies that entering a place would take, in ascending order. One may free another.
    fn copies_at(&self, level: &Level, place: VertexId) -> Vec<usize> {
        let spots = &level.parts.pickups;
        let lies_here =
            |&copy: &usize| !level.is_toggle(spots[copy].item) && !self.has_taken(level, copy);
        let mut waiting: Vec<_> = level.layout.pickups_at(place).filter(lies_here).collect();
        let (mut copies, mut gained) = (Vec::new(), BTreeMap::<ItemId, u32>::new());
        loop {
            let before = copies.len();
            copies.extend(waiting.extract_if(.., |&mut copy| {
                let held = |item| self.count(item).saturating_add(*gained.get(&item).unwrap_or(&0));
                spots[copy].requires.holds(held)
            }));
            if copies.len() == before || waiting.is_empty() {
                sort(&mut copies);
                return copies;
            }
            for &copy in &copies[before..] {
                *gained.entry(spots[copy].item).or_default() += 1;
            }
        }
    }

    fn arrive(&mut self, level: &Level, place: VertexId) -> Vec<ItemId> {
        let mut gains = Vec::new();
        for copy in self.copies_at(level, place) {
            let spot = &level.parts.pickups[copy];
            self.set(spot.item, self.count(spot.item).saturating_add(1));
            if !spot.requires.is_always() {
                self.taken.insert(position(level, copy));
            } else if self.emptied.insert(place) {
                plain_copies(level, place).for_each(|it| _ = self.taken.remove(&it));
            }
            gains.push(spot.item);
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

/// Whether nobody can enter a copy's place without gaining it.
fn is_certain(level: &Level, copy: usize) -> bool {
    let spot = &level.parts.pickups[copy];
    level.is_given(spot.item) && spot.requires.is_always()
}

/// The [positions](position) of the copies at a place that require nothing, without levers.
fn plain_copies(level: &Level, place: VertexId) -> impl Iterator<Item = (ItemId, u32)> {
    let copies = level.layout.pickups_at(place);
    let plain = copies.filter(|&copy| level.parts.pickups[copy].requires.is_always());
    plain.map(|copy| position(level, copy)).filter(|&(item, _)| !level.is_toggle(item))
}

/// A copy's item, and its position among that item's copies.
pub(crate) fn position(level: &Level, copy: usize) -> (ItemId, u32) {
    let item = level.parts.pickups[copy].item;
    (item, (copy - level.layout.pickups_of(item).start) as u32)
}
