//! The tiles around a tile.

use glam::IVec2;

use crate::{Alphabet, Direction};

/// The neighbours of a tile, clockwise from the east.
#[inline]
pub fn neighbours(tile: IVec2, alphabet: Alphabet) -> impl Iterator<Item = IVec2> {
    alphabet.directions().iter().map(move |direction| tile.wrapping_add(direction.step()))
}

/// Into how many groups the open sides of a tile fall, if they are joined only around its corners.
/// It is 0 too where all eight neighbours are open.
///
/// With one group or none, blocking the tile cuts no way.
#[inline]
pub fn groups_around(tile: IVec2, is_open: impl Fn(IVec2) -> bool) -> usize {
    let has = |toward: Direction| is_open(tile.wrapping_add(toward.step()));
    let ends_a_group =
        |side: &&Direction| has(**side) && !(has(side.turned(1)) && has(side.turned(2)));
    Alphabet::Four.directions().iter().filter(ends_a_group).count()
}
