//! Portals, and the rules for crossing a corridor or a portal.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_progression::named::Gate;

use super::ids::{LinkId, PlaceId, RoomId};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Way {
    pub(crate) link: LinkId,
    pub(crate) ends: [PlaceId; 2],
    pub(crate) gate: Gate,
    pub(crate) tags: Vec<String>,
    pub(crate) pattern: Option<String>,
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
}
