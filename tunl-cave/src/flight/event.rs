//! What a run tells the game.

use core::fmt;

use crate::{Object, ObjectId, ObjectKind, Side};

/// Something that happened in a [step](crate::Run::step), for sound and effects.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// This cannon fired its shot.
    Fired(Object),
    /// The ship collected this coin.
    Collected(Object),
    /// The run is over. No event follows.
    Ended(Ending),
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The ship hit a wall.
    Wall(Side),
    /// The ship hit an object.
    Object(ObjectKind, ObjectId),
    /// The ship hit the shot of this cannon.
    Shot(ObjectId),
    /// The ship reached [`WORLD_END`](crate::WORLD_END).
    WorldEnd,
}

/// What the ship did, in English, such as `hit a mine`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall(Side::Ceiling) => f.write_str("hit the ceiling"),
            Self::Wall(Side::Floor) => f.write_str("hit the floor"),
            Self::Object(kind, _) => write!(f, "hit a {kind}"),
            Self::Shot(_) => f.write_str("hit a cannon's shot"),
            Self::WorldEnd => f.write_str("reached the end of the world"),
        }
    }
}
