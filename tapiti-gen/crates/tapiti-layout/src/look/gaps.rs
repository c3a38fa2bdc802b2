//! Terrain that an item crosses, in generated rooms: wide openings with a gap, and islands.

use alloc::vec::Vec;

use tapiti_arrange::{Arrangement, Plan};
use tapiti_core::Sort;
use tapiti_geom::{Bounds, IVec2};

use super::ground::{Ground, Owner};
use super::mouth::Mouth;
use super::params::LookKind;
use super::sheet::tiles_in;
use super::site::{Site, Sites};
use super::terrain_map::{Cover, TerrainMap};
use crate::crossings::{Crossings, Kind};

/// How many tiles wide the opening of a crossing should be.
pub(crate) const OPENING: i32 = 3;

/// How many tiles lie between an island and the shore.
const MOAT: i32 = 2;

/// The side of an island of three tiles by three, with its moat.
pub(super) const ISLAND: i32 = 3 + 2 * MOAT;

/// Keeps the first two steps of each crossing's corridor open, so that a tunnel bends only beyond the gap.
pub(super) fn pin_approaches(
    ground: &mut Ground,
    arrangement: &Arrangement,
    crossings: &Crossings,
) {
    for (crossing, cut) in crossings.links.iter().zip(&arrangement.links) {
        let (Some(crossing), Some(cut)) = (crossing, cut) else { continue };
        for &door in &cut.doors[crossing.near] {
            let near = cut.corridor.iter().filter(|tile| tile.chebyshev_distance(door) <= 2);
            near.for_each(|&tile| ground.pin(tile));
        }
    }
}

/// Widens the doorway in which each crossing lies, as far as the walls of its rooms allow.
pub(super) fn widen_openings(
    ground: &mut Ground,
    plan: &Plan<'_>,
    arrangement: &Arrangement,
    sites: &Sites<'_>,
    crossings: &Crossings,
) {
    let may_grow = |owner: Owner| match owner {
        Owner::Room(place) => sites[place].is_some_and(|site| site.is(LookKind::Cavern)),
        _ => true,
    };
    for (link, crossing) in crossings.links.indexed() {
        let (Some(crossing), Some(cut)) = (crossing, &arrangement.links[link]) else { continue };
        let room = Owner::Room(plan.links[link].ends[crossing.near]);
        let Some(mut mouth) = Mouth::new(ground, &cut.doors[crossing.near], room) else { continue };
        for end in [0, 1, 0, 1] {
            if mouth.width() < OPENING {
                mouth.extend(ground, end, may_grow);
            }
        }
    }
}

/// Lets a crossing spill into a room, by a tile around its doorway or else just before it.
/// A room that `is_crowded` has only the latter.
pub(super) fn lay_brink(
    map: &mut TerrainMap,
    entrance: usize,
    door: &[IVec2],
    kind: Kind,
    is_crowded: bool,
) -> bool {
    let around = door.iter().flat_map(|&tile| tiles_in(Bounds::new(tile, tile).grown(1)));
    let around = Vec::from_iter(around.filter(|&tile| map.cover(tile) != Cover::Rock));
    let before = map.entrance(entrance).to_vec();
    [around, before].into_iter().skip(is_crowded.into()).any(|tiles| {
        let covers =
            Vec::from_iter(tiles.into_iter().map(|tile| (tile, Cover::Crossing(kind as u16))));
        map.cut_off(&covers, Some(entrance))
    })
}

/// Lays an island with space for so many things, in the middle of a room if it can and else far from
/// there. Gives its tiles, from its own middle outwards.
pub(super) fn lay_island(
    map: &mut TerrainMap,
    site: &Site<'_>,
    kind: Kind,
    things: usize,
) -> Option<Vec<IVec2>> {
    /// Spots that are tried for each size, beside the middle.
    const SPOTS: usize = 24;

    let (middle, is_round) = (map.bounds().center(), site.is(LookKind::Cavern));
    let mut spots =
        Vec::from_iter(tiles_in(map.bounds()).filter(|&it| map.cover(it) == Cover::Floor));
    let to_doors = |tile: IVec2| map.kept_clear().map(|it| it.distance_squared(tile)).min();
    spots.order_by_cached(|&tile| (tile != middle, core::cmp::Reverse(to_doors(tile))));
    spots.truncate(1 + SPOTS);
    let tries = [1, 0].into_iter().map(|radius| (radius, &spots[..1.min(spots.len())]));
    for (radius, spots) in tries.chain([1, 0].map(|radius| (radius, &spots[..]))) {
        for &spot in spots {
            let is_within = |tile: IVec2, reach: i32| match is_round {
                true => tile.distance_squared(spot) <= reach * reach + reach / 2,
                false => (tile - spot).abs().max_element() <= reach,
            };
            let area = tiles_in(Bounds::new(spot, spot).grown((radius + MOAT) as u32));
            let area =
                area.filter(|&it| map.cover(it) != Cover::Rock && is_within(it, radius + MOAT));
            let cover = |tile| {
                if is_within(tile, radius) { Cover::Island } else { Cover::Crossing(kind as u16) }
            };
            let covers = Vec::from_iter(area.map(|tile| (tile, cover(tile))));
            let island = covers.iter().filter(|it| it.1 == Cover::Island);
            let mut island = Vec::from_iter(island.map(|it| it.0));
            if island.len() >= things && map.cut_off(&covers, None) {
                island.order_by(|tile| tile.distance_squared(spot));
                return Some(island);
            }
        }
    }
    None
}
