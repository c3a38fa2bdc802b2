//! What the player can come to hold.

use alloc::string::String;
use core::fmt;
use core::num::TryFromIntError;

/// An item, numbered from 0 in the order that a level's items were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ItemId(pub u32);

impl ItemId {
    /// The number, for indexing a slice.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<usize> for ItemId {
    type Error = TryFromIntError;

    fn try_from(index: usize) -> Result<Self, TryFromIntError> {
        index.try_into().map(Self)
    }
}

impl fmt::Display for ItemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How an item behaves. All but toggles are gained at the place where they lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ItemKind {
    /// Kept for good: a key, a tool or an ability.
    #[default]
    Key,
    /// Stays on once it has been reached.
    Switch,
    /// Stays done once it has been reached: a boss defeated, a prize fetched.
    Objective,
    /// Used up by a door that [spends](crate::LevelBuilder::spend) it.
    SmallKey,
    /// Starts off. The player may flip it, at will, at any place where it lies.
    Toggle,
}

impl ItemKind {
    /// Whether a player who has gained one has it for good.
    pub const fn is_kept(self) -> bool {
        !matches!(self, Self::SmallKey | Self::Toggle)
    }
}

impl fmt::Display for ItemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Key => "key",
            Self::Switch => "switch",
            Self::Objective => "objective",
            Self::SmallKey => "small key",
            Self::Toggle => "toggle",
        })
    }
}

/// What an [`ItemId`] stands for, wherever its copies lie.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedItem {
    /// Empty where it has none.
    pub name: String,
    /// How it behaves.
    pub kind: ItemKind,
    /// Whether it is [given](crate::LevelBuilder::give), and so cannot be missed.
    pub given: bool,
}

impl NamedItem {
    /// An item that may be left lying.
    pub fn new(name: impl Into<String>, kind: ItemKind) -> Self {
        Self { name: name.into(), kind, given: false }
    }
}
