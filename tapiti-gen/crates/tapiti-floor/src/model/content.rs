//! Objectives and furniture.

use core::fmt;

use tapiti_geom::IVec2;

/// A task that must be done before the stairs open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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

/// What a piece of furniture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// A piece with its middle and its radius in pixels.
    pub const fn new(kind: FurnitureKind, center: IVec2, radius: u32) -> Self {
        Self { kind, center, radius }
    }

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
    #[inline]
    pub fn is_near(&self, other: &Self, distance: u32) -> bool {
        let [x, y] = [0, 1].map(|axis| u128::from(self.center[axis].abs_diff(other.center[axis])));
        let reach = u64::from(self.radius) + u64::from(other.radius) + u64::from(distance);
        x * x + y * y < u128::from(reach).pow(2)
    }
}
