//! The formats that a dungeon is written in.

mod pictures;
mod tabletop;
mod tiled;

use std::fmt::Display;

use anyhow::{Context, Result, ensure};
use tapiti_gen::export::ContactSheet;
use tapiti_gen::scene::Scene;
use tapiti_gen::{Floor, Tiles};

use self::pictures::{Drawing, Picture};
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
    /// A map for Tiled; its tilesets go beside the output file, or into the current folder
    Tmx,
    /// The same map in Tiled's JSON
    Tmj,
    /// Universal VTT, for virtual tabletops: the players' drawing with its walls and doors
    Dd2vtt,
}

impl Format {
    /// Whether a dungeon takes one line, so that several can follow one another.
    fn is_one_line(self) -> bool {
        matches!(self, Self::Json | Self::Scene)
    }

    fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    fn has_tiles(self) -> bool {
        matches!(self, Self::Scene | Self::Ascii | Self::Tmx | Self::Tmj)
    }
}

/// The options that say how and where to write.
#[derive(clap::Args)]
pub(crate) struct Export {
    /// What to write [default: as the output file is named, else svg, or json with --count]
    #[arg(long)]
    format: Option<Format>,
    /// How to draw an SVG or a PNG [default: diagram]
    #[arg(long)]
    drawing: Option<Drawing>,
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
    /// Collects the pictures, where there are several.
    sheet: Option<ContactSheet>,
}

impl Export {
    /// The writer for one dungeon, or for as many as `--count` gave.
    pub(crate) fn writer(&self, count: Option<u32>) -> Result<Writer<'_>> {
        let is_data = count.is_some() && self.drawing.is_none();
        let unnamed = if is_data { Format::Json } else { Format::Svg };
        let format = self.output.format_or(self.format, unnamed)?;
        let is_several = count > Some(1);
        ensure!(
            !is_several || format.is_one_line() || format.is_picture(),
            "--count writes one line of JSON for each seed, or draws them side by side; \
             use --format json, scene, svg or png"
        );
        ensure!(
            self.drawing.is_none() || format.is_picture(),
            "--drawing is for pictures; use --format svg or png"
        );
        ensure!(
            self.tile_size.is_none() || format.has_tiles(),
            "--tile-size is for tiles; use a format that has them, such as ascii or tmj"
        );
        let sheet = (is_several && format.is_picture()).then(ContactSheet::new);
        Ok(Writer { format, options: self, sheet })
    }
}

impl Writer<'_> {
    pub(crate) fn write(
        &mut self,
        seed: u64,
        dungeon: &Dungeon,
        sink: &mut Sink<'_>,
    ) -> Result<()> {
        let picture = || Picture::of(dungeon, self.options.drawing.unwrap_or_default());
        if let Some(sheet) = &mut self.sheet {
            picture()?.add_to(sheet, format!("Seed {seed}"));
            return Ok(());
        }
        match self.format {
            Format::Svg | Format::Png => self.picture(picture()?, sink),
            Format::Json => match dungeon {
                Dungeon::Floor(floor) => sink.json(floor),
                Dungeon::Campaign(campaign) => sink.json(campaign),
            },
            Format::Scene => dungeon.floors().iter().try_for_each(|it| sink.json(&self.scene(it)?)),
            Format::Dot => sink.line(match dungeon {
                Dungeon::Floor(floor) => floor.to_dot(),
                Dungeon::Campaign(campaign) => campaign.graph().to_dot().to_string(),
            }),
            Format::Ascii => sink.line(self.ascii(dungeon)?.trim_end()),
            Format::Tmx | Format::Tmj => {
                let maps = tiled::maps(dungeon, self.options.tile_size, self.options.output.path());
                self.each_floor(dungeon, maps, sink, |map, sink| match self.format {
                    Format::Tmx => sink.line(map?.tmx()),
                    _ => sink.line(map?.json()),
                })
            }
            Format::Dd2vtt => {
                self.each_floor(dungeon, dungeon.floors().iter(), sink, tabletop::write)
            }
        }
    }

    /// Writes what had to wait for the last dungeon.
    pub(crate) fn finish(&self, sink: &mut Sink<'_>) -> Result<()> {
        match &self.sheet {
            Some(sheet) if !sheet.is_empty() => self.picture(sheet, sink),
            _ => Ok(()),
        }
    }

    fn picture(&self, svg: impl Display, sink: &mut Sink<'_>) -> Result<()> {
        if self.format == Format::Png { sink.png(svg) } else { sink.line(svg) }
    }

    fn ascii(&self, dungeon: &Dungeon) -> Result<String> {
        let mut text = String::new();
        for (index, floor) in dungeon.floors().iter().enumerate() {
            if let Dungeon::Campaign(_) = dungeon {
                text += &format!("floor {index}\n");
            }
            text += &format!("{}\n", self.tiles(floor)?);
        }
        Ok(text)
    }

    /// For formats that hold one floor. Those of a campaign go to numbered files.
    fn each_floor<T>(
        &self,
        dungeon: &Dungeon,
        mut floors: impl Iterator<Item = T>,
        sink: &mut Sink<'_>,
        write: impl Fn(T, &mut Sink<'_>) -> Result<()>,
    ) -> Result<()> {
        if let Dungeon::Floor(_) = dungeon {
            return floors.try_for_each(|floor| write(floor, sink));
        }
        let path = self.options.output.path().context(
            "this format holds one floor; name a file with --output, and each floor gets a numbered one",
        )?;
        for (index, floor) in floors.enumerate() {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{index}."));
            name.push(path.extension().unwrap_or("map".as_ref()));
            let destination = Destination::new(path.with_file_name(name));
            destination.write(|sink| write(floor, sink))?;
            files::say(format_args!("wrote floor {index} to {destination}"));
        }
        Ok(())
    }

    fn tiles(&self, floor: &Floor) -> Result<Tiles> {
        Ok(self.options.tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?)
    }

    fn scene(&self, floor: &Floor) -> Result<Scene> {
        Ok(self.options.tile_size.map_or_else(|| floor.scene(), |size| floor.scene_of(size))?)
    }
}
