//! What stands in the rooms: stairs, items, numbers and the like.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::{OrdMap, Role};
use tapiti_floor::{Floor, RoomId};
use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;
use tapiti_progression::ItemId;

use super::pen::{FLOOR, INK, RED, STONE, UNITS, color_of, in_units};
use super::subject::Subject;
use super::tokens::{self, Token};
use super::trace::SIDES;
use super::visibility::Visibility;
use crate::meaning::ItemIcon;
use crate::page::Mark;

/// Each fits a square, but for a thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Role(Role),
    Item {
        item: ItemIcon,
        color: &'static str,
    },
    Portal(u32),
    Lift(u32),
    Marker,
    /// With its side, in the units of a path.
    Thing(Token, u32),
    Number(u32),
}

/// Every sign that is shown, with its place in squares.
pub(super) fn signs(subject: &Subject<'_>, visibility: &Visibility) -> Vec<(Vec2, Sign)> {
    let (floor, tiles) = (subject.floor, &subject.tiles);
    // Of each room, the signs in the order in which they choose, each with the tile that it wants.
    let mut wishes = OrdMap::<RoomId, Vec<(Option<IVec2>, Sign)>>::new();
    let mut wish = |room, tile, sign| wishes.or_default(room).push((tile, sign));
    wish(floor.start(), Some(tiles.start()), Sign::Role(Role::Start));
    wish(floor.stairs(), Some(tiles.stairs()), Sign::Role(Role::Stairs));
    let has_sign = |link| !visibility.ways(link).is_empty() && !visibility.conceals(link);
    let portals = floor.numbered_portals().filter(|&(id, _)| has_sign(id.into()));
    for (number, (id, portal)) in (0..).zip(portals) {
        for (room, tile) in portal.rooms().into_iter().zip(tiles.portals()[id.index()]) {
            wish(room, Some(tile), Sign::Portal(number));
        }
    }
    for &(room, mark, _) in &subject.marks {
        match mark {
            Mark::Lift { number, tile, .. } => wish(room, tile, Sign::Lift(number)),
            Mark::Key(_) if !visibility.is_for_players => {
                wish(room, None, Sign::Item { item: ItemIcon::Kept, color: STONE });
            }
            _ => {}
        }
    }
    if !visibility.is_for_players {
        for it in tiles.items() {
            wish(it.room, Some(it.tile), Sign::of_item(floor, it.item));
        }
        for (id, room) in floor.numbered_rooms() {
            for marker in room.markers() {
                wish(id, Some(tiles.position_of(marker.position())), Sign::Marker);
            }
        }
    }
    let things = tokens::shown(subject, visibility);
    let tokens = tokens::by_name(things.clone());
    for thing in things {
        let side = thing.size as f32 * tiles.tile_size() as f32 / subject.square() * UNITS;
        wish(thing.room, Some(thing.tile), Sign::Thing(tokens[&*thing.name], side as u32));
    }
    if !visibility.is_for_players {
        for (number, (id, room)) in (1..).zip(visibility.rooms_of(floor)) {
            wish(id, None, Sign::Number(number));
            if !matches!(room.role(), Role::Empty | Role::Start | Role::Stairs) {
                wish(id, None, Sign::Role(room.role()));
            }
        }
    }
    let shown = wishes.iter().filter(|(room, _)| visibility.shows((**room).into()));
    shown.flat_map(|(&room, wishes)| arrange(subject, room, wishes)).collect()
}

/// Gives each sign of a room the place nearest to its wish at which it covers nothing.
fn arrange(
    subject: &Subject<'_>,
    room: RoomId,
    wishes: &[(Option<IVec2>, Sign)],
) -> Vec<(Vec2, Sign)> {
    /// A squared distance: a sign moves up to two and a half squares to stand clear of walls.
    const WALL_PENALTY: f32 = 6.0;
    let tiles = &subject.tiles;
    let center = subject.in_squares(subject.floor.rooms()[room.index()].center());
    let is_clear =
        |tile| tiles.get(tile).region() == Some(room.into()) && tiles.furniture_at(tile).is_none();
    let free = tiles.room_tiles(room).filter(|&tile| is_clear(tile));
    let around_number = Vec2::new(0.9, 0.45) * subject.number_scale() + 0.5;
    let mut placed: Vec<(Vec2, Sign)> = vec![];
    for &(tile, sign) in wishes {
        let wanted = tile.map_or(center, |tile| subject.middle_of(tile));
        if let Sign::Thing(_, side) = sign {
            let tile_side = tiles.tile_size() as f32 / subject.square();
            placed.push((wanted + (side as f32 / UNITS - tile_side) / 2.0, sign));
            continue;
        }
        // Where tiles are squares, what has a tile is drawn on it.
        if tile.is_some() && subject.pieces.is_none() {
            placed.push((wanted, sign));
            continue;
        }
        let cost = |at: &Vec2| {
            let is_in_the_way = |&(other, other_sign): &(Vec2, Sign)| {
                let is_wide = |sign| matches!(sign, Sign::Number(_));
                let is_number = is_wide(sign) || is_wide(other_sign);
                let apart = if is_number { around_number } else { Vec2::splat(0.95) };
                let more = if let Sign::Thing(_, side) = other_sign {
                    side as f32 / UNITS - 1.0
                } else {
                    0.0
                };
                (other - *at).abs().cmplt(apart + more / 2.0).all()
            };
            let tile = tiles.position_of((*at * subject.square()).as_ivec2());
            let is_cramped = !SIDES.iter().all(|&side| is_clear(tile + side));
            let distance =
                at.distance_squared(wanted) + if is_cramped { WALL_PENALTY } else { 0.0 };
            let in_sixteenths = (16.0 * distance) as u32;
            (placed.iter().any(is_in_the_way), in_sixteenths)
        };
        let spots = free.clone().map(|tile| subject.middle_of(tile));
        placed.push(([wanted].into_iter().chain(spots).min_by_key(cost).unwrap_or(wanted), sign));
    }
    placed
}

