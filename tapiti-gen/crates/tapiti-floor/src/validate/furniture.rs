//! V6: furniture leaves every door usable.

use alloc::vec::Vec;

use tapiti_geom::{Door, Gauge, IVec2, Polygon};

use super::doors::Mouths;
use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{CorridorId, Furniture};

pub(super) fn check(floor: &Floor, mouths: &Mouths, findings: &mut Findings) -> Checked {
    let (gauge, clearance) = (&floor.gauge, floor.gauge.clearance());
    let mut doorways = Vec::new();
    for (id, room) in floor.numbered_rooms().filter(|(_, room)| !room.furniture.is_empty()) {
        let (part, doors) = (Part::Room(id), mouths.at(floor, id));
        doorways.clear();
        doorways.extend(
            doors.iter().map(|&(corridor, door)| (corridor, door.flipped().exit_strip(gauge))),
        );
        for (i, piece) in room.furniture.iter().enumerate() {
            let Furniture { center: at, radius, .. } = *piece;
            if !room.outline.contains_disc(at, radius + clearance) {
                if !room.outline.contains_disc(at, radius) {
                    found!(findings, Furniture, [part], "the furniture at {at} sticks out of {id}");
                } else if parts_the_doors(piece, &room.outline, doors, clearance)
                    || doors.iter().any(|&(_, door)| plugs(piece, door, gauge))
                {
                    found!(
                        findings,
                        Furniture,
                        [part],
                        "the furniture at {at} cuts off a door of {id}"
                    );
                }
            }
            for (corridor, _) in
                doorways.iter().filter(|(_, doorway)| doorway.is_near_point(at, radius))
            {
                let second = Part::Corridor(*corridor);
                found!(
                    findings,
                    Furniture,
                    [part, second],
                    "the furniture at {at} is in the doorway of {corridor} in {id}"
                );
            }
            for other in room.furniture[..i].iter().filter(|other| other.is_near(piece, clearance))
            {
                let apart = (0..clearance).find(|&gap| other.is_near(piece, gap + 1)).unwrap_or(0);
                found!(
                    findings,
                    Furniture,
                    [part] = apart,
                    "the furniture at {} and {at} in {id} is {apart} apart, but must be {clearance}",
                    other.center
                );
            }
        }
    }
    Ok(())
}

/// Whether a walker who fits the door can pass neither post, as may happen where exits are short.
fn plugs(piece: &Furniture, door: Door, gauge: &Gauge) -> bool {
    let is_close = |&center: &IVec2| {
        piece.is_near(&Furniture { center, radius: 0, ..*piece }, gauge.clearance())
    };
    gauge.width() >= gauge.clearance() && door.posts(gauge).iter().all(is_close)
}

/// Whether a walker as wide as the clearance is stopped between one door and another.
///
/// Pieces are that far apart, so only one piece and the walls can do it. The places where it is too
/// close to a wall divide the outline into arcs, and all doors must be in one of those.
fn parts_the_doors(
    piece: &Furniture,
    outline: &Polygon,
    doors: &[(CorridorId, Door)],
    clearance: u32,
) -> bool {
    let edges: Vec<_> = outline.edges().collect();
    let position = |edge: usize, point: IVec2| {
        let [a, b] = edges[edge].map(|corner| corner.as_dvec2());
        (edge, (point.as_dvec2() - a).dot(b - a) as i64)
    };
    let pinches: Vec<_> = outline
        .edges_within(piece.center, piece.radius + clearance)
        .map(|edge| position(edge, piece.center))
        .collect();
    let mut arcs = doors.iter().filter_map(|&(_, door)| {
        let door = position(door.wall(outline, 0)?, door.position());
        pinches.iter().filter(|&&pinch| pinch < door).count().checked_rem(pinches.len())
    });
    arcs.next().is_some_and(|first| arcs.any(|arc| arc != first))
}
