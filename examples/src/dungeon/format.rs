//! The formats that a dungeon is written in.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use tapiti_gen::scene::Scene;
use tapiti_gen::{Campaign, Floor, Tiles};

use super::source::Dungeon;
use crate::files::{self, Destination, Output, Sink};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A picture
    Svg,
    /// The same picture in pixels
    Png,
    /// Everything, as `levelgen check` and the crates read it
    Json,
    /// All that an engine needs, on tiles: one line of JSON for each floor
    Scene,
    /// The network, for Graphviz
    Dot,
    /// Tiles as text: # wall, + door, < start, > stairs, a key, A its door
    #[value(alias = "txt")]
    Ascii,
    /// A map for Tiled; its tileset goes beside the output file, or into the current folder
    Tmj,
}

impl Format {
    /// Whether a dungeon takes one line, so that several can follow one another.
    fn is_one_line(self) -> bool {
        matches!(self, Self::Json | Self::Scene)
    }

    fn has_tiles(self) -> bool {
        matches!(self, Self::Scene | Self::Ascii | Self::Tmj)
    }
}

/// The options that say how and where to write.
#[derive(clap::Args)]
pub(crate) struct Export {
    /// What to write [default: as the output file is named, else svg, or json with --count]
    #[arg(long)]
    format: Option<Format>,
    /// How many pixels a tile is wide, in formats with tiles [default: one that works; 16 for presets]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    tile_size: Option<u32>,
    #[command(flatten)]
    pub(crate) output: Output,
}

/// Writes dungeons in a format that suits the other options.
pub(crate) struct Writer<'a> {
    format: Format,
    options: &'a Export,
}

impl Export {
    /// The writer for one dungeon, or for as many as `--count` gave.
    pub(crate) fn writer(&self, count: Option<u32>) -> Result<Writer<'_>> {
        let unnamed = if count.is_some() { Format::Json } else { Format::Svg };
        let format = self.output.format_or(self.format, unnamed)?;
        ensure!(
            count <= Some(1) || format.is_one_line(),
            "--count writes one line of JSON for each seed; use --format json or scene"
        );
        ensure!(
            self.tile_size.is_none() || format.has_tiles(),
            "--tile-size is for tiles; use a format that has them, such as ascii or tmj"
        );
        Ok(Writer { format, options: self })
    }
}

impl Writer<'_> {
    pub(crate) fn write(&self, dungeon: &Dungeon, sink: &mut Sink<'_>) -> Result<()> {
        match dungeon {
            Dungeon::Floor(floor) => self.floor(floor, sink),
            Dungeon::Campaign(campaign) => self.campaign(campaign, sink),
        }
    }

    fn floor(&self, floor: &Floor, sink: &mut Sink<'_>) -> Result<()> {
        match self.format {
            Format::Svg => sink.line(floor.svg()),
            Format::Png => sink.png(floor.svg()),
            Format::Json => sink.json(floor),
            Format::Scene => sink.json(&self.scene(floor)?),
            Format::Dot => sink.line(floor.to_dot()),
            Format::Ascii => sink.line(self.tiles(floor)?.to_string().trim_end()),
            Format::Tmj => self.tiled(floor, sink),
        }
    }

    fn campaign(&self, campaign: &Campaign, sink: &mut Sink<'_>) -> Result<()> {
        match self.format {
            Format::Svg => sink.line(campaign.svg()),
            Format::Png => sink.png(campaign.svg()),
            Format::Json => sink.json(campaign),
            Format::Scene => campaign.floors().iter().try_for_each(|it| self.floor(it, sink)),
            Format::Dot => sink.line(campaign.graph().to_dot()),
            Format::Ascii => {
                let mut text = String::new();
                for (index, floor) in campaign.floors().iter().enumerate() {
                    text += &format!("floor {index}\n{}\n", self.tiles(floor)?);
                }
                sink.line(text.trim_end())
            }
            Format::Tmj => bail!("a Tiled map holds one floor; for a campaign use another format"),
        }
    }

    fn tiles(&self, floor: &Floor) -> Result<Tiles> {
        Ok(self.options.tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?)
    }

    fn scene(&self, floor: &Floor) -> Result<Scene> {
        Ok(self.options.tile_size.map_or_else(|| floor.scene(), |size| floor.scene_of(size))?)
    }

    fn tiled(&self, floor: &Floor, sink: &mut Sink<'_>) -> Result<()> {
        let Export { tile_size, output, .. } = self.options;
        let map = tile_size.map_or_else(|| floor.tiled(), |size| floor.tiled_of(size))?;
        let tileset = output.path().unwrap_or("".as_ref()).with_file_name(map.tileset_name());
        // One that is there may have been painted over.
        if !tileset.try_exists().with_context(|| format!("cannot write {}", tileset.display()))? {
            Destination::new(&tileset).write(|sink| Ok(sink.write_all(map.tileset_png())?))?;
        }
        files::say(format_args!("keep the map beside its tileset, {}", tileset.display()));
        sink.line(map.json())
    }
}
