//! Writes a plan as SVG, from the rock up to the numbers.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::Digest;

use super::hatch;
use super::pen::{FLOOR, INK, STONE, closed, open};
use super::plan::Plan;
use super::signs::Sign;
use super::terrain::Surface;

/// A line along a shape: its colour, its width, and the lengths of its dashes and gaps if any.
type Stroke = (&'static str, f32, &'static str);

/// Half of each lies on the floor, which then covers that half. Two walls back to back fill a square.
const MASONRY: [Stroke; 2] = [(INK, 33.0, ""), ("#aaa190", 28.0, "")];
const JOINTS: Stroke = (INK, 30.0, "2 19 2 26 2 15 2 23 2 29");

/// How an area looks: its fill, the lines within its rim from the widest on, and its outline.
fn style(surface: Surface) -> (&'static str, &'static [Stroke], Stroke) {
    const WATER: &str = "#c9dfe0";
    const DEEP: &str = "#8db6c2";
    const DAIS: &str = "#efe7d3";
    match surface {
        Surface::Tint => ("#e6dfc6", &[], ("#a59c8c", 1.5, "5 4")),
        Surface::Dais => (DAIS, &[(INK, 15.0, ""), (FLOOR, 12.5, "")], (INK, 1.8, "")),
        Surface::Water => {
            (WATER, &[("#6f9aa6", 19.0, "22 9 40 12"), (WATER, 16.0, "")], ("#3f6672", 2.2, ""))
        }
        Surface::DeepWater => {
            (DEEP, &[("#e4f0ee", 30.0, "14 19 30 25"), (DEEP, 27.0, "")], ("#5d8a98", 1.5, ""))
        }
        Surface::Chasm => (
            "#332d29",
            &[("#554d45", 44.0, ""), ("#8d8476", 22.0, ""), ("#332d29", 36.0, "2 6 2 8 2 5")],
            (INK, 3.0, ""),
        ),
        Surface::Hazard => ("#d9a282", &[("#b5704c", 24.0, "3 7")], (INK, 2.2, "")),
        Surface::Bridge => ("#d8bf94", &[], (INK, 3.0, "")),
        Surface::Block | Surface::Pillar => (STONE, &[], (INK, 3.0, "")),
        Surface::Crystal => (WATER, &[], (INK, 2.0, "")),
        Surface::Pebble => ("#ddd5c4", &[], ("#5d554b", 1.5, "")),
        Surface::Solid => (INK, &[], (INK, 1.0, "")),
    }
}

