//! A campaign's maps for Tiled.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_export::{Extras, TiledExport, property};
use tapiti_floor::{Tiles, ViewError};

use super::Campaign;
use super::link::{CampaignItem, LinkKind, Spot};

impl Campaign {
    /// The [map](crate::Floor::tiled_export) of each floor in turn.
    ///
    /// Each has the property `floor`, and in its layer `things` a point for each end of the stairs and
    /// the lifts, and for each campaign key.
    #[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
    pub fn tiled_exports(
        &self,
        tile_size: Option<u32>,
    ) -> impl Iterator<Item = Result<TiledExport, ViewError>> {
        (0..).zip(self.floors()).map(move |(number, floor)| {
            TiledExport::new(floor, floor.recipe().templates(), tile_size, |tiles| {
                self.extras(number, tiles)
            })
        })
    }

    fn extras(&self, floor: u32, tiles: &Tiles) -> Extras {
        let mut points = Vec::new();
        let mut taken = 0;
        let mut free_tile = |spot: Spot| {
            let center = tiles
                .position_of(self.floors()[floor as usize].rooms()[spot.room.index()].center());
            let free = tiles.free_tiles(spot.room, 0);
            taken += 1;
            free.get(taken % free.len().max(1)).map_or(center, |tile| *tile)
        };
        for (number, link) in (0_u32..).zip(self.links()) {
            let [from, to] = link.ends();
            for (end, here, there) in [("from", from, to), ("to", to, from)] {
                if here.floor != floor {
                    continue;
                }
                let (class, tile) = match (link.kind(), end) {
                    (LinkKind::Stairs, "from") => ("stairs_down", tiles.stairs()),
                    (LinkKind::Stairs, _) => ("stairs_up", tiles.start()),
                    (LinkKind::Lift, _) => ("lift", free_tile(here)),
                };
                let needs: Vec<_> = link.requires().items().collect();
                let properties = vec![
                    property("room", here.room.0),
                    property("link", number),
                    property("end", end.to_string()),
                    property("other_floor", there.floor),
                    property("other_room", there.room.0),
                    property("one_way", link.is_one_way()),
                    property("requires", needs.join(", ")),
                ];
                points.push((class, tile, properties));
            }
        }
        for (number, &spot) in (0..).zip(self.keys()).filter(|it| it.1.floor == floor) {
            let name = self.item_name(CampaignItem::Key(number));
            let properties = vec![property("room", spot.room.0), property("item", name)];
            points.push(("campaign_key", free_tile(spot), properties));
        }
        Extras { properties: vec![property("floor", floor)], points }
    }
}
