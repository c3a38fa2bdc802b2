//! Hand-made rooms on their way into a plan.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Odds, rounded};
use tapiti_flow::{Blueprint, Place};

use crate::arrange::{Offer, Plan, Stock};
use crate::error::{DesignError, DesignErrorKind};
use crate::index::{Position, StencilIndex};
use crate::rooms::{RoomSet, Template};

/// Makes a set's rooms the first stencils of a plan that has none yet.
pub(crate) fn stock<'a>(plan: &mut Plan<'a>, set: &'a RoomSet) {
    let rooms = set.prepared().iter().zip(set.rooms());
    plan.stencils.extend(rooms.map(|(it, room)| Stock {
        stencil: &it.stencil,
        most: room.most,
        markers: &it.markers,
        is_generated: false,
    }));
}

/// The rooms that a place may be, of which each has floor for so many things.
pub(crate) fn offers(set: &RoomSet, place: &Place, things: u32) -> Result<Vec<Offer>, DesignError> {
    let refusal = |fault: String| {
        let message = format!("the place {:?} {fault}", place.name);
        DesignError::new(DesignErrorKind::NoRoom, [place.name.clone()].into(), message)
    };
    let is_known = |label: &&String| set.rooms().iter().any(|room| room.answers_to(label));
    if let Some(label) = place.rooms.iter().find(|label| !is_known(label)) {
        return Err(refusal(format!(
            "asks for {label:?}, but no room has that name or tag; add one, or mend the spelling"
        )));
    }
    let is_allowed = |room: &Template| match &place.rooms[..] {
        [] => room.tags.is_empty(),
        labels => labels.iter().any(|label| room.answers_to(label)),
    };
    let allowed = set.rooms().iter().enumerate().filter(|(_, room)| is_allowed(room));
    if allowed.clone().next().is_none() {
        return Err(refusal(
            "names no `rooms`, so it needs a room without tags, and there is none; add one".into(),
        ));
    }
    let offer = |(stencil, room): (usize, &Template)| {
        Some(Offer {
            stencil: StencilIndex::new(stencil),
            odds: Odds::of_weight(rounded(room.weight))?,
        })
    };
    let mut offers: Vec<_> =
        allowed.filter(|(_, room)| room.most != Some(0)).filter_map(offer).collect();
    if offers.is_empty() {
        return Err(refusal("may only be rooms whose `weight` or `most` is 0; raise one".into()));
    }
    offers.retain(|offer| set.prepared()[offer.stencil.index()].stencil.floor_count() >= things);
    if offers.is_empty() {
        return Err(refusal(format!(
            "needs {things} tiles of floor for what lies in it, but none of its rooms has as many; \
             allow a larger one"
        )));
    }
    Ok(offers)
}

/// Gives each place the hand-made rooms that are tagged with its tag, or failing that its role.
pub(crate) fn ask_for_tagged_rooms(blueprint: &mut Blueprint, set: &RoomSet) {
    let is_offered =
        |label: &&str| set.rooms().iter().flat_map(|room| &room.tags).any(|it| it == label);
    for place in &mut blueprint.places {
        let mut labels = place.tags.iter().map(String::as_str).chain([place.role.name()]);
        place.rooms.extend(labels.find(is_offered).map(String::from));
    }
}
