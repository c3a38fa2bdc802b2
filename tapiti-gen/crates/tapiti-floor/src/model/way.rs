//! Portals, and the rules for crossing a corridor or a portal.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_progression::named::Gate;

use super::ids::{LinkId, PlaceId, RoomId};
use super::patch::Patch;

/// Two points in two rooms that lead to each other, as a ladder or a teleporter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Portal {
    pub(crate) rooms: [RoomId; 2],
    pub(crate) positions: Option<[IVec2; 2]>,
}

impl Portal {
    /// The rooms that it joins.
    pub const fn rooms(&self) -> [RoomId; 2] {
        self.rooms
    }

    /// Its two ends in pixels, if it was given them. [Tiles](crate::Tiles::portals) find places
    /// for all.
    pub const fn positions(&self) -> Option<[IVec2; 2]> {
        self.positions
    }
}

/// One way to cross a corridor or a portal: an edge of the floor's graph, with its gate.
///
/// Most links have one. A link with several admits whoever any of them admits.
/// See [`Floor::ways`](crate::Floor::ways).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Way {
    pub(crate) link: LinkId,
    pub(crate) ends: [PlaceId; 2],
    pub(crate) gate: Gate,
    pub(crate) tags: Vec<String>,
    pub(crate) pattern: Option<String>,
    /// Only a corridor's own way has one, and only on a floor of tiles.
    pub(crate) crossing: Option<Box<Patch>>,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Way {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { link, ends, gate, tags, pattern, crossing } = self;
        tapiti_core::write_fields!(serializer, "Way": link, ends, gate, tags, pattern; crossing)
    }
}

impl Way {
    /// The corridor or portal that it crosses.
    pub const fn link(&self) -> LinkId {
        self.link
    }

    /// Where it leads from and to, which matters to a gate that differs by direction.
    pub const fn ends(&self) -> [PlaceId; 2] {
        self.ends
    }

    /// Its rule.
    pub const fn gate(&self) -> &Gate {
        &self.gate
    }

    /// The game's own words for it.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// The pattern of a mission that it belongs to.
    pub fn pattern(&self) -> Option<&str> {
        self.pattern.as_deref()
    }

    /// The terrain that lies across its corridor in place of a door, if it is a crossing. The gate
    /// then requires the item that this is [crossed with](tapiti_core::Terrain::crossed_with).
    pub fn crossing(&self) -> Option<&Patch> {
        self.crossing.as_deref()
    }
}
