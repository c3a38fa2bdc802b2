//! A whole game as a diagram, with a box for each floor.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_geom::glam::Vec2;

use crate::document::{SANS_SERIF, open_document};
use crate::text::Escaped;

const INK: &str = "#2b2b33";
const FAINT: &str = "#7a7a88";
const FOUND: &str = "#1c7a3c";
const NEEDED: &str = "#b3301c";
const OPENED: &str = "#2a62a8";

/// In pixels: the height of a line, about the width of a letter, and the space between boxes.
const LINE: f32 = 17.0;
const LETTER: f32 = 7.2;
const GAP: Vec2 = Vec2::new(56.0, 64.0);

/// A diagram of a whole game, which displays as an SVG document: its floors by depth, the stairs
/// between them, and where each item is found and needed. How it looks may change between releases.
#[derive(Clone, Debug, Default)]
#[must_use = "a picture does nothing until it is displayed"]
pub struct Overview {
    /// The line above it.
    pub title: String,
    /// Each comes after the one that it is entered from.
    pub floors: Vec<OverviewFloor>,
    /// The floors that each way back or lift leads from and to, with its words.
    pub shortcuts: Vec<([usize; 2], String)>,
}

/// One box of an [`Overview`].
#[derive(Clone, Debug, Default)]
pub struct OverviewFloor {
    /// Its name.
    pub name: String,
    /// A line under that, such as its size.
    pub remark: String,
    /// Whether the game begins or ends on it.
    pub is_an_end: bool,
    /// The floor that it is entered from.
    pub above: Option<usize>,
    /// Whether that is by further stairs, and not by that floor's own.
    pub is_branch: bool,
    /// What those take, if anything.
    pub requires: String,
    /// The items that are found on it.
    pub finds: Vec<String>,
    /// Those without which it cannot be finished.
    pub needs: Vec<String>,
    /// Those that open something optional on it.
    pub rewards: Vec<String>,
}

impl OverviewFloor {
    fn lines(&self) -> impl Iterator<Item = (&'static str, String)> {
        let finds = self.finds.iter().map(|item| (FOUND, format!("has the {item}")));
        let needs = self.needs.iter().map(|item| (NEEDED, format!("needs the {item}")));
        let rewards = self.rewards.iter().map(|item| (OPENED, format!("prize for the {item}")));
        [(FAINT, self.remark.clone())].into_iter().chain(finds).chain(needs).chain(rewards)
    }

    fn size(&self) -> Vec2 {
        let lines = self.lines().map(|(_, line)| line.chars().count());
        let name = self.name.chars().count() * 5 / 4;
        let letters = lines.chain([name, self.requires.chars().count()]).max().unwrap_or(0);
        Vec2::new(letters as f32 * LETTER + 24.0, (self.lines().count() + 2) as f32 * LINE)
    }
}

impl Overview {
    fn above(&self, floor: usize) -> Option<usize> {
        self.floors[floor].above.filter(|&above| above < floor)
    }

    /// The column and the row of each floor. A branch has a column of its own.
    fn cells(&self) -> Vec<[usize; 2]> {
        let (mut cells, mut columns) = (Vec::<[usize; 2]>::new(), 0);
        for (index, floor) in self.floors.iter().enumerate() {
            let [column, row] =
                self.above(index).map_or([0, 0], |it| [cells[it][0], cells[it][1] + 1]);
            columns += usize::from(floor.is_branch);
            cells.push([if floor.is_branch { columns } else { column }, row]);
        }
        cells
    }
}

