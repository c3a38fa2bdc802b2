//! SVG drawn as PNG.

use anyhow::{Context, Result};
use dejavu::{sans, serif};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// A larger picture is scaled down, since Cairo, and so many viewers, opens no longer side.
const LONGEST_SIDE: f32 = 32_767.0;

/// The bytes of a PNG that shows `svg`.
pub(crate) fn png(svg: &str) -> Result<Vec<u8>> {
    let mut options = Options::default();
    let fonts = options.fontdb_mut();
    // Built in, so that a machine with no fonts draws the text too. Its own add other scripts.
    for font in [sans::regular(), sans::bold(), serif::regular(), serif::bold()] {
        fonts.load_font_data(font.to_vec());
    }
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");

    let tree = Tree::from_str(svg, &options).context("cannot draw the picture; write SVG")?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let longest = if width > height { width } else { height };
    let scale = if longest > LONGEST_SIDE { LONGEST_SIDE / longest } else { 1.0 };
    let [width, height] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
    let mut pixels = Pixmap::new(width, height).context("the picture is too large; write SVG")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
