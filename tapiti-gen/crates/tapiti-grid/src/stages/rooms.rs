//! Fits a room of its class into each block.

use alloc::vec::Vec;

use tapiti_core::{Seed, Stream};
use tapiti_floor::RoomId;
use tapiti_geom::{Alphabet, Bounds, Direction, Fit, IVec2, Shape, ShapeClass};

use super::scaffold::Scaffold;
use crate::block::Block;
use crate::settings::Settings;
use crate::site::Site;

/// How much of each side of its block a room takes, in per cent.
#[derive(Clone, Copy)]
pub(super) struct Fill {
    pub(super) least: i32,
    pub(super) most: i32,
}

/// The widest range, as size is all that sets one rectangle apart from another.
const RECTANGLE: Fill = Fill { least: 60, most: 100 };
/// A room of several cells must still read as a big one.
const HALL: Fill = Fill { least: 76, most: 100 };
/// Between the two, as a disc is already smaller than its frame.
const DISC: Fill = Fill { least: 70, most: 100 };
/// These shapes leave much of their frame empty as it is.
const SHAPED: Fill = Fill { least: 84, most: 100 };
/// Four points that reached the corners of the block would leave corridors no space to turn.
const SALTIRE: Fill = Fill { least: 72, most: 80 };
/// A room longer than this, in tenths of its width, reads as a corridor.
const LONGEST_TENTHS: i32 = 24;
/// How often a room that may be turned by 45° is, in per cent. A turned rectangle or L loses half
/// of its space, so few are; a turned disc loses none.
const TURNED_RECTANGLES: u32 = 20;
const TURNED_LS_AND_STARS: u32 = 30;
const TURNED_DISCS: u32 = 50;
/// The share of a turned room's first side in both, in per cent: near enough a square to fill its frame.
const ASPECTS: [i32; 2] = [42, 58];
/// The notch of an L, in per cent of each side: near half, so that both arms are rooms.
const NOTCHES: [i32; 2] = [36, 54];
/// Stars of eight points have doors toward more neighbours than those of four.
const EIGHT_POINTS_PERCENT: u32 = 60;

/// The scaffold with a room in each block, under the block's number. Leaf chambers come after those.
pub(super) struct Rooms {
    pub(super) scaffold: Scaffold,
    pub(super) sites: Vec<Site>,
}

impl Rooms {
    pub(super) fn first_leaf(&self) -> usize {
        self.scaffold.blocks.len()
    }
}

pub(super) fn fit_rooms(
    scaffold: Scaffold,
    classes: &[ShapeClass],
    settings: &Settings,
    seed: Seed,
) -> Option<Rooms> {
    let mut sites = Vec::with_capacity(classes.len() + scaffold.spare.len());
    for (key, (block, &class)) in (0..).zip(scaffold.blocks.iter().zip(classes)) {
        let fill = match class {
            ShapeClass::Rect if block.cell_count() == 1 => RECTANGLE,
            ShapeClass::Rect => HALL,
            ShapeClass::Disc if block.cell_count() == 1 => DISC,
            _ => SHAPED,
        };
        let shape = if scaffold.hub == Some(RoomId(key)) {
            // A hub fills its block, to have walls enough for its doors.
            Shape::fit(class, block.frame, settings.upright(), &settings.gauge)
        } else {
            fit_room(block, class, fill, settings, seed.key(key.into()).stream())
        };
        Site::add(&mut sites, shape?, *block, settings);
    }
    Some(Rooms { scaffold, sites })
}

pub(super) fn fit_room(
    block: &Block,
    class: ShapeClass,
    fill: Fill,
    settings: &Settings,
    mut stream: Stream,
) -> Option<Shape> {
    let fit = draw_fit(block, class, settings, &mut stream);
    // A turned rectangle covers only half of its frame.
    let is_diamond =
        fit.rotation.is_diagonal() && matches!(class, ShapeClass::Rect | ShapeClass::L);
    let fill = match class {
        _ if is_diamond => Fill { least: fill.most, ..fill },
        ShapeClass::Star if fit.star_points == 4 && fit.rotation.is_diagonal() => SALTIRE,
        _ => fill,
    };
    let frame = draw_frame(block, class, is_diamond, fill, settings, &mut stream);
    let shape_in = |frame, fit| Shape::fit(class, frame, fit, &settings.gauge);
    shape_in(frame, fit)
        .or_else(|| shape_in(frame, settings.upright()))
        .or_else(|| shape_in(block.frame, settings.upright()))
}

fn draw_fit(block: &Block, class: ShapeClass, settings: &Settings, stream: &mut Stream) -> Fit {
    let params = &settings.params;
    let has_diagonals = params.doors.directions == Alphabet::Eight;
    let slant_percent = match class {
        _ if !(params.scaffold.rotate_rooms && has_diagonals) || block.is_long() => 0,
        ShapeClass::Rect => TURNED_RECTANGLES,
        ShapeClass::L if block.cell_count() > 1 => TURNED_LS_AND_STARS,
        ShapeClass::L | ShapeClass::Oct => 0,
        ShapeClass::Star => TURNED_LS_AND_STARS,
        _ => TURNED_DISCS,
    };
    let quarters = if matches!(class, ShapeClass::L | ShapeClass::Disc) { 4 } else { 1 };
    let eighths = 2 * stream.below(quarters) as i32 + i32::from(stream.percent(slant_percent));
    let mut fit = settings.upright();
    fit.rotation = Direction::East.turned(eighths);
    fit.aspect = stream.between(ASPECTS[0], ASPECTS[1]) as u8;
    fit.notch = [(); 2].map(|()| stream.between(NOTCHES[0], NOTCHES[1]) as u8);
    fit.star_points = if has_diagonals && stream.percent(EIGHT_POINTS_PERCENT) { 8 } else { 4 };
    fit
}

fn draw_frame(
    block: &Block,
    class: ShapeClass,
    is_diamond: bool,
    fill: Fill,
    settings: &Settings,
    stream: &mut Stream,
) -> Bounds {
    let (space, grain) = (block.frame.size().as_ivec2(), settings.grain());
    let percent = [(); 2].map(|()| stream.between(fill.least, fill.most));
    if is_diamond || !matches!(class, ShapeClass::Rect | ShapeClass::L) {
        // These have few doors, which line up along a row or column only if the room is centred.
        let half = IVec2::splat(space.min_element() * percent[0] / 200);
        return Bounds::new(block.frame.center() - half, block.frame.center() + half);
    }
    let smallest = IVec2::splat(settings.least_side.min(3 * settings.gauge.width() as i32));
    let size = (space * IVec2::from(percent) / 100 + grain / 2) / grain * grain;
    let size = size.max((smallest + grain - 1) / grain * grain).min(space);
    let size =
        size.min(IVec2::splat((size.min_element() * LONGEST_TENTHS / 10 / grain).max(1) * grain));
    let offset = ((space - size) / grain).to_array().map(|play| stream.between(0, play));
    let min = block.frame.min() + IVec2::from(offset) * grain;
    Bounds::new(min, min + size)
}
