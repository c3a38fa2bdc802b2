//! Why a room, or a set of them, is refused.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// All that is wrong with a set of rooms. It displays as a line for each fault, up to 100.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomError(Vec<RoomFault>);

/// One thing that is wrong with a room, or with its set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomFault {
    room: Option<String>,
    position: Option<(usize, usize)>,
    fault: String,
}

impl RoomError {
    /// More would bury the first.
    const MOST_SHOWN: usize = 100;

    pub(crate) fn unless_empty(faults: Vec<RoomFault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }

    /// Each fault, in the order of the rooms. There is at least one.
    pub fn faults(&self) -> &[RoomFault] {
        &self.0
    }

    /// The [room](RoomFault::room) of the first fault.
    pub fn room(&self) -> Option<&str> {
        self.0[0].room()
    }

    /// The [position](RoomFault::position) of the first fault.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0[0].position
    }
}

impl From<RoomFault> for RoomError {
    fn from(fault: RoomFault) -> Self {
        Self([fault].into())
    }
}

impl RoomFault {
    /// A fault of a whole set.
    pub fn of_set(fault: impl Display) -> Self {
        Self { room: None, position: None, fault: fault.to_string() }
    }

    /// A fault of the room with this name.
    pub fn of_room(name: &str, fault: impl Display) -> Self {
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
        for (nth, fault) in self.0.iter().take(Self::MOST_SHOWN).enumerate() {
            write!(formatter, "{}{fault}", if nth == 0 { "" } else { "\n" })?;
        }
        match self.0.len().saturating_sub(Self::MOST_SHOWN) {
            0 => Ok(()),
            more => write!(formatter, "\nand {more} more"),
        }
    }
}

impl Display for RoomFault {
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
