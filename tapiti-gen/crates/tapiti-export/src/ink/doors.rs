//! Which doorways have doors, and how each kind looks.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::Terrain;
use tapiti_floor::{Doorway, DoorwayId, GateKind, Lock};
use tapiti_geom::glam::Vec2;
use tapiti_geom::{Direction, IVec2};
use tapiti_progression::ItemKind;

use super::pen::{FLOOR, INK, STONE, UNITS, color_of, in_units};
use super::subject::Subject;
use super::visibility::Visibility;

/// What fills a doorway.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DoorKind {
    Arch,
    Plain,
    /// It opens to whoever holds an item.
    Locked,
    /// It uses up a small key.
    Keyhole,
    /// Something elsewhere raises it.
    Bars,
    Secret,
    /// No door, but a ring on the terrain that an item crosses.
    Crossing,
}

/// A sign that a door is not the same from both sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Arrow {
    OneWay,
    Shortcut,
}

#[derive(Clone, Copy)]
pub(super) struct DoorSign {
    /// A door within a room has none.
    pub(super) doorway: Option<DoorwayId>,
    middle: Vec2,
    /// The way that its arrow points.
    facing: Direction,
    width: f32,
    pub(super) kind: DoorKind,
    /// That of the item which opens it.
    color: Option<&'static str>,
    pub(super) arrow: Option<Arrow>,
}

/// A gate always has a door. Any other link has one where it leaves a built room, and an arch where
/// it comes into another after some way.
pub(super) fn doors(subject: &Subject<'_>, visibility: &Visibility) -> Vec<DoorSign> {
    /// In squares. Up to this length, both doorways of a link are in one wall.
    const WALL_TO_WALL: f32 = 1.5;
    const SHORTEST_WITH_ARCH: f32 = 2.5;
    let (floor, locks) = (subject.floor, subject.floor.locks());
    let mut doors = Vec::new();
    for (doorway, id) in floor.doorways().iter().zip((0..).map(DoorwayId)) {
        let link = doorway.corridor().into();
        if !visibility.shows(doorway.corridor().into()) || visibility.conceals(link) {
            continue;
        }
        let corridor = &floor.corridors()[doorway.corridor().index()];
        let length = corridor.length() as f32 / subject.square();
        let mut door = DoorSign::in_doorway(subject, doorway, id, length);
        let is_gated = locks.contains_key(&link);
        let is_beside_cavern = corridor.ends().iter().any(|&end| subject.is_natural(end));
        if let Some(patch) = floor.ways()[doorway.corridor().index()].crossing() {
            let is_on_it = |tile| subject.tiles.get(tile).terrain() == Some(patch.terrain());
            let is_marked = doors.last().is_some_and(|(it, _)| *it == link);
            if is_marked || visibility.is_for_players || !subject.tiles.door_tiles(id).any(is_on_it)
            {
                continue;
            }
            (door.kind, door.color) =
                (DoorKind::Crossing, locks.get(&link).and_then(Lock::opener).map(color_of));
        } else if doorway.holds_gate() && is_gated {
            door.fit_gate(doorway, visibility.is_for_players);
        } else if doorway.is_secret() && length > WALL_TO_WALL {
            // A secret passage is hidden from both of its rooms.
            door.kind = DoorKind::Secret;
        } else if subject.is_natural(doorway.room().into()) {
            continue;
        } else if doorway.holds_gate() || (is_beside_cavern && !is_gated) {
            door.kind = DoorKind::Plain;
        } else if length < SHORTEST_WITH_ARCH {
            continue;
        }
        doors.push((link, door));
    }
    doors.into_iter().map(|(_, door)| door).chain(inner_doors(subject, visibility)).collect()
}

/// One on each tile of a door within a room.
fn inner_doors(subject: &Subject<'_>, visibility: &Visibility) -> Vec<DoorSign> {
    let tiles = &subject.tiles;
    let is_door = |tile: IVec2| tiles.get(tile).terrain() == Some(&Terrain::DOOR);
    let is_wall = |tile: IVec2| tiles.get(tile).is_solid() || is_door(tile);
    let sign = |tile: IVec2| {
        let is_in_row = is_wall(tile - IVec2::X) && is_wall(tile + IVec2::X);
        let facing = if is_in_row { Direction::South } else { Direction::East };
        DoorSign {
            middle: subject.middle_of(tile),
            facing,
            ..DoorSign::sample(DoorKind::Plain, None)
        }
    };
    let floor = visibility.rooms.iter().flat_map(|&room| tiles.room_tiles(room));
    floor.filter(|&tile| is_door(tile)).map(sign).collect()
}

impl DoorSign {
    fn in_doorway(subject: &Subject<'_>, doorway: &Doorway, id: DoorwayId, depth: f32) -> Self {
        let [left, right] = doorway.segment().map(|post| subject.in_squares(post));
        let (facing, inset) = (doorway.normal(), depth.min(1.0) / 2.0);
        let middle = (left + right) / 2.0 + facing.step().as_vec2().normalize() * inset;
        Self {
            doorway: Some(id),
            middle,
            facing,
            width: left.distance(right),
            ..Self::sample(DoorKind::Arch, None)
        }
    }

