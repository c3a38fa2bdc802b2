//! The formats that a dungeon is written in.

mod floor_files;
mod ldtk;
mod pictures;
mod tabletop;
mod tiled;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tapiti_gen::export::ContactSheet;
use tapiti_gen::scene::Scene;
use tapiti_gen::{Floor, Tiles};

use self::floor_files::FloorFiles;
use self::ldtk::Canvas;
use self::pictures::{Drawing, Lettering, Picture};
use super::source::Dungeon;
use crate::files::{Batch, Guard, Output, Sink};

/// On a sheet of more, each picture would be under 180 pixels wide.
const MOST_PICTURES: u32 = 400;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A picture
    Svg,
    /// The same picture in pixels
    Png,
    /// Pages to print: the map in ink, and a key with a few sentences on each room
    Pdf,
    /// Everything, as `levelgen check` and the crates read it
    Json,
    /// All that an engine needs, on tiles: one line of JSON for each floor
    Scene,
    /// The rules of play as one level file, in a line of JSON, as `levelgen lint` reads it
    Level,
    /// The network, for Graphviz
    Dot,
    /// Tiles as text: # wall, + door, < start, > stairs, a key, A its door
    #[value(alias = "txt")]
    Ascii,
    /// A map for Tiled; its tilesets go beside the output file, or into the current folder
    Tmx,
    /// The same map in Tiled's JSON
    Tmj,
    /// Universal VTT, for virtual tabletops: the whole floor with its walls and doors, and its picture beside it
    Dd2vtt,
    /// The project of --ldtk, with a new level for each floor
    Ldtk,
}

impl Format {
    /// Whether a dungeon takes one line, so that several can follow one another.
    fn is_one_line(self) -> bool {
        matches!(self, Self::Json | Self::Scene | Self::Level)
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
    /// How to draw a picture [default: diagram, or ink in a PDF]; `players` takes the secrets out of a dd2vtt too
    #[arg(long)]
    drawing: Option<Drawing>,
    #[command(flatten)]
    lettering: Lettering,
    /// How many pixels a tile is wide, in formats with tiles [default: one that works; 16 for presets]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    tile_size: Option<u32>,
    /// Paint it with the rules and entities of this LDtk project, as a new level of that or as png
    #[arg(long, value_name = "FILE", conflicts_with_all = ["drawing", "title", "square", "paper"])]
    pub(crate) ldtk: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) output: Output,
}

/// Writes dungeons in a format that suits the other options.
pub(crate) struct Writer<'a> {
    format: Format,
    options: &'a Export,
    drawing: Drawing,
    /// The first seed, as it was typed.
    seed: &'a str,
    /// Collects the pictures, where there are several.
    sheet: Option<ContactSheet>,
    /// Collects the floors, where an LDtk project paints them.
    canvas: Option<Canvas<'a>>,
    /// How many dungeons it has been given.
    count: u32,
    /// Every file but the output itself.
    batch: Batch,
}

impl Export {
    /// The writer for one dungeon, or for as many as `--count` gave.
    pub(crate) fn writer<'a>(
        &'a self,
        count: Option<u32>,
        seed: &'a str,
        ldtk_table: Option<&Path>,
        guard: Guard,
    ) -> Result<Writer<'a>> {
        let is_data = count.is_some() && self.drawing.is_none();
        let unnamed = if is_data { Format::Json } else { Format::Svg };
        let is_painted = self.ldtk.is_some();
        let format =
            self.output.format_or(self.format, if is_painted { Format::Ldtk } else { unnamed })?;
        ensure!(
            is_painted || format != Format::Ldtk,
            "that format adds to a project; give one with --ldtk"
        );
        ensure!(
            !is_painted || matches!(format, Format::Ldtk | Format::Png),
            "--ldtk writes a project or a picture; use --format ldtk or png"
        );
        ensure!(
            !is_painted || count <= Some(MOST_PICTURES),
            "--ldtk paints at most {MOST_PICTURES} seeds at once; lower --count"
        );
        let is_several = count > Some(1) && !is_painted;
        ensure!(
            !is_several || format.is_one_line() || format.is_picture(),
            "--count writes one line of JSON for each seed, or draws them side by side; \
             use --format json, scene, svg or png"
        );
        ensure!(
            count <= Some(MOST_PICTURES) || !format.is_picture(),
            "one picture holds at most {MOST_PICTURES} seeds; lower --count, or use --format json"
        );
        let is_printed = format == Format::Pdf;
        let is_players_tabletop =
            (format, self.drawing) == (Format::Dd2vtt, Some(Drawing::Players));
        ensure!(
            self.drawing.is_none() || format.is_picture() || is_printed || is_players_tabletop,
            "--drawing is for pictures; use --format svg, png or pdf"
        );
        let drawing =
            self.drawing.unwrap_or(if is_printed { Drawing::Ink } else { Drawing::Diagram });
        let is_drawn = is_printed || format.is_picture() && !is_several;
        self.lettering.check(is_drawn.then_some(drawing), is_printed)?;
        ensure!(
            self.tile_size.is_none() || format.has_tiles() || is_painted,
            "--tile-size is for tiles; use a format that has them, such as ascii or tmj"
        );
        let sheet = (is_several && format.is_picture()).then(ContactSheet::new);
        Ok(Writer {
            format,
            options: self,
            drawing,
            seed,
            sheet,
            canvas: self.ldtk.as_deref().map(|it| Canvas::new(it, ldtk_table)).transpose()?,
            count: 0,
            batch: Batch::new(guard),
        })
    }
}

