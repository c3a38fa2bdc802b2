//! What a run tells the game.

use core::fmt;

use crate::corridor::Side;
use crate::object::{Object, ObjectId, ObjectKind};

/// Something that happened in a [step](crate::Run::step), for sound and effects.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A cannon fired its shot.
    #[non_exhaustive]
    Fired {
        /// The cannon, where it stands now.
        cannon: Object,
    },
    /// The ship collected a coin.
    #[non_exhaustive]
    Collected {
        /// The coin.
        coin: Object,
    },
    /// The run is over. No event follows.
    #[non_exhaustive]
    Ended {
        /// How it ended.
        ending: Ending,
    },
}

/// How a run ended.
///
/// With serde it reads like `{"wall": {"side": "floor"}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The ship hit a wall.
    #[non_exhaustive]
    Wall {
        /// Which wall.
        side: Side,
    },
    /// The ship hit an object.
    #[non_exhaustive]
    Object {
        /// What it is.
        kind: ObjectKind,
        /// Which one it is.
        id: ObjectId,
    },
    /// The ship hit a cannon's shot.
    #[non_exhaustive]
    Shot {
        /// The cannon that fired it.
        cannon: ObjectId,
    },
    /// The ship reached [`WORLD_END`](crate::WORLD_END).
    #[non_exhaustive]
    WorldEnd {},
}

/// What the ship did, in English, such as `hit a mine`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall { side: Side::Ceiling } => f.write_str("hit the ceiling"),
            Self::Wall { side: Side::Floor } => f.write_str("hit the floor"),
            Self::Object { kind, .. } => write!(f, "hit a {kind}"),
            Self::Shot { .. } => f.write_str("hit a cannon's shot"),
            Self::WorldEnd {} => f.write_str("reached the end of the world"),
        }
    }
}
