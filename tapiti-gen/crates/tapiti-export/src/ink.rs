//! Floors drawn in ink, as a game master would draw them.
//!
//! A drawing is made in three steps: `visibility` says what is shown, `plan` finds all its shapes in
//! squares of the grid, and `paint` and `key` write them as SVG. For a tabletop, `occluders` takes
//! from a plan the lines that stop sight.

mod battle_map;
mod contour;
mod doors;
mod hatch;
mod key;
mod key_text;
mod lines;
mod occluders;
mod paint;
mod pen;
mod plan;
mod signs;
mod subject;
mod terrain;
mod trace;
mod visibility;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_floor::{Floor, ViewError};
use tapiti_geom::glam::Vec2;

pub use self::battle_map::BattleMap;
use self::key::Key;
pub use self::key_text::{KeyText, RoomNote, Symbol};
use self::pen::{INK, PAPER, STYLE, UNITS};
use self::plan::Plan;
use self::subject::Subject;
use self::visibility::Audience;
use super::document::{Rows, open_document};
use crate::page::Page;

/// Those of the background and of the lettering.
pub(super) const COLORS: [&str; 2] = [PAPER, INK];

/// How many screen pixels a square is wide: the least at which hatching is still lines.
const SQUARE: f32 = 16.0;

/// A floor or a campaign drawn in ink, which displays as an SVG document.
///
/// It has walls in hatched rock, a faint grid whose squares are as wide as a corridor, terrain, doors
/// by their kind, and numbered rooms with a key. Rooms with the tag `cavern` are drawn as natural
/// rock, and all others as masonry. How it looks, and its bytes, may change between releases.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let ink = floor.ink()?.title("The Drowned Abbey");
/// let (for_the_master, for_the_table) = (ink.to_string(), ink.players(true).to_string());
/// assert!(for_the_table.len() < for_the_master.len());
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a picture does nothing until it is displayed"]
pub struct Ink<'a> {
    /// Never empty.
    subjects: Vec<Subject<'a>>,
    title: Option<String>,
    seed: u64,
    has_key: bool,
    audience: Audience,
    is_backdrop: bool,
}

