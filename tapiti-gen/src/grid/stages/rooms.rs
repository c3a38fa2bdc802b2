//! Fits a room of its class into each block.

use alloc::vec::Vec;

use tapiti_geom::{Alphabet, Bounds, Direction, Fit, IVec2, Shape, ShapeClass};

use super::scaffold::{Block, Scaffold};
use crate::grid::routing::Site;
use crate::grid::settings::Settings;
use crate::model::RoomId;
use crate::random::{Seed, Stream};

/// How much of each side of its block a room takes, in per cent.
#[derive(Clone, Copy)]
pub(crate) struct Fill {
    pub(crate) least: i32,
    pub(crate) most: i32,
}

const RECTANGLE: Fill = Fill { least: 60, most: 100 };
const HALL: Fill = Fill { least: 76, most: 100 };
const DISC: Fill = Fill { least: 70, most: 100 };
/// These shapes leave much of their frame empty as it is.
const SHAPED: Fill = Fill { least: 84, most: 100 };
/// Four points that reached the corners of the block would leave corridors no space to turn.
const SALTIRE: Fill = Fill { least: 72, most: 80 };
/// A room longer than this, in tenths of its width, reads as a corridor.
const LONGEST_TENTHS: i32 = 24;

pub(crate) fn fit_rooms(
    scaffold: &Scaffold,
    classes: &[ShapeClass],
    settings: &Settings,
    seed: Seed,
) -> Option<Vec<Site>> {
    let mut sites = Vec::with_capacity(classes.len() + scaffold.spare.len());
    for (key, (block, &class)) in (0..).zip(scaffold.blocks.iter().zip(classes)) {
        let fill = match class {
            ShapeClass::Rect if block.cell_count() == 1 => RECTANGLE,
            ShapeClass::Rect => HALL,
            ShapeClass::Disc if block.cell_count() == 1 => DISC,
            _ => SHAPED,
        };
        sites.push(match scaffold.hub == Some(RoomId(key)) {
            true => Site::new(
                Shape::fit(class, block.frame, settings.upright(), &settings.gauge)?,
                *block,
                settings,
            ),
            false => fit_room(block, class, fill, settings, seed.key(key.into()).stream())?,
        });
    }
    Some(sites)
}

pub(crate) fn fit_room(
    block: &Block,
    class: ShapeClass,
    fill: Fill,
    settings: &Settings,
    mut stream: Stream,
) -> Option<Site> {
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
    let tries = [(frame, fit), (frame, settings.upright()), (block.frame, settings.upright())];
    let shape = tries
        .into_iter()
        .find_map(|(frame, fit)| Shape::fit(class, frame, fit, &settings.gauge))?;
    Some(Site::new(shape, *block, settings))
}

fn draw_fit(block: &Block, class: ShapeClass, settings: &Settings, stream: &mut Stream) -> Fit {
    let params = &settings.params;
    let has_diagonals = params.doors.directions == Alphabet::Eight;
    let slant_percent = match class {
        _ if !(params.scaffold.rotate_rooms && has_diagonals) || block.is_long() => 0,
        ShapeClass::Rect => 20,
        ShapeClass::L if block.cell_count() > 1 => 30,
        ShapeClass::L | ShapeClass::Oct => 0,
        ShapeClass::Star => 30,
        _ => 50,
    };
    let quarters = if matches!(class, ShapeClass::L | ShapeClass::Disc) { 4 } else { 1 };
    let eighths = 2 * stream.below(quarters) as i32 + i32::from(stream.percent(slant_percent));
    let mut fit = settings.upright();
    fit.rotation = Direction::East.turned(eighths);
    fit.aspect = stream.between(42, 58) as u8;
    fit.notch = [stream.between(36, 54) as u8, stream.between(36, 54) as u8];
    fit.star_points = if has_diagonals && stream.percent(60) { 8 } else { 4 };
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
