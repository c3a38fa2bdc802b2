//! The picture of a run that a player shares.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use glam::{DVec2, dvec2};

use super::markup::{self, Points, Text};
use super::palette::{Hex, Palette};
use crate::cave::Cave;
use crate::corridor::Bounds;
use crate::flight::{Ending, Run};
use crate::math::{clamp, max};
use crate::world::{HEIGHT, confine, score};

const SIZE: DVec2 = dvec2(1200.0, 630.0);
const MARGIN: f64 = 64.0;
const STRIP_TOP: f64 = 300.0;
const STRIP_SIZE: DVec2 = dvec2(SIZE.x - 2.0 * MARGIN, 220.0);
const COLUMN: f64 = 4.0;
/// The walls are averaged over this many pixels on each side, or a long run would be a blur.
const SMOOTHING: i32 = 10;
/// Keeps a very short run from stretching one bend over the card.
const SHORTEST_SPAN: f64 = 2400.0;

/// A 1200×630 SVG card of a run: the tunnel that was flown, where the run ended, and the best.
///
/// It needs no recording, only distances; one outside the world counts as the nearer end, and NaN
/// as 0. [`Display`](fmt::Display) writes the document. Any text is safe to pass: it is escaped,
/// and cut short if it would not fit.
///
/// ```
/// use tunl_cave::{Cave, Edition, ShareCard};
///
/// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::Two);
/// let card = ShareCard::new(&cave, 9240.0).with_best(12_600.0).with_caption("<Ada> & co");
/// assert!(card.to_string().contains("&lt;Ada&gt; &amp; co"));
/// # Ok::<(), tunl_cave::DayError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ShareCard {
    cave: Cave,
    distance: f64,
    has_crashed: bool,
    palette: Palette,
    best: Option<f64>,
    title: String,
    caption: String,
}

impl ShareCard {
    /// The card of a run that crashed at `distance`. Its title is the name of the cave's game, if
    /// there is one.
    pub fn new(cave: &Cave, distance: f64) -> Self {
        let plain = if cave.day().is_some() { "Daily cave" } else { "Practice cave" };
        let card = Self {
            cave: cave.clone(),
            distance: confine(distance),
            has_crashed: true,
            palette: Palette::default(),
            best: None,
            title: String::new(),
            caption: String::new(),
        };
        card.with_title(cave.game().and_then(|game| game.name()).unwrap_or(plain))
    }

