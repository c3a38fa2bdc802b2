//! Proposes routes that make junctions: from a room to the side of a corridor, and across it.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_floor::{Passage, RoomId};
use tapiti_geom::{Direction, Door, Gauge, IVec2, Route};

use super::network::Network;
use super::router::{Effort, Offer, Router, walls_toward};
use super::weights::Weights;
use crate::site::{Site, Wall};

/// The shortest straight run from a junction, after which an arm may bend or end at a door.
pub(super) fn arm_steps(along: Direction, gauge: &Gauge) -> u32 {
    let clear_of_others = gauge.half_width(along) + along.steps(Passage::junction_reach(gauge));
    clear_of_others.max(along.steps(gauge.min_segment().max(gauge.exit())))
}

/// Adds to `arms` the routes from a room that end squarely in the middle of a segment of a corridor
/// near it. Their odds lack the weight of any kind of route.
pub(super) fn propose_arms(
    room: RoomId,
    site: &Site,
    network: &Network,
    router: &Router,
    arms: &mut Vec<Offer>,
) {
    let (gauge, reach) = (&router.gauge, site.outline.bounds().grown(router.arm_reach));
    for host in network.hosts_near(reach, room) {
        for (&start, (along, steps)) in host.points().iter().zip(host.segments()) {
            let middle = on_tile_grid(start + along.step() * (steps / 2) as i32, gauge);
            if !reach.contains(middle) || steps < 2 * arm_steps(along, gauge) {
                continue;
            }
            let is_on_the_left = along.step().perp_dot(site.center - middle) < 0;
            let toward_room = along.turned(if is_on_the_left { -2 } else { 2 });
            let Ok(mouth) = Door::new(middle, toward_room) else { continue };
            for wall in walls_toward(site, middle, Effort::Quick) {
                if let Some(route) = arm(wall, mouth, router)
                    && let Some(odds) = router.weights.of_route(&route)
                {
                    arms.push(Offer { route, odds: odds + Weights::of_wall(wall) });
                }
            }
        }
    }
}

/// The I or L route from a wall to the mouth of a junction.
fn arm(wall: &Wall, mouth: Door, router: &Router) -> Option<Route> {
    let (gauge, is_slanted) = (&router.gauge, mouth.direction().is_diagonal());
    match wall.direction().turn_to(mouth.direction()).abs() {
        4 => Route::straight(wall.span.opposite(mouth)?, mouth, gauge),
        // A right angle between two diagonals looks like a mistake.
        2 if is_slanted => None,
        3 if is_slanted => Route::one_bend(router.past_the_run(mouth, wall), mouth, gauge),
        _ => Route::one_bend(wall.middle, mouth, gauge)
            .or_else(|| Route::one_bend(wall.door_nearest(mouth.position()), mouth, gauge)),
    }
}

/// The X route made of two arms that meet a corridor at one point from opposite sides.
pub(super) fn propose_crossing(
    arms: [&Route; 2],
    [a, b]: [&Site; 2],
    weights: &Weights,
) -> Option<Offer> {
    let ([_, near], [_, far]) = (arms[0].ends(), arms[1].ends());
    if near != far.flipped() {
        return None;
    }
    let [out, back] = arms.map(|arm| &arm.points()[..=arm.bends()]);
    let points: SmallVec<[IVec2; 4]> = out.iter().chain(back.iter().rev()).copied().collect();
    let route = Route::new(&points).ok()?;
    Some(Offer { route, odds: weights.cross? + weights.of_pair(a, b)? + weights.of_route(&route)? })
}

/// Moves a point of a centre line along it, so that an arm from there has its walls snapped.
fn on_tile_grid(point: IVec2, gauge: &Gauge) -> IVec2 {
    let Some(tile) = gauge.snap() else { return point };
    let half = gauge.width() as i32 / 2;
    point.map(|n| n - (n - half).rem_euclid(tile as i32))
}
