//! Chooses the start and the stairs of a floor that has no planned skeleton.

use tapiti_geom::{Direction, IVec2};

use crate::grid::routing::{Network, Site, UNREACHED};
use crate::grid::settings::Settings;
use crate::model::{Place, RoomId};
use crate::random::Seed;

/// A room at the rim, so that the whole floor lies ahead of the player.
pub(crate) fn choose_start(sites: &[Site], settings: &Settings, seed: Seed) -> RoomId {
    let outward = Direction::ALL[seed.key(0).stream().below(8) as usize].step();
    let noise = 3 * settings.cell().min_element() as u32 / 2;
    best_room(sites, |room, site| {
        let luck = seed.key(1).key(room.0.into()).stream().below(noise) as i32;
        Some(outward.dot(site.center) + luck - 2 * hall_penalty(site, settings))
    })
    .unwrap_or(RoomId(0))
}

/// A dead end that is far from the start both by the tree and as the crow flies, because cycles will
/// shorten the one but not the other.
pub(crate) fn choose_stairs(
    start: RoomId,
    network: &Network,
    sites: &[Site],
    settings: &Settings,
) -> RoomId {
    let (hops, params) = (network.hops_from(start), &settings.params);
    best_room(sites, |room, site| {
        let hops = Some(hops[room.index()]).filter(|&hops| hops < UNREACHED).unwrap_or(0);
        let away: IVec2 = (site.center - sites[start.index()].center).abs();
        // A hall before the stairs makes a fitting last fight.
        let before = network.neighbors(room).next().and_then(Place::room);
        let hall = before.map_or(0, |it| hall_penalty(&sites[it.index()], settings));
        let distance = i64::from(away.element_sum() + hall - 2 * hall_penalty(site, settings))
            + i64::from(hops) * i64::from(settings.cell().min_element() / 2);
        let is_fit = hops >= params.hops_needed() && network.degree(room) == 1;
        (room != start).then_some((is_fit, network.degree(room) == 1, distance))
    })
    .unwrap_or(start)
}

/// Big rooms are for the middle of the way.
pub(super) fn hall_penalty(site: &Site, settings: &Settings) -> i32 {
    (site.block.cell_count() as i32 - 1) * settings.cell().min_element() / 2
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
