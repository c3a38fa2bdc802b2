//! The players' drawing with its walls and doors, for virtual tabletops.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use tapiti_floor::{Floor, ViewError};
use tapiti_geom::UVec2;
use tapiti_geom::glam::Vec2;

use super::paint;
use super::pen::{PAPER, STYLE, UNITS};
use super::plan::Plan;
use super::subject::Subject;
use crate::layout::open_document;
use crate::page::Page;

/// What a virtual tabletop needs: a picture, and the lines on it that stop sight and movement.
///
/// It shows what the [players' drawing](super::Ink::players) does. Positions are in squares of the
/// picture's grid, from its top left, with y down.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let map = floor.battle_map()?;
/// assert!(map.walls().flatten().all(|point| point.cmplt(map.squares().as_vec2()).all()));
/// assert!(map.svg(70).to_string().contains(&format!("width=\"{}\"", 70 * map.squares().x)));
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub struct BattleMap(Plan);

impl BattleMap {
    /// The players' drawing of a floor, with the walls and the doors that the drawing shows.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn new(floor: &Floor) -> Result<Self, ViewError> {
        Ok(Self(Plan::new(&Subject::new(Page::plain(floor))?, true)))
    }

    /// The number of columns and of rows.
    pub fn squares(&self) -> UVec2 {
        self.0.size.as_uvec2()
    }

    /// Closed lines: the last point of each leads back to the first. Doorways are open.
    pub fn walls(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.0.walls.iter().map(|ring| ring.iter().map(|&point| point - self.0.origin).collect())
    }

    /// Each door, from one wall to the other.
    pub fn doors(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let shut = self.0.doors.iter().filter(|door| door.is_shut());
        shut.map(|door| door.posts().map(|post| post - self.0.origin))
    }

    /// The picture as an SVG document, with each square so many pixels wide.
    pub fn svg(&self, pixels_per_square: u32) -> impl Display {
        Picture(&self.0, pixels_per_square)
    }
}

impl fmt::Debug for BattleMap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("BattleMap")
            .field("squares", &self.squares())
            .finish_non_exhaustive()
    }
}

struct Picture<'a>(&'a Plan, u32);

impl Display for Picture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(plan, pixels_per_square) = *self;
        open_document(
            out,
            [UNITS, pixels_per_square as f32].map(|it| plan.size * it),
            "Map",
            PAPER,
        )?;
        let Vec2 { x, y } = -plan.origin * UNITS;
        writeln!(out, r#"<g {STYLE} transform="translate({x} {y})">"#)?;
        paint::map(out, plan)?;
        writeln!(out, "</g></svg>")
    }
}
