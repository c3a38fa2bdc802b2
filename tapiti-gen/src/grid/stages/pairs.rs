//! Chooses the pairs of rooms that corridors are tried between.

use alloc::vec::Vec;

use tapiti_geom::Proximity;

use super::scaffold::Scaffold;
use crate::grid::routing::{Choices, Effort, Router, Site};
use crate::grid::settings::Settings;
use crate::model::RoomId;
use crate::recipe::grid::Pairing;

pub(crate) type Pair = [RoomId; 2];

/// The neighbours by the rule that the parameters name, in order.
pub(crate) fn near_pairs(sites: &[Site], settings: &Settings) -> Vec<Pair> {
    let radius = settings.params.topology.radius;
    let rule = match settings.params.topology.proximity {
        Pairing::RelativeNeighborhood => Proximity::RelativeNeighborhood,
        Pairing::Gabriel => Proximity::Gabriel,
        Pairing::Delaunay => Proximity::Delaunay { radius },
        Pairing::Near => Proximity::Near { radius },
    };
    pairs_by(rule, sites)
}

pub(crate) fn pairs_by(rule: Proximity, sites: &[Site]) -> Vec<Pair> {
    let centers: Vec<_> = sites.iter().map(|site| site.center).collect();
    // It fails only on coordinates and counts beyond those that the parameters allow.
    rule.pairs(&centers).unwrap_or_default().into_iter().map(|pair| pair.map(RoomId)).collect()
}

/// Every route between each of `rooms` and the blocks within `reach` cells of it.
pub(crate) fn widened(
    rooms: impl Fn(RoomId) -> bool,
    reach: u32,
    scaffold: &Scaffold,
    sites: &[Site],
    router: &Router,
) -> Choices {
    let mut pairs = Vec::new();
    for (room, block) in (0..).map(RoomId).zip(&scaffold.blocks).filter(|&(room, _)| rooms(room)) {
        let others = scaffold.around(block.cells, reach).into_iter();
        pairs.extend(
            others.filter(|&other| other > room || !rooms(other)).map(|other| [room, other]),
        );
    }
    Choices::between(&pairs, Effort::Thorough, sites, router)
}
