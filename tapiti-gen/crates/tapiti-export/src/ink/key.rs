//! The frame around a map: its title, the meaning of its signs, and an entry on each room.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::Role;
use tapiti_floor::{Room, RoomId};
use tapiti_geom::glam::Vec2;

use super::doors::{Arrow, Door, DoorKind};
use super::pen::{INK, RED, STONE};
use super::plan::Plan;
use super::signs::Sign;
use super::subject::Subject;
use crate::meaning::ItemIcon;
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sample {
    Door(DoorKind),
    Arrow(Arrow),
    Sign(Sign),
}

struct Entry {
    number: u32,
    name: Vec<String>,
    lines: Vec<String>,
}

/// Positions are from the bottom left of the map.
pub(super) struct Key {
    title: String,
    scale: f32,
    legend: Vec<(Vec2, Sample, &'static str)>,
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
            key.place_legend(samples(plan));
            key.place_entries(entries(subject, plan));
        }
        key.height += MARGIN;
        key
    }

    fn place_legend(&mut self, samples: BTreeSet<(Sample, &'static str)>) {
        let mut at = Vec2::new(MARGIN, LEGEND_LINE);
        for (sample, label) in samples {
            let width = 58.0 + LETTER * label.len() as f32;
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
        for &(Vec2 { x, y }, sample, label) in &self.legend {
            write!(
                out,
                r#"<g transform="translate({:.0} {y}) scale(.62)" text-anchor="middle">"#,
                x + 10.0
            )?;
            match sample {
                Sample::Door(kind) => Door::sample(kind, None).draw(out)?,
                Sample::Arrow(arrow) => Door::sample(DoorKind::Plain, Some(arrow)).draw(out)?,
                Sample::Sign(sign) => sign.draw(out, Vec2::ZERO, 1.0)?,
            }
            writeln!(out, r#"</g><text x="{:.0}" y="{}">{label}</text>"#, x + 32.0, y + 5.0)?;
        }
        Ok(())
    }
}

impl Entry {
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

/// One of each kind of door and sign that the map has, with its meaning.
fn samples(plan: &Plan) -> BTreeSet<(Sample, &'static str)> {
    let kinds = plan.doors.iter().filter_map(|door| {
        let label = match door.kind {
            DoorKind::Arch => return None,
            DoorKind::Plain => "door",
            DoorKind::Locked => "needs an item",
            DoorKind::Keyhole => "takes a key",
            DoorKind::Bars => "bars",
            DoorKind::Secret => "secret",
        };
        Some((Sample::Door(door.kind), label))
    });
    let arrows = plan.doors.iter().filter_map(|door| door.arrow).map(|arrow| {
        (Sample::Arrow(arrow), if arrow == Arrow::OneWay { "one way" } else { "shortcut" })
    });
    let signs = plan.signs.iter().filter_map(|&(_, sign)| {
        let plain = |item| Sign::Item { item, color: STONE };
        let (sign, label) = match sign {
            Sign::Role(role) => (sign, role.name()),
            Sign::Item { item: item @ ItemIcon::SmallKey, .. } => (plain(item), "key"),
            Sign::Item { item: item @ ItemIcon::Kept, .. } => (plain(item), "item"),
            Sign::Item { item: item @ ItemIcon::Lever, .. } => (plain(item), "lever"),
            Sign::Portal(_) => (Sign::Portal(0), "portal"),
            Sign::Lift(_) => (Sign::Lift(0), "lift"),
            Sign::Marker => (sign, "marker"),
            Sign::Number(_) => return None,
        };
        Some((Sample::Sign(sign), label))
    });
    kinds.chain(arrows).chain(signs).collect()
}

/// One for each room of which there is something to say.
fn entries(subject: &Subject<'_>, plan: &Plan) -> Vec<Entry> {
    let floor = subject.floor;
    let numbers: BTreeMap<_, u32> = plan.visibility.rooms.iter().copied().zip(1..).collect();
    let mut remarks = vec![Vec::new(); floor.rooms().len()];
    for way in floor.ways().iter().filter(|way| !way.gate().is_open()) {
        let (room, heading) = match way.ends().map(|end| end.room()) {
            [Some(from), Some(to)] => (from, format!("To {}", numbers[&to])),
            [Some(from), None] => (from, "Out".into()),
            [None, Some(to)] => (to, "In".into()),
            [None, None] => continue,
        };
        remarks[room.index()].push(format!("{heading}: {}", way.gate()));
    }
    let goal = floor.level().to_file().goal_requires;
    if !goal.is_always() {
        remarks[floor.stairs().index()].push(format!("Finishing requires {goal}"));
    }
    for (room, _, words) in &subject.marks {
        remarks[room.index()].push(words.clone());
    }

    let entry = |(number, (id, room)): (u32, (RoomId, &Room))| {
        let role = (room.role() != Role::Empty).then(|| room.role().name());
        let name = match (room.name(), role) {
            (Some(name), Some(role)) if name != role => Some(format!("{name} ({role})")),
            (name, role) => name.or(role).map(String::from),
        };
        let sentences = contents(subject, room).chain(remarks[id.index()].iter().cloned());
        let lines: Vec<_> = sentences.flat_map(|it| wrap(&it, LETTER)).collect();
        let name: Vec<_> = name.iter().flat_map(|name| wrap(name, 1.15 * LETTER)).collect();
        (name.len() + lines.len() > 0).then_some(Entry { number, name, lines })
    };
    (1..).zip(plan.visibility.rooms_of(floor)).filter_map(entry).collect()
}

/// A sentence on a room's items, and one on its markers.
fn contents(subject: &Subject<'_>, room: &Room) -> impl Iterator<Item = String> {
    let items = room.pickups().map(|pickup| {
        let name = subject.floor.item_name(pickup.item());
        if pickup.requires().is_always() {
            name
        } else {
            format!("{name} (with {})", pickup.requires())
        }
    });
    let markers = room.markers().iter().map(|marker| marker.name().into());
    [counted(items).map(|list| format!("Holds {list}")), counted(markers)].into_iter().flatten()
}

/// Such as `chest, 3 × goblin`.
fn counted(names: impl Iterator<Item = String>) -> Option<String> {
    let mut counts = BTreeMap::<String, u32>::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    let words =
        counts.into_iter().map(|(name, n)| if n > 1 { format!("{n} × {name}") } else { name });
    words.reduce(|list, next| list + ", " + &next)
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
