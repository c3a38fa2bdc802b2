//! A flow and its rooms: all that makes a designed floor, but the seed.

use alloc::collections::BTreeMap;
use alloc::string::String;

use tapiti_core::Edition;
use tapiti_flow::{Flow, LinkBy};
use tapiti_geom::UVec2;
use tapiti_layout::{LayoutParams, Look, RoomSet};

/// A flow, the rooms to build it from, and the map to build it on. Each seed gives another floor.
///
/// Cloning it is cheap. The [module's page](crate::design) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Design {
    /// The generator's edition, which freezes what each seed gives.
    pub edition: Edition,
    /// Which rooms there are, and how they are joined.
    pub flow: Flow,
    /// The hand-made rooms.
    pub rooms: RoomSet,
    /// How rooms are generated for the places that ask for no hand-made one. Hand-made rooms without
    /// tags are drawn among them, against a weight of 1.
    ///
    /// With `None`, those places take only such hand-made rooms; or, if there are no hand-made rooms
    /// at all, the floor is a keep.
    pub look: Option<Look>,
    /// Other looks, each for the places that answer to a word. The first of these that has a look
    /// counts: a place's name, its tags, its role, its pattern, and the items of its zone from the last.
    pub looks_for: BTreeMap<String, Look>,
    /// How places are joined where a door does not say, in place of what the flow says.
    pub links: Option<LinkBy>,
    /// The most tiles between the two doors of a corridor. With `None`, any length will do.
    pub longest_corridor: Option<u32>,
    /// The map's width and height in tiles, walls included. With `None`, it is as large as it must be.
    pub fit: Option<UVec2>,
    /// The tile on which the player starts.
    pub start_at: Option<UVec2>,
}

impl Design {
    /// The most tiles along a side of the map.
    pub const MAX_SIDE: u32 = LayoutParams::MAX_SIDE;

    /// A design with no hand-made rooms, on a map of any size.
    pub fn new(flow: impl Into<Flow>) -> Self {
        Self {
            edition: Edition::One,
            flow: flow.into(),
            rooms: RoomSet::default(),
            look: None,
            looks_for: BTreeMap::new(),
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

    /// Sets how rooms are generated. The [`look`](crate::look) module has examples.
    pub fn look(self, look: impl Into<Look>) -> Self {
        Self { look: Some(look.into()), ..self }
    }

    /// Gives another look to the places with this name, tag, role or pattern, or behind this item.
    pub fn look_for(mut self, word: impl Into<String>, look: impl Into<Look>) -> Self {
        self.looks_for.insert(word.into(), look.into());
        self
    }

    /// Sets how places are joined where a door does not say.
    pub fn links(self, links: LinkBy) -> Self {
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
