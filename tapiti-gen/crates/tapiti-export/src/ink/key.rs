//! The frame around a map: its title, its scale, the meaning of its signs, and an entry on each room.

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::OrdSet;
use tapiti_geom::glam::Vec2;

use super::key_text::Sample;
use super::pen::{FLOOR, INK, RED, STONE};
use super::plan::Plan;
use super::sentences::{heading, notes};
use super::subject::Subject;
use crate::text::Escaped;

pub(super) const MARGIN: f32 = 44.0;
/// The least width of a column.
const COLUMN: f32 = 270.0;
const LINE: f32 = 16.0;
const LEGEND_LINE: f32 = 28.0;
/// No font can be measured here, so this is a generous guess at the width of a letter.
const LETTER: f32 = 6.9;
/// The room for an entry's number.
const INDENT: f32 = 30.0;

/// A room's number and its lines, of which so many are its heading.
#[derive(Clone)]
pub(super) struct Entry {
    number: u32,
    heading: usize,
    lines: Vec<String>,
}

/// In units of its own, which a picture scales. Positions are from the bottom left of the map.
pub(super) struct Key {
    title: String,
    width: f32,
    /// What a square stands for.
    scale: Option<String>,
    legend: Vec<(Vec2, Sample, String)>,
    entries: Vec<(Vec2, Entry)>,
    /// Of all that is under the map, but for the margin.
    height: f32,
}

impl Key {
    /// With nothing under the map yet.
    pub(super) const fn new(title: String, width: f32) -> Self {
        Self { title, width, scale: None, legend: Vec::new(), entries: Vec::new(), height: 0.0 }
    }

    pub(super) fn with_legend(mut self, scale: &str, samples: OrdSet<(Sample, String)>) -> Self {
        self.scale = Some(format!("Each square is {scale}"));
        let mut at = Vec2::new(MARGIN, 20.0 + LEGEND_LINE);
        self.height = 28.0;
        for (sample, label) in samples {
            // A name is given whole in the entry on its room.
            let mut lines = wrap(&label, LETTER);
            let label = lines.remove(0) + if lines.is_empty() { "" } else { "…" };
            let width = 54.0 + LETTER * label.chars().count() as f32;
            if at.x + width > self.width - MARGIN {
                at = Vec2::new(MARGIN, at.y + LEGEND_LINE);
            }
            self.legend.push((at, sample, label));
            (at.x, self.height) = (at.x + width, at.y + 20.0);
        }
        self
    }

    /// Takes entries into columns of about the same height, until the frame would be higher than
    /// `most` without its map.
    pub(super) fn take_entries(&mut self, entries: &mut VecDeque<Entry>, most: f32) {
        let columns = ((self.width - 2.0 * MARGIN) / COLUMN) as usize;
        let pitch = (self.width - 2.0 * MARGIN) / columns as f32;
        let (top, bottom) = (self.height + 1.6 * LINE, most - self.top() - MARGIN + 1.4 * LINE);
        for column in 0..columns {
            let share = entries.iter().map(Entry::height).sum::<f32>() / (columns - column) as f32;
            let mut y = top;
            while let Some(height) = entries.front().map(Entry::height) {
                if y + height > bottom || y - top + height / 2.0 > share && y > top {
                    break;
                }
                let at = Vec2::new(MARGIN + pitch * column as f32, y);
                self.entries.extend(entries.pop_front().map(|entry| (at, entry)));
                y += height;
                self.height = self.height.max(y - 1.4 * LINE);
            }
        }
    }

    fn top(&self) -> f32 {
        if self.title.is_empty() { MARGIN } else { 2.0 * MARGIN }
    }

    /// The size of the frame around a map.
    pub(super) fn outer_size(&self, map: Vec2) -> Vec2 {
        Vec2::new(self.width, self.top() + map.y + self.height + MARGIN)
    }

    /// The top left of a map, from that of its frame.
    pub(super) fn inset(&self, map: Vec2) -> Vec2 {
        Vec2::new((self.width - map.x) / 2.0, self.top())
    }