    /// The card of `run` as it stands: with a cross if the ship has crashed, and else an arrow.
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition, Run, ShareCard};
    ///
    /// let run = Run::new(&Cave::from_seed(7).with_edition(Edition::Two));
    /// assert_ne!(ShareCard::of_run(&run), ShareCard::new(run.cave(), run.distance()));
    /// ```
    pub fn of_run(run: &Run) -> Self {
        let has_crashed = !matches!(run.ending(), None | Some(Ending::WorldEnd {}));
        Self { has_crashed, ..Self::new(run.cave(), run.distance()) }
    }

    /// Replaces its colours.
    #[must_use]
    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// Marks the player's best distance before this run.
    #[must_use]
    pub fn with_best(self, distance: f64) -> Self {
        Self { best: Some(confine(distance)), ..self }
    }

    /// Replaces the heading, say with your game's name. It keeps 24 characters.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: shortened(title, 24), ..self }
    }

    /// Adds a line at the foot, such as the player's name or where to play. It keeps 60 characters.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Self {
        Self { caption: shortened(caption, 60), ..self }
    }

    /// The distance that one pixel of the strip stands for.
    fn zoom(&self) -> f64 {
        max(1.08 * max(self.distance, self.best.unwrap_or(0.0)), SHORTEST_SPAN) / STRIP_SIZE.x
    }

    /// The smoothed walls at a pixel of the strip, in the card's coordinates.
    fn walls(&self, pixel: f64) -> [DVec2; 2] {
        let mut sum = DVec2::ZERO;
        for offset in -SMOOTHING..=SMOOTHING {
            let Bounds { top, bottom } =
                self.cave.bounds((pixel + f64::from(offset)) * self.zoom());
            sum += dvec2(top, bottom) * f64::from(SMOOTHING - offset.abs());
        }
        let ys = sum / f64::from(SMOOTHING * SMOOTHING) * (STRIP_SIZE.y / HEIGHT) + STRIP_TOP;
        [dvec2(MARGIN + pixel, ys.x), dvec2(MARGIN + pixel, ys.y)]
    }

    /// The tunnel from the start to a pixel of the strip.
    fn tunnel(
        &self,
        f: &mut fmt::Formatter<'_>,
        end: f64,
        fill: impl fmt::Display,
        edge: Hex,
    ) -> fmt::Result {
        let pixels = (0u32..).map(|column| f64::from(column) * COLUMN).take_while(|&at| at < end);
        let walls: Vec<_> = pixels.chain([end]).map(|pixel| self.walls(pixel)).collect();
        let ceiling = Points(walls.iter().map(|[top, _]| *top));
        let floor = Points(walls.iter().rev().map(|[_, bottom]| *bottom));
        writeln!(
            f,
            r#"<path d="M{ceiling}{floor}Z" fill="{fill}"/><path d="M{ceiling}M{floor}" fill="none" stroke="{edge}" stroke-width="3"/>"#
        )
    }

    fn words(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Palette { text, faint_text, accent, best, .. } = self.palette;
        let [ink, faint, accent, gold] = [text, faint_text, accent, best].map(Hex);
        let (origin, archetype, points) =
            (self.cave.origin(), self.cave.archetype(), score(self.distance));
        let (title, caption) = (Text(&self.title), Text(&self.caption));
        let title_size = fitted_size(&self.title, 620.0, 54.0);
        let caption_size = fitted_size(&self.caption, STRIP_SIZE.x, 28.0);
        let points_size = if points < 10_000 { 150 } else { 84 };
        let is_record = self.best.is_some_and(|best| points > score(best));
        let (label, colour) = if is_record { ("NEW BEST", gold) } else { ("SCORE", faint) };
        let right = SIZE.x - MARGIN;
        writeln!(
            f,
            r#"<text x="{MARGIN}" y="128" font-size="{title_size:.0}" font-weight="700" fill="{ink}">{title}</text>
<text x="{MARGIN}" y="182" font-size="30" fill="{faint}">{origin}<tspan dx="20" fill="{accent}">{archetype}</tspan></text>
<text x="{right}" y="196" text-anchor="end" font-size="{points_size}" font-weight="700" fill="{ink}">{points}</text>
<text x="{right}" y="240" text-anchor="end" font-size="26" letter-spacing="4" fill="{colour}">{label}</text>
<text x="{MARGIN}" y="586" font-size="{caption_size:.0}" fill="{faint}">{caption}</text>"#
        )
    }

    fn marks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Palette { background, accent, best, crash, .. } = self.palette;
        let [background, accent, gold, crash] = [background, accent, best, crash].map(Hex);
        if let Some(best) = self.best {
            let (x, points) = (MARGIN + best / self.zoom(), score(best));
            let label_x = clamp(x, MARGIN + 50.0, SIZE.x - MARGIN - 50.0);
            writeln!(
                f,
                r#"<path d="M{x:.1} {STRIP_TOP}v{}" stroke="{gold}" stroke-width="3" stroke-dasharray="6 9"/><text x="{label_x:.1}" y="{}" text-anchor="middle" font-size="22" fill="{gold}">best {points}</text>"#,
                STRIP_SIZE.y,
                STRIP_TOP - 12.0
            )?;
        }
        let [top, bottom] = self.walls(self.distance / self.zoom());
        let DVec2 { x, y } = (top + bottom) / 2.0;
        let (colour, sign) = if self.has_crashed {
            (crash, "M-7-7 7 7M-7 7 7-7")
        } else {
            (accent, "M-3-8 5 0-3 8")
        };
        writeln!(
            f,
            r#"<g transform="translate({x:.1} {y:.1})" fill="{colour}"><circle r="38" opacity=".14"/><circle r="27" opacity=".25"/><circle r="18"/><path d="{sign}" fill="none" stroke="{background}" stroke-width="4.5"/></g>"#
        )
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// A font size at which the text should fit, whatever font the viewer has.
fn fitted_size(text: &str, width: f64, largest: f64) -> f64 {
    let is_narrow = |character: char| character.is_ascii() && !"MWmw@%<>".contains(character);
    let ems: f64 = text.chars().map(|character| if is_narrow(character) { 0.7 } else { 1.1 }).sum();
    clamp(width / ems, 1.0, largest)
}

impl fmt::Display for ShareCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Palette { background, faint_text, accent, .. } = self.palette;
        let [background, faint, accent] = [background, faint_text, accent].map(Hex);
        let [dim, bright] = [12, 50].map(|percent| background.toward(accent, percent));
        markup::open(f, SIZE, 1.0, background)?;
        writeln!(
            f,
            r#"<defs><linearGradient id="cave-flown"><stop stop-color="{dim}"/><stop offset="1" stop-color="{bright}"/></linearGradient></defs>"#
        )?;
        self.words(f)?;
        self.tunnel(f, STRIP_SIZE.x, background.toward(faint, 8), background.toward(faint, 30))?;
        self.tunnel(f, self.distance / self.zoom(), "url(#cave-flown)", accent)?;
        self.marks(f)?;
        writeln!(f, "</svg>")
    }
}
