//! Items, markers, and the hand-made room that a room copies.

use alloc::string::String;

use tapiti_geom::IVec2;
use tapiti_progression::ItemId;
use tapiti_progression::named::Need;

/// One copy of an item in a room, or one lever of a toggle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Pickup {
    #[cfg_attr(feature = "serde", serde(with = "crate::floor::named_item"))]
    pub(crate) item: ItemId,
    pub(crate) position: Option<IVec2>,
    pub(crate) requires: Need,
}

impl Pickup {
    /// One that lies anywhere in its room, for the taking.
    pub(crate) const fn of(item: ItemId) -> Self {
        Self { item, position: None, requires: Need::ALWAYS }
    }

    /// What it is. [`Floor::item_name`](crate::Floor::item_name) gives its name.
    pub const fn item(&self) -> ItemId {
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

/// Which hand-made room a room is a copy of, and how that was put in place.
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
