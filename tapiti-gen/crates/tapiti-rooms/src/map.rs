//! Reads the text of a room's map as a grid of cells.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use tapiti_core::{OrdMap, Terrain};
use tapiti_geom::{Alphabet, IVec2, neighbours};

use crate::RoomSet;
use crate::cell::Cell;
use crate::error::RoomFault;
use crate::legend::Meaning;
use crate::mask::Mask;
use crate::template::Template;

pub(crate) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// A room's lines, less what makes no difference.
pub(crate) struct Text<'a> {
    room: &'a Template,
    rows: Vec<&'a str>,
    /// How many characters were taken off the start of each line.
    indentation: usize,
}

impl<'a> Text<'a> {
    pub(crate) fn of(room: &'a Template) -> Self {
        // Spaces are kept where the legend makes something of them.
        let has_spaces = room.legend.get(&' ').is_some_and(|it| *it != Meaning::As(' '));
        let is_blank = |sign: char| sign.is_whitespace() && !(has_spaces && sign == ' ');
        let lines =
            room.map.trim_end_matches(is_blank).lines().map(|it| it.trim_end_matches(is_blank));
        let lines =
            Vec::from_iter(lines.skip_while(|it| it.is_empty()).take(RoomSet::MAX_SIDE + 1));
        let indentation = if has_spaces { 0 } else { shared_indentation(&lines) };
        let rows = lines.iter().map(|line| line.get(indentation..).unwrap_or_default()).collect();
        Self { room, rows, indentation }
    }

    /// The tile of its first sign, which leaves space for a wall that is added.
    pub(crate) fn corner(&self) -> IVec2 {
        IVec2::splat(self.room.enclose.into())
    }

    /// With that wall. A side that passes the limit does so by little.
    pub(crate) fn size(&self) -> IVec2 {
        let widths = self.rows.iter().map(|row| row.chars().take(RoomSet::MAX_SIDE + 1).count());
        IVec2::new(widths.max().unwrap_or(0) as i32, self.rows.len() as i32) + 2 * self.corner()
    }

    /// Each tile with its sign, in reading order. Short lines are filled with spaces.
    pub(crate) fn signs(&self) -> impl Iterator<Item = (IVec2, char)> {
        let (corner, width) = (self.corner(), self.size().x - 2 * self.corner().x);
        (0..).zip(&self.rows).flat_map(move |(y, row)| {
            let signs = row.chars().chain(core::iter::repeat(' '));
            (0..width).zip(signs).map(move |(x, sign)| (corner + IVec2::new(x, y), sign))
        })
    }

    pub(crate) fn fault(&self, tile: IVec2, fault: impl Display) -> RoomFault {
        let IVec2 { x, y } = (tile - self.corner()).max(IVec2::ZERO);
        RoomFault::of_room(&self.room.name, fault)
            .at(y as usize + 1, self.indentation + x as usize + 1)
    }

    /// Its cells, with the wall that `enclose` adds and its inner doors. Each sign is at fault once.
    pub(crate) fn read(&self, kinds: &[Terrain]) -> Result<Map, Vec<RoomFault>> {
        let size = self.size();
        if size.max_element() as usize > RoomSet::MAX_SIDE {
            let fault =
                format!("its map is more than {} tiles across; split it in two", RoomSet::MAX_SIDE);
            return Err(vec![RoomFault::of_room(&self.room.name, fault)]);
        }
        let cells = vec![0; size.element_product() as usize];
        let mut map = Map { size, cells, palette: vec![Cell::Outside] };
        let (mut known, mut faults) = (OrdMap::new(), Vec::new());
        for (tile, sign) in self.signs() {
            let index = map.index(tile);
            map.cells[index] = *known.or_insert_with(sign, || {
                map.palette.push(Cell::of(sign, self.room, kinds).unwrap_or_else(|fault| {
                    faults.push(self.fault(tile, fault));
                    Cell::Outside
                }));
                map.palette.len() as u32 - 1
            });
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        if self.room.enclose {
            let is_beside_open =
                |tile| neighbours(tile, Alphabet::Eight).any(|it| map.cell(it).is_open());
            let gaps =
                map.tiles().filter(|&it| *map.cell(it) == Cell::Outside && is_beside_open(it));
            map.paint(&Vec::from_iter(gaps), Cell::Wall);
        }
        let inner_doors = Vec::from_iter(map.tiles().filter(|&tile| map.is_inner_door(tile)));
        map.paint(&inner_doors, Cell::Terrain(Terrain::DOOR));
        Ok(map)
    }
}

/// A room's cells, with its top left at the origin.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub(crate) size: IVec2,
    /// Positions in the palette, row by row.
    cells: Vec<u32>,
    /// A cell for each sign, after the outside.
    palette: Vec<Cell>,
}

