//! What a map's key says, apart from how a page lays it out.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::{OrdSet, Terrain};
use tapiti_floor::RoomId;
use tapiti_geom::glam::Vec2;

use super::doors::{Arrow, DoorKind, DoorSign};
use super::paint;
use super::pen::{STONE, STYLE, UNITS};
use super::plan::Plan;
use super::sentences::notes;
use super::signs::Sign;
use super::subject::Subject;
use super::terrain::Surface;
use super::tokens;

/// The key of a map in ink, for a page that sets it as text of its own. The wording may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyText {
    /// Each kind of door, sign, thing and terrain that the map has, and each item in its colour.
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
    /// Sentences on what it is, what it holds, and each gate that leads from it.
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
        Self { symbols, rooms: notes(subject, &plan.visibility.rooms) }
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

/// One of each kind of door, sign, thing and terrain that the map has, with its meaning. Players
/// are told only of things.
pub(super) fn samples(subject: &Subject<'_>, plan: &Plan) -> OrdSet<(Sample, String)> {
    let tokens = tokens::by_name(tokens::shown(subject, &plan.visibility)).into_iter();
    let things =
        tokens.map(|(name, token)| (Sample::Sign(Sign::Thing(token, UNITS as u32)), name.into()));
    let things = things.filter(|_| plan.signs.iter().any(|it| matches!(it.1, Sign::Thing(..))));
    if plan.visibility.is_for_players {
        return things.collect();
    }
    let doors = plan.doors.iter().filter_map(|door| {
        let label = match door.kind {
            DoorKind::Arch => return None,
            DoorKind::Plain => "door",
            DoorKind::Locked => "needs an item",
            DoorKind::Keyhole => "uses up a key",
            DoorKind::Bars => "bars",
            DoorKind::Secret => "secret",
            DoorKind::Crossing => "crossed with an item",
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
            Sign::Lift(_) => (Sign::Lift(0), "to another floor"),
            Sign::Marker => (sign, "marker"),
            Sign::Item { .. } | Sign::Thing(..) | Sign::Number(_) => return None,
        };
        Some((Sample::Sign(sign), label))
    });
    let ground = plan.ground.areas.keys().filter_map(|&surface| {
        let label = match surface {
            Surface::Dais => "dais",
            Surface::Water => "shallow water",
            Surface::DeepWater => "deep water",
            Surface::Chasm => "chasm",
            Surface::Bridge => "bridge",
            Surface::Pillar => "pillar",
            Surface::Crystal => "crystal",
            Surface::Pebble => "rubble",
            Surface::Tint | Surface::Hazard | Surface::Block | Surface::Solid => return None,
        };
        Some((Sample::Ground(surface), label))
    });
    // A game's own terrain goes by its name.
    let patches = subject.floor.rooms().iter().flat_map(|room| room.patches());
    let patches = patches.chain(subject.floor.ways().iter().filter_map(|way| way.crossing()));
    let own_ground = patches
        .map(|it| it.terrain())
        .filter(|&it| ![Terrain::RUBBLE, Terrain::DOOR].contains(it))
        .filter_map(|it| {
            let surface = Some(Surface::of(it))
                .filter(|it| matches!(it, Surface::Tint | Surface::Hazard | Surface::Block))?;
            Some((Sample::Ground(surface), it.name().replace('_', " ")))
        });
    let items = subject.tiles.items().iter().filter_map(|it| {
        let sign = Sign::of_item(subject.floor, it.item);
        let is_drawn = plan.signs.iter().any(|&(_, drawn)| drawn == sign);
        is_drawn.then(|| (Sample::Sign(sign), subject.floor.item_name(it.item)))
    });
    let kinds = doors.chain(arrows).chain(signs).chain(ground);
    kinds
        .map(|(sample, label)| (sample, label.into()))
        .chain(own_ground)
        .chain(items)
        .chain(things)
        .collect()
}
