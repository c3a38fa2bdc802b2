//! The shape that water would give a chamber or a tunnel, and wearing the ground toward it.

use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2};

use super::ground::{Ground, Owner};
use super::noise::{Noise, PEAK};
use super::sheet::{Sheet, tiles_in};
use crate::random::Seed;

/// Points and lengths here are in parts of a tile, so many to each. A tile's middle is a whole multiple.
pub(super) const FINE: i32 = 16;

/// Depths are worked out to this far into the rock, which is more than noise can make up for.
const DEEPEST_ROCK: i32 = -3 * FINE;

/// For each tile, how far inside the hollow it lies. Below 0 it should be rock.
pub(super) struct Hollow(Sheet<i32>);

impl Hollow {
    /// Solid rock.
    pub(super) fn new(bounds: Bounds) -> Self {
        Self(Sheet::new(bounds, DEEPEST_ROCK))
    }

    /// Gives each tile near a disc what `blend` makes of its depth and its depth in the disc.
    fn stamp(&mut self, middle: IVec2, radius: i32, blend: impl Fn(i32, i32) -> i32) {
        let reach = radius + 3 * FINE / 2;
        for tile in tiles_in(Bounds::new((middle - reach) / FINE, (middle + reach) / FINE + 1)) {
            let squared = (tile * FINE - middle).length_squared();
            if squared < reach * reach {
                self.0.set(tile, blend(self.0.get(tile), radius - squared.isqrt()));
            }
        }
    }

    pub(super) fn dig(&mut self, middle: IVec2, radius: i32) {
        self.stamp(middle, radius, i32::max);
    }

    pub(super) fn fill(&mut self, middle: IVec2, radius: i32) {
        self.stamp(
            middle,
            radius,
            |depth, inside| if inside > 0 { depth.min(-inside) } else { depth },
        );
    }

    /// Moves the walls in and out by up to `amount`, and away from the edges of `map`.
    pub(super) fn roughen(&mut self, amount: i32, map: Bounds, seed: Seed) {
        for tile in tiles_in(self.0.bounds()) {
            let depth = self.0.get(tile);
            if depth > DEEPEST_ROCK {
                let to_edge = (tile - map.min()).min(map.max() - tile).min_element();
                let noise = Noise::<3>(seed).at(tile) * amount / PEAK;
                self.0.set(tile, depth.min(to_edge * FINE - FINE / 4) + noise);
            }
        }
    }

    /// The tiles that pass a test of themselves and their depth, the furthest from the walls first.
    fn tiles_where(&self, passes: impl Fn(IVec2, i32) -> bool) -> Vec<IVec2> {
        let mut found =
            Vec::from_iter(self.0.entries().filter(|&(tile, depth)| passes(tile, depth)));
        found.sort_by_key(|&(_, depth)| -depth.abs());
        found.into_iter().map(|(tile, _)| tile).collect()
    }

    /// Opens as much of it as the owner can have.
    pub(super) fn open(&self, ground: &mut Ground, owner: Owner) {
        let mut left =
            self.tiles_where(|tile, depth| depth >= 0 && ground.owner(tile) == Owner::Rock);
        until_stuck(&mut left, |tile| ground.open(tile, owner));
    }

    /// Closes as much of the rest as the owner can do without.
    pub(super) fn close(&self, ground: &mut Ground, owner: Owner) {
        let mut left = self.tiles_where(|tile, depth| depth < 0 && ground.owner(tile) == owner);
        // Rock closes in from the walls first, or it would leave threads of floor round islands.
        until_stuck(&mut left, |tile| ground.close(tile, owner));
        until_stuck(&mut left, |tile| {
            ground.close(tile, owner) || ground.raise_island(tile, owner)
        });
    }
}

/// Tries to change each tile in turn, and again while that gets anywhere. Leaves those unchanged.
fn until_stuck(tiles: &mut Vec<IVec2>, mut change: impl FnMut(IVec2) -> bool) {
    let mut before = usize::MAX;
    while tiles.len() < before {
        before = tiles.len();
        tiles.retain(|&tile| !change(tile));
    }
}
