//! Levels of an LDtk project, drawn as PNG.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{Color, Paint, Pattern, Pixmap, Rect, Transform};
use resvg::tiny_skia::{FilterQuality, SpreadMode};
use tapiti_gen::ldtk::{Level, Sprite};

/// Half a gigabyte.
const MOST_PIXELS: u64 = 1 << 27;

/// The levels one below another. Their pictures are found from the `project`'s path.
pub(crate) fn levels_png(levels: &[Level], project: &Path) -> Result<Vec<u8>> {
    let width = levels.iter().map(|it| it.size.x).max().unwrap_or(0);
    let height: u64 = levels.iter().map(|it| u64::from(it.size.y)).sum();
    ensure!(
        height.saturating_mul(width.into()) <= MOST_PIXELS,
        "the picture would be {width} by {height} pixels, but may have {MOST_PIXELS} in all; write .ldtk"
    );
    let mut whole =
        Pixmap::new(width, height as u32).context("the picture is too wide; write .ldtk")?;
    let (mut pictures, mut top) = (BTreeMap::new(), 0);
    for level in levels {
        let mut canvas = Pixmap::new(width, level.size.y).context("a level is empty")?;
        canvas.fill(color(&level.background, 1.0));
        for sprite in level.sprites() {
            let picture = match sprite.picture.map(|path| pictures.entry(path)) {
                Some(Entry::Occupied(known)) => Some(&*known.into_mut()),
                Some(Entry::Vacant(new)) => {
                    let path = project.with_file_name(new.key());
                    Some(&*new.insert(load(&path)?))
                }
                None => None,
            };
            draw(&mut canvas, &sprite, picture);
        }
        whole.data_mut()[top..][..canvas.data().len()].copy_from_slice(canvas.data());
        top += canvas.data().len();
    }
    Ok(whole.encode_png()?)
}

fn load(path: &Path) -> Result<Pixmap> {
    let name = path.display();
    ensure!(
        path.is_file(),
        "the project's picture {name} is missing; put it there, or write .ldtk"
    );
    Pixmap::load_png(path).with_context(|| format!("cannot read {name} as PNG"))
}

fn color(text: &str, alpha: f32) -> Color {
    let [_, red, green, blue] =
        u32::from_str_radix(text.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
    Color::from_rgba8(red, green, blue, (alpha * 255.0) as u8)
}

fn draw(canvas: &mut Pixmap, sprite: &Sprite<'_>, picture: Option<&Pixmap>) {
    let [source, target] = [sprite.source, sprite.target].map(|it| it.map(|it| it as f32));
    let [(scale_x, left), (scale_y, top)] =
        [(0, sprite.flip_x), (1, sprite.flip_y)].map(|(axis, is_flipped)| {
            let scale = target[axis + 2] / source[axis + 2];
            let (scale, edge) = if is_flipped { (-scale, target[axis + 2]) } else { (scale, 0.0) };
            (scale, target[axis] + edge - source[axis] * scale)
        });
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    if let Some(picture) = picture {
        let view = Transform::from_row(scale_x, 0.0, 0.0, scale_y, left, top);
        paint.shader = Pattern::new(
            picture.as_ref(),
            SpreadMode::Pad,
            FilterQuality::Nearest,
            sprite.alpha,
            view,
        );
    } else {
        paint.set_color(color(sprite.color.unwrap_or_default(), sprite.alpha));
    }
    if let Some(area) = Rect::from_xywh(target[0], target[1], target[2], target[3]) {
        canvas.fill_rect(area, &paint, Transform::identity(), None);
    }
}
