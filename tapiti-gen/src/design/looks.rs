//! Which look each place has, and a generated room on its way out of an arrangement.

use alloc::collections::BTreeSet;
use alloc::string::String;

use crate::build::{Area, RoomDraft};
use crate::layout::PlacedRoom;
use crate::look::Dressing;
use crate::model::Role;
use crate::recipe::blueprint::Place;
use crate::recipe::design::{Design, Flow};
use crate::recipe::look::{Look, LookKind};
use crate::recipe::{ParamsError, require};

/// Each kind with its usual numbers, in the order of [`LookKind::ALL`].
static USUAL: [Look; 3] =
    [Look::new(LookKind::Keep), Look::new(LookKind::Cavern), Look::new(LookKind::Screens)];

/// The tags and items of every mission, besides those that its recipe names.
const MISSION_WORDS: [&str; 10] = [
    "hub",
    "guardian",
    "sanctum",
    "false_goal",
    "locked",
    "secret",
    "foyer",
    "key",
    "boss key",
    "seal",
];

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
    let mut known = BTreeSet::from_iter(Role::ALL.iter().map(|role| role.name()));
    match &design.flow {
        Flow::Blueprint(blueprint) => known.extend(blueprint.places.iter().flat_map(words)),
        Flow::Mission(mission) => {
            known.extend(MISSION_WORDS);
            known.extend(mission.item_names.iter().map(String::as_str));
            known.extend(mission.specials.iter().map(|special| special.tag.as_str()));
            known.extend(mission.patterns.keys().map(|pattern| pattern.name()));
        }
    }
    for word in design.looks_for.keys() {
        require!(
            known.contains(word.as_str()),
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
