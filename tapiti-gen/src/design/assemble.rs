//! The last stage: an arrangement and its blueprint go to the floor's builder.

use alloc::vec::Vec;

use super::joins::{Join, Joins};
use crate::build::{FloorBuilder, LinkDraft, RoomDraft};
use crate::floor::Floor;
use crate::layout::{Arrangement, Cut};
use crate::model::RoomId;
use crate::recipe::blueprint::{Blueprint, Place};
use crate::rules::Rules;

/// `drafts` has each place's tiles and what is drawn on them. The blueprint adds the rest.
pub(super) fn builder(
    blueprint: &Blueprint,
    joins: &Joins,
    arrangement: &Arrangement,
    drafts: Vec<RoomDraft>,
) -> FloorBuilder {
    let size = arrangement.size.as_uvec2();
    let mut floor = Floor::builder(Rules::tiles(size.x, size.y));
    for item in &blueprint.items {
        floor.item(&item.name, item.kind);
    }
    for (index, draft) in drafts.into_iter().enumerate() {
        let mut draft =
            described(draft, &blueprint.places[index]).center(arrangement.rooms[index].center);
        for &(item, copy) in &joins.pickups[index] {
            let item = &blueprint.items[item];
            draft = draft.pickup(&item.name, None, item.at[copy].requires.clone());
        }
        floor.room(draft);
    }
    for (join, cut) in joins.links.iter().zip(&arrangement.links) {
        add_link(&mut floor, blueprint, join, cut.as_ref());
    }
    for &goal in joins.goals.iter().skip(1) {
        floor.add_goal(RoomId(goal as u32));
    }
    floor.goal_requires(blueprint.goal_requires.clone());
    if blueprint.restart {
        floor.allow_restart();
    }
    floor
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

fn add_link(floor: &mut FloorBuilder, blueprint: &Blueprint, join: &Join, cut: Option<&Cut>) {
    for (nth, &(door, ends)) in join.doors.iter().enumerate() {
        let ([from, to], door) = (ends.map(|end| RoomId(end as u32)), &blueprint.doors[door]);
        let draft = match cut {
            _ if nth > 0 => LinkDraft::further(from, to),
            Some(cut) => {
                LinkDraft::tiles(from, to, cut.doors.iter().flatten().chain(&cut.corridor).copied())
            }
            None => LinkDraft::portal(from, to),
        };
        let mut draft = draft.gate(door.gate.clone()).tags(&door.tags);
        if let Some(pattern) = &door.pattern {
            draft = draft.pattern(pattern);
        }
        floor.link(draft);
    }
}
