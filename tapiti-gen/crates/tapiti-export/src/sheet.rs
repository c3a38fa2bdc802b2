//! Many pictures side by side.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use tapiti_geom::glam::Vec2;

use super::document::{Rows, SANS_SERIF, open_document};
use super::ink::{self, Ink};
use super::svg::{self, Svg};
use super::text::Escaped;

/// Pictures side by side, each under a caption, which displays as an SVG document.
///
/// It shows at a glance what some parameters give over many seeds. Drawings in ink share one scale.
/// Keys and legends are left out.
///
/// ```
/// use tapiti_gen::export::ContactSheet;
///
/// let params = tapiti_gen::Params::roguelike(80, 50);
/// let mut sheet = ContactSheet::new();
/// for seed in 0..4 {
///     let floor = tapiti_gen::generate(&params, seed)?;
///     sheet.add_ink(format!("Seed {seed}"), floor.ink()?);
/// }
/// assert!(sheet.to_string().contains("Seed 3"));
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ContactSheet {
    panes: Vec<Pane>,
}

#[derive(Clone, Debug)]
struct Pane {
    caption: String,
    /// A whole SVG document.
    picture: String,
    size: Vec2,
    /// The picture's own colours for its background and its lettering.
    colors: [&'static str; 2],
}

impl ContactSheet {
    /// A sheet with no pictures yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a diagram. The caption stays text, whatever is in it.
    pub fn add_diagram(&mut self, caption: impl Into<String>, diagram: Svg<'_>) {
        self.add(caption.into(), diagram.legend(false).to_string(), svg::COLORS);
    }

    /// Adds a drawing in ink. The caption stays text, whatever is in it.
    pub fn add_ink(&mut self, caption: impl Into<String>, ink: Ink<'_>) {
        self.add(caption.into(), ink.key(false).to_string(), ink::COLORS);
    }

    /// Whether it has no pictures.
    pub fn is_empty(&self) -> bool {
        self.panes.is_empty()
    }

    fn add(&mut self, caption: String, picture: String, colors: [&'static str; 2]) {
        // The first of each belongs to the document's root.
        let side = |name| picture.split_once(name)?.1.split_once('"')?.0.parse().ok();
        let size = [" width=\"", " height=\""].map(|name| side(name).unwrap_or(1.0)).into();
        self.panes.push(Pane { caption, picture, size, colors });
    }
}

impl fmt::Display for ContactSheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// About the width of the largest screens.
        const LONGEST_SIDE: f32 = 3600.0;
        let widest = self.panes.iter().map(|pane| pane.size).fold(Vec2::ONE, Vec2::max).x;
        let letter = widest / 30.0;
        let margin = Vec2::new(letter, 2.5 * letter);
        let sizes: Vec<_> = self.panes.iter().map(|pane| pane.size + margin).collect();
        let rows = Rows::new(&sizes);
        let [background, lettering] = self.panes.first().map_or(ink::COLORS, |pane| pane.colors);

        open_document(out, [rows.size, rows.fitted(LONGEST_SIDE)], "Contact sheet", background)?;
        for (pane, corner) in self.panes.iter().zip(rows.corners) {
            let Vec2 { x, y } = corner + Vec2::new(0.5, 2.0) * letter;
            write!(out, r#"<g transform="translate({x:.0} {y:.0})">{}"#, pane.picture)?;
            writeln!(
                out,
                r#"<text x="{:.0}" y="{:.0}" text-anchor="middle" font-family="{SANS_SERIF}" font-size="{letter:.0}" fill="{lettering}">{}</text></g>"#,
                pane.size.x / 2.0,
                -0.3 * letter,
                Escaped(&pane.caption)
            )?;
        }
        writeln!(out, "</svg>")
    }
}
