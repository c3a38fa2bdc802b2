//! What the ground of a room is.

use alloc::borrow::Cow;

/// What a kind of [`Terrain`] does to a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Footing {
    /// It is floor.
    Walkable,
    /// It is open but cannot be walked, as a chasm or a pillar.
    Blocked,
    /// It is wall.
    Solid,
}

/// A named kind of ground. A game can add its own to those here.
///
/// ```
/// use tapiti_gen::room::{Footing, Terrain};
///
/// let lava = Terrain::new("lava", Footing::Blocked);
/// assert!(!lava.is_walkable() && Terrain::BRIDGE.is_walkable());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Terrain {
    name: Cow<'static, str>,
    footing: Footing,
}

impl Terrain {
    /// `wall`, inside a room.
    pub const WALL: Self = Self::named("wall", Footing::Solid);
    /// `obstacle`: anything that blocks the way.
    pub const OBSTACLE: Self = Self::named("obstacle", Footing::Blocked);
    /// `pillar`, which blocks the way.
    pub const PILLAR: Self = Self::named("pillar", Footing::Blocked);
    /// `deep_water`, which blocks the way.
    pub const DEEP_WATER: Self = Self::named("deep_water", Footing::Blocked);
    /// `chasm`, which blocks the way.
    pub const CHASM: Self = Self::named("chasm", Footing::Blocked);
    /// `shallow_water`, which can be waded.
    pub const SHALLOW_WATER: Self = Self::named("shallow_water", Footing::Walkable);
    /// `bridge`, over water or a chasm.
    pub const BRIDGE: Self = Self::named("bridge", Footing::Walkable);
    /// `rubble`, which can be walked.
    pub const RUBBLE: Self = Self::named("rubble", Footing::Walkable);
    /// `dais`: raised floor.
    pub const DAIS: Self = Self::named("dais", Footing::Walkable);

    /// As [`new`](Self::new), for a constant.
    pub const fn named(name: &'static str, footing: Footing) -> Self {
        Self { name: Cow::Borrowed(name), footing }
    }

    /// A kind of the game's own.
    pub fn new(name: impl Into<Cow<'static, str>>, footing: Footing) -> Self {
        Self { name: name.into(), footing }
    }

    /// The name that files and exports use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does to a walker.
    pub const fn footing(&self) -> Footing {
        self.footing
    }

    /// Whether it can be walked on.
    pub const fn is_walkable(&self) -> bool {
        matches!(self.footing, Footing::Walkable)
    }
}