/// A piece of an area, for the key.
pub(super) fn swatch(out: &mut impl Write, surface: Surface) -> fmt::Result {
    let (fill, _, (stroke, ..)) = style(surface);
    let outline = match surface {
        Surface::Pebble => "M-7 4-5-5 4-7 8 1 1 7z",
        Surface::Pillar => "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
        Surface::Crystal => "M0-12 12 0 0 12-12 0z",
        _ => "M-14-14h28v28h-28z",
    };
    write!(out, r#"<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="2"/>"#)
}

pub(super) fn map(out: &mut impl Write, plan: &Plan) -> fmt::Result {
    hatch::pattern(out)?;
    let rock = PathId::define(out, &closed(&plan.hatched))?;
    rock.fill(out, "#ddd2ba")?;
    rock.fill(out, "url(#ink-hatch)")?;

    let floor = PathId::define(out, &closed(&plan.walls))?;
    if !plan.masonry.is_empty() {
        let masonry = PathId::define(out, &open(&plan.masonry))?;
        writeln!(out, r#"<g stroke-linejoin="miter" stroke-miterlimit="2">"#)?;
        MASONRY.into_iter().try_for_each(|stroke| masonry.stroke(out, stroke))?;
        // A joint that fell on a mitred corner would blacken it.
        writeln!(out, r#"</g><g stroke-linejoin="bevel">"#)?;
        masonry.stroke(out, JOINTS)?;
        writeln!(out, "</g>")?;
    }
    floor.stroke(out, (INK, 13.0, ""))?;
    floor.fill(out, FLOOR)?;
    floor.clip(out)?;
    ground(out, plan, floor)?;
    writeln!(out, "</g>")?;

    plan.way_in.iter().try_for_each(|way| way.draw(out))?;
    plan.doors.iter().try_for_each(|door| door.draw(out))?;
    // A large map is shown smaller, so its signs grow.
    let scale = (plan.size.max_element() / 64.0).clamp(1.0, 1.3);
    writeln!(out, r#"<g text-anchor="middle" font-weight="bold">"#)?;
    for &(at, sign) in &plan.signs {
        sign.draw(
            out,
            at,
            if matches!(sign, Sign::Number(_)) { plan.number_scale } else { scale },
        )?;
    }
    writeln!(out, "</g>")
}

/// What lies on the floor: what is flat under the grid and the walls' shadow, and what stands over them.
fn ground(out: &mut impl Write, plan: &Plan, floor: PathId) -> fmt::Result {
    for (&surface, rings) in plan.ground.areas.iter().filter(|it| *it.0 < Surface::Bridge) {
        area(out, surface, &closed(rings))?;
    }
    // A pattern for the grid, or a mask for the shadow, would take most of a renderer's time.
    let (first, last) = (plan.origin, plan.origin + plan.size);
    let columns =
        (first.x as i32..last.x as i32).map(|x| [first, last].map(|it| it.with_x(x as f32)));
    let rows = (first.y as i32..last.y as i32).map(|y| [first, last].map(|it| it.with_y(y as f32)));
    writeln!(
        out,
        r##"<path d="{}" stroke="#5a4a35" stroke-opacity=".22" stroke-width="1.2"/>"##,
        open(&Vec::from_iter(columns.chain(rows)))
    )?;
    // Moved away from the light by half its width, so that it lies in the rock on the far side.
    writeln!(
        out,
        r##"<use href="#{floor}" x="3" y="3.5" fill="none" stroke="#4a3c28" stroke-opacity=".2" stroke-width="6.5"/>"##
    )?;
    for (&surface, rings) in plan.ground.areas.iter().filter(|it| *it.0 >= Surface::Bridge) {
        area(out, surface, &closed(rings))?;
    }
    writeln!(out, r#"<path d="{}" stroke="{INK}" stroke-width="1.5"/>"#, open(&plan.ground.planks))
}

fn area(out: &mut impl Write, surface: Surface, path: &impl fmt::Display) -> fmt::Result {
    let (shape, (fill, within, outline)) = (PathId::define(out, path)?, style(surface));
    if matches!(surface, Surface::Block | Surface::Pillar) {
        writeln!(out, r##"<use href="#{shape}" x="4" y="5" fill="#4a3c28" fill-opacity=".2"/>"##)?;
    }
    shape.fill(out, fill)?;
    if !within.is_empty() {
        shape.clip(out)?;
        within.iter().try_for_each(|&stroke| shape.stroke(out, stroke))?;
        writeln!(out, "</g>")?;
    }
    shape.stroke(out, outline)
}

/// A path that has been defined, and displays as its id. That is a hash of the path, so drawings
/// that share a page share an id only where they mean the same.
#[derive(Clone, Copy)]
struct PathId(u64);

impl fmt::Display for PathId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "ink{:x}", self.0 >> 16)
    }
}

impl PathId {
    fn define(out: &mut impl Write, path: &impl fmt::Display) -> Result<Self, fmt::Error> {
        let (path, mut digest) = (path.to_string(), Digest::new());
        digest.text(&path);
        let shape = Self(digest.finish());
        writeln!(out, r#"<defs><path id="{shape}" d="{path}"/></defs>"#)?;
        Ok(shape)
    }

    fn fill(self, out: &mut impl Write, paint: &str) -> fmt::Result {
        writeln!(out, r##"<use href="#{self}" fill="{paint}"/>"##)
    }

    fn stroke(self, out: &mut impl Write, (color, width, dashes): Stroke) -> fmt::Result {
        let dashes = (!dashes.is_empty()).then(|| format!(r#" stroke-dasharray="{dashes}""#));
        writeln!(
            out,
            r##"<use href="#{self}" fill="none" stroke="{color}" stroke-width="{width}"{}/>"##,
            dashes.unwrap_or_default()
        )
    }

    /// Opens a group in which only what lies within it shows.
    fn clip(self, out: &mut impl Write) -> fmt::Result {
        writeln!(
            out,
            r##"<clipPath id="{self}c"><use href="#{self}"/></clipPath><g clip-path="url(#{self}c)">"##
        )
    }
}
