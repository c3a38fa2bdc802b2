//! Why a room, or a set of them, is refused.

use alloc::string::{String, ToString};
use core::fmt::{self, Display};

/// A room that is badly drawn, or a set that passes a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomError {
    room: Option<String>,
    position: Option<(usize, usize)>,
    fault: String,
}

impl RoomError {
    pub(crate) fn of_set(fault: impl Display) -> Self {
        Self { room: None, position: None, fault: fault.to_string() }
    }

    pub(crate) fn of_room(name: &str, fault: impl Display) -> Self {
        Self { room: Some(name.into()), ..Self::of_set(fault) }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { position: Some((line, column)), ..self }
    }

    /// The name of the room at fault, unless it is the whole set.
    pub fn room(&self) -> Option<&str> {
        self.room.as_deref()
    }

    /// The line and column in that room's map, from 1. Its first line is the first with a sign.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }
}

impl Display for RoomError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.room, self.position) {
            (Some(room), Some((line, column))) => {
                write!(formatter, "the room {room:?}, line {line}, column {column}: ")?;
            }
            (Some(room), None) => write!(formatter, "the room {room:?}: ")?,
            (None, _) => {}
        }
        formatter.write_str(&self.fault)
    }
}

impl core::error::Error for RoomError {}
