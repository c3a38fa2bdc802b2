//! What the skeleton or the choice of ends decided, and later stages must respect.

use alloc::vec::Vec;

use tapiti_floor::{CorridorId, RoomId};

/// Its rooms are rooms of the scaffold, and its corridors are never split by a junction.
pub(super) struct Landmarks {
    pub(super) start: RoomId,
    pub(super) stairs: RoomId,
    /// The room that every route must pass.
    pub(super) bottleneck: Option<RoomId>,
    /// For each branch that must stay one: its room on the main path, and its own first room.
    pub(super) branches: Vec<[RoomId; 2]>,
    /// Whether requirements are measured along the main path, so that no other may tie with it.
    pub(super) is_main_path_fixed: bool,
    /// In order around it; empty if none was asked for.
    pub(super) long_loop: Vec<CorridorId>,
}

impl Landmarks {
    pub(super) fn between(start: RoomId, stairs: RoomId) -> Self {
        Self {
            start,
            stairs,
            bottleneck: None,
            branches: Vec::new(),
            is_main_path_fixed: false,
            long_loop: Vec::new(),
        }
    }
}