    /// One at the origin, for the key.
    pub(super) const fn sample(kind: DoorKind, arrow: Option<Arrow>) -> Self {
        let (doorway, middle, facing) = (None, Vec2::ZERO, Direction::East);
        Self { doorway, middle, facing, width: 1.0, kind, color: None, arrow }
    }

    fn fit_gate(&mut self, doorway: &Doorway, is_for_players: bool) {
        let lock = doorway.lock();
        self.kind = match lock.kind() {
            GateKind::Secret => DoorKind::Secret,
            GateKind::Item(ItemKind::Switch | ItemKind::Toggle | ItemKind::Objective) => {
                DoorKind::Bars
            }
            GateKind::Item(ItemKind::SmallKey) if !is_for_players => DoorKind::Keyhole,
            GateKind::Item(_) if !is_for_players => DoorKind::Locked,
            _ => DoorKind::Plain,
        };
        let Some(way) = lock.shown_way().filter(|_| !is_for_players) else { return };
        self.color = lock.opener().map(color_of);
        let gate = way.gate();
        let arrows = [(gate.one_way, Arrow::OneWay), (gate.shortcut, Arrow::Shortcut)];
        self.arrow = arrows.into_iter().find(|it| it.0).map(|it| it.1);
        if way.ends()[0] != doorway.room().into() {
            self.facing = self.facing.opposite();
        }
    }

    /// Whether it stops sight until it is opened.
    pub(super) const fn is_shut(&self) -> bool {
        !matches!(self.kind, DoorKind::Arch | DoorKind::Crossing)
    }

    pub(super) fn posts(&self) -> [Vec2; 2] {
        let half = self.facing.step().as_vec2().normalize().perp() * self.width / 2.0;
        [self.middle - half, self.middle + half]
    }

    pub(super) fn draw(&self, out: &mut impl Write) -> fmt::Result {
        let (IVec2 { x, y }, half) = (in_units(self.middle), (self.width * UNITS / 2.0) as i32);
        let (angle, color) = (45 * Direction::East.turn_to(self.facing), self.color);
        // The way through is along x.
        write!(out, r#"<g transform="translate({x} {y})rotate({angle})">"#)?;
        let (reach, span) = (half - 4, 2 * half - 8);
        if self.kind != DoorKind::Crossing {
            write!(out, r#"<path d="M-8 {reach}h16v6h-16zM-8-{reach}h16v-6h-16z"/>"#)?;
        }
        let mut slab = |thickness: i32, fill: &str| {
            write!(
                out,
                r#"<path d="M-{} -{reach}h{thickness}v{span}h-{thickness}z" fill="{fill}" stroke="{INK}" stroke-width="2.5"/>"#,
                thickness / 2
            )
        };
        match self.kind {
            DoorKind::Arch => {}
            DoorKind::Plain => slab(10, "#d8bf94")?,
            DoorKind::Locked => slab(16, color.unwrap_or(STONE))?,
            DoorKind::Keyhole => {
                slab(16, color.unwrap_or(STONE))?;
                write!(out, r#"<circle r="4"/>"#)?;
            }
            DoorKind::Crossing => {
                for (stroke, width) in [(INK, 12), (FLOOR, 9), (color.unwrap_or(STONE), 6)] {
                    write!(
                        out,
                        r#"<circle r="10" fill="none" stroke="{stroke}" stroke-width="{width}"/>"#
                    )?;
                }
            }
            DoorKind::Bars => {
                for (stroke, width) in [(INK, 9), (color.unwrap_or(INK), 5)] {
                    write!(
                        out,
                        r#"<path d="M0-{}V{}" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round" stroke-dasharray="0 {:.1}"/>"#,
                        half - 7,
                        half - 6,
                        (2 * half - 14) as f32 / (half / 8).max(1) as f32
                    )?;
                }
            }
            DoorKind::Secret => write!(
                out,
                r#"<path d="M-8-{half}h16V{half}h-16z"/><g transform="rotate({})"><circle r="14" fill="{FLOOR}" stroke="{INK}" stroke-width="2"/><path d="M6-6C0-13-13-4 0 0S0 13-6 6" fill="none" stroke="{}" stroke-width="4" stroke-linecap="round"/></g>"#,
                -angle,
                color.unwrap_or(INK)
            )?,
        }
        if let Some(arrow) = self.arrow {
            let fill = if arrow == Arrow::OneWay { INK } else { FLOOR };
            write!(
                out,
                r#"<path d="M13-10 29 0 13 10z" fill="{fill}" stroke="{INK}" stroke-width="2.5"/>"#
            )?;
        }
        writeln!(out, "</g>")
    }
}
