//! The options that choose a design: a flow, its rooms and its map.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tapiti_gen::Direction::{self, East, North, South, West};
use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::Design;
use tapiti_gen::glam::UVec2;

use super::look::LookOptions;
use super::selection::{dimensions, one_of};
use crate::files;
use crate::mission::choice;

#[derive(clap::Args)]
#[command(next_help_heading = "A designed floor")]
#[command(group = clap::ArgGroup::new("flow").conflicts_with_all(["Selection", "campaign"]))]
#[command(group = clap::ArgGroup::new("designed").multiple(true).args(["blueprint", "mission"]))]
pub(crate) struct DesignOptions {
    /// Lay out the flow in a .toml or .json file
    #[arg(long, value_name = "FILE", group = "flow")]
    blueprint: Option<PathBuf>,
    /// Generate the flow: quest, cycles, raid, delve, or a mission's .toml or .json file
    #[arg(long, value_name = "NAME", group = "flow")]
    mission: Option<PathBuf>,
    /// How many rooms the mission has, such as 20 or 8..14 [default: 18..30]
    #[arg(long, value_name = "LEAST..MOST", value_parser = choice::room_count)]
    #[arg(requires = "flow", conflicts_with = "blueprint")]
    room_count: Option<RangeInclusive<u32>>,
    /// Build it from the hand-made rooms in a .toml or .json file, a folder of Tiled's .tmx files, or an .ldtk project
    #[arg(long, value_name = "PATH", requires = "flow")]
    rooms: Option<PathBuf>,
    /// Map our words to those of the LDtk project of --ldtk or --rooms, by a .toml or .json file
    #[arg(long, value_name = "FILE")]
    ldtk_table: Option<PathBuf>,
    /// How rooms are joined where a door does not say
    #[arg(long, requires = "flow", value_parser = one_of(&[LinkBy::Any, LinkBy::Door, LinkBy::Corridor], LinkBy::name))]
    links: Option<LinkBy>,
    /// The most tiles between the two doors of a corridor
    #[arg(long, value_name = "TILES", requires = "flow")]
    longest_corridor: Option<u32>,
    /// The map's size in tiles, such as 80x50
    #[arg(long, value_name = "WIDTHxHEIGHT", requires = "flow", value_parser = dimensions)]
    fit: Option<[u32; 2]>,
    /// The tile on which the player starts, such as 9,35
    #[arg(long, value_name = "X,Y", requires = "flow", value_parser = tile)]
    start_at: Option<UVec2>,
    /// The tile on which the stairs should be
    #[arg(long, value_name = "X,Y", requires = "flow", value_parser = tile)]
    stairs_at: Option<UVec2>,
    /// The tile on which a place's centre should be, such as lair=40,12; may be given more than once
    #[arg(long, value_name = "PLACE=X,Y", requires = "designed", value_parser = pin)]
    pin: Vec<(String, UVec2)>,
    /// The side from which a way leads in from outside
    #[arg(long, value_name = "SIDE", requires = "flow", value_parser = one_of(&[North, East, South, West], side))]
    entrance: Option<Direction>,
    #[command(flatten)]
    looks: LookOptions,
}

impl DesignOptions {
    /// The table for a `project`. Without one it must be for the rooms.
    pub(crate) fn ldtk_table(&self, project: Option<&Path>) -> Result<Option<&Path>> {
        let is_used =
            project.is_some() || self.rooms.as_deref().is_some_and(files::ldtk::is_project);
        ensure!(is_used || self.ldtk_table.is_none(), "--ldtk-table is for a project; give --ldtk");
        Ok(self.ldtk_table.as_deref())
    }

    /// The design chosen, with its files read, or `None` if no flow is.
    pub(crate) fn design(&self) -> Result<Option<Design>> {
        let mut design = match (self.blueprint()?, &self.mission) {
            (Some(blueprint), _) => Design::new(blueprint),
            (_, Some(name)) => Design::new(choice::mission(name, self.room_count.as_ref())?),
            _ => return Ok(None),
        };
        if let Some(path) = &self.rooms {
            design.rooms = super::rooms::read(path, self.ldtk_table.as_deref())?;
        }
        design.links = self.links;
        design.longest_corridor = self.longest_corridor;
        design.fit = self.fit.map(UVec2::from);
        design.start_at = self.start_at;
        design.stairs_at = self.stairs_at;
        design.pins = self.pins();
        design.entrance = self.entrance;
        Ok(Some(self.looks.apply(design)))
    }

    /// The one that was named, read and checked.
    pub(super) fn blueprint(&self) -> Result<Option<Blueprint>> {
        let Some(path) = &self.blueprint else { return Ok(None) };
        let blueprint: Blueprint = files::read_document(path)?;
        blueprint.check().with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Some(blueprint))
    }

    pub(super) fn pins(&self) -> BTreeMap<String, UVec2> {
        self.pin.iter().cloned().collect()
    }
}

const fn side(side: Direction) -> &'static str {
    match side {
        North => "north",
        East => "east",
        South => "south",
        _ => "west",
    }
}

fn pin(text: &str) -> Result<(String, UVec2)> {
    let (place, at) =
        text.rsplit_once('=').context("write a place and a tile, such as lair=40,12")?;
    Ok((place.trim().into(), tile(at)?))
}

fn tile(text: &str) -> Result<UVec2> {
    let parsed = text
        .split_once(',')
        .and_then(|(x, y)| Some(UVec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    parsed.context("write a column and a row with a comma between them, such as 9,35")
}
