//! Difficulty and zones, by the order of play.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{OrdSet, Role};
use tapiti_progression::{ItemKind, Level, VertexId};

use super::Blueprint;

/// Each place with how far along an order of play it comes: 0 at the start, and 100 from the last
/// boss on, or else at the end.
pub(crate) fn difficulties<Place: Copy>(
    order: &[Place],
    is_boss: impl Fn(Place) -> bool,
) -> impl Iterator<Item = (Place, u32)> {
    let climax = order.iter().rposition(|&it| is_boss(it)).unwrap_or(order.len() - 1).max(1);
    (0..).zip(order).map(move |(rank, &place)| (place, (100 * rank / climax).min(100) as u32))
}

impl Blueprint {
    /// Sets the difficulty and the zone of every place, from its own level.
    pub(super) fn pace(&mut self, level: &Level) {
        let place = |id: VertexId| &self.places[id.index()];
        let is_boss = |id| place(id).role == Role::Boss;
        let is_last = |&id: &_| is_boss(id) || place(id).tags.iter().any(|tag| tag == "foyer");
        let order = level.order_of_play(&Vec::from_iter(level.graph().vertices().filter(is_last)));
        for (id, difficulty) in Vec::from_iter(difficulties(&order, is_boss)) {
            self.places[id.index()].difficulty = Some(difficulty);
        }

        let (mut zones, mut met) = (vec![Vec::new(); self.places.len()], OrdSet::new());
        let found = order.iter().flat_map(|&place| level.items_at(place));
        // A lever is on and off by turns, so it marks no part of the map.
        let found = found.filter(|&item| level.item_kind(item) != Ok(ItemKind::Toggle));
        for item in found.filter(|&item| met.insert(item)) {
            let reach = level.reach_without(&[item], &[]);
            let barred = order.iter().filter(|&&place| !reach.reaches(place));
            barred.for_each(|place| zones[place.index()].push(level.item_name(item)));
        }
        self.places.iter_mut().zip(zones).for_each(|(place, zone)| place.zone = zone);
    }
}
