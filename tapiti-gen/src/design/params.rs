//! A flow and its rooms: all that makes a designed floor, but the seed.

use alloc::string::String;
use core::ops::{Deref, DerefMut};

use tapiti_core::Edition;
use tapiti_flow::{Flow, LinkBy};
use tapiti_geom::{Direction, UVec2};
use tapiti_layout::{Edit, LayoutParams, Look, RoomSet};

/// A flow, the rooms to build it from, and the map to build it on. Each seed gives another floor.
///
/// It dereferences to its [`layout`](LayoutParams), so `design.fit` and `design.rooms` are fields too.
/// Cloning it is cheap. The [module's page](crate::design) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Design {
    /// The generator's edition, which freezes what each seed gives.
    pub edition: Edition,
    /// Which rooms there are, and how they are joined.
    pub flow: Flow,
    /// The rooms and the map.
    pub layout: LayoutParams,
}

impl Design {
    /// The most tiles along a side of the map.
    pub const MAX_SIDE: u32 = LayoutParams::MAX_SIDE;

    /// A design with no hand-made rooms, on a map of any size.
    pub fn new(flow: impl Into<Flow>) -> Self {
        let (flow, mut layout) = (flow.into(), LayoutParams::default());
        layout.prepare(&flow);
        Self { edition: Edition::One, flow, layout }
    }

    /// Sets the hand-made rooms.
    pub fn rooms(mut self, rooms: RoomSet) -> Self {
        self.rooms = rooms;
        self
    }

    /// Sets how rooms are generated. The [`look`](crate::look) module has examples.
    pub fn look(mut self, look: impl Into<Look>) -> Self {
        self.look = Some(look.into());
        self
    }

    /// Gives another look to the places with this name, tag, role or pattern, or behind this item.
    pub fn look_for(mut self, word: impl Into<String>, look: impl Into<Look>) -> Self {
        self.looks_for.insert(word.into(), look.into());
        self
    }

    /// Sets how places are joined where a door does not say.
    pub fn links(mut self, links: LinkBy) -> Self {
        self.links = Some(links);
        self.layout.prepare(&self.flow);
        self
    }

    /// Sets the most tiles between the two doors of a corridor.
    pub fn longest_corridor(mut self, tiles: u32) -> Self {
        self.longest_corridor = Some(tiles);
        self
    }

    /// Sets the map's size in tiles, walls included.
    pub fn fit(mut self, width: u32, height: u32) -> Self {
        self.fit = Some(UVec2::new(width, height));
        self
    }

    /// Sets the tile on which the player starts.
    pub fn start_at(mut self, x: u32, y: u32) -> Self {
        self.start_at = Some(UVec2::new(x, y));
        self
    }

    /// Sets the tile on which the stairs should be.
    pub fn stairs_at(mut self, x: u32, y: u32) -> Self {
        self.stairs_at = Some(UVec2::new(x, y));
        self
    }

    /// Sets the tile on which the centre of a place should be.
    pub fn pin(mut self, place: impl Into<String>, x: u32, y: u32) -> Self {
        self.pins.insert(place.into(), UVec2::new(x, y));
        self
    }

    /// Asks for a [way in from outside](tapiti_floor::Floor::entrance) on one of the four sides.
    pub fn entrance(mut self, side: Direction) -> Self {
        self.entrance = Some(side);
        self
    }

    /// Adds a change to the floor of each seed. [`Floor::edited`](crate::Floor::edited) does that for one.
    pub fn edit(mut self, edit: Edit) -> Self {
        self.edits.push(edit);
        self
    }
}

impl Deref for Design {
    type Target = LayoutParams;

    fn deref(&self) -> &LayoutParams {
        &self.layout
    }
}

impl DerefMut for Design {
    fn deref_mut(&mut self) -> &mut LayoutParams {
        &mut self.layout
    }
}
