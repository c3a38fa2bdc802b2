//! A drawing as pages to print.

use alloc::collections::VecDeque;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use tapiti_geom::glam::Vec2;

use super::key::{Entry, Key, MARGIN};
use super::pen::{STYLE, UNITS};
use super::plan::Plan;
use super::{Ink, paint};
use crate::document::open_document;

/// How many points a unit of a key is, which sets its text in 8 points.
const POINTS: f32 = 0.65;
/// The least width of a square on which a token can be read, in units of a key: 2.8 mm.
const LEGIBLE: f32 = 12.0;
/// A small map is drawn no larger than this: 8 mm to a square.
const LARGEST: f32 = 35.0;

/// A size of paper. See [`Ink::pages`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// Upright, in points.
    const fn size(self) -> Vec2 {
        match self {
            Self::A4 => Vec2::new(595.0, 842.0),
            Self::Letter => Vec2::new(612.0, 792.0),
        }
    }
}

/// One page. Its measures are units of its key.
struct Leaf<'a> {
    size: Vec2,
    key: Key,
    plan: Option<&'a Plan>,
}

impl Ink<'_> {
    /// It as SVG documents on white, one for each page to print. Their unit is the point, of which an
    /// inch has 72.
    ///
    /// A floor takes one page if its map is legible above its whole key. Otherwise the map fills a
    /// page, which is turned if that suits it, and the key runs on over as many as it needs.
    ///
    /// ```
    /// use tapiti_gen::export::Paper;
    ///
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
    /// let pages = floor.ink()?.title("The Drowned Abbey").pages(Paper::Letter);
    /// assert!(pages[0].contains(r#"viewBox="0 0 792 612""#));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn pages(&self, paper: Paper) -> Vec<String> {
        let upright = paper.size() / POINTS;
        let mut pages = Vec::new();
        for subject in self.shown() {
            let plan = self.plan(subject);
            let leaf = |size: Vec2| {
                let (key, entries) = self.key_of(subject, &plan, size.x);
                (Leaf { size, key, plan: Some(&plan) }, entries)
            };
            let (mut whole, mut rest) = leaf(upright);
            whole.key.take_entries(&mut rest, upright.y);
            let leaves = if rest.is_empty() && whole.square() >= LEGIBLE {
                vec![whole]
            } else {
                let [tall, wide] = [upright, Vec2::new(upright.y, upright.x)].map(leaf);
                let (first, entries) =
                    if wide.0.square() > 1.1 * tall.0.square() { wide } else { tall };
                first.with_rest(entries, &self.heading(subject), upright)
            };
            pages.extend(leaves.iter().map(Leaf::to_string));
        }
        pages
    }
}

impl<'a> Leaf<'a> {
    /// Fills what its map leaves with entries, and further pages with the others.
    fn with_rest(mut self, mut entries: VecDeque<Entry>, title: &str, size: Vec2) -> Vec<Self> {
        self.key.take_entries(&mut entries, self.size.y - self.map_size().y);
        let mut leaves = vec![self];
        while !entries.is_empty() {
            let mut key = Key::new(title.into(), size.x);
            key.take_entries(&mut entries, size.y);
            leaves.push(Self { size, key, plan: None });
        }
        leaves
    }

    /// How wide a square is, if the map takes all that the key leaves.
    fn square(&self) -> f32 {
        let spare = self.size - Vec2::new(2.0 * MARGIN, self.key.outer_size(Vec2::ZERO).y);
        self.plan.map_or(0.0, |plan| (spare / plan.size).min_element().clamp(0.01, LARGEST))
    }

    fn map_size(&self) -> Vec2 {
        self.plan.map_or(Vec2::ZERO, |plan| plan.size * self.square())
    }
}

impl fmt::Display for Leaf<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        open_document(out, [self.size * POINTS; 2], "Map", "#fff")?;
        writeln!(out, r#"<g {STYLE} transform="scale({POINTS})">"#)?;
        self.key.draw(out, self.map_size(), self.square(), self.size.y)?;
        if let Some(plan) = self.plan {
            let Vec2 { x, y } = self.key.inset(self.map_size()) - plan.origin * self.square();
            let scale = self.square() / UNITS;
            writeln!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.5})">"#)?;
            paint::map(out, plan)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g></svg>")
    }
}
