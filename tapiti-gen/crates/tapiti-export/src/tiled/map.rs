//! The description of a map, from which both of Tiled's formats are written.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::OrdMap;
use tapiti_geom::UVec2;
use tapiti_rooms::art::{Figure, Layer, Object, Property, Stamp, Tileset};

use super::objects::{is_solid, make_passable};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Map {
    /// In tiles.
    pub(super) size: UVec2,
    pub(super) tile_size: u32,
    pub(super) properties: Vec<Property>,
    /// Ours, then the artists'.
    pub(super) tilesets: Vec<Tileset>,
    /// From the bottom up.
    pub(super) layers: Vec<(Layer, Body)>,
    /// Objects have the ids from 1 to this.
    pub(super) object_count: u32,
    /// Each path of an artist's file, as the map's folder must spell it, where that differs.
    pub(super) paths: OrdMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Body {
    /// The number of a tile of ours, or 0, for each tile in reading order. A byte is enough.
    Own(Vec<u8>),
    /// By position in reading order. Each stamp is of one of the map's tilesets.
    Drawn(OrdMap<usize, Stamp>),
    Objects(Vec<Object>),
}

impl Map {
    /// Gives objects of ours their ids and what importers need, and turns the floor's pixels into
    /// the map's.
    pub(super) fn numbered(&mut self, mut objects: Vec<Object>, scale: f64) -> Body {
        for object in &mut objects {
            self.object_count += 1;
            object.id = self.object_count;
            // Godot's importer drops classes, and two of its nodes cannot share a name.
            if object.name.is_empty() {
                object.name = format!("{} {}", object.class, object.id);
            }
            if !is_solid(object) {
                make_passable(object);
            }
            let points = match &mut object.form {
                Figure::Polygon(points) | Figure::Polyline(points) => points.as_mut_slice(),
                _ => &mut [],
            };
            let lengths = points.iter_mut().chain([&mut object.position, &mut object.size]);
            lengths.flatten().for_each(|length| *length *= scale);
        }
        Body::Objects(objects)
    }

    /// The number of each tileset's first tile, counted through all of them from 1.
    pub(super) fn first_numbers(&self) -> Vec<u32> {
        let mut next = 1_u32;
        let first = |tileset: &Tileset| {
            // A collection of pictures may have gaps between its ids.
            let last = tileset.tiles.last().map_or(0, |tile| tile.id.saturating_add(1));
            let first = next;
            next = first.saturating_add(tileset.count.max(last));
            first
        };
        self.tilesets.iter().map(first).collect()
    }

    /// Writes a tile layer's numbers with commas between them, and `row_end` after each row.
    pub(super) fn write_tiles(
        &self,
        out: &mut impl Write,
        body: &Body,
        row_end: &str,
    ) -> fmt::Result {
        let (firsts, width) = (self.first_numbers(), self.size.x as usize);
        let mut row = String::new();
        for y in 0..self.size.y as usize {
            row.clear();
            for index in y * width..(y + 1) * width {
                let number = match body {
                    Body::Own(numbers) => numbers[index].into(),
                    Body::Drawn(stamps) => stamps.get(&index).map_or(0, |&it| number(&firsts, it)),
                    Body::Objects(_) => 0,
                };
                write!(row, "{number},")?;
            }
            if y + 1 == self.size.y as usize {
                row.pop();
            }
            write!(out, "{row}{row_end}")?;
        }
        Ok(())
    }
}

/// A stamp as one number, given the map's [`first_numbers`](Map::first_numbers).
pub(super) fn number(firsts: &[u32], Stamp(tileset, id, flips): Stamp) -> u32 {
    let first = firsts.get(usize::from(tileset));
    first.map_or(0, |first| first.saturating_add(id) | u32::from(flips) << 29)
}
