//! A floor as a part of a campaign.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::Floor;
use tapiti_geom::IVec2;

/// A floor with what its campaign knows of it. See [`Stock::things_of_all`](crate::Stock::things_of_all).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Storey<'a> {
    /// The floor.
    pub floor: &'a Floor,
    /// What messages call it.
    pub name: String,
    /// How many floors the player has entered on the shortest way here, this one too.
    pub depth: u32,
    /// Tiles that lead to other floors. Nothing stands on them.
    pub exits: Vec<IVec2>,
    /// Tiles on which the player arrives from other floors. Nothing stands on them, and nothing
    /// hostile sees them. The start always counts as one.
    pub arrivals: Vec<IVec2>,
    /// Tiles of items that the floor knows nothing of. They count as its own do.
    pub items: Vec<IVec2>,
}

impl<'a> Storey<'a> {
    /// A floor at a depth, with no ways to others yet.
    pub fn new(floor: &'a Floor, name: impl Into<String>, depth: u32) -> Self {
        let (exits, arrivals, items) = Default::default();
        Self { floor, name: name.into(), depth, exits, arrivals, items }
    }
}
