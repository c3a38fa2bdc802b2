//! Things as lettered tokens, whose shapes tell them apart in grey too.

use alloc::string::ToString;
use core::fmt::{self, Write};

use tapiti_core::{OrdMap, OrdSet};
use tapiti_floor::Thing;

use super::pen::{FLOOR, INK, RED, STONE};
use super::subject::Subject;
use super::visibility::Visibility;
use crate::text::Escaped;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    DarkDisc,
    LightDisc,
    Block,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Token {
    figure: Figure,
    letter: char,
}

/// The things that a drawing shows.
pub(super) fn shown<'a>(
    subject: &Subject<'a>,
    visibility: &Visibility,
) -> impl Iterator<Item = &'a Thing> + Clone {
    subject.floor.things().iter().filter(|thing| {
        visibility.shows(thing.room.into()) && !(thing.hostile && visibility.is_for_players)
    })
}

/// A token for each name. It has the first letter of the name that none of its shape has yet.
pub(super) fn by_name<'a>(things: impl Iterator<Item = &'a Thing>) -> OrdMap<&'a str, Token> {
    let mut taken = OrdSet::new();
    let token = |(name, thing): (&'a str, &Thing)| {
        let figure = match thing {
            Thing { hostile: true, .. } => Figure::DarkDisc,
            Thing { blocks: true, .. } => Figure::Block,
            _ => Figure::LightDisc,
        };
        let letters =
            name.chars().filter(|it| it.is_alphanumeric()).chain('A'..='Z').chain('1'..='9');
        let mut tokens = letters.map(|it| Token { figure, letter: it.to_ascii_uppercase() });
        (name, tokens.find(|&it| taken.insert(it)).unwrap_or(Token { figure, letter: '?' }))
    };
    OrdMap::from_iter(things.map(|it| (&*it.name, it))).into_iter().map(token).collect()
}

impl Token {
    /// Draws it in the square around the origin.
    pub(super) fn draw(self, out: &mut impl Write) -> fmt::Result {
        const DISC: &str = "M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0";
        let (outline, fill, color) = match self.figure {
            Figure::DarkDisc => (DISC, RED, FLOOR),
            Figure::LightDisc => (DISC, FLOOR, INK),
            Figure::Block => ("M-13-13h26v26h-26z", STONE, INK),
        };
        write!(
            out,
            r#"<path d="{outline}" fill="{fill}" stroke="{INK}" stroke-width="2"/><text y="7" font-size="20" font-weight="bold" fill="{color}">{}</text>"#,
            Escaped(&self.letter.to_string())
        )
    }
}
