//! Terrain that nobody built: lakes, chasms, stalagmites and rubble.

use tapiti_core::{Role, Seed, Stream, share};
use tapiti_geom::IVec2;

use super::brief::Rank;
use super::hollow::{FINE, Hollow};
use super::noise::{Noise, PEAK};
use super::sheet::SIDES;
use super::site::Site;
use super::terrain_map::{Cover, TerrainMap};

/// Water is deep where the ground is this far below its level, which is a tile or two from the shore.
const WADING_DEPTH: i32 = 40;

/// A chamber narrower than this has no room for a chasm and its two banks.
const NARROWEST_CHASM_ROOM: u32 = 7;

/// Gives a chamber its terrain. `seed` is the whole floor's, so lakes run on from one to the next.
pub(super) fn weather(map: &mut TerrainMap, site: &Site<'_>, seed: Seed, stream: &mut Stream) {
    let (look, size) = (site.brief.look, map.bounds().size());
    let chance = share(look.chasms, if site.brief.rank >= Rank::Great { 130 } else { 45 });
    let has_space = size.min_element() >= NARROWEST_CHASM_ROOM;
    if !matches!(site.brief.role, Role::Start | Role::Stairs) && !map.has_water_or_chasm() {
        let is_split = stream.percent(chance) && has_space && split(map, seed.key(0), stream);
        if !is_split {
            flood(map, share(look.water, 400) as i32, seed.key(1));
        }
    }
    let (groves, density) = (Noise::<6>(seed.key(2)), share(look.furnishing, 40) as u64);
    map.lay(|map, tile| {
        let is_drawn = seed.key(3).pair(tile.x as u32, tile.y as u32).bits() % 100 < density;
        let grows = is_drawn && groves.at(tile) > PEAK / 8 && !is_near_door(map, tile);
        if grows && map.stands_free(tile) { Cover::Pillar } else { Cover::Floor }
    });
}

/// Strews rubble along some stretches of wall.
pub(super) fn crumble(map: &mut TerrainMap, site: &Site<'_>, seed: Seed) {
    let ruin = share(site.brief.look.roughness, 120) as i32;
    if ruin == 0 {
        return;
    }
    let (heights, level) = (Noise::<5>(seed.key(4)), PEAK * 3 / 4 - ruin);
    let (is_box, around) = (map.is_box(), map.bounds());
    map.lay(|map, tile| {
        if is_box && (tile - around.min()).min(around.max() - tile).min_element() >= 2 {
            return Cover::Floor;
        }
        let is_wall_within =
            |steps: i32| SIDES.iter().any(|&it| map.cover(tile + it * steps) == Cover::Rock);
        let has_fallen = heights.above(tile, level).is_some_and(|height| {
            is_wall_within(1) || height > level + PEAK / 8 && is_wall_within(2)
        });
        if has_fallen { Cover::Rubble } else { Cover::Floor }
    });
}

fn is_near_door(map: &TerrainMap, tile: IVec2) -> bool {
    map.kept_clear().any(|it| it.distance_squared(tile) <= 4)
}

/// Fills whatever lies below one level, which is `rise` above the lowest ground.
fn flood(map: &mut TerrainMap, rise: i32, seed: Seed) {
    if rise == 0 {
        return;
    }
    let depth = |tile| match Noise::<18>(seed).at(tile) + rise - PEAK {
        // No ripple would bring it under water.
        depth if depth < -PEAK / 8 => depth,
        depth => depth + Noise::<4>(seed).at(tile) / 8,
    };
    submerge(map, depth, WADING_DEPTH);
}

/// Lays what a chamber has of a lake or a chasm that runs on beyond it.
pub(super) fn take_in(map: &mut TerrainMap, hollow: &Hollow, is_lake: bool) {
    if is_lake {
        return submerge(map, |tile| hollow.depth(tile) + FINE / 2, 3 * FINE / 2);
    }
    // Where it is too wide for the chamber, it narrows.
    for least in [0, FINE / 2, FINE] {
        let is_inside = |map: &_, tile| hollow.depth(tile) >= least && !is_near_door(map, tile);
        if map.lay(|map, tile| if is_inside(map, tile) { Cover::Chasm } else { Cover::Floor }) {
            return;
        }
    }
}

/// Lays water where the depth is 0 or more, which is too deep to wade from `wading` on.
fn submerge(map: &mut TerrainMap, depth: impl Fn(IVec2) -> i32, wading: i32) {
    // Where the deep water would be too wide to bridge, more of it is shallow.
    for wading in [wading, 2 * wading, 3 * wading, i32::MAX] {
        let is_laid = map.lay(|map, tile| match depth(tile) {
            ..0 => Cover::Floor,
            depth if depth >= wading && !is_near_door(map, tile) => Cover::DeepWater,
            _ => Cover::ShallowWater,
        });
        if is_laid {
            return;
        }
    }
}

/// Opens a crack from wall to wall, roughly across the chamber's length.
fn split(map: &mut TerrainMap, seed: Seed, stream: &mut Stream) -> bool {
    let (bounds, slant) = (map.bounds(), stream.between(-9, 9));
    let size = bounds.size().as_ivec2();
    // About 16 long, so that distances from the crack are in sixteenths of a tile.
    let normal = if size.x >= size.y { IVec2::new(15, slant) } else { IVec2::new(slant, 15) };
    let half_width = 14 + size.max_element();
    map.lay(|map, tile| {
        let distance = (tile - bounds.center()).dot(normal) + Noise::<5>(seed).at(tile) / 6;
        let is_inside = distance.abs() < half_width + Noise::<3>(seed).at(tile) / 24;
        if is_inside && !is_near_door(map, tile) { Cover::Chasm } else { Cover::Floor }
    })
}
