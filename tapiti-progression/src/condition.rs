//! What a door asks of the player.

use alloc::vec;
use alloc::vec::Vec;

use crate::ItemId;
use crate::terms::{self, Term};

/// A test on what the player holds. An [`ItemId`] converts to "has this item".
///
/// ```
/// # use tapiti_progression::{Condition, ItemId};
/// # let (bombs, hammer, star) = (ItemId(0), ItemId(1), ItemId(2));
/// let cracked_wall = Condition::any([bombs, hammer]);
/// let last_gate = Condition::all([cracked_wall, Condition::count(star, 3)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Condition {
    pub(crate) terms: Vec<Term<ItemId>>,
}

impl Condition {
    /// Asks for nothing. This is the default.
    pub const ALWAYS: Self = Self { terms: Vec::new() };

    /// The player holds the item, or the switch or toggle is on.
    pub fn has(item: ItemId) -> Self {
        Self::count(item, 1)
    }

    /// The player holds `count` or more of an item that lies in several places.
    ///
    /// A toggle counts 1 at most, and a level that asks for more is refused.
    pub fn count(item: ItemId, count: u32) -> Self {
        Self { terms: vec![Term::Has { item, count }] }
    }

    /// The toggle is off.
    pub fn off(toggle: ItemId) -> Self {
        Self { terms: vec![Term::Off { item: toggle }] }
    }

    /// Every one of these holds, as it does if there are none.
    pub fn all(conditions: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::join(None, conditions)
    }

    /// At least one of these holds.
    pub fn any(conditions: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::at_least(1, conditions)
    }

    /// At least `count` of these hold.
    pub fn at_least(count: u32, conditions: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::join(Some(count), conditions)
    }

    fn join(count: Option<u32>, conditions: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self { terms: terms::join(count, conditions.into_iter().map(|part| part.into().terms)) }
    }

    /// The items that it names, in the order written.
    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.terms.iter().filter_map(Term::item).copied()
    }

    /// Whether it is [`ALWAYS`](Self::ALWAYS). One that merely cannot fail, such as a count of 0,
    /// is not.
    pub fn is_always(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether it holds for a player with `held(item)` of each item.
    pub fn holds(&self, held: impl Fn(ItemId) -> u32) -> bool {
        terms::holds(&self.terms, |&item| held(item))
    }
}

impl From<ItemId> for Condition {
    fn from(item: ItemId) -> Self {
        Self::has(item)
    }
}
