//! Tiles as a few rectangles.

use alloc::vec::Vec;

use glam::IVec2;

use crate::Bounds;

/// Rectangles that cover just these tiles, each by its first and its last tile, from left to right.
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
    let runs = tiles.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x);
    let mut runs = Vec::from_iter(runs.map(|run| Bounds::new(run[0], run[run.len() - 1])));

    let columns = |run: &Bounds| (run.min().x, run.max().x);
    runs.sort_unstable_by_key(|run| (columns(run), run.min().y));
    let stacks = runs.chunk_by(|a, b| columns(a) == columns(b) && a.min().y + 1 == b.min().y);
    stacks.map(|stack| Bounds::new(stack[0].min(), stack[stack.len() - 1].max())).collect()
}
