//! A campaign's maps for Tiled.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use tapiti_export::{Extras, TiledExport, property};
use tapiti_floor::{Tiles, ViewError};
use tapiti_progression::named::Need;

use super::Campaign;
use super::link::LinkKind;

impl Campaign {
    /// The [map](crate::Floor::tiled_export) of each floor in turn.
    ///
    /// Each has the property `floor`, and in its layer `things` a point for each end of the stairs and
    /// the lifts, for each campaign key, and for the goal.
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
        let (fixtures, mut points) = (self.fixtures(floor, tiles), Vec::new());
        for ((number, link), tiles) in (0_u32..).zip(self.links()).zip(fixtures.ends) {
            let [from, to] = link.ends();
            for ((end, here, there), tile) in
                [("from", from, to), ("to", to, from)].into_iter().zip(tiles)
            {
                let Some(tile) = tile else { continue };
                let class = match (link.kind(), end) {
                    (LinkKind::Lift, _) => "lift",
                    (LinkKind::Back, _) => "way_back",
                    (_, "from") => "stairs_down",
                    _ => "stairs_up",
                };
                let properties = vec![
                    property("room", here.room.0),
                    property("link", number),
                    property("end", end.to_string()),
                    property("other_floor", there.floor),
                    property("other_room", there.room.0),
                    property("one_way", link.is_one_way()),
                    property("requires", in_words(link.requires())),
                ];
                points.push((class, tile, properties));
            }
        }
        for (key, tile) in fixtures.keys {
            let room = self.keys[key as usize].room;
            let properties = vec![property("room", room.0), property("item", self.key_name(key))];
            points.push(("campaign_key", tile, properties));
        }
        if floor == self.goal().floor {
            let requires = property("requires", in_words(&self.to_finish(floor)));
            points.push((
                "goal",
                tiles.stairs(),
                vec![property("room", self.goal().room.0), requires],
            ));
        }
        let name = self.chapter(floor).map(|it| property("floor_name", it.name.clone()));
        Extras { properties: [property("floor", floor)].into_iter().chain(name).collect(), points }
    }
}

/// A list, where just all of its items will do. Otherwise the whole condition.
fn in_words(need: &Need) -> String {
    let is_needed = |item| !need.holds(|other| (other != item).into());
    let is_list = need.holds(|_| 1) && need.items().all(is_needed);
    if is_list { Vec::from_iter(need.items()).join(", ") } else { need.to_string() }
}
