//! The tiles that are joined to some others.

use alloc::vec::Vec;

use tapiti_core::OrdSet;
use tapiti_geom::{Alphabet, IVec2, neighbours};

pub(crate) type TileSet = OrdSet<[i32; 2]>;

pub(crate) fn flood(
    firsts: impl Iterator<Item = IVec2>,
    steps: Alphabet,
    is_open: impl Fn(IVec2) -> bool,
) -> TileSet {
    let (mut reached, mut stack) = (TileSet::new(), Vec::from_iter(firsts));
    while let Some(tile) = stack.pop() {
        if is_open(tile) && reached.insert(tile.into()) {
            stack.extend(neighbours(tile, steps));
        }
    }
    reached
}
