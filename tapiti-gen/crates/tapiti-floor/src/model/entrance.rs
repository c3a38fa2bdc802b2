//! The way in from outside.

use tapiti_geom::{Direction, IVec2};

/// Where a floor of tiles is entered from outside: a tile of the start room's wall, with only rock
/// beyond it as far as the map's edge. It stays wall on the tiles, and pictures draw it open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Entrance {
    /// The tile of wall.
    pub tile: IVec2,
    /// The way out: north, east, south or west.
    pub facing: Direction,
}

impl Entrance {
    /// The pixel of its tile that lies against the middle of the floor behind it.
    pub(crate) fn threshold(self, tile_size: u32) -> IVec2 {
        let side = tile_size as i32;
        self.tile * side + ((1 - self.facing.step()) * side / 2).min(IVec2::splat(side - 1))
    }
}