impl Sign {
    pub(super) fn of_item(floor: &Floor, item: ItemId) -> Self {
        Self::Item { item: floor.item_kind(item).into(), color: color_of(item) }
    }

    pub(super) fn draw(self, out: &mut impl Write, at: Vec2, scale: f32) -> fmt::Result {
        let IVec2 { x, y } = in_units(at);
        if let Self::Number(number) = self {
            let size = 30.0 * scale;
            return writeln!(
                out,
                r#"<text x="{x}" y="{:.0}" font-size="{size:.0}" stroke="{FLOOR}" stroke-width="7" paint-order="stroke">{number}</text>"#,
                y as f32 + 0.36 * size
            );
        }
        if let Self::Thing(token, side) = self {
            write!(out, r#"<g transform="translate({x} {y})scale({:.2})">"#, side as f32 / UNITS)?;
            token.draw(out)?;
            return writeln!(out, "</g>");
        }
        // An outline with its fill, and lines over that.
        let (outline, fill, lines) = match self {
            Self::Role(Role::Start) => {
                ("M-15-15h30v30h-30z", FLOOR, "M-4 9h8M-7 3H7M-10-3h20M-13-9h26")
            }
            Self::Role(Role::Stairs) => ("M-15-15h30v30h-30z", INK, ""),
            Self::Role(Role::Boss) => (
                "M-7 14V7C-21-1-13-15 0-15S21-1 7 7v7z",
                FLOOR,
                "M-2 14v-4M2 14v-4M-7-4h3v3h-3zM4-4h3v3H4z",
            ),
            Self::Role(Role::Prize) => {
                ("M-13 10V-3q0-7 7-7H6q7 0 7 7v13z", "#d8bf94", "M-13-1h26M-1-3h2v6h-2z")
            }
            Self::Role(Role::Rest) => {
                ("M0 7C-14 6-6-6 1-15 1-6 14 5 0 7z", "#e9a23b", "M-11 13 11 8M-11 8l22 5")
            }
            Self::Role(Role::Ambush) => {
                ("", "none", "M-11 11 12-12M11 11-12-12M-11 3l8 8M11 3l-8 8")
            }
            Self::Role(_) => ("M-13 9-9-7-4 9 0-11 4 9 9-7 13 9z", STONE, ""),
            Self::Item { item: ItemIcon::SmallKey, color } => {
                ("M-1-3H14V9H9V3H-1A7.5 7.5 0 1 1-1-3z", color, "M-9 0h1")
            }
            Self::Item { item: ItemIcon::Kept, color } => {
                ("M0-15 4-5 15-5 7 3 10 14 0 8-10 14-7 3-15-5-4-5z", color, "")
            }
            Self::Item { item: ItemIcon::Lever, color } => {
                ("M-11 13a11 11 0 0 1 22 0zM3-9a5 5 0 1 0 10 0A5 5 0 1 0 3-9", color, "M0 3 5-5")
            }
            Self::Portal(_) => ("M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0", "#d9cbe6", ""),
            Self::Lift(_) => ("M-14-14h28v28h-28z", "#d8bf94", ""),
            Self::Marker | Self::Thing(..) | Self::Number(_) => ("M0-6 6 0 0 6-6 0z", RED, ""),
        };
        write!(
            out,
            r#"<g transform="translate({x} {y})scale({scale:.2})"><path d="{outline}" fill="{fill}" stroke="{INK}" stroke-width="2"/>"#
        )?;
        let mut stroke = |lines: &str, color: &str| {
            write!(
                out,
                r#"<path d="{lines}" stroke="{color}" stroke-width="2.5" stroke-linecap="round"/>"#
            )
        };
        match self {
            Self::Role(Role::Stairs) => stroke("M-3 9h6M-6 3H6M-9-3H9M-12-9h24", FLOOR)?,
            Self::Portal(number) | Self::Lift(number) => {
                let letter = char::from(b'a' + (number % 26) as u8);
                write!(out, r#"<text y="6" font-size="20">{letter}</text>"#)?;
            }
            _ if lines.is_empty() => {}
            _ => stroke(lines, INK)?,
        }
        writeln!(out, "</g>")
    }
}
