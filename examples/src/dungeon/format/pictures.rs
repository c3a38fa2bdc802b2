//! The ways to draw a dungeon.

use std::fmt::{self, Display};

use anyhow::{Result, bail, ensure};
use tapiti_gen::Svg;
use tapiti_gen::export::{self, ContactSheet, Ink, Overview};

use crate::dungeon::source::Dungeon;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Drawing {
    /// In colour, with the main path
    Diagram,
    /// In ink, with numbered rooms and a key
    Ink,
    /// In ink, without secrets, items, numbers or what is hostile
    Players,
    /// A whole campaign: its floors, their stairs, and where its items are found and needed
    Overview,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

/// The options for the words around one picture, and for its paper.
#[derive(clap::Args)]
pub(super) struct Lettering {
    /// The line above the picture [default: the seed as you typed it, but not for players]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What a square of a map in ink stands for [default: "5 feet"]
    #[arg(long, value_name = "TEXT")]
    square: Option<String>,
    /// The paper of a PDF [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
}

impl Lettering {
    /// Refuses what would have no effect. There is a `drawing` if the output is one picture.
    pub(super) fn check(&self, drawing: Option<Drawing>, is_printed: bool) -> Result<()> {
        let is_ink = drawing.is_some_and(|it| matches!(it, Drawing::Ink | Drawing::Players));
        ensure!(is_ink || !is_printed, "a PDF is drawn in ink; use --drawing ink or players");
        ensure!(self.paper.is_none() || is_printed, "--paper is for print; use --format pdf");
        ensure!(
            self.square.is_none() || is_ink,
            "--square is for one map in ink; use --drawing ink"
        );
        ensure!(
            self.title.is_none() || is_ink || drawing == Some(Drawing::Diagram),
            "--title is for a map or a diagram of one seed; use --format svg, png or pdf"
        );
        Ok(())
    }

    pub(super) fn on<'a>(&self, picture: Picture<'a>, drawing: Drawing, seed: &str) -> Picture<'a> {
        let of_seed = || (drawing == Drawing::Ink).then(|| format!("Seed {seed}"));
        match (picture, self.title.clone().or_else(of_seed)) {
            (Picture::Diagram(diagram), Some(title)) => Picture::Diagram(diagram.title(title)),
            (Picture::Ink(ink), title) => {
                let ink = title.into_iter().fold(ink, Ink::title);
                Picture::Ink(self.square.iter().fold(ink, Ink::square))
            }
            (picture, _) => picture,
        }
    }

    /// Only a map in ink has any.
    pub(super) fn pages(&self, picture: Picture<'_>) -> Vec<String> {
        let Picture::Ink(ink) = picture else { return Vec::new() };
        ink.pages(match self.paper {
            Some(Paper::Letter) => export::Paper::Letter,
            Some(Paper::A4) | None => export::Paper::A4,
        })
    }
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
