//! The rules on a plan's fields, on which the search relies.

use tapiti_core::OrdSet;
use tapiti_geom::IVec2;

use crate::index::{PlaceIndex, Position, StencilIndex};
use crate::plan::{Link, Plan};

const MAX_SIDE: i32 = Plan::MAX_SIDE as i32;
/// What an index can count to.
const MAX_COUNT: usize = u16::MAX as usize;

/// The first field that breaks its rules.
pub(crate) fn field(plan: &Plan<'_>) -> Option<&'static str> {
    let is_place = |place: &PlaceIndex| place.index() < plan.offers.len();
    let is_stencil = |stencil: StencilIndex| stencil.index() < plan.stencils.len();
    let is_length = |length: i32| (1..=MAX_SIDE).contains(&length);
    let is_size = |size: IVec2| is_length(size.x) && is_length(size.y);
    let mut joined = OrdSet::new();
    let is_link = |&Link { ends: [a, b], width, .. }: &Link| {
        is_place(&a)
            && is_place(&b)
            && a != b
            && is_length(width)
            && joined.insert([a.min(b), a.max(b)])
    };
    let pins = &plan.pins;
    let rules = [
        (
            "offers",
            (1..=MAX_COUNT).contains(&plan.offers.len())
                && plan.offers.iter().flatten().all(|offer| is_stencil(offer.stencil)),
        ),
        ("links", plan.links.len() <= MAX_COUNT && plan.links.iter().all(is_link)),
        ("door_width", is_length(plan.door_width)),
        ("corridor", *plan.corridor.start() >= 0 && !plan.corridor.is_empty()),
        ("lattice", is_size(plan.lattice)),
        ("fit", plan.fit.is_none_or(|fit| fit.min_element() >= 0 && fit.max_element() <= MAX_SIDE)),
        ("start", plan.start.is_none_or(|(place, _)| is_place(&place))),
        ("entrance", plan.entrance.is_none_or(|(place, _)| is_place(&place))),
        ("cells", plan.cells.as_ref().is_none_or(|cells| cells.len() == plan.offers.len())),
        (
            "pins",
            pins.tiles.keys().chain(pins.hints.keys()).all(is_place)
                && pins.rooms.iter().all(|(place, room)| is_place(place) && is_stencil(room.0))
                && pins.links.keys().all(|link| link.index() < plan.links.len()),
        ),
    ];
    rules.into_iter().find(|&(_, holds)| !holds).map(|(field, _)| field)
}
