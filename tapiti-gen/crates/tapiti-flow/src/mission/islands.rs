//! Gives each item that crosses terrain an optional prize on an island.

use alloc::format;
use alloc::vec::Vec;

use tapiti_core::{Role, Stream};
use tapiti_progression::ItemKind;
use tapiti_progression::named::Pickup;

use crate::blueprint::{Blueprint, Place};
use crate::mission::Mission;

/// The blueprint's places are in the order of play.
pub(super) fn add(blueprint: &mut Blueprint, mission: &Mission, dice: &mut Stream) {
    for (item, terrain) in &mission.crosses {
        let Some(found) = blueprint.items.iter().find(|it| it.name == *item) else { continue };
        // An item of another floor has its prizes where the campaign says.
        let Some(shrine) = found.at.first().map(|copy| copy.place.clone()) else {
            blueprint.crosses(item, terrain);
            continue;
        };
        let prize = format!("{item} prize");
        let is_bare = |place: &&Place| {
            let mut copies = blueprint.items.iter().flat_map(|it| &it.at);
            place.tags.is_empty()
                && !matches!(place.role, Role::Start | Role::Boss | Role::Stairs)
                && copies.all(|copy| copy.place != place.name)
        };
        // Best is a prize that the player sees first, and must come back for.
        let is_passed = |place: &&Place| place.name != shrine;
        let mut hosts =
            Vec::from_iter(blueprint.places.iter().take_while(is_passed).filter(is_bare));
        if hosts.is_empty() {
            hosts.extend(blueprint.places.iter().filter(is_bare));
        }
        // An island and a crossing would crowd each other.
        let crossings = |place: &&Place| {
            let doors =
                blueprint.doors.iter().filter(|it| it.from == place.name || it.to == place.name);
            doors
                .filter(|door| door.gate.items().any(|it| mission.crosses.contains_key(it)))
                .count()
        };
        let most = hosts.iter().map(crossings).min().unwrap_or(0).max(1);
        hosts.retain(|host| crossings(host) <= most);
        let copy = dice.pick(&hosts).map(|host| Pickup::new(&host.name).requires(item.as_str()));
        if let Some(copy) = copy.filter(|_| blueprint.items.iter().all(|it| it.name != prize)) {
            blueprint.item(&prize, ItemKind::Key, copy);
        }
        blueprint.crosses(item, terrain);
    }
}
