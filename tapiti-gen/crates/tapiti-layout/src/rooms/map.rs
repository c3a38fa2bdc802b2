//! Reads a room's map, and finds what is wrong with it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use tapiti_geom::IVec2;

use super::error::RoomError;
use super::mask::Mask;
use super::stencil::{Sign, Stencil};
use super::template::Template;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const CORNERS: [IVec2; 4] = [IVec2::ONE, IVec2::new(-1, 1), IVec2::NEG_ONE, IVec2::new(1, -1)];

fn built_in(sign: char) -> Option<Sign> {
    match sign {
        ' ' => Some(Sign::Outside),
        '#' => Some(Sign::Wall),
        '+' => Some(Sign::Site),
        '.' => Some(Sign::Floor),
        'o' => Some(Sign::Obstacle),
        _ => None,
    }
}

/// Whether a legend may not have this sign.
pub(super) fn is_reserved(sign: char) -> bool {
    built_in(sign).is_some() || sign.is_whitespace()
}

/// A room's signs, with a sign on each of the four rims.
pub(super) struct Map<'a> {
    room: &'a Template,
    size: IVec2,
    /// Row by row.
    signs: Vec<Sign>,
    markers: Vec<(String, IVec2)>,
    /// How many characters were taken off the start of each line.
    indentation: usize,
}

impl<'a> Map<'a> {
    pub(super) fn read(room: &'a Template, max_side: usize) -> Result<Self, RoomError> {
        let lines =
            room.map.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
        let lines: Vec<_> = lines.take(max_side + 1).collect();
        let indentation = shared_indentation(&lines);
        let rows = lines.iter().map(|line| line.get(indentation..).unwrap_or_default());
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        if width.max(lines.len()) > max_side {
            let fault = format!("its map is more than {max_side} tiles across; split it in two");
            return Err(RoomError::of_room(&room.name, fault));
        }
        let (size, signs) = (IVec2::new(width as i32, lines.len() as i32), vec![]);
        let mut map = Self { room, size, signs, markers: vec![], indentation };
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..size.x).zip(row.chars().chain(core::iter::repeat(' '))) {
                map.push(IVec2::new(x, y), sign)?;
            }
        }
        Ok(map)
    }

    fn push(&mut self, tile: IVec2, sign: char) -> Result<(), RoomError> {
        if let Some(marker) = self.room.legend.get(&sign) {
            self.markers.push((marker.clone(), tile));
            self.signs.push(Sign::Floor);
        } else if let Some(sign) = built_in(sign) {
            self.signs.push(sign);
        } else if sign == '\t' {
            return Err(self.fault(tile, "a tab has no certain width; use spaces"));
        } else {
            let fault = format!("{sign:?} is not in the legend, nor one of `#`, `.`, `o` and `+`");
            return Err(self.fault(tile, fault));
        }
        Ok(())
    }

    pub(super) fn size(&self) -> IVec2 {
        self.size
    }

    pub(super) fn into_markers(self) -> Vec<(String, IVec2)> {
        self.markers
    }

    /// The room prepared for layout, if it is closed, in one piece, and has no idle door site.
    pub(super) fn stencil(&self, door_width: i32) -> Result<Stencil, RoomError> {
        self.check_walls()?;
        self.check_one_piece()?;
        let Template { turn, mirror, .. } = *self.room;
        let stencil = Stencil::new(self.size, |tile| self.sign(tile), door_width, turn, mirror);
        let mut in_doors = Mask::new(self.size);
        for run in &stencil.facings()[0].runs {
            for site in run.sites() {
                (0..door_width).for_each(|i| in_doors.insert(site + run.out.perp().abs() * i));
            }
        }
        let Some(idle) = self.find(|tile, sign| sign == Sign::Site && !in_doors.contains(tile))
        else {
            return Ok(stencil);
        };
        let needs = match door_width {
            1 => "it needs floor behind it".into(),
            _ => format!("a door needs {door_width} of them in a row, with floor behind each"),
        };
        Err(self.fault(idle, format!("this `+` leads nowhere; {needs} and the outside before it")))
    }

    fn check_walls(&self) -> Result<(), RoomError> {
        let is_exposed = |tile| SIDES.iter().any(|&side| self.sign(tile + side) == Sign::Outside);
        match self.find(|tile, sign| is_open(sign) && is_exposed(tile)) {
            Some(gap) => {
                Err(self.fault(gap, "there is a gap in the wall here; close it with `#` or `+`"))
            }
            None => Ok(()),
        }
    }

    fn check_one_piece(&self) -> Result<(), RoomError> {
        let Some(first) = self.find(|_, sign| sign == Sign::Floor) else {
            return Err(RoomError::of_room(
                &self.room.name,
                "its map has no floor; draw that with `.`",
            ));
        };
        let around = [SIDES, CORNERS].concat();
        let stray = |steps: &[IVec2], belongs: fn(Sign) -> bool, fault: &str| {
            let reached = self.flood(first, steps, belongs);
            let stray = self.find(|tile, sign| belongs(sign) && !reached.contains(tile));
            stray.map_or(Ok(()), |tile| Err(self.fault(tile, fault)))
        };
        let cut_off = "the floor is in two pieces; open a way from here to the rest";
        stray(&SIDES, |sign| sign == Sign::Floor, cut_off)?;
        stray(&SIDES, is_open, "this obstacle is walled off from the floor; make it `#`")?;
        stray(
            &around,
            |sign| sign != Sign::Outside,
            "this wall stands apart from the room; remove it",
        )
    }

    fn flood(&self, start: IVec2, steps: &[IVec2], belongs: fn(Sign) -> bool) -> Mask {
        let (mut reached, mut stack) = (Mask::new(self.size), vec![start]);
        while let Some(tile) = stack.pop() {
            if belongs(self.sign(tile)) && !reached.contains(tile) {
                reached.insert(tile);
                stack.extend(steps.iter().map(|&step| tile + step));
            }
        }
        reached
    }

    fn sign(&self, tile: IVec2) -> Sign {
        let is_inside = tile.as_uvec2().cmplt(self.size.as_uvec2()).all();
        if is_inside { self.signs[(tile.y * self.size.x + tile.x) as usize] } else { Sign::Outside }
    }

    /// The first such tile in reading order.
    fn find(&self, is_wanted: impl Fn(IVec2, Sign) -> bool) -> Option<IVec2> {
        let mut tiles =
            (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| IVec2::new(x, y)));
        tiles.find(|&tile| is_wanted(tile, self.sign(tile)))
    }

    fn fault(&self, tile: IVec2, fault: impl Display) -> RoomError {
        let (line, column) = (tile.y as usize + 1, self.indentation + tile.x as usize + 1);
        RoomError::of_room(&self.room.name, fault).at(line, column)
    }
}

fn is_open(sign: Sign) -> bool {
    matches!(sign, Sign::Floor | Sign::Obstacle)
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
