//! A drawing with its walls and doors, for virtual tabletops.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use tapiti_floor::{Floor, ViewError};
use tapiti_geom::UVec2;
use tapiti_geom::glam::Vec2;

use super::occluders::Occluders;
use super::paint;
use super::pen::{PAPER, STYLE, UNITS};
use super::plan::Plan;
use super::subject::Subject;
use super::visibility::Audience;
use crate::document::open_document;
use crate::page::Page;

/// What a virtual tabletop needs: a picture, and the lines on it that stop sight and movement.
///
/// It is the whole floor, for a game master. Players see what the tabletop lights of the picture, so
/// that has no numbers or items, and shows each [secret door](Self::secret_doors) as wall. Positions
/// are in squares of the picture's grid, from its top left, with y down.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let map = floor.battle_map()?;
/// assert!(map.walls().flatten().all(|point| point.cmplt(map.squares().as_vec2()).all()));
/// assert!(map.svg(70).to_string().contains(&format!("width=\"{}\"", 70 * map.squares().x)));
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub struct BattleMap<'a> {
    subject: Subject<'a>,
    picture: Plan,
    occluders: Occluders,
}

impl<'a> BattleMap<'a> {
    /// The most segments that every importer takes. Lines leave the picture's by up to a third of a
    /// square to keep within it, which is enough for all but the largest floors.
    pub const MOST_SEGMENTS: usize = 4999;

    /// A drawing of the whole floor, with its walls, pillars and doors.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn new(floor: &'a Floor) -> Result<Self, ViewError> {
        Self::of_page(Page::plain(floor))
    }

    /// The same for a floor with marks.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn of_page(page: Page<'a>) -> Result<Self, ViewError> {
        Ok(Self::drawn(Subject::new(page)?, Audience::Tabletop))
    }

    fn drawn(subject: Subject<'a>, audience: Audience) -> Self {
        let picture = Plan::new(&subject, audience);
        let occluders = Occluders::new(&subject, &picture).within(Self::MOST_SEGMENTS);
        Self { subject, picture, occluders }
    }

    /// Whether to leave out all that lies behind secret doors, as the
    /// [players' drawing](super::Ink::players) does. That is not the default.
    #[must_use]
    pub fn players(self, is_for_players: bool) -> Self {
        Self::drawn(
            self.subject,
            if is_for_players { Audience::Players } else { Audience::Tabletop },
        )
    }

    /// The number of columns and of rows.
    pub fn squares(&self) -> UVec2 {
        self.picture.size.as_uvec2()
    }

    /// Closed lines: the last point of each leads back to the first. Doorways are open.
    pub fn walls(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.occluders.walls.iter().cloned()
    }

    /// A closed line around each pillar, and each other thing in a room that stops sight and can
    /// never be passed. Tabletops let nobody through such a line, so fog has none.
    pub fn pillars(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.occluders.pillars.iter().cloned()
    }

    /// Each door, from one wall to the other. The secret ones come last.
    pub fn doors(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.occluders.doors.iter().copied().chain(self.secret_doors())
    }

    /// The doors that the picture shows as wall: one at each end of a secret passage.
    pub fn secret_doors(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.occluders.secret_doors.iter().copied()
    }

    /// How many straight pieces its walls, pillars and doors have together.
    pub fn segments(&self) -> usize {
        self.occluders.segments()
    }

    /// The picture as an SVG document, with each square so many pixels wide.
    pub fn svg(&self, pixels_per_square: u32) -> impl Display {
        Picture(&self.picture, pixels_per_square)
    }
}

impl fmt::Debug for BattleMap<'_> {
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