impl Map {
    /// The tile must be in it.
    pub(crate) fn index(&self, tile: IVec2) -> usize {
        (tile.y * self.size.x + tile.x) as usize
    }

    /// A number that the tiles of one sign share.
    pub(crate) fn sign(&self, tile: IVec2) -> u32 {
        let is_inside = tile.as_uvec2().cmplt(self.size.as_uvec2()).all();
        if is_inside { self.cells[self.index(tile)] } else { 0 }
    }

    pub(crate) fn cell(&self, tile: IVec2) -> &Cell {
        &self.palette[self.sign(tile) as usize]
    }

    pub(crate) fn palette(&self) -> &[Cell] {
        &self.palette
    }

    /// In reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> + Clone + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    pub(crate) fn paint(&mut self, tiles: &[IVec2], cell: Cell) {
        self.palette.push(cell);
        for &tile in tiles {
            let index = self.index(tile);
            self.cells[index] = self.palette.len() as u32 - 1;
        }
    }

    /// Adds to `reached` what can be got to from a tile over cells that `belong`, and lists that.
    pub(crate) fn flood(
        &self,
        start: IVec2,
        steps: Alphabet,
        reached: &mut Mask,
        belongs: impl Fn(&Cell) -> bool,
    ) -> Vec<IVec2> {
        let (mut found, mut stack) = (Vec::new(), vec![start]);
        while let Some(tile) = stack.pop() {
            if !reached.contains(tile) && belongs(self.cell(tile)) {
                reached.insert(tile);
                found.push(tile);
                stack.extend(neighbours(tile, steps));
            }
        }
        found
    }

    /// The pieces of the cells that `belong`, in reading order, each from its first tile.
    pub(crate) fn pieces(
        &self,
        steps: Alphabet,
        belongs: impl Fn(&Cell) -> bool,
    ) -> Vec<Vec<IVec2>> {
        let mut reached = Mask::new(self.size);
        let mut pieces = Vec::new();
        for tile in self.tiles() {
            if !reached.contains(tile) && belongs(self.cell(tile)) {
                pieces.push(self.flood(tile, steps, &mut reached, &belongs));
            }
        }
        pieces
    }

    /// Whether it is a door site with the room on two opposite sides, and the outside on none.
    fn is_inner_door(&self, tile: IVec2) -> bool {
        let is_site = |tile| matches!(self.cell(tile), Cell::Site { .. });
        let leads_in = |step: IVec2| {
            let beyond = (1..).map(|it| tile + step * it).find(|&it| !is_site(it));
            beyond.is_some_and(|it| self.cell(it).is_open())
        };
        is_site(tile)
            && SIDES.iter().all(|&side| *self.cell(tile + side) != Cell::Outside)
            && [IVec2::X, IVec2::Y].into_iter().any(|step| leads_in(step) && leads_in(-step))
    }
}

/// How many spaces and tabs every line that is not blank starts with alike.
fn shared_indentation(lines: &[&str]) -> usize {
    let Some(first) = lines.first() else { return 0 };
    let shared = |line: &&str| {
        let pairs = line.bytes().zip(first.bytes());
        pairs.take_while(|&(own, other)| own == other && matches!(own, b' ' | b'\t')).count()
    };
    lines.iter().filter(|line| !line.is_empty()).map(shared).min().unwrap_or(0)
}
