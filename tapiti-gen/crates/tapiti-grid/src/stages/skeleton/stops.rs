//! Chooses the rooms that the main path of a sketch must pass.
//!
//! Each is the room with the best score. Scores are distances in pixels, times [`ALONG`].

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Seed;
use tapiti_floor::RoomId;
use tapiti_geom::IVec2;

use super::neighbors::Neighbors;
use crate::settings::Settings;
use crate::stages::ends::{best_room, bulk};

/// The length of the axis from start to stairs. It leans by up to as much, in whole numbers.
const ALONG: i32 = 4;
/// Of this many failed sketches, the last tries the shorter side of the floor.
const FAILURES_A_TURN: u32 = 4;
/// Chance adds up to a cell to a score at first, and a quarter more with each failure up to this.
const MOST_FAILURES_COUNTED: u32 = 16;
/// A big room is for the middle of the way, and has the walls for a bottleneck's many doors.
const BULK_AT_AN_END: i32 = -6;
const BULK_AT_A_BOTTLENECK: i32 = 2;
/// Each half step that its doors cost sets a room back by three quarters of a cell, as a stop with
/// only far neighbours seldom gets all its corridors.
const DOOR_COST: i32 = 3;
/// A bottleneck must lie within its stretch of the path, so its place counts for more than an end's.
const OFF_THE_IDEAL_SPOT: i32 = -14;

/// The start and the stairs at opposite rims, with the bottleneck or the hub between them if there
/// is one. After more `failures` they stray further from the ideal.
pub(super) fn choose_stops(
    neighbors: &Neighbors,
    hub: Option<RoomId>,
    failures: u32,
    settings: &Settings,
    seed: Seed,
) -> Option<Vec<RoomId>> {
    let (topology, sites) = (&settings.params.topology, neighbors.sites);
    let (routes, cell) = (topology.min_exit_routes, settings.cell_side());
    let most_noise = (ALONG as u32 + failures.min(MOST_FAILURES_COUNTED)) * cell as u32;
    let pick = |key: u64, doors: u32, taken: &[Option<RoomId>], place: &dyn Fn(IVec2) -> i32| {
        let per_bulk = if doors > routes.max(2) { BULK_AT_A_BOTTLENECK } else { BULK_AT_AN_END };
        best_room(sites, |room, site| {
            if taken.contains(&Some(room)) {
                return None;
            }
            let cost = DOOR_COST * neighbors.cost_of_doors(room, doors)? * cell;
            let noise = seed.key(key).key(room.0.into()).stream().below(most_noise) as i32;
            Some(place(site.center) + noise + per_bulk * bulk(site, settings) - cost)
        })
    };

    let axis = draw_axis(failures, settings, seed.key(0));
    // A loop leaves the start by two doors.
    let start_doors = if topology.min_loop > 0 { routes.max(2) } else { routes };
    let start = pick(1, start_doors, &[hub], &|at| -axis.dot(at))?;
    let stairs = pick(2, routes, &[hub, Some(start)], &|at| axis.dot(at))?;
    let middle = match (topology.bottleneck, hub) {
        (None, None) => return Some(vec![start, stairs]),
        (None, Some(hub)) => hub,
        // Every other sketch tries the hub as the bottleneck.
        (Some(_), Some(hub)) if failures.is_multiple_of(2) => hub,
        (Some(stretch), _) => {
            let [from, to] = [start, stairs].map(|room| sites[room.index()].center.as_dvec2());
            let ideal = (from + (to - from) * ((stretch.from + stretch.to) / 2.0)).as_ivec2();
            let place = |at: IVec2| OFF_THE_IDEAL_SPOT * (at - ideal).abs().element_sum();
            pick(3, 2 * routes, &[Some(start), Some(stairs)], &place)?
        }
    };
    Some(vec![start, middle, stairs])
}

/// The way from the start to the stairs: mostly along the longer side of the floor, which leaves the
/// most space for what must fit between them.
fn draw_axis(failures: u32, settings: &Settings, seed: Seed) -> IVec2 {
    let mut stream = seed.stream();
    let along = if stream.percent(50) { ALONG } else { -ALONG };
    let across = stream.between(-ALONG, ALONG);
    let size = settings.params.area().max();
    let takes_longer_side = failures % FAILURES_A_TURN != FAILURES_A_TURN - 1;
    if (size.x >= size.y) == takes_longer_side {
        IVec2::new(along, across)
    } else {
        IVec2::new(across, along)
    }
}
