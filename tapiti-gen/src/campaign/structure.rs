//! The checks that let a campaign be used without panics, whether it was joined or loaded.

use alloc::format;
use alloc::string::{String, ToString};

use super::Campaign;
use super::link::{CampaignItem, Link, Spot};
use super::params::{MAX_EXTRAS, MAX_FLOORS};
use crate::model::Item;

/// Of rooms, junctions and corridors in all: several times what the largest campaign has.
const MAX_PARTS: usize = 1 << 20;
/// Of items, and of locks: each lift of the longest campaign may require every item.
const MAX_ITEMS: usize = 1 << 15;
const MAX_LOCKS: usize = 1 << 20;

impl Campaign {
    pub(super) fn check_structure(&self) -> Result<(), String> {
        let (floors, links, items) = (&self.floors, &self.links, self.distinct_items());
        let corridors = floors.iter().flat_map(|floor| &floor.corridors);
        let locks =
            corridors.map(|it| it.requires.len()).chain(links.iter().map(|it| it.requires.len()));
        let parts =
            floors.iter().map(|it| it.rooms.len() + it.junctions.len() + it.edge_count() as usize);
        for (what, count, most) in [
            ("links", links.len(), MAX_FLOORS + MAX_EXTRAS),
            ("keys", self.keys.len(), MAX_EXTRAS),
            ("rooms, junctions and corridors", parts.sum(), MAX_PARTS),
            ("items", items.len().max(self.items().count()), MAX_ITEMS),
            ("locks", locks.sum(), MAX_LOCKS),
        ] {
            if count > most {
                return Err(format!(
                    "the campaign has {count} {what}, but may have at most {most}"
                ));
            }
        }
        let exists = |spot: &Spot| {
            floors.get(spot.floor as usize).is_some_and(|floor| floor.has(spot.room.into()))
        };
        if let Some(spot) = links
            .iter()
            .flat_map(Link::ends)
            .chain(self.keys.iter().copied())
            .find(|it| !exists(it))
        {
            return Err(format!("a link or a key is in {spot}, which the campaign does not have"));
        }
        let is_known = |item: &CampaignItem| {
            matches!(item, CampaignItem::OnFloor { item: Item::Gate, .. })
                || items.binary_search(item).is_ok()
        };
        if let Some(item) = links.iter().flat_map(|link| &link.requires).find(|it| !is_known(it)) {
            return Err(format!("a link requires {item}, which the campaign does not have"));
        }
        // The counts above settle it for floors of the grid generator.
        if floors.iter().all(|floor| floor.is_from_grid()) {
            return Ok(());
        }
        self.try_level().map(drop).map_err(|error| error.to_string())
    }
}
