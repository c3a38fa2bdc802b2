//! Which sprite a wall takes.

use tapiti_geom::{Direction, IVec2};

use super::grid::Tiles;

const SIDES: u8 = 0b0101_0101;

/// Which of a tile's eight neighbours are [solid](crate::Tile::is_solid), to choose a wall's sprite.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
/// let tiles = floor.tiles()?;
/// for (position, tile) in tiles.iter().filter(|(_, tile)| tile.is_solid()) {
///     let mask = tiles.wall_mask(position);
///     let sprite = mask.piece(); // in a sheet of 47
///     let glyph = " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(mask.lines().into());
///     assert!(sprite < 47 && glyph.is_some());
/// }
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WallMask(u8);

impl WallMask {
    /// The 47 masks that there are, in ascending order of their [bits](Self::bits).
    pub const ALL: [Self; 47] = {
        let (mut all, mut count, mut bits) = ([Self(0); 47], 0, 0);
        while count < all.len() {
            if Self::from_bits(bits).0 == bits {
                all[count] = Self(bits);
                count += 1;
            }
            bits = bits.wrapping_add(1);
        }
        all
    };

    /// The mask of these [bits](Self::bits), less the corners that do not count.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & (SIDES | bits.rotate_left(1) & bits.rotate_right(1)))
    }

    /// A bit for each solid neighbour, clockwise from 1 for the north to 128 for the north-west.
    /// A corner counts only if both sides beside it are solid, as no sprite shows it otherwise.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Its place in a sheet of 47 sprites that are in the order of [`ALL`](Self::ALL).
    pub fn piece(self) -> u8 {
        Self::ALL.partition_point(|&other| other < self) as u8
    }

    /// Its place in a sheet of 16 blocks: the sum of 1, 2, 4 and 8 for a solid neighbour to the
    /// north, east, south and west.
    pub const fn sides(self) -> u8 {
        self.0 & 1 | self.0 >> 1 & 2 | self.0 >> 2 & 4 | self.0 >> 3 & 8
    }

    /// Its place in a sheet of 16 thin walls: as [`sides`](Self::sides), but only those toward
    /// which the wall goes on beside something open.
    pub const fn lines(self) -> u8 {
        Self(self.0 & !(self.0.rotate_left(1) & self.0.rotate_right(1))).sides()
    }
}

impl Tiles {
    /// The solid neighbours of the tile in a column and a row.
    pub fn wall_mask(&self, position: impl Into<IVec2>) -> WallMask {
        let position = position.into();
        let is_solid = |bit: &i32| {
            self.get(position.saturating_add(Direction::North.turned(*bit).step())).is_solid()
        };
        WallMask::from_bits((0..8).filter(is_solid).map(|bit| 1 << bit).sum())
    }
}
