//! What every picture of a floor reads into its rooms.

use tapiti_floor::Room;

/// Whether it is natural rock, whose openings have no doors.
pub(super) fn is_natural(room: &Room) -> bool {
    room.tags().iter().any(|tag| tag == "cavern")
}
