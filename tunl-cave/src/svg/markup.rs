//! Pieces of SVG that both pictures use.

use core::fmt::{self, Write};

use glam::DVec2;

pub(super) const NIGHT: &str = "#080b16";
pub(super) const GLOW: &str = "#5fe0e6";
pub(super) const INK: &str = "#eef4ff";
pub(super) const FAINT_INK: &str = "#93a3c8";
pub(super) const GOLD: &str = "#ffcf4a";
pub(super) const DANGER: &str = "#ff5470";

/// Opens a document, and fills it with its background.
pub(super) fn open(
    f: &mut fmt::Formatter<'_>,
    size: DVec2,
    zoom: f64,
    background: impl fmt::Display,
) -> fmt::Result {
    let (DVec2 { x, y }, shown) = (size, size * zoom);
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {x:.0} {y:.0}" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">
<rect width="100%" height="100%" fill="{background}"/>"#,
        shown.x, shown.y
    )
}

/// Points for a `points` attribute, or for a path after its `M`.
pub(super) struct Points<I>(pub(super) I);

impl<I: IntoIterator<Item = DVec2> + Clone> fmt::Display for Points<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.clone().into_iter().try_for_each(|point| write!(f, "{:.1},{:.1} ", point.x, point.y))
    }
}

/// A caller's text, which stays text.
pub(super) struct Text<'a>(pub(super) &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write these.
            '\0'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
