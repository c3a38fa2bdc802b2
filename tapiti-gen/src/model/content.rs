//! What rooms are for, and what is in them.

use core::fmt;
use core::str::FromStr;

use tapiti_geom::IVec2;

use crate::names::{self, UnknownName};

/// What a room is for. Roles are labels: what they mean in play is up to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Role {
    /// Nothing in particular.
    #[default]
    Empty,
    /// Where the player begins.
    Start,
    /// Where the floor ends.
    Stairs,
    /// The last room of the main path before the stairs.
    Boss,
    /// A safe room on the main path.
    Rest,
    /// A fight.
    Ambush,
    /// A hazard off the main path.
    Trap,
    /// A reward off the main path.
    Prize,
}

impl Role {
    /// Every role, in order.
    pub const ALL: &[Self] = &[
        Self::Empty,
        Self::Start,
        Self::Stairs,
        Self::Boss,
        Self::Rest,
        Self::Ambush,
        Self::Trap,
        Self::Prize,
    ];
    const NAMES: &[&str] = &["empty", "start", "stairs", "boss", "rest", "ambush", "trap", "prize"];

    /// The name that files use, and that it displays as, such as `boss`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Reads a [name](Role::name), in any letter case.
impl FromStr for Role {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Ok(Self::ALL[names::position("role", Self::NAMES, name)?])
    }
}

/// A task that must be done before the stairs open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Objective {
    /// Defeat the boss, in the room with that role.
    Boss,
    /// Fetch a prize, from as far off the main path as may be.
    Prize,
}

impl Objective {
    /// The name that files use, and that it displays as: `boss` or `prize`.
    pub const fn name(self) -> &'static str {
        ["boss", "prize"][self as usize]
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Something that lies in a room, and that corridors may require.
///
/// Keys, switches and objectives are gained for good on entering the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Item {
    /// A key. Keys are numbered from 0 in the order in which they are found.
    Key(u8),
    /// A switch, numbered likewise.
    Switch(u8),
    /// A task that is done.
    Objective(Objective),
    /// An item that a game or a designer named, numbered from 0 in the order in which they were
    /// declared. See [`Floor::item_name`](crate::Floor::item_name).
    Named(u16),
    /// No item, and never held. It stands in a list of required items for a gate that is more than
    /// such a list, so that a program that knows only those lists takes the gate for shut.
    Gate,
}

impl Item {
    /// A number that no other item has, for fingerprints.
    pub(crate) const fn code(self) -> u32 {
        match self {
            Self::Key(number) => number as u32,
            Self::Switch(number) => 256 + number as u32,
            Self::Objective(objective) => 512 + objective as u32,
            Self::Gate => 768,
            Self::Named(number) => 1024 + number as u32,
        }
    }
}

/// Writes `key 0`, `switch 2`, `objective boss` or `item 3`.
impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(number) => write!(formatter, "key {number}"),
            Self::Switch(number) => write!(formatter, "switch {number}"),
            Self::Objective(objective) => write!(formatter, "objective {objective}"),
            Self::Named(number) => write!(formatter, "item {number}"),
            Self::Gate => formatter.write_str("a gate"),
        }
    }
}

/// What a piece of furniture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FurnitureKind {
    /// A pillar or a boulder.
    Stone,
    /// A crystal, which is smaller.
    Crystal,
}

impl FurnitureKind {
    /// The name that files use: `stone` or `crystal`.
    pub const fn name(self) -> &'static str {
        ["stone", "crystal"][self as usize]
    }
}

/// A round obstacle in a room. It never blocks the way from one door to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Furniture {
    pub(crate) kind: FurnitureKind,
    pub(crate) center: IVec2,
    pub(crate) radius: u32,
}

impl Furniture {
    /// What it is.
    pub const fn kind(&self) -> FurnitureKind {
        self.kind
    }

    /// Its middle.
    pub const fn center(&self) -> IVec2 {
        self.center
    }

    /// Its radius in pixels.
    pub const fn radius(&self) -> u32 {
        self.radius
    }

    /// Whether the two are less than `distance` apart.
    pub(crate) fn is_near(&self, other: &Self, distance: u32) -> bool {
        let [x, y] = (self.center - other.center).to_array().map(i64::from);
        x * x + y * y < i64::from(self.radius + other.radius + distance).pow(2)
    }
}
