//! Which look each place has, and a generated room on its way out of an arrangement.

use alloc::string::String;

use crate::build::{Area, RoomDraft};
use crate::layout::PlacedRoom;
use crate::look::Dressing;
use crate::mission;
use crate::model::Role;
use crate::recipe::blueprint::Place;
use crate::recipe::design::{Design, Flow};
use crate::recipe::look::{Look, LookKind};
use crate::recipe::{ParamsError, require};

/// Each kind with its usual numbers, in the order of [`LookKind::ALL`].
static USUAL: [Look; 3] =
    [Look::new(LookKind::Keep), Look::new(LookKind::Cavern), Look::new(LookKind::Screens)];

/// Where a place's room comes from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    HandMade,
    /// The look, or any hand-made room that has no tags.
    Either(&'a Look),
    Look(&'a Look),
}

impl<'a> Source<'a> {
    pub(super) fn of(design: &'a Design, place: &Place) -> Self {
        if !place.rooms.is_empty() {
            return Self::HandMade;
        }
        if let Some(look) = words(place).find_map(|word| design.looks_for.get(word)) {
            return Self::Look(look);
        }
        let look = match &design.look {
            Some(look) => look,
            None if design.rooms.rooms().is_empty() => &USUAL[0],
            None => return Self::HandMade,
        };
        match USUAL.iter().find(|usual| has_tag(place, usual.kind)) {
            Some(usual) if usual.kind != look.kind => Self::Look(usual),
            _ => Self::Either(look),
        }
    }

    pub(super) fn look(self) -> Option<&'a Look> {
        match self {
            Self::HandMade => None,
            Self::Either(look) | Self::Look(look) => Some(look),
        }
    }
}

fn has_tag(place: &Place, kind: LookKind) -> bool {
    place.tags.iter().any(|tag| tag == kind.name())
}

/// All that a place answers to, from the most particular to the least.
fn words(place: &Place) -> impl Iterator<Item = &str> {
    let own = [&place.name].into_iter().chain(&place.tags).map(String::as_str);
    let shared = place.pattern.iter().chain(place.zone.iter().rev()).map(String::as_str);
    own.chain([place.role.name()]).chain(shared)
}

/// The widest corridors that any of its looks asks for.
pub(super) fn corridor_width(design: &Design) -> u32 {
    design
        .look
        .iter()
        .chain(design.looks_for.values())
        .map(|look| look.corridor_width)
        .max()
        .unwrap_or(1)
}

/// Each look's numbers are in range, and each word that has a look is one that a place can answer to.
pub(super) fn check(design: &Design) -> Result<(), ParamsError> {
    design.look.iter().chain(design.looks_for.values()).try_for_each(Look::check)?;
    if design.looks_for.is_empty() {
        return Ok(());
    }
    let is_known = |word: &str| match &design.flow {
        _ if Role::ALL.iter().any(|role| role.name() == word) => true,
        Flow::Blueprint(blueprint) => blueprint.places.iter().flat_map(words).any(|it| it == word),
        Flow::Mission(mission) => mission::may_write(mission, word),
    };
    for word in design.looks_for.keys() {
        require!(
            is_known(word),
            "looks_for",
            format_args!("given for {word:?}"),
            "no place has that name, tag, role, pattern or zone; mend the spelling"
        );
    }
    Ok(())
}

/// A generated room where it lies, with its terrain, and its look as a tag.
pub(super) fn draft(place: &Place, room: &PlacedRoom, dressing: Dressing) -> RoomDraft {
    let tag = Some(dressing.kind.name()).filter(|_| !has_tag(place, dressing.kind));
    let mut draft =
        RoomDraft::new(Area::tiles(room.floor.iter().copied())).tags(tag).cells(dressing.cells);
    for (terrain, tiles) in dressing.terrain {
        draft = draft.terrain(terrain, Area::tiles(tiles));
    }
    draft
}
