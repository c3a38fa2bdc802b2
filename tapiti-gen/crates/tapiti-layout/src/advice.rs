//! Finds the settings that a layout fails for, by trying again with each of them put back.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::Changes;
use tapiti_flow::{Flow, LinkBy, Mission, Preset};
use tapiti_rooms::RoomSet;

use crate::error::{DesignError, DesignErrorKind};
use crate::look::Look;
use crate::params::LayoutParams;

/// A trial has one part in so many of the search's steps, so that advice takes about as long as the
/// failure did.
const HASTE: u64 = 16;

type Request = (LayoutParams, Flow);

#[cold]
pub(crate) fn with_way_out(
    mut error: DesignError,
    params: &LayoutParams,
    flow: &Flow,
    seed: u64,
) -> DesignError {
    if matches!(error.kind, DesignErrorKind::NotPlanar) {
        return error;
    }
    let works = |(params, flow): &Request| params.lay_out_within(flow, seed, HASTE).is_ok();
    let mut changes = Changes::new((params.clone(), flow.clone()));
    of_map(&mut changes, params);
    of_rooms(&mut changes, params, flow);
    of_flow(&mut changes, params, flow);
    let mut ways = Vec::from_iter(changes.way_out(works));
    if error.kind == DesignErrorKind::GaveUp {
        if !params.rooms.rooms().is_empty() {
            ways.push("allow rooms with more door sites there".into());
        }
        if matches!(flow, Flow::Blueprint(_)) {
            ways.push("make a door there a portal".into());
        }
        ways.push("try another seed".into());
    }
    for (nth, way) in ways.iter().enumerate() {
        let is_first = nth == 0 && error.kind == DesignErrorKind::GaveUp;
        error.message += &format!("; {}{way}", if is_first { "" } else { "or " });
    }
    error
}

fn of_map(changes: &mut Changes<Request>, params: &LayoutParams) {
    if let Some(tiles) = params.longest_corridor {
        changes.add("longest_corridor", tiles, "none", |it| it.0.longest_corridor = None);
    }
    if let Some(size) = params.fit {
        changes.add("fit", format_args!("{}x{}", size.x, size.y), "none", |it| it.0.fit = None);
    }
    if let Some(tile) = params.start_at {
        changes.add("start_at", format_args!("{},{}", tile.x, tile.y), "none", |it| {
            it.0.start_at = None;
        });
    }
}

fn of_rooms(changes: &mut Changes<Request>, params: &LayoutParams, flow: &Flow) {
    fn looks(params: &mut LayoutParams) -> impl Iterator<Item = &mut Look> {
        params.look.iter_mut().chain(params.looks_for.values_mut())
    }
    let all = || params.look.iter().chain(params.looks_for.values());
    let span = |look: &Look| format!("{}..{}", look.room_size.start(), look.room_size.end());
    if let Some(look) = all().find(|it| it.room_size != Look::new(it.kind).room_size) {
        changes.add("look.room_size", span(look), span(&Look::new(look.kind)), |it| {
            looks(&mut it.0).for_each(|look| look.room_size = Look::new(look.kind).room_size);
        });
    }
    if let Some(look) = all().find(|look| look.corridor_width != 1) {
        changes.add("look.corridor_width", look.corridor_width, 1, |it| {
            looks(&mut it.0).for_each(|look| look.corridor_width = 1);
        });
    }
    if !params.looks_for.is_empty() {
        let words: Vec<&String> = params.looks_for.keys().collect();
        changes.add("looks_for", format_args!("{words:?}"), "none", |it| it.0.looks_for.clear());
    }
    // A blueprint may name its rooms, and other errors about them say more than this could.
    if !params.rooms.rooms().is_empty() && matches!(flow, Flow::Mission(_)) {
        changes.add("rooms", "hand-made", "generated", |it| it.0.rooms = RoomSet::default());
    }
}

fn of_flow(changes: &mut Changes<Request>, params: &LayoutParams, flow: &Flow) {
    let own_links =
        if let Flow::Blueprint(blueprint) = flow { blueprint.links } else { LinkBy::Any };
    let links = params.links.unwrap_or(own_links);
    if links != LinkBy::Any {
        changes.add("links", links, LinkBy::Any, |it| it.0.links = Some(LinkBy::Any));
    }
    if let Flow::Mission(mission) = flow
        && mission.rooms.end() > Preset::ROOMS.end()
    {
        let [value, usual] =
            [&mission.rooms, &Preset::ROOMS].map(|it| format!("{}..{}", it.start(), it.end()));
        let smaller = Flow::from(Mission::new(mission.nearest_preset(), Preset::ROOMS));
        changes.add("the mission's rooms", value, usual, move |it| it.1 = smaller.clone());
    }
}
