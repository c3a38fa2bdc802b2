//! Finds the lines around an area.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::IVec2;

pub(super) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Tiles, in an order that does not change from run to run.
pub(super) type TileSet = BTreeSet<[i32; 2]>;

/// The rings that the edges of clockwise polygons make, less the edges that two of them share.
/// The area is on the right of each ring.
pub(super) fn rings(edges: impl IntoIterator<Item = [IVec2; 2]>) -> Vec<Vec<IVec2>> {
    let mut left = BTreeSet::new();
    for [from, to] in edges.into_iter().map(|edge| edge.map(<[i32; 2]>::from)) {
        if !left.remove(&[to, from]) {
            left.insert([from, to]);
        }
    }
    let mut rings = Vec::new();
    while let Some(edge) = left.pop_first() {
        let [mut from, mut at] = edge.map(IVec2::from);
        let mut ring = vec![from];
        while at != ring[0] {
            ring.push(at);
            // Turning right keeps apart what touches only at a corner.
            let turn = |edge: &[[i32; 2]; 2]| {
                (at - from).signum().perp_dot((IVec2::from(edge[1]) - at).signum())
            };
            let onward = left.range([at.into(), [i32::MIN; 2]]..=[at.into(), [i32::MAX; 2]]);
            let Some(next) = onward.copied().max_by_key(turn) else { break };
            left.remove(&next);
            (from, at) = (at, next[1].into());
        }
        rings.push(ring);
    }
    rings
}

/// The rings around tiles, with a point at every corner of a tile.
pub(super) fn around(tiles: &TileSet) -> Vec<Vec<IVec2>> {
    let edges = tiles.iter().map(|&tile| IVec2::from(tile)).flat_map(|tile| {
        let is_rim = move |heading: &IVec2| !tiles.contains(&(tile - heading.perp()).to_array());
        SIDES.into_iter().filter(is_rim).map(move |heading| {
            let from = tile + (IVec2::ONE - heading - heading.perp()) / 2;
            [from, from + heading]
        })
    });
    rings(edges)
}

/// The tile on the right of one step of such a ring.
pub(super) fn tile_within(from: IVec2, to: IVec2) -> IVec2 {
    (from + to + (to - from).perp() - 1) / 2
}
