//! What all SVG documents share: their opening, and the rows of their panes.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_geom::glam::Vec2;

use super::text::Escaped;

pub(super) const SANS_SERIF: &str = "system-ui, 'DejaVu Sans', sans-serif";

/// Panes in rows that together are about as wide as they are high.
pub(super) struct Rows {
    /// The top left of each pane, which is centred in its column.
    pub(super) corners: Vec<Vec2>,
    pub(super) size: Vec2,
}

impl Rows {
    pub(super) fn new(panes: &[Vec2]) -> Self {
        let columns = panes.len().saturating_sub(1).isqrt() + 1;
        let largest = |panes: &[Vec2]| panes.iter().copied().fold(Vec2::ONE, Vec2::max);
        let width = largest(panes).x;
        let (mut corners, mut top) = (Vec::new(), 0.0);
        for row in panes.chunks(columns) {
            for (column, pane) in row.iter().enumerate() {
                corners.push(Vec2::new(width * column as f32 + (width - pane.x) / 2.0, top));
            }
            top += largest(row).y;
        }
        Self { corners, size: Vec2::new(width * columns as f32, top).max(Vec2::ONE) }
    }

    /// Its size, made smaller if a side would pass `longest`.
    pub(super) fn fitted(&self, longest: f32) -> Vec2 {
        (self.size * longest / self.size.max_element()).min(self.size).max(Vec2::ONE)
    }
}

/// Opens an SVG document of one colour, given its size in its own units and in screen pixels.
pub(super) fn open_document(
    out: &mut impl Write,
    [size, shown]: [Vec2; 2],
    title: &str,
    background: &str,
) -> fmt::Result {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {:.0} {:.0}">"#,
        shown.x, shown.y, size.x, size.y
    )?;
    writeln!(out, "<title>{}</title>", Escaped(title))?;
    writeln!(out, r#"<rect width="100%" height="100%" fill="{background}"/>"#)
}
