//! V2: rooms and routed corridors keep their distances.

use tapiti_geom::{Polygon, ShapeClass, SpatialGrid};

use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{CorridorId, RoomId};
use crate::passage::Passage;
use crate::rules::RouteRules;

/// What the spatial grid holds.
#[derive(Clone, Copy)]
enum Filed<'a> {
    Room(RoomId),
    Corridor(CorridorId, &'a Passage),
}

/// Holds each part against those before it that the grid finds near.
pub(super) fn check(
    floor: &Floor,
    rules: &RouteRules,
    passages: &[Option<Passage>],
    findings: &mut Findings,
) -> Checked {
    let (gauge, has_sound_doors) = (&floor.gauge, findings.0.is_empty());
    let outline = |room: RoomId| &floor.rooms[room.index()].outline;
    let mut grid = SpatialGrid::new(floor.bounds(), 2 * floor.room_pitch());
    grid.reserve(floor.rooms.len() + passages.len());

    let apart = rules.room_gap;
    for (id, room) in floor.numbered_rooms() {
        let stop = grid.find(room.outline.bounds().grown(apart - 1), |&filed| match filed {
            Filed::Room(other) => keep_apart(
                floor,
                (Part::Room(other), outline(other)),
                (Part::Room(id), &room.outline),
                apart,
                findings,
            )
            .err(),
            Filed::Corridor(..) => None,
        });
        stop.map_or(Ok(()), Err)?;
        grid.insert(room.outline.bounds(), Filed::Room(id));
    }

    let (clearance, linked) = (gauge.clearance(), rules.linked_gap);
    for (id, passage) in (0..).map(CorridorId).zip(passages) {
        let (Some(passage), part) = (passage, Part::Corridor(id)) else { continue };
        if linked > apart
            && let [Some(a), Some(b)] = passage.ends.map(|end| end.room())
        {
            keep_apart(
                floor,
                (Part::Room(a), outline(a)),
                (Part::Room(b), outline(b)),
                linked,
                findings,
            )?;
        }
        let stop = grid.find(passage.outline.bounds().grown(clearance - 1), |&filed| {
            let checked = match filed {
                Filed::Room(room)
                    if has_sound_doors && leaves_straight(floor, passage, room)
                        || !passage.crowds_room(room, outline(room), gauge) =>
                {
                    Ok(())
                }
                Filed::Room(room) => {
                    let beside = passage.beside_room(room, gauge);
                    keep_apart(
                        floor,
                        (part, &beside),
                        (Part::Room(room), outline(room)),
                        clearance,
                        findings,
                    )
                }
                Filed::Corridor(other_id, other) => {
                    let (old, new) = (other.beside(passage, gauge), passage.beside(other, gauge));
                    keep_apart(
                        floor,
                        (Part::Corridor(other_id), &old),
                        (part, &new),
                        clearance,
                        findings,
                    )
                }
            };
            checked.err()
        });
        stop.map_or(Ok(()), Err)?;
        grid.insert(passage.outline.bounds(), Filed::Corridor(id, passage));
    }
    Ok(())
}

/// Whether a corridor runs straight out of a convex room, for more than the clearance. If its door
/// is square in the wall, all of that room lies behind it.
fn leaves_straight(floor: &Floor, passage: &Passage, room: RoomId) -> bool {
    let class = floor.rooms[room.index()].class();
    passage.route.bends() == 0
        && passage.ends.contains(&room.into())
        && matches!(class, Some(ShapeClass::Rect | ShapeClass::Oct | ShapeClass::Disc))
        && passage.route.is_longer_than(floor.gauge.clearance())
}

#[inline]
fn keep_apart(
    floor: &Floor,
    (a, one): (Part, &Polygon),
    (b, other): (Part, &Polygon),
    least: u32,
    findings: &mut Findings,
) -> Checked {
    if one.is_near(other, least) {
        let apart = distance_below(one, other, least);
        found!(
            findings,
            Clearance,
            [a, b] = apart,
            "{} and {} are {apart} apart, but must be {least}",
            a.on(floor),
            b.on(floor)
        );
    }
    Ok(())
}

/// The distance between two regions, rounded down, given that it is below `limit`.
#[cold]
pub(super) fn distance_below(one: &Polygon, other: &Polygon, limit: u32) -> u32 {
    let bits = (0..=limit.max(1).ilog2()).rev();
    bits.fold(
        0,
        |known, bit| if one.is_near(other, known | 1 << bit) { known } else { known | 1 << bit },
    )
}
