//! A flow and its rooms: all that makes a designed floor, but the seed.

mod error;
#[cfg(feature = "serde")]
mod spelling;

use tapiti_geom::UVec2;

pub use self::error::{DesignError, DesignErrorKind};
use super::blueprint::{Blueprint, Link};
use super::edition::Edition;
use super::mission::Mission;
use super::rooms::RoomSet;

/// Which rooms a floor has, and how they are joined.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Flow {
    /// As a designer wrote it.
    Blueprint(Blueprint),
    /// Generated for each seed. A place takes the hand-made rooms that carry its tag, such as
    /// `shop`, or else its role, such as `boss`, if there are any.
    Mission(Mission),
}

impl From<Mission> for Flow {
    fn from(mission: Mission) -> Self {
        Self::Mission(mission)
    }
}

impl From<Blueprint> for Flow {
    fn from(blueprint: Blueprint) -> Self {
        Self::Blueprint(blueprint)
    }
}

/// A flow, the rooms to build it from, and the map to build it on. Each seed gives another floor.
///
/// The [module's page](crate::design) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Design {
    /// The generator's edition, which freezes what each seed gives.
    pub edition: Edition,
    /// Which rooms there are, and how they are joined.
    pub flow: Flow,
    /// The hand-made rooms. With none, every room is a plain rectangle.
    pub rooms: RoomSet,
    /// How places are joined where a door does not say, in place of what the flow says.
    pub links: Option<Link>,
    /// The most tiles between the two doors of a corridor. With `None`, any length will do.
    pub longest_corridor: Option<u32>,
    /// The map's width and height in tiles, walls included. With `None`, it is as large as it must be.
    pub fit: Option<UVec2>,
    /// The tile on which the player starts.
    pub start_at: Option<UVec2>,
}

impl Design {
    /// The most tiles along a side of the map.
    pub const MAX_SIDE: u32 = 8192;

    /// A design with no hand-made rooms, on a map of any size.
    pub fn new(flow: impl Into<Flow>) -> Self {
        Self {
            edition: Edition::One,
            flow: flow.into(),
            rooms: RoomSet::default(),
            links: None,
            longest_corridor: None,
            fit: None,
            start_at: None,
        }
    }

    /// Sets the hand-made rooms.
    pub fn rooms(self, rooms: RoomSet) -> Self {
        Self { rooms, ..self }
    }

    /// Sets how places are joined where a door does not say.
    pub fn links(self, links: Link) -> Self {
        Self { links: Some(links), ..self }
    }

    /// Sets the most tiles between the two doors of a corridor.
    pub fn longest_corridor(self, tiles: u32) -> Self {
        Self { longest_corridor: Some(tiles), ..self }
    }

    /// Sets the map's size in tiles, walls included.
    pub fn fit(self, width: u32, height: u32) -> Self {
        Self { fit: Some(UVec2::new(width, height)), ..self }
    }

    /// Sets the tile on which the player starts.
    pub fn start_at(self, x: u32, y: u32) -> Self {
        Self { start_at: Some(UVec2::new(x, y)), ..self }
    }
}
