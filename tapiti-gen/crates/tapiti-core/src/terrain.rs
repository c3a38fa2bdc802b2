//! What the ground of a room is.

use alloc::borrow::Cow;
use alloc::string::String;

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
///
/// assert_eq!(lava.crossed_by("fire boots").crossed_with(), Some("fire boots"));
/// assert!(Terrain::new("curtain", Footing::Walkable).opaque().blocks_sight());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Terrain {
    name: Cow<'static, str>,
    footing: Footing,
    crossed_with: Option<String>,
    #[cfg_attr(feature = "serde", serde(default))]
    blocks_sight: bool,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Terrain {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, footing, crossed_with, blocks_sight } = self;
        crate::write_fields!(serializer, "Terrain": name, footing; crossed_with, blocks_sight)
    }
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
    /// `door`: a plain one within a room, which blocks only sight.
    pub const DOOR: Self = Self {
        name: Cow::Borrowed("door"),
        footing: Footing::Walkable,
        crossed_with: None,
        blocks_sight: true,
    };

    /// The kind above that has this name, if any has.
    pub fn built_in(name: &str) -> Option<Self> {
        let blocking = [Self::WALL, Self::OBSTACLE, Self::PILLAR, Self::DEEP_WATER, Self::CHASM];
        let walkable = [Self::SHALLOW_WATER, Self::BRIDGE, Self::RUBBLE, Self::DAIS, Self::DOOR];
        blocking.into_iter().chain(walkable).find(|kind| kind.name == name)
    }

    /// As [`new`](Self::new), for a constant.
    pub const fn named(name: &'static str, footing: Footing) -> Self {
        Self { name: Cow::Borrowed(name), footing, crossed_with: None, blocks_sight: false }
    }

    /// A kind of the game's own.
    pub fn new(name: impl Into<Cow<'static, str>>, footing: Footing) -> Self {
        Self { name: name.into(), footing, crossed_with: None, blocks_sight: false }
    }

    /// The same kind, which only the holder of an item may enter.
    #[must_use]
    pub fn crossed_by(self, item: impl Into<String>) -> Self {
        Self { footing: Footing::Blocked, crossed_with: Some(item.into()), ..self }
    }

    /// The same kind, which cannot be seen through.
    #[must_use]
    pub fn opaque(self) -> Self {
        Self { blocks_sight: true, ..self }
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

    /// The name of the item whose holder may enter any tile of it.
    pub fn crossed_with(&self) -> Option<&str> {
        self.crossed_with.as_deref()
    }

    /// Whether it cannot be seen through, as wall or a curtain.
    pub const fn blocks_sight(&self) -> bool {
        self.blocks_sight || matches!(self.footing, Footing::Solid)
    }
}
