//! What a map's key says, apart from how a page lays it out.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use tapiti_floor::{Room, RoomId};
use tapiti_geom::glam::Vec2;

use super::doors::{Arrow, DoorKind, DoorSign};
use super::paint;
use super::pen::{STONE, STYLE};
use super::plan::Plan;
use super::signs::Sign;
use super::subject::Subject;
use super::terrain::Surface;

/// The key of a map in ink, for a page that sets it as text of its own. The wording may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyText {
    /// Each kind of door, sign and terrain that the map has, and each item in its colour.
    pub symbols: Vec<Symbol>,
    /// Every room, in the order of the map's numbers.
    pub rooms: Vec<RoomNote>,
}

/// Something that a map shows, with its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// A small SVG document.
    pub svg: String,
    /// A few words, or an item's name.
    pub meaning: String,
}

/// What a key says of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomNote {
    /// Which room it is.
    pub room: RoomId,
    /// The number that the map prints in it.
    pub number: u32,
    /// Its own name, if it has one.
    pub name: Option<String>,
    /// What it holds, and the rule of each gate that leads from it.
    pub lines: Vec<String>,
}

impl KeyText {
    pub(super) fn new(subject: &Subject<'_>, plan: &Plan) -> Self {
        let symbol = |(sample, meaning): (Sample, String)| Symbol {
            svg: format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="54" height="44" viewBox="-22 -22 54 44" text-anchor="middle" {STYLE}>{sample}</svg>"#
            ),
            meaning,
        };
        let symbols = samples(subject, plan).into_iter().map(symbol).collect();
        Self { symbols, rooms: notes(subject, plan) }
    }
}

/// It displays as SVG, in a square around the origin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sample {
    Door(DoorKind),
    Arrow(Arrow),
    Sign(Sign),
    Ground(Surface),
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Door(kind) => DoorSign::sample(kind, None).draw(out),
            Self::Arrow(arrow) => DoorSign::sample(DoorKind::Plain, Some(arrow)).draw(out),
            Self::Sign(sign) => sign.draw(out, Vec2::ZERO, 1.0),
            Self::Ground(surface) => paint::swatch(out, surface),
        }
    }
}

/// One of each kind of door, sign and terrain that the map has, with its meaning.
pub(super) fn samples(subject: &Subject<'_>, plan: &Plan) -> BTreeSet<(Sample, String)> {
    let doors = plan.doors.iter().filter_map(|door| {
        let label = match door.kind {
            DoorKind::Arch => return None,
            DoorKind::Plain => "door",
            DoorKind::Locked => "needs the item of its colour",
            DoorKind::Keyhole => "uses up a key of its colour",
            DoorKind::Bars => "bars",
            DoorKind::Secret => "secret",
            DoorKind::Crossing => "gap for the item of its colour",
        };
        Some((Sample::Door(door.kind), label))
    });
    let arrows = plan.doors.iter().filter_map(|door| door.arrow).map(|arrow| {
        (Sample::Arrow(arrow), if arrow == Arrow::OneWay { "one way" } else { "shortcut" })
    });
    let signs = plan.signs.iter().filter_map(|&(_, sign)| {
        let (sign, label) = match sign {
            Sign::Role(role) => (sign, role.name()),
            Sign::Item { color: STONE, .. } => (sign, "a campaign's key"),
            Sign::Portal(_) => (Sign::Portal(0), "portal"),
            Sign::Lift(_) => (Sign::Lift(0), "lift"),
            Sign::Marker => (sign, "marker"),
            Sign::Item { .. } | Sign::Number(_) => return None,
        };
        Some((Sample::Sign(sign), label))
    });
    let ground = plan.ground.areas.keys().filter_map(|&surface| {
        let label = match surface {
            Surface::Tint => "other ground",
            Surface::Dais => "dais",
            Surface::Water => "shallow water",
            Surface::DeepWater => "deep water",
            Surface::Chasm => "chasm",
            Surface::Hazard => "other ground, not walkable",
            Surface::Bridge => "bridge",
            Surface::Block => "obstacle",
            Surface::Pillar => "pillar",
            Surface::Crystal => "crystal",
            Surface::Pebble => "rubble",
            Surface::Solid => return None,
        };
        Some((Sample::Ground(surface), label))
    });
    let items = subject.tiles.items().iter().filter_map(|it| {
        let sign = Sign::of_item(subject.floor, it.item);
        let is_drawn = plan.signs.iter().any(|&(_, drawn)| drawn == sign);
        is_drawn.then(|| (Sample::Sign(sign), subject.floor.item_name(it.item)))
    });
    let kinds = doors.chain(arrows).chain(signs).chain(ground);
    kinds.map(|(sample, label)| (sample, label.into())).chain(items).collect()
}

pub(super) fn notes(subject: &Subject<'_>, plan: &Plan) -> Vec<RoomNote> {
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

    let note = |(number, (id, room)): (u32, (RoomId, &Room))| {
        let lines = contents(subject, room).chain(remarks[id.index()].iter().cloned()).collect();
        RoomNote { room: id, number, name: room.name().map(String::from), lines }
    };
    (1..).zip(plan.visibility.rooms_of(floor)).map(note).collect()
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
