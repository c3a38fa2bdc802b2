//! Hand-made rooms on their way into a plan.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_arrange::index::{PlaceIndex, Position, StencilIndex};
use tapiti_arrange::{Candidate, Offer, Plan};
use tapiti_core::Terrain;
use tapiti_flow::{Blueprint, LinkBy, Place};
use tapiti_rooms::prepared::{Prepared, Reach};
use tapiti_rooms::{RoomSet, Template};

use crate::doors::Routes;
use crate::error::{DesignError, DesignErrorKind};

/// Few places have more.
const USUAL_OFFERS: usize = 32;

/// Makes a set's rooms the first stencils of a plan that has none yet.
pub(crate) fn add_candidates<'a>(plan: &mut Plan<'a>, set: &'a RoomSet) {
    let rooms = set.prepared().iter().zip(set.rooms());
    plan.stencils.extend(rooms.map(|(it, room)| Candidate {
        stencil: &it.stencil,
        most: room.most,
        markers: &it.taken,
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
    let offer = |(stencil, _): (usize, &Template)| {
        Some(Offer { stencil: StencilIndex::new(stencil), odds: set.prepared()[stencil].odds? })
    };
    let mut offers = Vec::with_capacity(set.rooms().len().min(USUAL_OFFERS));
    offers.extend(allowed.filter(|(_, room)| room.most != Some(0)).filter_map(offer));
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

/// Leaves those of a place's offers that suit its links and its items, and tells the plan which door
/// sites they give to each link. A place that `has_look` may be left none.
pub(crate) fn fit(
    plan: &mut Plan<'_>,
    set: &RoomSet,
    routes: Routes<'_>,
    place: PlaceIndex,
    has_look: bool,
) -> Result<(), DesignError> {
    let (mut offers, doors) = (core::mem::take(&mut plan.offers[place]), routes.joins.doors[place]);
    let (room, crossed) =
        (|it: &Offer| &set.prepared()[it.stencil.index()], &routes.crossings.terrains);
    let refusal = |fault: &str| {
        let name = &routes.blueprint.places[place.index()].name;
        let message = format!("the place {name:?} {fault}");
        Err(DesignError::new(DesignErrorKind::NoRoom, [name.clone()].into(), message))
    };
    offers.retain(|it| {
        set.rooms()[it.stencil.index()].pockets || uncrossed(room(it), crossed).is_none()
    });
    if offers.is_empty() && !has_look {
        return refusal(
            "may only be rooms that terrain splits, and no item crosses that; add it to `crosses`, or set `pockets = true`",
        );
    }
    let mut classes = Vec::new();
    offers.retain(|offer| {
        let assigned = match room(offer).services.len() {
            1 => Some(Vec::new()),
            _ => routes.assign(place, room(offer)),
        };
        classes
            .extend(assigned.iter().flatten().map(|&(link, class)| (offer.stencil, link, class)));
        assigned.is_some()
    });
    if offers.is_empty() && !has_look {
        return refusal(&format!(
            "has {doors} doors, but none of its rooms has a door site of the right kind for each; add a plain `+`"
        ));
    }
    let has_doors = |it: &Offer| room(it).stencil.capacity() >= doors;
    let mut prefer = |is_better: &dyn Fn(&Offer) -> bool| {
        if has_look || offers.iter().any(|it| is_better(it) && has_doors(it)) {
            offers.retain(is_better);
        }
    };
    prefer(&|it| !room(it).is_reserve || doors == 0);
    for &kind in routes.crossings.islands[place].iter().flatten() {
        prefer(&|it| room(it).island(&crossed[kind]).next().is_some());
    }
    for (stencil, link, class) in classes.into_iter().filter(|it| it.2 != 0) {
        plan.classes.insert((place, stencil, link), class);
        // A corridor keeps the ground before a wide door clear.
        let (link, service) =
            (&mut plan.links[link], &set.prepared()[stencil.index()].services[usize::from(class)]);
        if let Some(width) = service.width.filter(|_| link.kind != LinkBy::Door) {
            (link.kind, link.width) = (LinkBy::Corridor, link.width.max(width as i32));
        }
    }
    plan.offers[place] = offers;
    Ok(())
}

/// Some terrain that splits a room, if it is none of those that are `crossed`.
pub(crate) fn uncrossed<'a>(room: &'a Prepared, crossed: &[Terrain]) -> Option<&'a Terrain> {
    let is_lost =
        |&&reach: &&Reach| !crossed.iter().any(|terrain| room.shores.is_over(reach, terrain));
    room.shores.terrain_before(*room.far_shores.iter().find(is_lost)?).next()
}

/// Gives each place the hand-made rooms that are tagged with its tag, or failing that its role.
pub(crate) fn ask_for_tagged_rooms(blueprint: &mut Blueprint, set: &RoomSet) {
    let is_offered =
        |label: &&str| set.rooms().iter().flat_map(|room| &room.tags).any(|it| it == label);
    for place in blueprint.places.iter_mut().filter(|place| place.rooms.is_empty()) {
        let mut labels = place.tags.iter().map(String::as_str).chain([place.role.name()]);
        place.rooms.extend(labels.find(is_offered).map(String::from));
    }
}
