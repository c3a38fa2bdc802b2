//! Pictures of floors and campaigns.

mod diagram;
mod gates;
mod intent;
mod legend;
mod symbols;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_floor::Floor;
use tapiti_geom::glam::Vec2;

use self::diagram::Diagram;
use self::legend::Legend;
use self::symbols::{LETTERING, ROCK};
use super::document::{SANS_SERIF, open_document};
use crate::page::Page;

/// Those of the background and of the lettering.
pub(super) const COLORS: [&str; 2] = [ROCK, LETTERING];

/// A picture of a floor or a campaign, which displays as an SVG document.
///
/// How it looks, and its bytes, may change between releases.
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let svg = floor.svg().title("Crypts & cellars").main_path(false).to_string();
/// assert!(svg.contains("Crypts &amp; cellars"));
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a picture does nothing until it is displayed"]
pub struct Svg<'a> {
    maps: Vec<Diagram<'a>>,
    title: String,
    legend: bool,
    main_path: bool,
}

impl<'a> Svg<'a> {
    /// A picture of a floor: one wall around everything, with roles, items, terrain and every gate.
    pub fn new(floor: &'a Floor) -> Self {
        let (seed, rooms) = (floor.seed(), floor.rooms().len());
        let cycles = floor.report().cycles().delivered();
        let plural = if cycles == 1 { "" } else { "s" };
        Self::of_pages(Page::plain(floor), [])
            .title(format!("Seed {seed} · {rooms} rooms · {cycles} cycle{plural}"))
    }

    /// A picture of floors side by side, with no title yet.
    pub fn of_pages(first: Page<'a>, rest: impl IntoIterator<Item = Page<'a>>) -> Self {
        let maps = [first].into_iter().chain(rest).map(Diagram::new).collect();
        Self { maps, title: String::new(), legend: true, main_path: true }
    }

    /// Sets the line above the legend, which stays text whatever is in it. The default gives the
    /// seed and the size.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Whether to show the title and the legend under the map. They are shown by default.
    pub fn legend(self, legend: bool) -> Self {
        Self { legend, ..self }
    }

    /// Whether to mark the main path, and any other routes or long loop that were asked for.
    /// They are by default.
    pub fn main_path(self, main_path: bool) -> Self {
        Self { main_path, ..self }
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// In screen pixels; a viewer can scale it.
        const WIDTH: f64 = 1200.0;
        /// Renderers refuse a side above 32,767, and a viewer may double it.
        const MAX_HEIGHT: f64 = 12_000.0;
        let columns = (self.maps.len() - 1).isqrt() + 1;
        let largest = |axis: usize| self.maps.iter().map(|map| map.size()[axis]).max().unwrap_or(1);
        let rows = self.maps.len().div_ceil(columns);
        let to_fit =
            |length: f64, count: usize, axis| length / count as f64 / f64::from(largest(axis));
        let (across, down) = (to_fit(WIDTH, columns, 0), to_fit(MAX_HEIGHT, rows, 1));
        let scale = if across < down { across } else { down };
        let (pane_width, pane_height) = (WIDTH / columns as f64, f64::from(largest(1)) * scale);
        let maps_height = pane_height * rows as f64;
        let legend = self.legend.then(|| Legend::new(&self.maps, self.main_path, WIDTH));
        let height = maps_height + legend.as_ref().map_or(0.0, Legend::height);

        let size = Vec2::new(WIDTH as f32, height as f32);
        open_document(out, [size; 2], &self.title, ROCK)?;
        writeln!(out, r#"<g font-family="{SANS_SERIF}" fill="{LETTERING}">"#)?;
        for (i, map) in self.maps.iter().enumerate() {
            let (x, y) = (pane_width * (i % columns) as f64, pane_height * (i / columns) as f64);
            writeln!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.8})">"#)?;
            map.draw(out, self.main_path)?;
            writeln!(out, "</g>")?;
        }
        legend.map_or(Ok(()), |legend| legend.draw(out, &self.title, maps_height))?;
        writeln!(out, "</g></svg>")
    }
}
