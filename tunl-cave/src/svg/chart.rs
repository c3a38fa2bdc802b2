//! A stretch of cave, to scale, wrapped into rows.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use glam::{DVec2, dvec2};

use super::markup::{self, FAINT_INK, GLOW, INK, NIGHT, Points, Text};
use super::sprites;
use crate::cave::Cave;
use crate::corridor::Side;
use crate::math::{max, min};
use crate::object::{BODY_REACH, SHOT_MEETING};
use crate::stored::Ghost;
use crate::world::{HEIGHT, WORLD_END};

const LONGEST_ROW: f64 = 3000.0;
/// Leaves room for the heading above a short stretch.
const NARROWEST_PAGE: f64 = 1560.0;
const MARGIN: f64 = 40.0;
const HEADING: f64 = 110.0;
/// The space under each row, which holds its scale.
const RULER: f64 = 56.0;
const SAMPLE_STEP: f64 = 12.0;
/// The rock's colour at the wall, then each deeper layer's offset and colour.
const ROCK: &str = "#2a3560";
const STRATA: [(f64, &str); 3] = [(16.0, "#212a50"), (42.0, "#1a2142"), (84.0, "#141a35")];

/// An SVG picture of a stretch of cave with its objects, to scale. A long stretch wraps into rows.
///
/// [`Display`](fmt::Display) writes the document. Mines and shots are shown where the ship finds
/// them in passing.
///
/// ```
/// use tunl_cave::{Cave, Chart, Edition};
///
/// let cave = Cave::from_seed(7).with_edition(Edition::Two);
/// let svg = Chart::new(&cave, 9000.0..15_000.0)?.to_string();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), tunl_cave::ChartError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    cave: Cave,
    range: Range<f64>,
    ghost: Option<Ghost>,
}

/// The range given to [`Chart::new`] cannot be drawn.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "cannot draw x from {} to {}: a chart is from 1 to {} long, and lies within 0 to {WORLD_END}",
    range.start, range.end, Chart::MAX_LENGTH
)]
pub struct ChartError {
    range: Range<f64>,
}

impl Chart {
    /// The longest stretch, which takes 100 rows and about 2 MB.
    pub const MAX_LENGTH: f64 = 300_000.0;

    /// The chart of the x in `range`.
    ///
    /// # Errors
    ///
    /// If `range` leaves the world, or is not from 1 to [`MAX_LENGTH`](Self::MAX_LENGTH) long.
    pub fn new(cave: &Cave, range: Range<f64>) -> Result<Self, ChartError> {
        let is_in_world = range.start >= 0.0 && range.end <= WORLD_END;
        if is_in_world && (1.0..=Self::MAX_LENGTH).contains(&(range.end - range.start)) {
            Ok(Self { cave: cave.clone(), range, ghost: None })
        } else {
            Err(ChartError { range })
        }
    }

    /// Adds the path of a ghost.
    ///
    /// It is drawn whichever cave it flew, so compare [`Ghost::cave`] first if that is in doubt.
    #[must_use]
    pub fn with_ghost(self, ghost: &Ghost) -> Self {
        Self { ghost: Some(ghost.clone()), ..self }
    }

    fn heading(&self, f: &mut fmt::Formatter<'_>, page_width: f64) -> fmt::Result {
        let (origin, archetype) = (self.cave.origin(), self.cave.archetype());
        let (edition, full_name) = (self.cave.edition().number(), self.cave.to_string());
        let full_name = Text(&full_name);
        writeln!(
            f,
            r##"<title>The cave of {full_name}</title>
<defs><linearGradient id="cave-air" x2="0" y2="1"><stop stop-color="#0d3446"/><stop offset=".5" stop-color="#071522"/><stop offset="1" stop-color="#0d3446"/></linearGradient>"##
        )?;
        sprites::definitions(f)?;
        writeln!(
            f,
            r#"</defs>
<text x="{MARGIN}" y="74" font-size="46" font-weight="700" fill="{INK}">{origin}<tspan dx="28" font-size="34" font-weight="400" fill="{GLOW}">{archetype}</tspan><tspan dx="28" font-size="26" font-weight="400">edition {edition}</tspan></text>"#
        )?;
        sprites::legend(f, dvec2(page_width - MARGIN + 30.0, 60.0))
    }

