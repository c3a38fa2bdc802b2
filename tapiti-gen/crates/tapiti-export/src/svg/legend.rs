//! The title and the key to the symbols, under the maps.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::OrdSet;

use super::diagram::Diagram;
use super::symbols::{Symbol, floor_color};
use crate::text::Escaped;

const MARGIN: f64 = 32.0;
const ROW: f64 = 36.0;
/// No font can be measured here, so this is a generous guess.
const LETTER: f64 = 9.0;

/// Each symbol that the maps show, its label, and where it stands below the title.
pub(super) struct Legend(Vec<(Symbol, String, [f64; 2])>);

impl Legend {
    pub(super) fn new(maps: &[Diagram], main_path: bool, width: f64) -> Self {
        let symbols: OrdSet<_> = maps
            .iter()
            .flat_map(|map| {
                let symbols = OrdSet::from_iter(map.symbols(main_path));
                symbols.into_iter().map(|symbol| (symbol, symbol.label(map.floor)))
            })
            .collect();
        let (mut x, mut y) = (MARGIN, 1.75 * ROW);
        let place = |(symbol, label): (Symbol, String)| {
            let needed = 58.0 + LETTER * label.chars().count() as f64;
            if x + needed > width {
                (x, y) = (MARGIN, y + ROW);
            }
            x += needed;
            (symbol, label, [x - needed, y])
        };
        Self(symbols.into_iter().map(place).collect())
    }

    pub(super) fn height(&self) -> f64 {
        self.0.last().map_or(0.0, |(.., [_, y])| *y) + ROW
    }

    pub(super) fn draw(&self, out: &mut impl Write, title: &str, top: f64) -> fmt::Result {
        writeln!(out, r#"<g transform="translate(0 {top:.1})" font-size="16">"#)?;
        writeln!(
            out,
            r#"<text x="{MARGIN}" y="26" font-size="22" font-weight="bold">{}</text>"#,
            Escaped(title)
        )?;
        for &(symbol, ref label, [x, y]) in &self.0 {
            if let Symbol::Role(role) = symbol {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{}" width="28" height="28" rx="4" fill="{}"/>"#,
                    y - 14.0,
                    floor_color(role)
                )?;
            }
            symbol.draw(out, [x + 14.0, y], 11.0)?;
            writeln!(out, r#"<text x="{}" y="{}">{}</text>"#, x + 35.0, y + 5.5, Escaped(label))?;
        }
        writeln!(out, "</g>")
    }
}
