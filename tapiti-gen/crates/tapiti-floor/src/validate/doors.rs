//! V3, and the junctions of V1: how corridors end.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Door, Polygon, ShapeClass};

use super::clearance::distance_below;
use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{CorridorId, JunctionId, PlaceId};
use crate::passage::Passage;

/// The ends of corridors, by the place that they are at.
pub(super) struct Mouths(Vec<SmallVec<[(CorridorId, Door); 4]>>);

impl Mouths {
    pub(super) fn new(floor: &Floor, passages: &[Option<Passage>]) -> Self {
        let mut mouths = vec![SmallVec::new(); floor.rooms.len() + floor.junctions.len()];
        for (id, passage) in (0..).map(CorridorId).zip(passages) {
            for (place, door) in
                passage.iter().flat_map(|it| it.ends.into_iter().zip(it.route.ends()))
            {
                mouths[floor.own_vertex(place).index()].push((id, door));
            }
        }
        Self(mouths)
    }

    pub(super) fn at(&self, floor: &Floor, place: impl Into<PlaceId>) -> &[(CorridorId, Door)] {
        &self.0[floor.own_vertex(place.into()).index()]
    }
}

pub(super) fn check_doors(floor: &Floor, mouths: &Mouths, findings: &mut Findings) -> Checked {
    let (gauge, clearance) = (&floor.gauge, floor.gauge.clearance());
    let mut strips = Vec::<(CorridorId, Polygon)>::with_capacity(8);
    for (id, room) in floor.numbered_rooms() {
        let inset =
            gauge.width() / 2 + if room.class() == Some(ShapeClass::Disc) { 0 } else { clearance };
        let part = Part::Room(id);
        strips.clear();
        for &(corridor, door) in mouths.at(floor, id) {
            let second = Part::Corridor(corridor);
            if door.wall(&room.outline, inset).is_none() {
                let at = door.position();
                found!(
                    findings,
                    Doors,
                    [part, second],
                    "the door of {corridor} at {at} is not squarely in a wall of {id}, \
                     {inset} from its corners"
                );
            }
            if mouths.at(floor, id).len() == 1 {
                continue;
            }
            let strip = door.exit_strip(gauge);
            for (other, close) in
                strips.iter().filter(|(_, other)| other.is_near(&strip, clearance))
            {
                let apart = distance_below(close, &strip, clearance);
                found!(
                    findings,
                    Doors,
                    [part, Part::Corridor(*other), second] = apart,
                    "the doors of {other} and {corridor} in {id} are {apart} apart, \
                     but must be {clearance}"
                );
            }
            strips.push((corridor, strip));
        }
    }
    Ok(())
}

pub(super) fn check_junctions(floor: &Floor, mouths: &Mouths, findings: &mut Findings) -> Checked {
    for (id, junction) in (0..).map(JunctionId).zip(&floor.junctions) {
        let (arms, part) = (mouths.at(floor, id), Part::Junction(id));
        let count = arms.len() as u32;
        if !(3..=4).contains(&count) {
            found!(
                findings,
                Connectivity,
                [part] = count,
                "{id} has {count} arms, but must have 3 or 4"
            );
            continue;
        }
        for (i, &(arm, mouth)) in arms.iter().enumerate() {
            let second = Part::Corridor(arm);
            if mouth.position() != junction.position {
                found!(
                    findings,
                    Connectivity,
                    [part, second],
                    "{arm} ends at {}, not at {id}",
                    mouth.position()
                );
            }
            for &(other, other_mouth) in &arms[..i] {
                let parts = [part, Part::Corridor(other), second];
                if !matches!(mouth.direction().turn_to(other_mouth.direction()), -2 | 2 | 4) {
                    found!(
                        findings,
                        Connectivity,
                        [parts[0], parts[1], parts[2]],
                        "{other} and {arm} do not meet squarely at {id}"
                    );
                }
                let room = |arm: CorridorId| {
                    floor.corridors[arm.index()].ends().into_iter().find_map(PlaceId::room)
                };
                if let Some(room) = room(arm).filter(|&it| Some(it) == room(other)) {
                    found!(
                        findings,
                        Connectivity,
                        [part, Part::Room(room)],
                        "{room} has two arms to {id}"
                    );
                }
            }
        }
    }
    Ok(())
}