    /// Draws in coordinates that start at the row, which keeps them small at any depth.
    fn row(&self, f: &mut fmt::Formatter<'_>, Range { start, end }: Range<f64>) -> fmt::Result {
        let (origin, width) = (dvec2(start, 0.0), end - start);
        let steps = 0..(width / SAMPLE_STEP) as u32 + 4;
        let xs = steps.map(|step| (f64::from(step) - 1.0) * SAMPLE_STEP);
        let wall = |side| {
            let points = xs.clone().map(move |x| dvec2(x, self.cave.bounds(start + x).wall(side)));
            Points(points)
        };
        let reaching_in = start - BODY_REACH..end + SHOT_MEETING + BODY_REACH;
        let objects: Vec<_> = self.cave.objects(reaching_in).collect();
        // Charts of different caves may share a page.
        let id = alloc::format!("cave-{:x}", self.cave.fingerprint(start..end));

        writeln!(f, r#"<svg width="{width:.1}" height="{HEIGHT}"><defs>"#)?;
        for (side, edge) in [(Side::Ceiling, -200.0), (Side::Floor, HEIGHT + 200.0)] {
            writeln!(f, r#"<path id="{id}-{side:?}" d="M{}V{edge}H-12Z"/>"#, wall(side))?;
        }
        write!(
            f,
            r##"<g id="{id}"><use href="#{id}-Ceiling"/><use href="#{id}-Floor"/><path d=""##
        )?;
        objects.iter().try_for_each(|object| sprites::outline(f, object, origin))?;
        // Strokes first and the fill over them leave one line around walls and spikes together.
        writeln!(
            f,
            r##""/></g></defs>
<rect width="{width:.1}" height="{HEIGHT}" fill="url(#cave-air)"/>
<g stroke="{GLOW}" fill="none"><use href="#{id}" stroke-width="30" opacity=".06"/><use href="#{id}" stroke-width="15" opacity=".12"/><use href="#{id}" stroke-width="5"/></g>
<use href="#{id}" fill="{ROCK}"/>"##
        )?;
        for (depth, colour) in STRATA {
            writeln!(
                f,
                r##"<g fill="{colour}"><use href="#{id}-Ceiling" y="-{depth}"/><use href="#{id}-Floor" y="{depth}"/></g>"##
            )?;
        }
        if let Some(ghost) = &self.ghost {
            let path = Points(xs.clone().map_while(|x| Some(dvec2(x, ghost.y_at(start + x)?))));
            writeln!(
                f,
                r#"<polyline points="{path}" fill="none" stroke="{INK}" stroke-width="3.5" stroke-dasharray="10 12" opacity=".7"/>"#
            )?;
        }
        objects.iter().try_for_each(|object| sprites::draw(f, object, origin))?;
        writeln!(f, "</svg>")
    }
}

fn ruler(f: &mut fmt::Formatter<'_>, row: Range<f64>) -> fmt::Result {
    let marks = ((row.start / 1000.0) as u32..).map(|thousands| f64::from(thousands) * 1000.0);
    for mark in marks.take_while(|&mark| mark < row.end - 200.0).filter(|&mark| mark >= row.start) {
        let x = mark - row.start + 1.0;
        writeln!(
            f,
            r#"<path d="M{x:.1} {}v26" stroke="{FAINT_INK}" stroke-width="2" opacity=".5"/><text x="{:.1}" y="{}" font-size="24" fill="{FAINT_INK}">{mark}</text>"#,
            HEIGHT + 6.0,
            x + 10.0,
            HEIGHT + 31.0
        )?;
    }
    Ok(())
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end } = self.range;
        let starts = (0u32..).map(|row| start + f64::from(row) * LONGEST_ROW);
        let rows: Vec<_> =
            starts.take_while(|&x| x < end).map(|x| x..min(x + LONGEST_ROW, end)).collect();
        let top_of = |row: usize| HEADING + row as f64 * (HEIGHT + RULER);
        let width = max(min(end - start, LONGEST_ROW), NARROWEST_PAGE) + 2.0 * MARGIN;

        markup::open(f, DVec2::new(width, top_of(rows.len()) + 10.0), 0.5, NIGHT)?;
        self.heading(f, width)?;
        for (index, row) in rows.into_iter().enumerate() {
            writeln!(f, r#"<g transform="translate({MARGIN} {})">"#, top_of(index))?;
            self.row(f, row.clone())?;
            ruler(f, row)?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    }
}
