//! What the grid generator's parameters ask of a valid floor.

use alloc::vec::Vec;

use tapiti_geom::Gauge;

use super::grid::Params;
use crate::model::Item;
use crate::rules::{RouteRules, Rules, Spacing};

impl Params {
    /// They must be well formed, and `gauge` theirs.
    pub(crate) fn rules(&self, gauge: Gauge) -> Rules {
        let routes = RouteRules {
            gauge,
            directions: self.doors.directions,
            max_bends: self.corridors.max_bends,
            max_length: self.corridors.max_length,
            room_gap: 2 * self.scaffold.gap,
            linked_gap: self.corridors.min_room_distance,
            shared_walls: false,
        };
        Rules {
            size: self.area().size(),
            spacing: Spacing::Routes(routes),
            topology: self.requirements(),
            stairs_doors: Some(self.stairs_doors()),
            needs_every_item: true,
        }
    }

    /// The items of which a floor has exactly one each.
    pub(crate) fn items(&self) -> Vec<Item> {
        let wanted = &self.progression;
        let mut items: Vec<Item> = (0..wanted.keys as u8).map(Item::Key).collect();
        items.extend((0..wanted.switches as u8).map(Item::Switch));
        items.extend(wanted.objectives.iter().copied().map(Item::Objective));
        items
    }
}
