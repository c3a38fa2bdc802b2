//! SVG drawn as PNG.

use std::io::Write;

use anyhow::{Context, Result};
use dejavu::{sans, serif};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{Options, Tree};

/// A larger picture is scaled down, since Cairo, and so many viewers, opens no longer side.
const LONGEST_SIDE: f32 = 32_767.0;

/// Some are built in, so that a machine with no fonts draws the text too. Its own add other scripts.
pub(super) fn fonts() -> Database {
    let mut fonts = Database::new();
    for font in [sans::regular(), sans::bold(), serif::regular(), serif::bold()] {
        fonts.load_font_data(font.to_vec());
    }
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts
}

/// The bytes of a PNG that shows `svg`.
pub(super) fn png(svg: &str) -> Result<Vec<u8>> {
    png_in_bands(svg, u32::MAX)
}

/// The same, drawn so many pixels at a time to save memory. That is slower, and resvg loses what
/// lies within more than two clips or masks.
pub(crate) fn png_in_bands(svg: &str, band_pixels: u32) -> Result<Vec<u8>> {
    let options = Options { fontdb: fonts().into(), ..Options::default() };
    let tree = Tree::from_str(svg, &options).context("cannot draw the picture; write SVG")?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let longest = if width > height { width } else { height };
    let scale = if longest > LONGEST_SIDE { LONGEST_SIDE / longest } else { 1.0 };
    let [width, height] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
    let band_height = (band_pixels / width).clamp(1, height);

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for top in (0..height).step_by(band_height as usize) {
        let band = Pixmap::new(width, band_height.min(height - top));
        let mut band = band.context("the picture is too large; write SVG")?;
        let view = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        resvg::render(&tree, view, &mut band.as_mut());
        let colors = band.pixels().iter().map(|pixel| pixel.demultiply());
        let bytes = colors.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
        rows.write_all(&Vec::from_iter(bytes))?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(png)
}
