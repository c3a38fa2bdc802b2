//! A whole layout as coordinates, which can be moved about without a board.

use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2};

use crate::draft::{Connection, Pieces, Spot, Wire};
use crate::index::{ByPlace, LinkIndex, PlaceIndex};
use crate::plan::Plan;
use crate::rect::Rect;

/// Every room and every link but the portals, none in another's way.
pub(super) struct Drawing<'a> {
    pub(super) spots: ByPlace<Spot<'a>>,
    /// Each link, with its corridor from its first end to its second.
    pub(super) wires: Vec<(LinkIndex, Wire)>,
    /// The two ends of each of those.
    pub(super) ends: Vec<[PlaceIndex; 2]>,
}

impl<'a> Drawing<'a> {
    pub(super) fn pieces(&self, plan: &Plan<'_>) -> Pieces<'a> {
        let mut ways = plan.links.filled(None);
        for (link, wire) in &self.wires {
            ways[*link] = Some(Connection::from(wire));
        }
        Pieces { spots: self.spots.iter().copied().map(Some).collect(), ways }
    }

    /// The box around its rooms and the bends of its corridors.
    pub(super) fn extent(&self) -> Option<Bounds> {
        let points = self.wires.iter().flat_map(|(_, wire)| &wire.points);
        let rooms = self.spots.iter().map(|spot| spot.bounds());
        rooms.chain(points.map(|&point| Bounds::new(point, point))).reduce(Rect::hull)
    }

    pub(super) fn shift(&mut self, step: IVec2) {
        self.spots.iter_mut().for_each(|spot| spot.origin += step);
        for (_, wire) in &mut self.wires {
            wire.doors.iter_mut().for_each(|door| door.tile += step);
            wire.points.iter_mut().for_each(|point| *point += step);
        }
    }
}
