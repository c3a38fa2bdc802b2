//! Puts what stood in the way of a layout into words, each time with a way out.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_arrange::index::{PlaceIndex, Position};
use tapiti_arrange::{Obstruction, Plan};
use tapiti_core::{Quoted, Sort};
use tapiti_flow::Blueprint;

use crate::error::DesignError;
use crate::error::DesignErrorKind::{DoesNotFit, GaveUp, LoopCannotClose, NoRoom, NotPlanar};

pub(crate) fn in_words(
    obstruction: Obstruction,
    plan: &Plan<'_>,
    blueprint: &Blueprint,
) -> DesignError {
    let name = |place: PlaceIndex| blueprint.places[place.index()].name.clone();
    let error = |kind, places: &[PlaceIndex], say: &dyn Fn(String) -> String| {
        let places: Vec<_> = places.iter().copied().map(name).collect();
        let message = say(Quoted(&places).to_string());
        DesignError::new(kind, places, message)
    };
    let map = plan.fit.map_or("the largest map".into(), |fit| format!("{}x{} tiles", fit.x, fit.y));
    match obstruction {
        Obstruction::NotPlanar { links } => {
            crossing(links.iter().map(|&link| plan.links[link].ends.map(name)).collect())
        }
        Obstruction::TooManyDoors { place, doors, most } => error(NoRoom, &[place], &|place| {
            format!(
                "the place {place} has {doors} doors, but its rooms can hold at most {most}; allow a \
                 room with more door sites, or make some of its doors portals"
            )
        }),
        Obstruction::TooFewRooms { places } => error(NoRoom, &places, &|places| {
            format!(
                "the rooms that suit {places} cannot be used often enough for them all; raise a \
                 room's `most`, or add a room"
            )
        }),
        Obstruction::OddLoop { places } => error(LoopCannotClose, &places, &|places| {
            format!(
                "the loop through {places} has an odd number of rooms, but rooms of one size with \
                 doors in the middle of their walls close only even loops; add a place to it, allow \
                 other rooms, or let one of its links be a corridor"
            )
        }),
        Obstruction::Triangle { places } => error(LoopCannotClose, &places, &|places| {
            format!(
                "{places} form a triangle, which rectangles with one door in each wall cannot close \
                 wall to wall; allow a room with two doors in a wall, or let one link be a corridor"
            )
        }),
        Obstruction::RoomTooLarge { place } => error(DoesNotFit, &[place], &|place| {
            format!(
                "no room of the place {place} fits in {map}; enlarge `fit`, or allow a smaller room"
            )
        }),
        Obstruction::MapTooSmall { needed } => error(DoesNotFit, &[], &|_| {
            format!(
                "the rooms cover at least {needed} tiles, which do not fit in {map}; use a larger \
                 `fit`, smaller rooms or fewer places"
            )
        }),
        Obstruction::StartOutside { place } => error(DoesNotFit, &[place], &|place| {
            format!(
                "no room of the start {place} can have floor on the start tile and stay on the map; \
                 move `start_at` further from the edge, or allow another room"
            )
        }),
        Obstruction::Malformed { field } => {
            error(GaveUp, &[], &|_| format!("the search cannot use the `{field}` of its plan"))
        }
        Obstruction::GaveUp { places } | Obstruction::LimitBroken { places } => {
            error(GaveUp, &places, &|places| {
                format!("the search gave up, stuck most often at {places}")
            })
        }
    }
}

fn crossing(doors: Vec<[String; 2]>) -> DesignError {
    let listed: Vec<_> =
        doors.iter().map(|[from, to]| format!("from {from:?} to {to:?}")).collect();
    let message = format!(
        "the blueprint is not planar, so some of its links would cross; give link = \"portal\" to the \
         {} {}",
        if doors.len() == 1 { "door" } else { "doors" },
        listed.join(", "),
    );
    let mut places = doors.concat();
    places.order_by_cached(Clone::clone);
    places.dedup();
    DesignError { doors, ..DesignError::new(NotPlanar, places, message) }
}
