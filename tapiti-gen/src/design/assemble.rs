//! Hands a layout to the floor's builder.

use tapiti_floor::{Area, Floor, FloorBuilder, LinkDraft, RoomDraft, RoomId, Rules, TemplateCopy};
use tapiti_flow::{Blueprint, Gate, Place};
use tapiti_layout::{LaidLink, LaidPickup, LaidRoom, Layout, Pose, RoomSource};

pub(super) fn builder(layout: Layout) -> FloorBuilder {
    let Layout { blueprint, size, rooms, links, goals, .. } = layout;
    let mut floor = Floor::builder(Rules::tiles(size.x, size.y));
    floor.reserve(rooms.len(), blueprint.doors.len());
    for item in &blueprint.items {
        match item.given {
            true => floor.given_item(&item.name, item.kind),
            false => floor.item(&item.name, item.kind),
        };
    }
    for (room, place) in rooms.into_iter().zip(&blueprint.places) {
        floor.room(described(draft(room, place, &blueprint), place));
    }
    for link in &links {
        add_link(&mut floor, &blueprint, link);
    }
    for &goal in goals.iter().skip(1) {
        floor.add_goal(RoomId(goal as u32));
    }
    if blueprint.restart {
        floor.allow_restart();
    }
    floor.goal_requires(blueprint.goal_requires.clone());
    floor
}

/// The room with all that lies in it. A generated one has its look as a tag.
fn draft(room: LaidRoom, place: &Place, blueprint: &Blueprint) -> RoomDraft {
    let mut draft = RoomDraft::new(Area::tiles(room.tiles))
        .center(room.center)
        .cells(room.cells)
        .pockets(room.pockets);
    draft = match room.source {
        RoomSource::Template(name, Pose { origin, mirrored, turns }) => {
            draft.template(TemplateCopy::new(name, origin, mirrored, turns))
        }
        RoomSource::Look(look) if place.tags.iter().any(|tag| tag == look.name()) => draft,
        RoomSource::Look(look) => draft.tags([look.name()]),
    };
    if room.is_courtyard && !place.tags.iter().any(|tag| tag == "courtyard") {
        draft = draft.tags(["courtyard"]);
    }
    for (terrain, tiles) in room.terrain {
        draft = draft.terrain(terrain, Area::tiles(tiles));
    }
    for (name, tile) in room.markers {
        draft = draft.marker(name, tile);
    }
    for LaidPickup { item, copy, tile, .. } in room.pickups {
        let item = &blueprint.items[item];
        draft = draft.pickup(&item.name, tile, item.at[copy].requires.clone());
    }
    draft
}

fn described(draft: RoomDraft, place: &Place) -> RoomDraft {
    let mut draft = draft.name(&place.name).role(place.role).tags(&place.tags).zone(&place.zone);
    if let Some(difficulty) = place.difficulty {
        draft = draft.difficulty(difficulty);
    }
    if let Some(pattern) = &place.pattern {
        draft = draft.pattern(pattern);
    }
    draft
}

fn add_link(floor: &mut FloorBuilder, blueprint: &Blueprint, link: &LaidLink) {
    for (nth, &(door, ends)) in link.doors.iter().enumerate() {
        let ([from, to], door) = (ends.map(|end| RoomId(end as u32)), &blueprint.doors[door]);
        let mut draft = match &link.tiles[..] {
            _ if nth > 0 => LinkDraft::further(from, to),
            [] => LinkDraft::portal(from, to),
            tiles => LinkDraft::tiles(from, to, tiles.iter().copied()),
        };
        if door.gate != Gate::OPEN || !door.tags.is_empty() {
            draft = draft.gate(door.gate.clone()).tags(&door.tags);
        }
        if let Some(pattern) = &door.pattern {
            draft = draft.pattern(pattern);
        }
        if let Some((terrain, tiles)) = link.crossing.clone() {
            draft = draft.crossing(terrain, Area::tiles(tiles));
        }
        floor.link(draft);
    }
}
