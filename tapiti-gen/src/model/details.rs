//! What a room has beyond its shape and role, where a game or a designer gave it more.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_progression::ItemKind;
use tapiti_progression::named::Need;

use super::content::Item;
use super::terrain::Patch;

/// Every room of a floor that was built has these; a room of the grid generator has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub(crate) struct Details {
    pub(crate) name: Option<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) center: IVec2,
    /// Whether the room's `shape` only stands in for its outline.
    pub(crate) is_custom: bool,
    pub(crate) pickups: Vec<Pickup>,
    pub(crate) markers: Vec<Marker>,
    pub(crate) patches: Vec<Patch>,
    pub(crate) template: Option<TemplateCopy>,
    pub(crate) difficulty: Option<u32>,
    pub(crate) zone: Vec<String>,
    pub(crate) pattern: Option<String>,
    pub(crate) cells: Vec<IVec2>,
}

/// What [`Item::Named`] stands for. Names are not empty, and no two of a floor are the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct NamedItem {
    pub(crate) name: String,
    pub(crate) kind: ItemKind,
}

/// One copy of an item in a room, or one lever of a toggle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Pickup {
    pub(crate) item: Item,
    pub(crate) position: Option<IVec2>,
    pub(crate) requires: Need,
}

impl Pickup {
    /// What it is. [`Floor::item_name`](crate::Floor::item_name) gives its name.
    pub const fn item(&self) -> Item {
        self.item
    }

    /// Its place in pixels, if it was given one. [Tiles](crate::Tiles::items) find a place for all.
    pub const fn position(&self) -> Option<IVec2> {
        self.position
    }

    /// What must hold for it to be taken or flipped.
    pub const fn requires(&self) -> &Need {
        &self.requires
    }
}

/// A named point in a room, whose meaning is the game's: a chest, a goblin, a torch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Marker {
    pub(crate) name: String,
    pub(crate) position: IVec2,
}

impl Marker {
    /// Its name, which other markers may share.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its place in pixels.
    pub const fn position(&self) -> IVec2 {
        self.position
    }
}

/// Which [`Template`](crate::design::Template) a room is a copy of, and how that was put in place.
///
/// The room's map is mirrored left to right if at all, then turned clockwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct TemplateCopy {
    /// The name of the hand-made room.
    pub name: String,
    /// The tile at the top left of its map, walls included, once that is mirrored and turned.
    pub origin: IVec2,
    /// Whether it is mirrored.
    pub mirrored: bool,
    /// Its quarter turns: 0 to 3.
    pub turns: u8,
}

impl TemplateCopy {
    /// The room of this name, with its top left on the tile `origin`.
    pub fn new(name: impl Into<String>, origin: IVec2, mirrored: bool, turns: u8) -> Self {
        Self { name: name.into(), origin, mirrored, turns: turns % 4 }
    }
}
