//! The frame around a map: its title, the meaning of its signs, and an entry on each room.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::Role;
use tapiti_geom::glam::Vec2;

use super::key_text::{RoomNote, Sample, notes, samples};
use super::pen::{INK, RED, STONE};
use super::plan::Plan;
use super::subject::Subject;
use crate::text::Escaped;

/// A frame is laid out this wide, and then scaled to its map.
const WIDTH: f32 = 1200.0;
const MARGIN: f32 = 44.0;
const COLUMNS: usize = 4;
const LINE: f32 = 18.0;
const LEGEND_LINE: f32 = 32.0;
/// No font can be measured here, so this is a generous guess at the width of a letter.
const LETTER: f32 = 7.6;
/// The room for an entry's number.
const INDENT: f32 = 30.0;
const COLUMN: f32 = (WIDTH - 2.0 * MARGIN) / COLUMNS as f32;

struct Entry {
    number: u32,
    name: Vec<String>,
    lines: Vec<String>,
}

/// Positions are from the bottom left of the map.
pub(super) struct Key {
    title: String,
    scale: f32,
    legend: Vec<(Vec2, Sample, String)>,
    entries: Vec<(Vec2, Entry)>,
    /// Of all that is under the map.
    height: f32,
}

impl Key {
    /// For maps up to `widest` screen pixels. It has only a title unless a floor is given.
    pub(super) fn new(title: String, floor: Option<(&Subject<'_>, &Plan)>, widest: f32) -> Self {
        /// The least at which its letters can be read.
        const SMALLEST: f32 = 0.75;
        let scale = (widest / (WIDTH - 2.0 * MARGIN)).max(SMALLEST);
        let mut key = Self { title, scale, legend: vec![], entries: vec![], height: 0.0 };
        if let Some((subject, plan)) = floor {
            key.place_legend(samples(subject, plan));
            key.place_entries(
                notes(subject, plan).iter().filter_map(|it| Entry::of(subject, it)).collect(),
            );
        }
        key.height += MARGIN;
        key
    }

    fn place_legend(&mut self, samples: BTreeSet<(Sample, String)>) {
        let mut at = Vec2::new(MARGIN, LEGEND_LINE);
        for (sample, label) in samples {
            // An item's name is given whole in the entry on its room.
            let label = wrap(&label, LETTER).swap_remove(0);
            let width = 58.0 + LETTER * label.chars().count() as f32;
            if at.x + width > WIDTH - MARGIN {
                at = Vec2::new(MARGIN, at.y + LEGEND_LINE);
            }
            self.legend.push((at, sample, label));
            at.x += width;
        }
        self.height = at.y + LEGEND_LINE / 2.0;
    }

    /// Fills columns of about the same height.
    fn place_entries(&mut self, entries: Vec<Entry>) {
        let height = |entry: &Entry| LINE * ((entry.name.len() + entry.lines.len()) as f32 + 0.4);
        let share = entries.iter().map(height).sum::<f32>() / COLUMNS as f32;
        let top = self.height + 1.7 * LINE;
        let (mut column, mut y, mut done) = (0, top, 0.0);
        for entry in entries {
            let is_full = done + height(&entry) / 2.0 > share * (column + 1) as f32;
            if is_full && y > top && column + 1 < COLUMNS {
                (column, y) = (column + 1, top);
            }
            let at = Vec2::new(MARGIN + COLUMN * column as f32, y);
            (y, done) = (y + height(&entry), done + height(&entry));
            self.height = self.height.max(y - 1.4 * LINE);
            self.entries.push((at, entry));
        }
    }

    fn top(&self) -> f32 {
        if self.title.is_empty() { MARGIN } else { 2.0 * MARGIN }
    }

    /// The size of the frame around a map.
    pub(super) fn outer_size(&self, map: Vec2) -> Vec2 {
        Vec2::new(WIDTH, self.top() + self.height) * self.scale + Vec2::Y * map.y
    }

    /// The top left of a map, from that of its frame.
    pub(super) fn inset(&self, map: Vec2) -> Vec2 {
        Vec2::new((self.outer_size(map).x - map.x) / 2.0, self.top() * self.scale)
    }

    /// Draws the frame from `corner`.
    pub(super) fn draw(&self, out: &mut impl Write, corner: Vec2, map: Vec2) -> fmt::Result {
        let (frame, scale) = (self.outer_size(map), self.scale);
        let (Vec2 { x, y }, height) = (corner, frame.y / scale);
        writeln!(
            out,
            r#"<g transform="translate({x:.0} {y:.0}) scale({scale:.4})" font-size="13.5">"#
        )?;
        for (inset, width) in [(14.0, 2.5), (20.0, 0.8)] {
            writeln!(
                out,
                r#"<path d="M{inset} {inset}H{}V{:.0}H{inset}z" fill="none" stroke="{INK}" stroke-width="{width}"/>"#,
                WIDTH - inset,
                height - inset
            )?;
        }
        let size = (1.6 * (WIDTH - 2.0 * MARGIN) / self.title.chars().count() as f32).min(32.0);
        writeln!(
            out,
            r#"<text x="{}" y="70" font-size="{size:.1}" font-weight="bold" text-anchor="middle">{}</text>"#,
            WIDTH / 2.0,
            Escaped(&self.title)
        )?;
        writeln!(out, r#"<g transform="translate(0 {:.0})">"#, height - self.height)?;
        self.draw_legend(out)?;
        self.entries.iter().try_for_each(|(at, entry)| entry.draw(out, *at))?;
        writeln!(out, "</g></g>")
    }

    fn draw_legend(&self, out: &mut impl Write) -> fmt::Result {
        let Some((last, ..)) = self.legend.last() else { return Ok(()) };
        let (right, bottom) = (WIDTH - MARGIN, last.y + 22.0);
        writeln!(
            out,
            r#"<path d="M{MARGIN} 10H{right}M{MARGIN} {bottom}H{right}" stroke="{STONE}"/>"#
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
    /// None for a room of which there is nothing to say.
    fn of(subject: &Subject<'_>, note: &RoomNote) -> Option<Self> {
        let role = subject.floor.rooms()[note.room.index()].role();
        let name = match (note.name.as_deref(), (role != Role::Empty).then(|| role.name())) {
            (Some(name), Some(role)) if name != role => Some(format!("{name} ({role})")),
            (name, role) => name.or(role).map(String::from),
        };
        let lines: Vec<_> = note.lines.iter().flat_map(|it| wrap(it, LETTER)).collect();
        let name: Vec<_> = name.iter().flat_map(|name| wrap(name, 1.15 * LETTER)).collect();
        (name.len() + lines.len() > 0).then_some(Self { number: note.number, name, lines })
    }

    fn draw(&self, out: &mut impl Write, Vec2 { x, y }: Vec2) -> fmt::Result {
        write!(
            out,
            r#"<g transform="translate({:.0} {y:.0})"><text x="-8" text-anchor="end" font-weight="bold" fill="{RED}">{}</text>"#,
            x + INDENT,
            self.number
        )?;
        for (index, line) in self.name.iter().chain(&self.lines).enumerate() {
            let weight = if index < self.name.len() { r#" font-weight="bold""# } else { "" };
            write!(out, r#"<text y="{}"{weight}>{}</text>"#, LINE * index as f32, Escaped(line))?;
        }
        writeln!(out, "</g>")
    }
}

/// Breaks text into the lines of a column, at spaces where it can.
fn wrap(text: &str, letter: f32) -> Vec<String> {
    /// Beyond this an entry would crowd out the others.
    const MOST_LINES: usize = 6;
    let room = ((COLUMN - INDENT) / letter) as usize;
    let (mut lines, mut rest) = (Vec::new(), text);
    while let Some((end, _)) = rest.char_indices().nth(room) {
        let end = rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        if lines.len() + 1 == MOST_LINES {
            lines.push(format!("{}…", &rest[..end]));
            return lines;
        }
        lines.push(rest[..end].into());
        rest = rest[end..].trim_start();
    }
    lines.push(rest.into());
    lines
}
