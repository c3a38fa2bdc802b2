//! How many steps each tile is from some others.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::OrdMap;
use tapiti_geom::{Alphabet, IVec2, UVec2, neighbours};

use super::grid::Tiles;

const UNREACHED: u32 = u32::MAX;

/// The fewest steps to each tile, in four directions and through portals.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
/// let tiles = floor.tiles()?;
/// let from_start = tiles.distances_from(tiles.start());
/// assert!(from_start.get(tiles.stairs()) > Some(20));
/// assert_eq!(from_start.get([0, 0]), None);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Distances {
    counts: UVec2,
    /// Row by row.
    steps: Vec<u32>,
}

impl Distances {
    /// The steps to a tile; none if no way leads there.
    #[inline]
    pub fn get(&self, tile: impl Into<IVec2>) -> Option<u32> {
        let tile = tile.into().as_uvec2();
        if !tile.cmplt(self.counts).all() {
            return None;
        }
        Some(self.steps[(tile.y * self.counts.x + tile.x) as usize]).filter(|&it| it != UNREACHED)
    }
}

/// Leaves out the tiles, which may be millions.
impl fmt::Debug for Distances {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Distances").field("size", &self.counts).finish_non_exhaustive()
    }
}

impl Tiles {
    /// The steps from one tile to each other, around whatever is in the way, with every gate open
    /// and every crossing passed.
    pub fn distances_from(&self, tile: impl Into<IVec2>) -> Distances {
        self.distances([tile.into()], |_, _| true)
    }

    /// The steps from the nearest of some tiles, taking only those steps `(from, to)` that `allows`
    /// admits. Give it [`can_step`](Self::can_step) for what a player can reach as things stand.
    pub fn distances(
        &self,
        sources: impl IntoIterator<Item = IVec2>,
        mut allows: impl FnMut(IVec2, IVec2) -> bool,
    ) -> Distances {
        let canvas = &self.canvas;
        let is_open = |tile: IVec2| {
            self.get(tile).is_walkable() && !self.is_obstructed(tile)
                || self.get(tile).crossed_with().is_some()
        };
        let portals =
            self.portals().iter().flat_map(|&[a, b]| [(canvas.index(a), b), (canvas.index(b), a)]);
        let portals = OrdMap::from_iter(portals);

        let mut steps = vec![UNREACHED; canvas.codes.len()];
        let mut queue: VecDeque<IVec2> =
            sources.into_iter().filter(|&tile| is_open(tile)).collect();
        queue.iter().for_each(|&tile| steps[canvas.index(tile)] = 0);
        while let Some(from) = queue.pop_front() {
            let here = canvas.index(from);
            for to in neighbours(from, Alphabet::Four).chain(portals.get(&here).copied()) {
                if is_open(to) && steps[canvas.index(to)] == UNREACHED && allows(from, to) {
                    steps[canvas.index(to)] = steps[here] + 1;
                    queue.push_back(to);
                }
            }
        }
        Distances { counts: canvas.counts, steps }
    }
}
