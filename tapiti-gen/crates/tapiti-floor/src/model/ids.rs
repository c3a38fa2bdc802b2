//! The names of a floor's parts.

use core::fmt;

use tapiti_graph::{EdgeId, VertexId};

macro_rules! id {
    ($(#[$doc:meta])* $Id:ident $word:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(transparent))]
        pub struct $Id(pub u32);

        impl $Id {
            /// The position, for indexing a slice.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Display for $Id {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(formatter, concat!($word, " {}"), self.0)
            }
        }
    };
}

id! {
    /// A position in [`Floor::rooms`](crate::Floor::rooms).
    RoomId "room"
}
id! {
    /// A position in [`Floor::junctions`](crate::Floor::junctions).
    JunctionId "junction"
}
id! {
    /// A position in [`Floor::corridors`](crate::Floor::corridors), and the number of its edge in
    /// [`Floor::graph`](crate::Floor::graph).
    CorridorId "corridor"
}
id! {
    /// A position in [`Floor::doorways`](crate::Floor::doorways).
    DoorwayId "doorway"
}

id! {
    /// A position in [`Floor::portals`](crate::Floor::portals).
    PortalId "portal"
}

/// Rooms are the first vertices of [`Floor::graph`](crate::Floor::graph).
impl From<RoomId> for VertexId {
    fn from(room: RoomId) -> Self {
        Self(room.0)
    }
}

impl From<CorridorId> for EdgeId {
    fn from(corridor: CorridorId) -> Self {
        Self(corridor.0)
    }
}

/// Where a corridor ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum PlaceId {
    /// At a door of a room.
    Room(RoomId),
    /// Where three or four corridors meet.
    Junction(JunctionId),
}

impl PlaceId {
    /// The room, if it is one.
    #[inline]
    pub const fn room(self) -> Option<RoomId> {
        match self {
            Self::Room(room) => Some(room),
            Self::Junction(_) => None,
        }
    }

    /// The junction, if it is one.
    #[inline]
    pub const fn junction(self) -> Option<JunctionId> {
        match self {
            Self::Room(_) => None,
            Self::Junction(junction) => Some(junction),
        }
    }
}

impl From<RoomId> for PlaceId {
    fn from(room: RoomId) -> Self {
        Self::Room(room)
    }
}

impl From<JunctionId> for PlaceId {
    fn from(junction: JunctionId) -> Self {
        Self::Junction(junction)
    }
}

impl fmt::Display for PlaceId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(room) => room.fmt(formatter),
            Self::Junction(junction) => junction.fmt(formatter),
        }
    }
}

/// A part of a floor that can be walked on.
///
/// Regions do not overlap: the arms of a junction share it out, each ending in a point at its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Region {
    /// A room, up to its doorways.
    Room(RoomId),
    /// A corridor.
    Corridor(CorridorId),
}

impl Region {
    /// The room, if it is one.
    #[inline]
    pub const fn room(self) -> Option<RoomId> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    /// The corridor, if it is one.
    #[inline]
    pub const fn corridor(self) -> Option<CorridorId> {
        if let Self::Corridor(corridor) = self { Some(corridor) } else { None }
    }
}

impl From<RoomId> for Region {
    fn from(room: RoomId) -> Self {
        Self::Room(room)
    }
}

impl From<CorridorId> for Region {
    fn from(corridor: CorridorId) -> Self {
        Self::Corridor(corridor)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(room) => room.fmt(formatter),
            Self::Corridor(corridor) => corridor.fmt(formatter),
        }
    }
}

/// Whatever joins two places of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum LinkId {
    /// A corridor, or a door in a shared wall.
    Corridor(CorridorId),
    /// A portal.
    Portal(PortalId),
}

impl LinkId {
    /// The corridor, if it is one.
    pub const fn corridor(self) -> Option<CorridorId> {
        if let Self::Corridor(corridor) = self { Some(corridor) } else { None }
    }
}

impl From<CorridorId> for LinkId {
    fn from(corridor: CorridorId) -> Self {
        Self::Corridor(corridor)
    }
}

impl From<PortalId> for LinkId {
    fn from(portal: PortalId) -> Self {
        Self::Portal(portal)
    }
}

impl fmt::Display for LinkId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corridor(corridor) => corridor.fmt(formatter),
            Self::Portal(portal) => portal.fmt(formatter),
        }
    }
}
