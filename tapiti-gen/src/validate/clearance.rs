//! V2, and the form of each outline.

use tapiti_geom::{Polygon, SpatialGrid};

use super::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{CorridorId, RoomId};
use crate::passage::Passage;

pub(super) fn check_outlines(floor: &Floor, findings: &mut Findings) -> Checked {
    let area = floor.bounds();
    let mut check = |part: Part, outline: &Polygon| {
        if !area.encloses(outline.bounds()) {
            found!(
                findings,
                Form,
                [part],
                "{part} leaves the scaffold, which ends at {}",
                area.max()
            );
        }
        if let Some(tile) = floor.gauge.snap()
            && let Some(corner) =
                outline.corners().iter().find(|&&at| (at % tile as i32).to_array() != [0, 0])
        {
            found!(
                findings,
                Form,
                [part],
                "{part} has a corner at {corner}, off the snap grid of {tile}"
            );
        }
        Ok(())
    };
    for (id, room) in floor.numbered_rooms() {
        check(Part::Room(id), &room.outline)?;
    }
    for (id, corridor) in floor.numbered_corridors() {
        check(Part::Corridor(id), &corridor.outline)?;
    }
    for (id, room) in floor.numbered_rooms() {
        if room.class != room.shape.class() || room.outline != room.shape.outline() {
            found!(
                findings,
                Form,
                [Part::Room(id)],
                "the outline of {id} is not that of its {}",
                room.class
            );
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Region<'a> {
    Room(RoomId),
    Corridor(CorridorId, &'a Passage),
}

/// Holds each part against those before it that the grid finds near.
pub(super) fn check(
    floor: &Floor,
    passages: &[Option<Passage>],
    findings: &mut Findings,
) -> Checked {
    let (scaffold, gauge) = (&floor.params.scaffold, &floor.gauge);
    let outline = |room: RoomId| &floor.rooms[room.index()].outline;
    let mut grid =
        SpatialGrid::new(floor.bounds(), 2 * scaffold.cell_width.min(scaffold.cell_height));
    grid.reserve(floor.rooms.len() + passages.len());

    let apart = 2 * scaffold.gap;
    for (id, room) in floor.numbered_rooms() {
        let stop = grid.find(room.outline.bounds().grown(apart - 1), |&region| match region {
            Region::Room(other) => keep_apart(
                (Part::Room(other), outline(other)),
                (Part::Room(id), &room.outline),
                apart,
                findings,
            )
            .err(),
            Region::Corridor(..) => None,
        });
        stop.map_or(Ok(()), Err)?;
        grid.insert(room.outline.bounds(), Region::Room(id));
    }

    let (clearance, linked) = (gauge.clearance(), floor.params.corridors.min_room_distance);
    for (id, passage) in (0..).map(CorridorId).zip(passages) {
        let (Some(passage), part) = (passage, Part::Corridor(id)) else { continue };
        if let [Some(a), Some(b)] = passage.ends.map(|end| end.room()) {
            keep_apart((Part::Room(a), outline(a)), (Part::Room(b), outline(b)), linked, findings)?;
        }
        let stop = grid.find(passage.outline.bounds().grown(clearance - 1), |&region| {
            let checked = match region {
                Region::Room(room) => {
                    let beside = passage.beside_room(room, gauge);
                    keep_apart(
                        (part, &beside),
                        (Part::Room(room), outline(room)),
                        clearance,
                        findings,
                    )
                }
                Region::Corridor(other_id, other) => {
                    let (old, new) = (other.beside(passage, gauge), passage.beside(other, gauge));
                    keep_apart((Part::Corridor(other_id), &old), (part, &new), clearance, findings)
                }
            };
            checked.err()
        });
        stop.map_or(Ok(()), Err)?;
        grid.insert(passage.outline.bounds(), Region::Corridor(id, passage));
    }
    Ok(())
}

#[inline]
fn keep_apart(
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
            "{a} and {b} are {apart} apart, but must be {least}"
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
