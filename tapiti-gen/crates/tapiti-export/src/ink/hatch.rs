//! The hatching of the rock around a floor.
//!
//! The rock is divided into uneven cells, each with a few strokes in a direction of its own. The
//! cells repeat, so one small pattern holds them all, and the drawing needs only the line around
//! those that are near a wall.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;

use super::lines;
use super::pen::{UNITS, noise, open, scatter};
use super::trace::{self, TileSet, tile_within};
use crate::meaning::neighborhood;

/// How many squares a cell is wide.
const CELL: f32 = 0.75;
/// After how many cells the pattern repeats: too many for the eye to notice in a narrow band.
const PERIOD: i32 = 8;

/// The top left corner of a cell, in squares.
fn corner(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + scatter(cell.rem_euclid(IVec2::splat(PERIOD)), 10) * 0.3) * CELL
}

/// The rings around the cells that are near a wall, but for those on the floor.
pub(super) fn band(walls: &[Vec<Vec2>], is_floor: impl Fn(Vec2) -> bool) -> Vec<Vec<Vec2>> {
    /// From a wall to the middle of a cell, in cells.
    const REACH: f32 = 1.75;
    let mut cells = TileSet::new();
    for [from, to] in walls.iter().flat_map(|ring| lines::edges(ring)) {
        let steps = (1.5 * from.distance(to)) as u32 + 1;
        for step in 0..steps {
            let point = (from + (to - from) * step as f32 / steps as f32) / CELL;
            let near = neighborhood(point.floor().as_ivec2(), 2);
            let is_reached = |cell: &IVec2| {
                (cell.as_vec2() + 0.5).distance(point) < REACH + 0.25 * noise(*cell, 12)
            };
            cells.extend(near.filter(is_reached).map(<[i32; 2]>::from));
        }
    }
    let mut rings = trace::around(&cells);
    // The floor will cover those holes in the band that lie on it.
    rings.retain(|ring| !is_floor((tile_within(ring[1], ring[0]).as_vec2() + 0.5) * CELL));
    rings.iter().map(|ring| ring.iter().copied().map(corner).collect()).collect()
}

/// Defines `ink-hatch`, which is the same in every drawing, so that several may share a page.
pub(super) fn pattern(out: &mut impl Write) -> fmt::Result {
    let mut strokes = Vec::new();
    // The cells around the rim reach into it.
    for cell in (-1..=PERIOD).flat_map(|y| (-1..=PERIOD).map(move |x| IVec2::new(x, y))) {
        let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|it| corner(cell + it));
        let own = cell.rem_euclid(IVec2::splat(PERIOD));
        // Neighbours lean opposite ways, so that no two run together.
        let lean =
            if own.element_sum() % 2 == 0 { Vec2::new(1.0, 0.6) } else { Vec2::new(-0.6, 1.0) };
        let along = (lean + lean.perp() * 0.8 * noise(own, 13)).normalize();
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        for offset in [-0.33, -0.11, 0.11, 0.33] {
            strokes.extend(cut(middle + along.perp() * offset * 0.85, along, corners));
        }
    }
    let side = PERIOD as f32 * CELL * UNITS;
    writeln!(
        out,
        r##"<pattern id="ink-hatch" width="{side}" height="{side}" patternUnits="userSpaceOnUse"><path d="{}" stroke="#4a423a" stroke-width="1.5" stroke-linecap="round"/></pattern>"##,
        open(&strokes)
    )
}

/// The part of a line that lies in a cell, unless it is a mere dot.
fn cut(through: Vec2, along: Vec2, corners: [Vec2; 4]) -> Option<[Vec2; 2]> {
    let (mut from, mut to) = (-1.0, 1.0);
    for (index, corner) in corners.into_iter().enumerate() {
        let inward = (corners[(index + 1) % 4] - corner).perp();
        let crossing = (corner - through).dot(inward) / along.dot(inward);
        if along.dot(inward) > 0.0 {
            from = crossing.max(from);
        } else {
            to = crossing.min(to);
        }
    }
    (to - from > 0.15).then(|| [from, to].map(|distance| through + along * distance))
}
