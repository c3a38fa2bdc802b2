//! All that the stages decide, before it is put together as a floor.

use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_floor::{Corridor, CorridorId, Furniture, ListedItem, RoomId};
use tapiti_geom::{IVec2, Shape};

/// Every id in it names one of its own rooms, junctions or corridors.
pub(crate) struct Layout {
    /// The rooms of the scaffold, and then the leaf chambers.
    pub(crate) rooms: Vec<LaidRoom>,
    pub(crate) junctions: Vec<IVec2>,
    pub(crate) corridors: Vec<Corridor>,
    /// Keys and switches, and then objectives.
    pub(crate) locks: Vec<Lock>,
    pub(crate) long_loop: Vec<CorridorId>,
    pub(crate) cycles: CycleCounts,
    pub(crate) furniture_asked: u32,
}

pub(crate) struct LaidRoom {
    pub(crate) shape: Shape,
    pub(crate) role: Role,
    pub(crate) is_leaf: bool,
    pub(crate) furniture: Vec<Furniture>,
}

/// One item, where it lies and what it opens.
pub(crate) struct Lock {
    pub(crate) item: ListedItem,
    pub(crate) room: RoomId,
    pub(crate) corridors: Vec<CorridorId>,
}

/// The cycles that would fit, and those that were aimed at.
#[derive(Clone, Copy)]
pub(crate) struct CycleCounts {
    pub(crate) reference: u32,
    pub(crate) asked: u32,
}