impl<'a> Ink<'a> {
    /// A drawing of a floor.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn new(floor: &'a Floor) -> Result<Self, ViewError> {
        Self::of_pages(Page::plain(floor), [], floor.seed())
    }

    /// A drawing of floors side by side, each with its own key, that were made from this seed.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn of_pages(
        first: Page<'a>,
        rest: impl IntoIterator<Item = Page<'a>>,
        seed: u64,
    ) -> Result<Self, ViewError> {
        let subjects =
            [first].into_iter().chain(rest).map(Subject::new).collect::<Result<_, _>>()?;
        Ok(Self {
            subjects,
            title: None,
            seed,
            has_key: true,
            audience: Audience::GameMaster,
            is_backdrop: false,
        })
    }

    /// Sets the line above the map, which stays text whatever is in it. The default gives the seed,
    /// but not to players, who could make the whole floor from it.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Whether to show the title and the key. They are shown by default.
    pub fn key(self, has_key: bool) -> Self {
        Self { has_key, ..self }
    }

    /// Whether to draw the players' version, which is not the default.
    ///
    /// It has no numbers, items, markers or key, and does not tell what opens a door. A secret door
    /// is wall, and whatever cannot be reached without one is rock.
    pub fn players(self, is_for_players: bool) -> Self {
        let audience = if is_for_players { Audience::Players } else { Audience::GameMaster };
        Self { audience, ..self }
    }

    /// Whether to leave out locks, items, markers, roles and numbers, for a game that draws its own as
    /// they change. They are shown by default.
    pub fn backdrop(self, is_backdrop: bool) -> Self {
        Self { is_backdrop, ..self }
    }

    /// Where the picture's top left and bottom right corners lie in the floor's pixels, so that you can
    /// draw over it. For a campaign, they are those of its first floor.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let [top_left, bottom_right] = floor.ink()?.key(false).frame();
    /// let start = floor.room(floor.start()).unwrap().center().as_vec2();
    /// let share_of_the_picture = (start - top_left) / (bottom_right - top_left);
    /// assert!(share_of_the_picture.min_element() > 0.0 && share_of_the_picture.max_element() < 1.0);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn frame(&self) -> [Vec2; 2] {
        let (panes, rows) = self.panes();
        let (origin, scale) = (panes[0].origin(), self.subjects[0].square() / SQUARE);
        [-origin * scale, (rows.size.round() - origin) * scale]
    }

    /// What its key says, for a page that sets that as text beside the map. For a campaign, it is
    /// that of its first floor. The players' version has none.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let key = floor.ink()?.key_text();
    /// assert_eq!((key.rooms[0].number, key.rooms[0].room), (1, floor.start()));
    /// assert!(key.symbols.iter().any(|symbol| symbol.meaning == "stairs"));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn key_text(&self) -> KeyText {
        if self.audience != Audience::GameMaster {
            return KeyText::default();
        }
        KeyText::new(&self.subjects[0], &Plan::new(&self.subjects[0], self.audience))
    }

    fn shown_title(&self) -> Option<String> {
        let of_seed =
            || (self.audience == Audience::GameMaster).then(|| format!("Seed {}", self.seed));
        self.title.clone().or_else(of_seed)
    }

    /// A pane for each floor, and how they lie.
    fn panes(&self) -> (Vec<Pane>, Rows) {
        let title = self.shown_title();
        let plan = |subject| {
            let plan = Plan::new(subject, self.audience);
            if self.is_backdrop { plan.into_backdrop() } else { plan }
        };
        let plans: Vec<_> = self.subjects.iter().map(plan).collect();
        let widest = plans.iter().map(|plan| plan.size * SQUARE).fold(Vec2::ONE, Vec2::max).x;
        let pane = |(subject, plan): (&Subject<'_>, Plan)| {
            let heading: Vec<_> = title.iter().chain(&subject.heading).cloned().collect();
            let shown = (self.audience == Audience::GameMaster).then_some((subject, &plan));
            let key = self.has_key.then(|| Key::new(heading.join(" · "), shown, widest));
            Pane { plan, key, corner: Vec2::ZERO }
        };
        let mut panes: Vec<_> = self.subjects.iter().zip(plans).map(pane).collect();
        let rows = Rows::new(&panes.iter().map(Pane::size).collect::<Vec<_>>());
        panes.iter_mut().zip(&rows.corners).for_each(|(pane, &corner)| pane.corner = corner);
        (panes, rows)
    }
}

/// One floor's part of a picture. Its measures are screen pixels.
struct Pane {
    plan: Plan,
    key: Option<Key>,
    corner: Vec2,
}

impl Pane {
    fn map_size(&self) -> Vec2 {
        self.plan.size * SQUARE
    }

    fn size(&self) -> Vec2 {
        self.key.as_ref().map_or(self.map_size(), |key| key.outer_size(self.map_size()))
    }

    /// Where the floor's own top left falls.
    fn origin(&self) -> Vec2 {
        let inset = self.key.as_ref().map_or(Vec2::ZERO, |key| key.inset(self.map_size()));
        (self.corner + inset - self.plan.origin * SQUARE).round()
    }
}

impl fmt::Display for Ink<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Keeps a picture of it in pixels under 256 MB.
        const LONGEST_SIDE: f32 = 8000.0;
        let ((panes, rows), title) = (self.panes(), self.shown_title());
        let sizes = [rows.size, rows.fitted(LONGEST_SIDE)];
        open_document(out, sizes, title.as_deref().unwrap_or("Map"), PAPER)?;
        writeln!(out, "<g {STYLE}>")?;
        for pane in &panes {
            if let Some(key) = &pane.key {
                key.draw(out, pane.corner, pane.map_size())?;
            }
            let (Vec2 { x, y }, scale) = (pane.origin(), SQUARE / UNITS);
            writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale})">"#)?;
            paint::map(out, &pane.plan)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g></svg>")
    }
}
