//! The words of a rule's `at`.

use alloc::string::String;

use tapiti_core::UnknownName;
use tapiti_floor::{RoomId, square};
use tapiti_geom::{Direction, IVec2};

use crate::ground::{Flag, Ground};

/// How many tiles a guard may be from what it guards, in eight directions.
const BY_ITEM: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Spot {
    Anywhere,
    Wall,
    Corner,
    Open,
    Hidden,
    ByItem,
    /// A terrain or a marker.
    Named(String),
}

impl Spot {
    pub(crate) fn of(word: &str) -> Self {
        const WORDS: &[&str] = &["anywhere", "wall", "corner", "open", "hidden", "by-item"];
        let spots =
            [Self::Anywhere, Self::Wall, Self::Corner, Self::Open, Self::Hidden, Self::ByItem];
        let known = UnknownName::find("spot", WORDS, word);
        known.map_or_else(|_| Self::Named(word.into()), |at| spots[at].clone())
    }

    /// Whether it describes a square of a room.
    pub(crate) fn holds(
        &self,
        ground: &Ground<'_>,
        room: RoomId,
        corner: IVec2,
        size: u32,
    ) -> bool {
        use Direction::{East, North, South, West};

        let (tiles, space) = (&ground.tiles, &ground.spaces[room.index()]);
        let has_wall =
            |sides: [_; 2]| sides.into_iter().any(|it| ground.has_wall(corner, size, it));
        let mut own = square(corner, size);
        match self {
            Self::Anywhere => true,
            Self::Wall => has_wall([East, West]) || has_wall([North, South]),
            Self::Corner => has_wall([East, West]) && has_wall([North, South]),
            Self::Open => !square(corner - 1, size + 2).any(|tile| tiles.get(tile).is_solid()),
            Self::Hidden => {
                !own.any(|tile| space.doors.iter().any(|&door| tiles.sees(tile, door, |_| false)))
            }
            Self::ByItem => {
                own.any(|tile| space.items.iter().any(|it| it.chebyshev_distance(tile) <= BY_ITEM))
            }
            Self::Named(name) => own.any(|tile| {
                tiles.get(tile).terrain().is_some_and(|it| it.name() == name)
                    || self.names_marker(ground, room, tile)
            }),
        }
    }

    pub(crate) fn names_marker(&self, ground: &Ground<'_>, room: RoomId, tile: IVec2) -> bool {
        let Self::Named(name) = self else { return false };
        let mut markers = ground.storey.floor.rooms()[room.index()].markers().iter();
        ground.is(tile, Flag::Marked)
            && markers
                .any(|it| it.name() == name && ground.tiles.position_of(it.position()) == tile)
    }
}
