//! The form of each outline, taken alone.

use tapiti_geom::{IVec2, Polygon};

use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;
use crate::model::{Room, RoomId};
use crate::rules::Spacing;

pub(super) fn check(floor: &Floor, findings: &mut Findings) -> Checked {
    for (id, room) in floor.numbered_rooms() {
        check_place(floor, Part::Room(id), &room.outline, findings)?;
    }
    for (id, corridor) in floor.numbered_corridors() {
        check_place(floor, Part::Corridor(id), &corridor.outline, findings)?;
    }
    floor.numbered_rooms().try_for_each(|(id, room)| check_room(floor, id, room, findings))
}

pub(super) fn check_shapes(floor: &Floor, findings: &mut Findings) -> Checked {
    for (id, room) in floor.numbered_rooms() {
        if let Some(shape) = room.shape.filter(|shape| room.outline != shape.outline()) {
            let (part, class) = (Part::Room(id), shape.class());
            found!(
                findings,
                Form,
                [part],
                "the outline of {} is not that of its {class}",
                part.on(floor)
            );
        }
    }
    Ok(())
}

#[inline]
fn check_place(floor: &Floor, part: Part, outline: &Polygon, findings: &mut Findings) -> Checked {
    let (area, name) = (floor.bounds(), part.on(floor));
    if let Spacing::Tiles(size) = floor.rules.spacing {
        if !area.encloses(outline.bounds().grown(size)) {
            let (x, y) = floor.rules.size.into();
            found!(findings, Form, [part], "{name} and its wall leave the map of {x}×{y} tiles");
        }
        if let Some([from, to]) = outline.edges().find(|[a, b]| a.x != b.x && a.y != b.y) {
            found!(findings, Form, [part], "{name} has a slanted edge, from {from} to {to}");
        }
    } else if !area.encloses(outline.bounds()) {
        found!(findings, Form, [part], "{name} leaves the map, which ends at {}", area.max());
    }
    if let Some(tile) = floor.gauge.snap()
        && let Some(corner) = outline.corners().iter().find(|&&at| at % tile as i32 != IVec2::ZERO)
    {
        found!(
            findings,
            Form,
            [part],
            "{name} has a corner at {corner}, off the snap grid of {tile}"
        );
    }
    Ok(())
}

fn check_room(floor: &Floor, id: RoomId, room: &Room, findings: &mut Findings) -> Checked {
    let (part, outline) = (Part::Room(id), &room.outline);
    let name = part.on(floor);
    // An outline of tiles may touch itself at a corner; the lattice checks the rest.
    if matches!(floor.rules.spacing, Spacing::Tiles(_)) {
        return Ok(());
    }
    if room.shape.is_none() && !outline.is_simple() {
        found!(findings, Form, [part], "the outline of {name} crosses or touches itself");
    }
    check_terrain(floor, id, |corner| outline.contains(corner), findings)
}

/// Each corner of a room's terrain `is_inside` it, or on its outline.
pub(super) fn check_terrain(
    floor: &Floor,
    id: RoomId,
    is_inside: impl Fn(IVec2) -> bool,
    findings: &mut Findings,
) -> Checked {
    let part = Part::Room(id);
    for patch in floor.rooms[id.index()].patches() {
        if !patch.polygons.iter().flat_map(Polygon::corners).all(|&corner| is_inside(corner)) {
            let (terrain, name) = (patch.terrain.name(), part.on(floor));
            found!(findings, Form, [part], "some {terrain:?} sticks out of {name}");
        }
    }
    Ok(())
}
