//! Floors drawn in ink, as a game master would draw them.
//!
//! A drawing is made in three steps: `sight` says what is shown, `plan` finds all its shapes in
//! squares of the grid, and `paint` and `key` write them as SVG.

mod battle_map;
mod doors;
mod hatch;
mod key;
mod paint;
mod pen;
mod plan;
mod shape;
mod sight;
mod signs;
mod subject;
mod terrain;
mod trace;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use tapiti_geom::glam::Vec2;

pub use self::battle_map::BattleMap;
use self::key::Key;
use self::pen::{INK, PAPER, STYLE, UNITS};
use self::plan::Plan;
pub(crate) use self::subject::{Extra, Subject};
use super::layout::{Rows, open_document};
use crate::floor::Floor;
use crate::view::ViewError;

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
    is_for_players: bool,
}

impl Floor {
    /// A drawing of it in ink.
    ///
    /// # Errors
    ///
    /// As [`tiles`](Self::tiles).
    #[cfg_attr(docsrs, doc(cfg(feature = "svg")))]
    pub fn ink(&self) -> Result<Ink<'_>, ViewError> {
        Ok(Ink::new(vec![Subject::of_floor(self)?], self.seed))
    }
}

impl<'a> Ink<'a> {
    pub(crate) const fn new(subjects: Vec<Subject<'a>>, seed: u64) -> Self {
        Self { subjects, title: None, seed, has_key: true, is_for_players: false }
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
        Self { is_for_players, ..self }
    }
}

impl fmt::Display for Ink<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Keeps a picture of it in pixels under 256 MB.
        const LONGEST_SIDE: f32 = 8000.0;
        let of_seed = || (!self.is_for_players).then(|| format!("Seed {}", self.seed));
        let title = self.title.clone().or_else(of_seed);
        let plans: Vec<_> =
            self.subjects.iter().map(|it| Plan::new(it, self.is_for_players)).collect();
        let maps: Vec<_> = plans.iter().map(|plan| plan.size * SQUARE).collect();
        let widest = maps.iter().copied().fold(Vec2::ONE, Vec2::max).x;
        let key = |(subject, plan): (&Subject<'_>, &Plan)| {
            let heading: Vec<_> = title.iter().chain(&subject.heading).cloned().collect();
            let shown = (!self.is_for_players).then_some((subject, plan));
            self.has_key.then(|| Key::new(heading.join(" · "), shown, widest))
        };
        let keys: Vec<_> = self.subjects.iter().zip(&plans).map(key).collect();
        let page = |(key, &map): (&Option<Key>, _)| key.as_ref().map_or(map, |it| it.page(map));
        let rows = Rows::new(&keys.iter().zip(&maps).map(page).collect::<Vec<_>>());

        let size = [rows.size, rows.fitted(LONGEST_SIDE)];
        open_document(out, size, title.as_deref().unwrap_or("Map"), PAPER)?;
        writeln!(out, "<g {STYLE}>")?;
        for (index, (plan, mut corner)) in plans.iter().zip(rows.corners).enumerate() {
            if let Some(key) = &keys[index] {
                corner = key.draw(out, corner, maps[index])?;
            }
            let (Vec2 { x, y }, scale) = (corner - plan.origin * SQUARE, SQUARE / UNITS);
            writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale})">"#)?;
            paint::map(out, plan)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g></svg>")
    }
}