    /// Draws it round a map whose squares are so wide, with its border this high.
    pub(super) fn draw(
        &self,
        out: &mut impl Write,
        map: Vec2,
        square: f32,
        height: f32,
    ) -> fmt::Result {
        write!(out, r#"<g font-size="12.5">"#)?;
        for (inset, width) in [(22.0, 2.5), (28.0, 0.8)] {
            writeln!(
                out,
                r#"<path d="M{inset} {inset}H{:.0}V{:.0}H{inset}z" fill="none" stroke="{INK}" stroke-width="{width}"/>"#,
                self.width - inset,
                height - inset
            )?;
        }
        let size =
            (1.4 * (self.width - 2.0 * MARGIN) / self.title.chars().count() as f32).min(32.0);
        writeln!(
            out,
            r#"<text x="{:.0}" y="72" font-size="{size:.1}" font-weight="bold" text-anchor="middle">{}</text>"#,
            self.width / 2.0,
            Escaped(&self.title)
        )?;
        writeln!(out, r#"<g transform="translate(0 {:.0})">"#, self.top() + map.y)?;
        self.draw_scale(out, square)?;
        self.draw_legend(out)?;
        self.entries.iter().try_for_each(|(at, entry)| entry.draw(out, *at))?;
        writeln!(out, "</g></g>")
    }

    /// A bar of five squares.
    fn draw_scale(&self, out: &mut impl Write, square: f32) -> fmt::Result {
        let Some(scale) = &self.scale else { return Ok(()) };
        for (nth, fill) in [INK, FLOOR, INK, FLOOR, INK].into_iter().enumerate() {
            write!(
                out,
                r#"<rect x="{:.1}" y="10" width="{square:.1}" height="6" fill="{fill}" stroke="{INK}"/>"#,
                MARGIN + square * nth as f32
            )?;
        }
        let x = MARGIN + 5.0 * square + 10.0;
        writeln!(out, r#"<text x="{x:.0}" y="17">{}</text>"#, Escaped(scale))
    }

    fn draw_legend(&self, out: &mut impl Write) -> fmt::Result {
        let Some((last, ..)) = self.legend.last() else { return Ok(()) };
        let (right, bottom) = (self.width - MARGIN, last.y + 20.0);
        writeln!(
            out,
            r#"<path d="M{MARGIN} 28H{right:.0}M{MARGIN} {bottom}H{right:.0}" stroke="{STONE}"/>"#
        )?;
        for (Vec2 { x, y }, sample, label) in &self.legend {
            write!(
                out,
                r#"<g transform="translate({:.0} {y}) scale(.62)" text-anchor="middle">{sample}"#,
                x + 10.0
            )?;
            writeln!(
                out,
                r#"</g><text x="{:.0}" y="{}">{}</text>"#,
                x + 32.0,
                y + 5.0,
                Escaped(label)
            )?;
        }
        Ok(())
    }
}

impl Entry {
    /// Those of all rooms. One that might not fit a column of a page is parted into several.
    pub(super) fn all(subject: &Subject<'_>, plan: &Plan) -> VecDeque<Self> {
        const MOST_LINES: usize = 32;
        let mut entries = VecDeque::new();
        for note in notes(subject, &plan.visibility.rooms) {
            let room = &subject.floor.rooms()[note.room.index()];
            let mut lines = wrap(&heading(room), 1.2 * LETTER);
            let mut heading = lines.len();
            lines.extend(note.lines.iter().flat_map(|line| wrap(line, LETTER)));
            for lines in lines.chunks(MOST_LINES) {
                entries.push_back(Self { number: note.number, heading, lines: lines.into() });
                heading = heading.saturating_sub(MOST_LINES);
            }
        }
        entries
    }

    fn height(&self) -> f32 {
        LINE * (self.lines.len() as f32 + 0.5)
    }

    fn draw(&self, out: &mut impl Write, Vec2 { x, y }: Vec2) -> fmt::Result {
        write!(
            out,
            r#"<g transform="translate({:.0} {y:.0})"><text x="-8" text-anchor="end" font-weight="bold" fill="{RED}">{}</text>"#,
            x + INDENT,
            self.number
        )?;
        for (index, line) in self.lines.iter().enumerate() {
            let weight = if index < self.heading { r#" font-weight="bold""# } else { "" };
            write!(out, r#"<text y="{}"{weight}>{}</text>"#, LINE * index as f32, Escaped(line))?;
        }
        writeln!(out, "</g>")
    }
}

/// Breaks text into the lines of a column, at spaces where it can.
fn wrap(text: &str, letter: f32) -> Vec<String> {
    /// From here on, letters are mostly as wide as they are high.
    const FIRST_WIDE: char = '\u{1100}';
    let (mut lines, mut rest) = (Vec::new(), text);
    loop {
        let mut width = 0.0;
        let Some((end, _)) = rest.char_indices().find(|&(_, it)| {
            width += if it < FIRST_WIDE { letter } else { 1.9 * letter };
            width > COLUMN - INDENT
        }) else {
            lines.push(rest.into());
            return lines;
        };
        let ends_a_word = rest[end..].starts_with(' ');
        let end = rest[..end].rfind(' ').filter(|&it| it > 0 && !ends_a_word).unwrap_or(end);
        lines.push(rest[..end].into());
        rest = rest[end..].trim_start();
    }
}
