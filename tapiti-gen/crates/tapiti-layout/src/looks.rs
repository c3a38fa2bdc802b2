//! Which look each place has.

use tapiti_core::{ParamsError, require};
use tapiti_flow::{Flow, Place};

use crate::look::{Look, LookKind};
use crate::params::LayoutParams;

/// The looks that a place takes by having their name as a tag. No other may join them, since that would
/// change the floors of a blueprint that has the word already.
const NAMED_BY_TAGS: [LookKind; 3] = [LookKind::Keep, LookKind::Cavern, LookKind::Screens];

/// Where a place's room comes from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    HandMade,
    /// The look, or any hand-made room that has no tags.
    Either(&'a Look),
    Look(&'a Look),
}

impl<'a> Source<'a> {
    pub(crate) fn of(params: &'a LayoutParams, place: &Place) -> Self {
        if !place.rooms.is_empty() {
            return Self::HandMade;
        }
        Self::generating(params, place)
    }

    /// As if the place asked for no hand-made room.
    pub(crate) fn generating(params: &'a LayoutParams, place: &Place) -> Self {
        if let Some(look) = place.words().find_map(|word| params.looks_for.get(word)) {
            return Self::Look(look);
        }
        let look = match &params.look {
            Some(look) => look,
            None if params.rooms.rooms().is_empty() => &LookKind::default().style().usual,
            None => return Self::HandMade,
        };
        match NAMED_BY_TAGS.iter().find(|&&kind| has_tag(place, kind)) {
            Some(&kind) if kind != look.kind => Self::Look(&kind.style().usual),
            _ => Self::Either(look),
        }
    }

    pub(crate) fn look(self) -> Option<&'a Look> {
        match self {
            Self::HandMade => None,
            Self::Either(look) | Self::Look(look) => Some(look),
        }
    }
}

fn has_tag(place: &Place, kind: LookKind) -> bool {
    place.tags.iter().any(|tag| tag == kind.name())
}

/// The widest corridors that any of its looks asks for.
pub(crate) fn corridor_width(params: &LayoutParams) -> u32 {
    params
        .look
        .iter()
        .chain(params.looks_for.values())
        .map(|look| look.corridor_width)
        .max()
        .unwrap_or(1)
}

/// Each look's numbers are in range, and each word that has a look or a pin is one that a place can answer to.
pub(crate) fn check(params: &LayoutParams, flow: &Flow) -> Result<(), ParamsError> {
    params.look.iter().chain(params.looks_for.values()).try_for_each(Look::check)?;
    let looks = params.looks_for.keys().map(|word| ("looks_for", word));
    for (field, word) in looks.chain(params.pins.keys().map(|word| ("pins", word))) {
        require!(
            flow.has_word(word),
            field,
            format_args!("given for {word:?}"),
            "no place has that name, tag, role, pattern or zone; mend the spelling"
        );
    }
    Ok(())
}
