//! Tiles as a few rectangles.

use alloc::vec::Vec;

use glam::IVec2;

use crate::Bounds;

/// Rectangles that cover just these tiles, each by its first and its last tile.
///
/// Each run of tiles in a row joins the one above it, if that has the same columns. So a rectangle of
/// tiles gives one.
///
/// ```
/// use tapiti_geom::{Bounds, IVec2, rectangles};
///
/// let tiles = [[0, 0], [0, 1], [0, 2], [1, 2]].map(IVec2::from);
/// let (stem, foot) = (Bounds::new(tiles[0], tiles[1]), Bounds::new(tiles[2], tiles[3]));
/// assert_eq!(rectangles(&tiles), [stem, foot]);
/// ```
pub fn rectangles(tiles: &[IVec2]) -> Vec<Bounds> {
    let mut tiles = tiles.to_vec();
    tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
    tiles.dedup();
    let mut found = Vec::<Bounds>::new();
    for run in tiles.chunk_by(|a, b| (Some(b.x), b.y) == (a.x.checked_add(1), a.y)) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let is_above = |it: &&mut Bounds| {
            (it.min().x, it.max().x, it.max().y.checked_add(1)) == (first.x, last.x, Some(first.y))
        };
        match found.iter_mut().rfind(is_above) {
            Some(above) => *above = Bounds::new(above.min(), last),
            None => found.push(Bounds::new(first, last)),
        }
    }
    found
}
