//! Which look each place has.

use tapiti_core::{ParamsError, require};
use tapiti_flow::{Flow, Place};

use crate::look::{Look, LookKind};
use crate::params::LayoutParams;

/// Each kind with its usual numbers, in the order of [`LookKind::ALL`].
static USUAL: [Look; 3] =
    [Look::new(LookKind::Keep), Look::new(LookKind::Cavern), Look::new(LookKind::Screens)];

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
        if let Some(look) = place.words().find_map(|word| params.looks_for.get(word)) {
            return Self::Look(look);
        }
        let look = match &params.look {
            Some(look) => look,
            None if params.rooms.rooms().is_empty() => &USUAL[0],
            None => return Self::HandMade,
        };
        match USUAL.iter().find(|usual| has_tag(place, usual.kind)) {
            Some(usual) if usual.kind != look.kind => Self::Look(usual),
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

/// Each look's numbers are in range, and each word that has a look is one that a place can answer to.
pub(crate) fn check(params: &LayoutParams, flow: &Flow) -> Result<(), ParamsError> {
    params.look.iter().chain(params.looks_for.values()).try_for_each(Look::check)?;
    for word in params.looks_for.keys() {
        require!(
            flow.has_word(word),
            "looks_for",
            format_args!("given for {word:?}"),
            "no place has that name, tag, role, pattern or zone; mend the spelling"
        );
    }
    Ok(())
}
