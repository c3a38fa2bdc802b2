//! Chooses the pairs of rooms that corridors are tried between.

use alloc::vec::Vec;

use tapiti_floor::RoomId;
use tapiti_geom::Proximity;

use super::rooms::Rooms;
use crate::params::{Pairing, TopologyParams};
use crate::routing::offers::Offers;
use crate::routing::router::{Effort, Router};
use crate::site::Site;

pub(super) type Pair = [RoomId; 2];

/// The neighbours by the rule that the parameters name, in order.
pub(super) fn near_pairs(sites: &[Site], topology: &TopologyParams) -> Vec<Pair> {
    let radius = topology.radius;
    let rule = match topology.proximity {
        Pairing::RelativeNeighborhood => Proximity::RelativeNeighborhood,
        Pairing::Gabriel => Proximity::Gabriel,
        Pairing::Delaunay => Proximity::Delaunay { radius },
        Pairing::Near => Proximity::Near { radius },
    };
    pairs_by(rule, sites)
}

pub(super) fn pairs_by(rule: Proximity, sites: &[Site]) -> Vec<Pair> {
    let centers: Vec<_> = sites.iter().map(|site| site.center).collect();
    // It fails only on coordinates and counts beyond those that the parameters allow.
    rule.pairs(&centers).unwrap_or_default().into_iter().map(|pair| pair.map(RoomId)).collect()
}

/// Every route between each room that `is_in_need` and the blocks within `reach` cells of it.
pub(super) fn offers_around(
    is_in_need: impl Fn(RoomId) -> bool,
    reach: u32,
    Rooms { scaffold, sites }: &Rooms,
    router: &Router,
) -> Offers {
    let mut offers = Offers::default();
    for (room, block) in (0..).map(RoomId).zip(&scaffold.blocks) {
        if !is_in_need(room) {
            continue;
        }
        for other in scaffold.around(block.cells, reach) {
            // Two rooms that are both in need are paired only once.
            if other > room || !is_in_need(other) {
                offers.add_pair([room, other], Effort::Thorough, sites, router);
            }
        }
    }
    offers
}
