//! The shape that water would give a chamber or a tunnel, and wearing the ground toward it.

use alloc::vec::Vec;

use tapiti_core::{Seed, Sort};
use tapiti_geom::{Bounds, IVec2};

use super::ground::{Ground, Owner};
use super::noise::{Noise, PEAK};
use super::sheet::{Sheet, gathered};

/// Points and lengths here are in parts of a tile, so many to each. A tile's middle is a whole multiple.
pub(super) const FINE: i32 = 16;

/// Depths are worked out to this far beyond a disc, and so noise moves no wall further out.
const SHOULDER: i32 = 3 * FINE / 2;

/// The depth of all that lies further from every disc.
const DEEPEST_ROCK: i32 = -3 * FINE;

/// For each tile, how far inside the hollow it lies. Below 0 it should be rock.
pub(super) struct Hollow(Sheet<i32>);

impl Hollow {
    /// Solid rock.
    pub(super) fn new(bounds: Bounds) -> Self {
        Self(Sheet::new(bounds, DEEPEST_ROCK))
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    pub(super) fn depth(&self, tile: IVec2) -> i32 {
        self.0.get(tile)
    }

    /// Adds a disc.
    pub(super) fn dig(&mut self, middle: IVec2, radius: i32) {
        self.0.edit(square(middle, radius + SHOULDER), |tile, depth| {
            // Most tiles lie deeper in an earlier disc, which can be told without a root.
            let (squared, reach) = (middle.distance_squared(tile * FINE), radius - *depth);
            if squared < reach.min(radius + SHOULDER).max(0).pow(2) {
                *depth = radius - distance(middle, tile);
            }
        });
    }

    /// Takes a disc away.
    pub(super) fn fill(&mut self, middle: IVec2, radius: i32) {
        self.0.edit(square(middle, radius), |tile, depth| {
            let squared = middle.distance_squared(tile * FINE);
            if squared < radius * radius {
                *depth = (*depth).min(distance(middle, tile) - radius);
            }
        });
    }

    /// Moves the walls in and out by up to `amount`, and away from the edges of `map`.
    pub(super) fn roughen(&mut self, amount: i32, map: Bounds, seed: Seed) {
        self.0.edit(self.0.bounds(), |tile, depth| {
            if *depth > DEEPEST_ROCK {
                let to_edge = (tile - map.min()).min(map.max() - tile).min_element();
                *depth = (*depth).min(to_edge * FINE - FINE / 4);
                if *depth <= amount {
                    *depth += Noise::<3>(seed).at(tile) * amount / PEAK;
                }
            }
        });
    }

    /// The tiles that pass a test of themselves and their depth, the furthest from the walls first.
    fn tiles_where(&self, passes: impl Fn(IVec2, i32) -> bool) -> Vec<IVec2> {
        let mut found = gathered(self.0.entries().filter(|&(tile, depth)| passes(tile, depth)));
        found.order_by(|&(_, depth)| -depth.abs());
        found.into_iter().map(|(tile, _)| tile).collect()
    }

    /// The rock that lies in it.
    pub(super) fn rock(&self, ground: &Ground) -> Vec<IVec2> {
        self.tiles_where(|tile, depth| depth >= 0 && ground.owner(tile) == Owner::Rock)
    }

    /// Opens as much of it as the owner can have.
    pub(super) fn open(&self, ground: &mut Ground, owner: Owner) {
        until_stuck(&mut self.rock(ground), |tile| ground.open(tile, owner));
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

/// From a point to the middle of a tile, rounded down. A root is rounded alike on every platform.
fn distance(point: IVec2, tile: IVec2) -> i32 {
    (point - tile * FINE).as_dvec2().length() as i32
}

/// The tiles of the square round a disc.
fn square(middle: IVec2, radius: i32) -> Bounds {
    let tile = |point: IVec2| point.div_euclid(IVec2::splat(FINE));
    Bounds::new(tile(middle - radius + FINE - 1), tile(middle + radius))
}

/// Tries to change each tile in turn, and again while that gets anywhere. Leaves those unchanged.
fn until_stuck(tiles: &mut Vec<IVec2>, mut change: impl FnMut(IVec2) -> bool) {
    let mut before = usize::MAX;
    while tiles.len() < before {
        before = tiles.len();
        tiles.retain(|&tile| !change(tile));
    }
}
