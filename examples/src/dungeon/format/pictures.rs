//! The ways to draw a dungeon.

use std::fmt::{self, Display};

use anyhow::{Result, bail};
use tapiti_gen::Svg;
use tapiti_gen::export::{ContactSheet, Ink, Overview};

use crate::dungeon::source::Dungeon;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Drawing {
    /// In colour, with the main path
    #[default]
    Diagram,
    /// In ink, with numbered rooms and a key
    Ink,
    /// In ink, without secrets, items or numbers
    Players,
    /// A whole campaign: its floors, their stairs, and where its items are found and needed
    Overview,
}

pub(super) enum Picture<'a> {
    Diagram(Svg<'a>),
    Ink(Ink<'a>),
    Overview(Overview),
}

impl<'a> Picture<'a> {
    pub(super) fn of(dungeon: &'a Dungeon, drawing: Drawing) -> Result<Self> {
        let is_for_players = drawing == Drawing::Players;
        Ok(match (dungeon, drawing) {
            (Dungeon::Floor(floor), Drawing::Diagram) => Self::Diagram(floor.svg()),
            (Dungeon::Campaign(campaign), Drawing::Diagram) => Self::Diagram(campaign.svg()),
            (Dungeon::Campaign(campaign), Drawing::Overview) => Self::Overview(campaign.overview()),
            (Dungeon::Floor(_), Drawing::Overview) => {
                bail!("an overview shows a campaign; give --campaign or --floors")
            }
            (Dungeon::Floor(floor), _) => Self::Ink(floor.ink()?.players(is_for_players)),
            (Dungeon::Campaign(campaign), _) => Self::Ink(campaign.ink()?.players(is_for_players)),
        })
    }

    pub(super) fn add_to(self, sheet: &mut ContactSheet, caption: String) -> Result<()> {
        match self {
            Self::Diagram(diagram) => sheet.add_diagram(caption, diagram),
            Self::Ink(ink) => sheet.add_ink(caption, ink),
            Self::Overview(_) => bail!("an overview shows one seed; leave out --count"),
        }
        Ok(())
    }
}

impl Display for Picture<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagram(diagram) => diagram.fmt(formatter),
            Self::Ink(ink) => ink.fmt(formatter),
            Self::Overview(overview) => overview.fmt(formatter),
        }
    }
}
