//! What every picture of a floor reads into its rooms, items and tiles.

use tapiti_floor::Room;
use tapiti_geom::IVec2;
use tapiti_progression::ItemKind;

/// Whether it is natural rock, whose openings have no doors.
pub(super) fn is_natural(room: &Room) -> bool {
    room.tags().iter().any(|tag| tag == "cavern")
}

/// How an item looks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ItemIcon {
    SmallKey,
    Kept,
    Lever,
}

impl From<ItemKind> for ItemIcon {
    fn from(kind: ItemKind) -> Self {
        match kind {
            ItemKind::SmallKey => Self::SmallKey,
            ItemKind::Switch | ItemKind::Toggle => Self::Lever,
            _ => Self::Kept,
        }
    }
}

/// The square of tiles that are at most `radius` from `center` on each axis, in reading order.
pub(super) fn neighborhood(center: IVec2, radius: i32) -> impl Iterator<Item = IVec2> {
    (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| center + IVec2::new(x, y)))
}
