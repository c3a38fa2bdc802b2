//! Proposes routes that make junctions: from a room to the side of a corridor, and across it.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Door, IVec2, Route};

use super::network::arm_steps;
use super::router::Offer;
use super::{Effort, Network, Router, Site};
use crate::model::RoomId;

impl Router<'_> {
    /// Adds to `offers` the routes from a room that end squarely on a corridor near it. Their odds
    /// lack the weight of any kind of route.
    pub(super) fn propose_arms(
        &self,
        room: RoomId,
        site: &Site,
        network: &Network,
        offers: &mut Vec<Offer>,
    ) {
        let gauge = self.gauge();
        let reach = site.outline.bounds().grown(self.settings.cell().min_element() as u32 * 3 / 4);
        for host in network.hosts_near(reach, room) {
            for (&start, (along, steps)) in host.points().iter().zip(host.segments()) {
                if steps < 2 * arm_steps(along, gauge) {
                    continue;
                }
                let middle = self.on_tile_grid(start + along.step() * (steps / 2) as i32);
                if !reach.contains(middle) {
                    continue;
                }
                let side = along.step().perp_dot(site.center - middle).signum();
                let Ok(mouth) = Door::new(middle, along.turned(if side < 0 { -2 } else { 2 }))
                else {
                    continue;
                };
                for wall in self.walls(site, middle, Effort::Quick) {
                    let route = match wall.span.direction().turn_to(mouth.direction()).abs() {
                        4 => wall
                            .span
                            .opposite(mouth)
                            .and_then(|door| Route::straight(door, mouth, gauge)),
                        2 if along.is_diagonal() => None,
                        3 if along.is_diagonal() => {
                            Route::one_bend(self.past_the_run(mouth, wall.span), mouth, gauge)
                        }
                        _ => Route::one_bend(wall.middle, mouth, gauge)
                            .or_else(|| Route::one_bend(wall.near, mouth, gauge)),
                    };
                    let odds = route.as_ref().and_then(|route| self.appeal(route));
                    offers.extend(
                        route
                            .zip(odds)
                            .map(|(route, odds)| Offer { route, odds: odds + wall.odds }),
                    );
                }
            }
        }
    }

    /// The X route made of two arms that meet a corridor at one point from opposite sides.
    pub(super) fn propose_crossing(&self, arms: [&Route; 2], sites: [&Site; 2]) -> Option<Offer> {
        let ([_, near], [_, far]) = (arms[0].ends(), arms[1].ends());
        if near != far.flipped() {
            return None;
        }
        let [out, back] = arms.map(|arm| &arm.points()[..=arm.bends()]);
        let points: SmallVec<[IVec2; 4]> = out.iter().chain(back.iter().rev()).copied().collect();
        let route = Route::new(&points).ok()?;
        Some(Offer {
            route,
            odds: self.cross? + self.affinity(sites[0], sites[1])? + self.appeal(&route)?,
        })
    }

    /// Moves a point of a centre line along it, so that an arm from there has its walls snapped.
    fn on_tile_grid(&self, point: IVec2) -> IVec2 {
        let half = self.gauge().width() as i32 / 2;
        self.gauge()
            .snap()
            .map_or(point, |tile| point.map(|n| n - (n - half).rem_euclid(tile as i32)))
    }
}
