//! From a design's flow to the blueprint of one seed.

use alloc::string::String;

use crate::error::Error;
use crate::recipe::blueprint::Blueprint;
use crate::recipe::design::{Design, Flow};
use crate::recipe::rooms::RoomSet;

/// It is safe, and leaves nothing to chance.
pub(super) fn blueprint(design: &Design, seed: u64) -> Result<Blueprint, Error> {
    match &design.flow {
        Flow::Blueprint(blueprint) => {
            let settled = match design.links.filter(|&links| links != blueprint.links) {
                Some(links) => Blueprint { links, ..blueprint.clone() }.settle(seed)?,
                None => blueprint.settle(seed)?,
            };
            settled.check()?;
            Ok(settled)
        }
        // It is safe by its rewrites, so the proof of the finished floor is enough.
        Flow::Mission(mission) => {
            let mut blueprint = mission.unproved_blueprint(seed)?;
            blueprint.links = design.links.unwrap_or_default();
            ask_for_tagged_rooms(&mut blueprint, &design.rooms);
            Ok(blueprint)
        }
    }
}

/// Gives each place the hand-made rooms that are tagged with its tag, or failing that its role.
fn ask_for_tagged_rooms(blueprint: &mut Blueprint, set: &RoomSet) {
    let is_offered =
        |label: &&str| set.rooms().iter().flat_map(|room| &room.tags).any(|it| it == label);
    for place in &mut blueprint.places {
        let mut labels = place.tags.iter().map(String::as_str).chain([place.role.name()]);
        place.rooms.extend(labels.find(is_offered).map(String::from));
    }
}