impl fmt::Display for Overview {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.floors.iter().map(OverviewFloor::size).fold(Vec2::ONE, Vec2::max);
        let corner = |[column, row]: [usize; 2]| {
            Vec2::new(column as f32, row as f32) * (size + GAP) + Vec2::new(GAP.x / 2.0, GAP.y)
        };
        let corners = Vec::from_iter(self.cells().into_iter().map(corner));
        let least = Vec2::new(self.title.chars().count() as f32 * LETTER * 1.3, 0.0);
        let whole =
            corners.iter().map(|&it| it + size).fold(least, Vec2::max) + GAP * Vec2::new(1.5, 0.5);
        open_document(out, [whole; 2], &self.title, "#fff")?;
        writeln!(out, r#"<g font-family="{SANS_SERIF}" font-size="13" text-anchor="middle">"#)?;
        text(
            out,
            Vec2::new(GAP.x / 2.0, 34.0),
            INK,
            r#" font-size="17" text-anchor="start""#,
            &self.title,
        )?;
        for ([from, to], words) in &self.shortcuts {
            if let Some((&from, &to)) = corners.get(*from).zip(corners.get(*to)) {
                shortcut(
                    out,
                    [from, to].map(|corner| corner + Vec2::new(size.x, size.y / 2.0)),
                    words,
                )?;
            }
        }
        for (index, (floor, &corner)) in self.floors.iter().zip(&corners).enumerate() {
            if let Some(above) = self.above(index) {
                let [from, to] = [corners[above] + Vec2::Y * size.y, corner]
                    .map(|it| it + Vec2::X * size.x / 2.0);
                stairs(out, [from, to], &floor.requires)?;
            }
            draw_floor(out, floor, corner, size)?;
        }
        writeln!(out, "</g></svg>")
    }
}

fn draw_floor(
    out: &mut fmt::Formatter<'_>,
    floor: &OverviewFloor,
    corner: Vec2,
    size: Vec2,
) -> fmt::Result {
    let (Vec2 { x, y }, fill) = (corner, if floor.is_an_end { "#dff0d8" } else { "#f3f3f6" });
    writeln!(
        out,
        r#"<rect x="{x}" y="{y}" width="{}" height="{}" rx="8" fill="{fill}" stroke="{INK}"/>"#,
        size.x, size.y
    )?;
    let line = |number: usize| corner + Vec2::new(size.x / 2.0, (number as f32 + 1.3) * LINE);
    text(out, line(0), INK, r#" font-size="15" font-weight="bold""#, &floor.name)?;
    (1..)
        .zip(floor.lines())
        .try_for_each(|(number, (ink, words))| text(out, line(number), ink, "", &words))
}

fn stairs(out: &mut fmt::Formatter<'_>, [from, to]: [Vec2; 2], requires: &str) -> fmt::Result {
    let (bend, Vec2 { x, y }) = (from.y + GAP.y / 4.0, to);
    writeln!(
        out,
        r#"<path d="M{} {}V{bend}H{x}V{y}m-5-8 5 8 5-8" fill="none" stroke="{INK}" stroke-width="2"/>"#,
        from.x, from.y
    )?;
    if requires.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        r##"<rect x="{}" y="{}" width="8" height="{LINE}" fill="#fff"/>"##,
        x - 4.0,
        y - 35.0
    )?;
    text(out, to - Vec2::Y * 22.0, NEEDED, "", requires)
}

/// It leaves by the right side of one box, and runs in the gaps to the right side of another.
fn shortcut(out: &mut fmt::Formatter<'_>, [from, to]: [Vec2; 2], words: &str) -> fmt::Result {
    let lane = if from.x < to.x { to.x } else { from.x } + GAP.x / 3.0;
    writeln!(
        out,
        r#"<g fill="none" stroke="{FAINT}"><path d="M{} {}H{lane}V{}H{}" stroke-dasharray="5 4"/>"#,
        from.x, from.y, to.y, to.x
    )?;
    writeln!(out, r#"<path d="M{} {}m8-5-8 5 8 5"/></g>"#, to.x, to.y)?;
    text(
        out,
        Vec2::new(lane + 3.0, from.y - 3.0),
        FAINT,
        r#" font-size="11" text-anchor="start""#,
        words,
    )
}

fn text(
    out: &mut fmt::Formatter<'_>,
    at: Vec2,
    ink: &str,
    style: &str,
    words: &str,
) -> fmt::Result {
    writeln!(
        out,
        r#"<text x="{:.0}" y="{:.0}" fill="{ink}"{style}>{}</text>"#,
        at.x,
        at.y,
        Escaped(words)
    )
}
