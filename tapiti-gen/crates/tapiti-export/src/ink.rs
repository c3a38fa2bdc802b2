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
mod paper;
mod pen;
mod plan;
mod sentences;
mod signs;
mod subject;
mod terrain;
mod tokens;
mod trace;
mod visibility;
mod way_in;

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_floor::{Floor, ViewError};
use tapiti_geom::glam::Vec2;

pub use self::battle_map::BattleMap;
use self::key::{Entry, Key, MARGIN};
use self::key_text::samples;
pub use self::key_text::{KeyText, RoomNote, Symbol};
pub use self::paper::Paper;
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
/// by their kind, things as lettered tokens, and rooms numbered in the order of play, with a key.
/// Rooms with the tag `cavern` are drawn as natural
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
    scale: String,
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
        let subjects = [first.secret(false)]
            .into_iter()
            .chain(rest)
            .map(Subject::new)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            subjects,
            title: None,
            scale: "5 feet".into(),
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

    /// Sets what a square stands for, which is `5 feet` by default.
    pub fn square(self, length: impl Into<String>) -> Self {
        Self { scale: length.into(), ..self }
    }

    /// Whether to show the title and the key. They are shown by default.
    pub fn key(self, has_key: bool) -> Self {
        Self { has_key, ..self }
    }

    /// Whether to draw the players' version, which is not the default.
    ///
    /// It has no numbers, items, markers or hostile things, and does not tell what opens a door. Its
    /// key has only the scale and the things that it shows. A secret door is wall,
    /// and whatever cannot be reached without one is rock. A floor that lies behind one is left out.
    pub fn players(self, is_for_players: bool) -> Self {
        let audience = if is_for_players { Audience::Players } else { Audience::GameMaster };
        Self { audience, ..self }
    }

    /// Whether to leave out locks, items, things, markers, roles and numbers, for a game that draws its own as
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

    fn shown(&self) -> impl Iterator<Item = &Subject<'a>> {
        self.subjects.iter().filter(|it| self.audience == Audience::GameMaster || !it.is_secret)
    }

    fn shown_title(&self) -> Option<String> {
        let of_seed =
            || (self.audience == Audience::GameMaster).then(|| format!("Seed {}", self.seed));
        self.title.clone().or_else(of_seed)
    }

    fn heading(&self, subject: &Subject<'_>) -> String {
        let parts = self.shown_title().into_iter().chain(subject.heading.clone());
        Vec::from_iter(parts.filter(|_| self.has_key)).join(" · ")
    }

    fn plan(&self, subject: &Subject<'_>) -> Plan {
        let plan = Plan::new(subject, self.audience);
        if self.is_backdrop { plan.into_backdrop() } else { plan }
    }

    /// A frame of some width with its legend, and the entries that are yet to be put in it.
    fn key_of(&self, subject: &Subject<'_>, plan: &Plan, width: f32) -> (Key, VecDeque<Entry>) {
        let key = Key::new(self.heading(subject), width);
        if !self.has_key {
            return (key, VecDeque::new());
        }
        let has_entries = self.audience == Audience::GameMaster;
        let entries = if has_entries { Entry::all(subject, plan) } else { VecDeque::new() };
        (key.with_legend(&self.scale, samples(subject, plan)), entries)
    }

    /// A pane for each floor, and how they lie.
    fn panes(&self) -> (Vec<Pane>, Rows) {
        /// A key is laid out this wide, and then scaled to its map.
        const WIDTH: f32 = 1200.0;
        /// The least scale at which its letters can be read.
        const SMALLEST: f32 = 0.8;
        let plans = Vec::from_iter(self.shown().map(|subject| self.plan(subject)));
        let widest = plans.iter().map(|plan| plan.size * SQUARE).fold(Vec2::ONE, Vec2::max).x;
        let key_scale = (widest / (WIDTH - 2.0 * MARGIN)).max(SMALLEST);
        let pane = |(subject, plan): (&Subject<'_>, Plan)| {
            let (mut key, mut entries) = self.key_of(subject, &plan, WIDTH);
            key.take_entries(&mut entries, f32::INFINITY);
            Pane { plan, key: self.has_key.then_some(key), key_scale, corner: Vec2::ZERO }
        };
        let mut panes: Vec<_> = self.shown().zip(plans).map(pane).collect();
        let rows = Rows::new(&panes.iter().map(Pane::size).collect::<Vec<_>>());
        panes.iter_mut().zip(&rows.corners).for_each(|(pane, &corner)| pane.corner = corner);
        (panes, rows)
    }
}

/// One floor's part of a picture. Its measures are screen pixels.
struct Pane {
    plan: Plan,
    key: Option<Key>,
    /// How many of those a unit of the key is.
    key_scale: f32,
    corner: Vec2,
}

impl Pane {
    /// In units of the key.
    fn map_size(&self) -> Vec2 {
        self.plan.size * SQUARE / self.key_scale
    }

    fn size(&self) -> Vec2 {
        let framed = |key: &Key| (key.outer_size(self.map_size()) * self.key_scale).round();
        self.key.as_ref().map_or(self.plan.size * SQUARE, framed)
    }

    /// Where the floor's own top left falls.
    fn origin(&self) -> Vec2 {
        let inset = self.key.as_ref().map_or(Vec2::ZERO, |key| key.inset(self.map_size()));
        (self.corner + inset * self.key_scale - self.plan.origin * SQUARE).round()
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
                let (Vec2 { x, y }, scale, map) = (pane.corner, pane.key_scale, pane.map_size());
                writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale:.4})">"#)?;
                key.draw(out, map, SQUARE / scale, key.outer_size(map).y)?;
                writeln!(out, "</g>")?;
            }
            let (Vec2 { x, y }, scale) = (pane.origin(), SQUARE / UNITS);
            writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale})">"#)?;
            paint::map(out, &pane.plan)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g></svg>")
    }
}