impl Writer<'_> {
    pub(crate) fn write(
        &mut self,
        seed: u64,
        dungeon: &Dungeon,
        sink: &mut Sink<'_>,
    ) -> Result<()> {
        let (drawing, lettering) = (self.drawing, &self.options.lettering);
        let picture = || Picture::of(dungeon, drawing);
        self.count += 1;
        if let Some(sheet) = &mut self.sheet {
            // Players could make the whole floor from its seed.
            let caption = match drawing {
                Drawing::Players => format!("Map {}", self.count),
                _ => format!("Seed {seed}"),
            };
            return picture()?.add_to(sheet, caption);
        }
        if let Some(canvas) = &mut self.canvas {
            return canvas.add(dungeon, self.options.tile_size);
        }
        match self.format {
            Format::Ldtk => Ok(()),
            Format::Svg | Format::Png => {
                self.picture(lettering.on(picture()?, drawing, self.seed), sink)
            }
            Format::Pdf => sink.pdf(&lettering.pages(lettering.on(picture()?, drawing, self.seed))),
            Format::Json => match dungeon {
                Dungeon::Floor(floor) => sink.json(floor),
                Dungeon::Campaign(campaign) => sink.json(campaign),
            },
            Format::Scene => match dungeon {
                Dungeon::Floor(floor) => sink.json(&self.scene(floor)?),
                Dungeon::Campaign(campaign) => campaign
                    .scenes_of(self.options.tile_size)?
                    .try_for_each(|scene| sink.json(&scene)),
            },
            Format::Level => sink.json(&match dungeon {
                Dungeon::Floor(floor) => floor.level().to_file(),
                Dungeon::Campaign(campaign) => campaign.level().to_file(),
            }),
            Format::Dot => sink.line(match dungeon {
                Dungeon::Floor(floor) => floor.to_dot(),
                Dungeon::Campaign(campaign) => campaign.graph().to_dot().to_string(),
            }),
            Format::Ascii => sink.line(self.ascii(dungeon)?.trim_end()),
            Format::Tmx | Format::Tmj | Format::Dd2vtt => {
                let Export { output, tile_size, .. } = self.options;
                let files = FloorFiles::new(dungeon, output.destination(), sink, &mut self.batch)?;
                match self.format {
                    Format::Dd2vtt => tabletop::write(dungeon, drawing == Drawing::Players, files),
                    format => tiled::write(dungeon, *tile_size, format == Format::Tmj, files),
                }
            }
        }
    }

    /// Writes what had to wait for the last dungeon.
    pub(crate) fn finish(&mut self, sink: &mut Sink<'_>) -> Result<()> {
        if let Some(canvas) = self.canvas.as_ref().filter(|it| !it.is_empty()) {
            return match self.format {
                Format::Png => canvas.write_png(sink),
                _ => canvas.write_project(self.options.output.destination(), sink, &mut self.batch),
            };
        }
        match &self.sheet {
            Some(sheet) if !sheet.is_empty() => self.picture(sheet, sink),
            _ => Ok(()),
        }
    }

    /// Puts the other files in place, once the output is.
    pub(crate) fn commit(self) -> Result<()> {
        self.batch.commit()
    }

    fn picture(&self, svg: impl Display, sink: &mut Sink<'_>) -> Result<()> {
        if self.format == Format::Png { sink.png(svg) } else { sink.line(svg) }
    }

    fn ascii(&self, dungeon: &Dungeon) -> Result<String> {
        let mut text = String::new();
        for (index, floor) in dungeon.floors().iter().enumerate() {
            if let Some(name) = dungeon.floor_name(index) {
                text += &format!("{name}\n");
            }
            text += &format!("{}\n", self.tiles(floor)?);
        }
        Ok(text)
    }

    fn tiles(&self, floor: &Floor) -> Result<Tiles> {
        Ok(self.options.tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?)
    }

    fn scene(&self, floor: &Floor) -> Result<Scene> {
        Ok(self.options.tile_size.map_or_else(|| floor.scene(), |size| floor.scene_of(size))?)
    }
}
