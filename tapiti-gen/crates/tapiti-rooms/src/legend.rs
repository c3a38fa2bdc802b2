//! What a sign of a map may mean.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::named;

/// An entry of a [`Template`](crate::Template)'s legend. A name converts to a [marker](Self::Marker).
///
/// In a file that is written as the name, and each other entry as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// `"chest"`: floor with a marker.
    Marker(String),
    /// `{ marker = "chest" }`: the same, but no door opens onto it.
    Fixture(String),
    /// `{ as = "#" }`: what `#`, `.`, `o`, `+` or a space means where the legend does not say.
    As(char),
    /// `{ terrain = "lava" }`: terrain that is built in, or one of the [set's](crate::SetOptions).
    Terrain(String),
    /// `{ door = "grand", width = 3 }`: wall where a door may go.
    Door {
        /// It serves a link that has this tag, or leads to a room with this role or tag. `in` is the
        /// link by which the room is first entered, and `out` any other. With none it serves any.
        kind: Option<String>,
        /// In place of the set's. A door takes so many of these signs in a row.
        width: Option<u32>,
    },
    /// `{ holds = "start" }`: floor where something goes, if the room has it.
    Holds(Holds),
    /// `{ one_of = ["o", ".", "."] }`: one of some other signs, drawn for each copy of the room. A draw
    /// that would cut any floor off gives way to the first sign that can be walked.
    OneOf {
        /// Signs of floor, wall, terrain or markers. One that is listed twice is twice as likely.
        signs: Vec<char>,
        /// Whether each tile has its own draw, and not one for them all.
        each: bool,
    },
}

named! {
    /// What goes on a tile of a hand-made room.
    "thing to hold" Holds {
        /// The player, in the room where the floor starts.
        Start = "start",
        /// The stairs, in the room that has them.
        Stairs = "stairs",
        /// One of the room's items.
        Item = "item",
    }
}

impl From<&str> for Meaning {
    fn from(marker: &str) -> Self {
        Self::Marker(marker.into())
    }
}

impl From<String> for Meaning {
    fn from(marker: String) -> Self {
        Self::Marker(marker)
    }
}
