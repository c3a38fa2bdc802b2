//! Chooses the start and the stairs of a floor that has no skeleton.

use tapiti_core::Seed;
use tapiti_floor::RoomId;
use tapiti_geom::Direction;

use crate::routing::adjacency::{Adjacency, UNREACHED};
use crate::settings::Settings;
use crate::site::Site;

/// Big rooms are for the middle of the way, so their bulk counts this many times against an end.
const BULK_AT_AN_END: i32 = 2;

/// A room at the rim, so that the whole floor lies ahead of the player.
pub(super) fn choose_start(sites: &[Site], settings: &Settings, seed: Seed) -> RoomId {
    let outward = Direction::ALL[seed.key(0).stream().below(8) as usize].step();
    // More than a cell, so that it is not always the outermost room.
    let most_noise = 3 * settings.cell_side() as u32 / 2;
    best_room(sites, |room, site| {
        let noise = seed.key(1).key(room.0.into()).stream().below(most_noise) as i32;
        Some(outward.dot(site.center) + noise - BULK_AT_AN_END * bulk(site, settings))
    })
    .unwrap_or(RoomId(0))
}

/// A dead end that is far from the start both by the tree and as the crow flies, because cycles will
/// shorten the one but not the other.
pub(super) fn choose_stairs(
    start: RoomId,
    tree: &Adjacency,
    sites: &[Site],
    settings: &Settings,
) -> RoomId {
    let (hops, hops_needed) = (tree.hops_from(start), settings.params.hops_needed());
    best_room(sites, |room, site| {
        if room == start {
            return None;
        }
        let hops = if hops[room.index()] < UNREACHED { hops[room.index()] } else { 0 };
        let mut pixels = (site.center - sites[start.index()].center).abs().element_sum()
            - BULK_AT_AN_END * bulk(site, settings);
        // A hall before the stairs makes a fitting last fight.
        if let Some(slot) = tree.neighbors(room.index()).next()
            && let Some(before) = tree.room_in(slot)
        {
            pixels += bulk(&sites[before.index()], settings);
        }
        let distance = i64::from(pixels) + i64::from(hops) * i64::from(settings.cell_side() / 2);
        let is_dead_end = tree.degree(room) == 1;
        Some((is_dead_end && hops >= hops_needed, is_dead_end, distance))
    })
    .unwrap_or(start)
}

/// The size of a room as pixels to set against a distance: half a cell for each cell past its first.
pub(super) fn bulk(site: &Site, settings: &Settings) -> i32 {
    (site.block.cell_count() as i32 - 1) * settings.cell_side() / 2
}

/// The room with the greatest score; of equals, the last.
pub(super) fn best_room<S: Ord>(
    sites: &[Site],
    score: impl Fn(RoomId, &Site) -> Option<S>,
) -> Option<RoomId> {
    let scored =
        (0..).map(RoomId).zip(sites).filter_map(|(room, site)| Some((score(room, site)?, room)));
    scored.max().map(|(_, room)| room)
}
