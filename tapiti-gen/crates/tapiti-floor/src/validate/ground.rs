//! V6 for terrain: it cuts off no door, and nothing that lies in a room.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Role, Sort};
use tapiti_geom::IVec2;

use super::shores::Shores;
use super::violation::{Checked, Findings, Part, found};
use crate::canvas::{Canvas, FIRST_REGION};
use crate::floor::{Access, Floor, Point};
use crate::model::Room;

/// Where obstacles are polygons, what they cut off is judged on tiles of the floor's usual size.
/// The rest of the geometry must be valid.
pub(super) fn check_among_routes(floor: &Floor, findings: &mut Findings) -> Checked {
    let points = floor.points();
    for point in points.iter().filter(|it| !floor.rooms[it.room.index()].has_ground_at(it.position))
    {
        off_the_floor(floor, point, findings)?;
    }
    check_apart(floor, points, findings)?;
    let has_obstacle = |room: &Room| room.patches().iter().any(|it| !it.terrain.is_walkable());
    if !findings.0.is_empty() || !floor.rooms.iter().any(has_obstacle) {
        return Ok(());
    }

    let size = floor.usual_tile_size();
    let Ok(mut canvas) = Canvas::new(floor.bounds().size(), size) else {
        found!(
            findings,
            Furniture,
            [],
            "the map is too large to check its obstacles on tiles of {size} pixels"
        );
        return Ok(());
    };
    for (room, code) in floor.rooms.iter().zip(FIRST_REGION..) {
        canvas.paint(&room.outline, code);
    }
    canvas.apply_terrain(floor);
    canvas.keep_one_piece(&canvas.runs(), &[]);
    let doors = floor.doorways().into_iter().map(|doorway| Point {
        room: doorway.room(),
        position: doorway.position() - doorway.normal().step() * size as i32,
        what: "the way to a door",
        stands_alone: false,
        access: Access::Everyone,
    });
    for point in floor.points().into_iter().chain(doors) {
        if has_obstacle(&floor.rooms[point.room.index()]) && !is_reached(&point, &canvas) {
            off_the_floor(floor, &point, findings)?;
        }
    }
    Ok(())
}

/// The canvas holds the main piece of each room's floor.
pub(super) fn check_points(
    floor: &Floor,
    canvas: &Canvas,
    shores: &Shores<'_>,
    findings: &mut Findings,
) -> Checked {
    let points = floor.points();
    for point in points.iter().filter(|point| !is_reached(point, canvas)) {
        let (room, tile) = (point.room, canvas.position_of(point.position));
        let is_in_place = shores.has_floor(room, tile)
            && match point.access {
                Access::Everyone => false,
                Access::Whoever(need) => {
                    shores.reach(room, &[need], canvas).contains(&tile.to_array())
                }
                Access::Nobody => true,
            };
        // An artist may hang a torch on a wall.
        let is_artwork = matches!(point.access, Access::Nobody)
            && floor.rooms[room.index()].template().is_some()
            && tile.as_uvec2().cmplt(canvas.counts).all();
        if !is_in_place && !is_artwork {
            off_the_floor(floor, point, findings)?;
        }
    }
    check_apart(floor, points, findings)
}

/// Each room has a tile for everything that needs one to itself.
pub(super) fn check_space(floor: &Floor, canvas: &Canvas, findings: &mut Findings) -> Checked {
    let mut portals = vec![0; floor.rooms.len()];
    floor.portals().iter().flat_map(|it| it.rooms).for_each(|room| portals[room.index()] += 1);
    for ((id, room), portals) in floor.numbered_rooms().zip(portals) {
        let is_an_end = matches!(room.role, Role::Start | Role::Stairs);
        let things = usize::from(is_an_end) + portals + room.pickups().count();
        if things == 0 {
            continue;
        }
        let tiles = canvas.tiles_in(room.outline.bounds());
        let space =
            tiles.filter(|&tile| canvas.code(tile) == FIRST_REGION + id.0).take(things).count();
        if space < things {
            let part = Part::Room(id);
            found!(
                findings,
                Furniture,
                [part] = space as u32,
                "{} has {things} things on {space} tiles of floor",
                part.on(floor)
            );
        }
    }
    Ok(())
}

fn is_reached(point: &Point, canvas: &Canvas) -> bool {
    canvas.code(canvas.position_of(point.position)) == FIRST_REGION + point.room.0
}

fn check_apart(floor: &Floor, mut points: Vec<Point>, findings: &mut Findings) -> Checked {
    points.retain(|point| point.stands_alone);
    points.order_by(|point| in_units(floor, point).to_array());
    for pair in points.windows(2).filter(|it| in_units(floor, &it[0]) == in_units(floor, &it[1])) {
        let (part, at) = (Part::Room(pair[0].room), in_units(floor, &pair[0]));
        found!(
            findings,
            Furniture,
            [part],
            "{} and {} are both at {at} in {}",
            pair[0].what,
            pair[1].what,
            part.on(floor)
        );
    }
    Ok(())
}

fn off_the_floor(floor: &Floor, point: &Point, findings: &mut Findings) -> Checked {
    let (part, at) = (Part::Room(point.room), in_units(floor, point));
    found!(
        findings,
        Furniture,
        [part],
        "{} at {at} is not on the floor of {}, or is cut off",
        point.what,
        part.on(floor)
    );
    Ok(())
}

/// As the builder was given it.
fn in_units(floor: &Floor, point: &Point) -> IVec2 {
    point.position.div_euclid(IVec2::splat(floor.rules.unit() as i32))
}
