//! One floor of a picture, with what a campaign adds to it.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::{Floor, RoomId};
use tapiti_geom::IVec2;

/// One floor of a picture that may have several.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub(crate) floor: &'a Floor,
    pub(crate) heading: Option<String>,
    pub(crate) is_secret: bool,
    /// Each in a room of the floor, with its words for the key.
    pub(crate) marks: Vec<(RoomId, Mark, String)>,
}

/// Something in a room that its floor knows nothing of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The campaign's key of this number.
    Key(u32),
    /// One end of a lift.
    Lift {
        /// Which lift it is.
        number: u32,
        /// Whether it only arrives here.
        is_exit: bool,
        /// Where it stands, among the floor's own tiles.
        tile: Option<IVec2>,
    },
    /// Only words.
    Remark,
}

impl<'a> Page<'a> {
    /// A floor under a heading.
    pub fn new(floor: &'a Floor, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..Self::plain(floor) }
    }

    pub(crate) const fn plain(floor: &'a Floor) -> Self {
        Self { floor, heading: None, is_secret: false, marks: Vec::new() }
    }

    /// Whether only a secret leads to this floor, so that the players' drawing of several leaves it
    /// out. The first is always drawn.
    #[must_use]
    pub fn secret(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }

    /// Adds a mark with its words for the key, if the floor has that room.
    pub fn mark(&mut self, room: RoomId, mark: Mark, words: impl Into<String>) {
        if self.floor.room(room).is_some() {
            self.marks.push((room, mark, words.into()));
        }
    }
}
