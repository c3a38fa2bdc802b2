//! The geometry of a floor of whole tiles, which is judged by painting it.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdSet;
use tapiti_geom::{Alphabet, Bounds, IVec2, neighbours};
use tapiti_graph::Graph;

use super::shores::{self, Shores};
use super::violation::{Checked, Enough, Findings, Part, found};
use super::{ground, outlines};
use crate::canvas::{Canvas, Covered, FIRST_REGION, Run};
use crate::floor::Floor;
use crate::model::{CorridorId, Entrance, PlaceId, Region, RoomId};

/// A floor as tiles, each in the region that holds it.
pub(crate) struct Lattice<'a> {
    /// What cannot be walked is rock here.
    pub(crate) canvas: Canvas,
    pub(crate) terrain: Vec<Covered<'a>>,
    /// The floor that cannot be walked to from its room's centre.
    pub(crate) apart: Vec<IVec2>,
    /// Each tile of a corridor with each room that it touches, perhaps more than once.
    pub(crate) doors: Vec<(CorridorId, RoomId, IVec2)>,
}

/// Ends early where the floor is too broken to paint.
pub(super) fn check<'a>(
    floor: &'a Floor,
    size: u32,
    findings: &mut Findings,
) -> Result<Lattice<'a>, Enough> {
    outlines::check(floor, findings)?;
    check_parts(floor, findings)?;
    findings.stop_if_any()?;
    let mut canvas = paint(floor, size, findings)?;
    findings.stop_if_any()?;
    for (id, _) in floor.numbered_rooms() {
        // A point is in a room if one of the four pixels round it is.
        let is_inside = |corner: IVec2| {
            let after = canvas.position_of(corner);
            let before =
                after - IVec2::from(after.wrapping_mul(IVec2::splat(size as i32)).cmpeq(corner));
            let tiles = [after, before, after.with_x(before.x), after.with_y(before.y)];
            tiles.iter().any(|&tile| canvas.code(tile) == FIRST_REGION + id.0)
        };
        outlines::check_terrain(floor, id, is_inside, findings)?;
    }
    findings.stop_if_any()?;

    let runs = canvas.runs();
    let doors = check_contacts(floor, &canvas, &runs, findings)?;
    check_entrance(floor, &canvas, findings)?;
    let terrain = canvas.apply_terrain(floor);
    let is_bare = terrain.iter().all(|tile| tile.patch.terrain.is_walkable());
    let runs = if is_bare { runs } else { canvas.runs() };
    let shores = Shores::take_from(&mut canvas, &runs, floor, &terrain, findings)?;
    shores.check_pockets(&canvas, findings)?;
    shores::check_crossings(floor, &canvas, &doors, findings)?;
    check_doorways(floor, &canvas, &shores, &doors, findings)?;
    ground::check_points(floor, &canvas, &shores, findings)?;
    ground::check_space(floor, &canvas, findings)?;
    let apart = shores.give_back(&mut canvas);
    Ok(Lattice { canvas, terrain, apart, doors })
}

/// What [`check`] gives for a floor that has passed it before.
pub(super) fn trust<'a>(
    floor: &'a Floor,
    size: u32,
    findings: &mut Findings,
) -> Result<Lattice<'a>, Enough> {
    let mut canvas = paint(floor, size, findings)?;
    let mut doors = Vec::new();
    for (id, corridor) in floor.numbered_corridors() {
        for room in corridor.ends().into_iter().filter_map(PlaceId::room) {
            let near = floor.rooms[room.index()].outline.bounds().grown(size);
            let own = corridor.outline.bounds();
            let both = Bounds::new(near.min().max(own.min()), near.max().min(own.max()) - 1);
            let is_door = |&tile: &IVec2| {
                canvas.code(tile) == floor.code_of(id.into())
                    && neighbours(tile, Alphabet::Eight)
                        .any(|it| canvas.code(it) == FIRST_REGION + room.0)
            };
            canvas.tiles_in(both).filter(is_door).for_each(|tile| doors.push((id, room, tile)));
        }
    }
    let terrain = canvas.apply_terrain(floor);
    let is_parted = floor.rooms.iter().any(|room| !room.pockets().is_empty())
        || terrain.iter().any(|tile| tile.patch.terrain.crossed_with().is_some());
    let mut apart = Vec::new();
    if is_parted {
        let runs = canvas.runs();
        let shores = Shores::take_from(&mut canvas, &runs, floor, &terrain, findings)?;
        apart = shores.give_back(&mut canvas);
    }
    Ok(Lattice { canvas, terrain, apart, doors })
}

fn check_parts(floor: &Floor, findings: &mut Findings) -> Checked {
    if !floor.junctions.is_empty() || floor.rooms.iter().any(|room| !room.furniture.is_empty()) {
        found!(
            findings,
            Form,
            [],
            "a floor of tiles has no junctions, and terrain in place of furniture"
        );
    }
    for ((id, corridor), way) in floor.numbered_corridors().zip(floor.ways()) {
        let part = Part::Corridor(id);
        let mut polygons = way.crossing.iter().flat_map(|patch| &patch.polygons);
        if polygons.any(|it| !corridor.outline.bounds().encloses(it.bounds())) {
            found!(findings, Form, [part], "the crossing of {} sticks out of it", part.on(floor));
        }
        if corridor.from == corridor.to {
            found!(findings, Corridors, [part], "{} leads back to where it began", part.on(floor));
        }
        if let Some(point) = corridor.path.iter().find(|&&at| !corridor.outline.contains(at)) {
            found!(
                findings,
                Corridors,
                [part],
                "the path of {} leaves it at {point}",
                part.on(floor)
            );
        }
    }
    Ok(())
}

fn paint(floor: &Floor, size: u32, findings: &mut Findings) -> Result<Canvas, Enough> {
    let mut canvas = Canvas::new(floor.bounds().size(), size).expect("the rules limit the tiles");
    let rooms = floor.numbered_rooms().map(|(id, room)| (Part::Room(id), &room.outline));
    let corridors = floor.numbered_corridors().map(|(id, it)| (Part::Corridor(id), &it.outline));
    for ((part, outline), code) in rooms.chain(corridors).zip(FIRST_REGION..) {
        if let Some((tile, other)) = canvas.paint(outline, code)
            && let Some(other) = floor.region_of(other).map(Part::from)
        {
            found!(
                findings,
                Clearance,
                [other, part],
                "{} and {} share the tile {tile}",
                other.on(floor),
                part.on(floor)
            );
        }
    }
    Ok(canvas)
}

/// Two regions may touch, even at a corner, only where a corridor meets a room that it leads to;
/// or where a lake or a chasm runs on from one room into another, past no gate.
fn check_contacts(
    floor: &Floor,
    canvas: &Canvas,
    runs: &[Run],
    findings: &mut Findings,
) -> Result<Vec<(CorridorId, RoomId, IVec2)>, Enough> {
    let region = |tile: IVec2| floor.region_of(canvas.code(tile));
    let leads_to =
        |id: CorridorId, room: RoomId| floor.corridors[id.index()].ends().contains(&room.into());
    let mut doors = Vec::with_capacity(6 * floor.corridors.len());
    let (mut leaks, mut basins) = (Vec::new(), None);
    for [a, b] in canvas.touching(runs) {
        let (Some(one), Some(other)) = (region(a), region(b)) else { continue };
        // Two doors round the corner of a room: stepping through that room would do as well.
        let corners = [IVec2::new(a.x, b.y), IVec2::new(b.x, a.y)];
        let is_round_a_corner =
            || corners.iter().any(|&tile| region(tile).and_then(Region::room).is_some());
        match (one, other) {
            (Region::Corridor(id), Region::Room(room)) if leads_to(id, room) => {
                doors.push((id, room, a));
            }
            (Region::Room(room), Region::Corridor(id)) if leads_to(id, room) => {
                doors.push((id, room, b));
            }
            (Region::Corridor(_), Region::Corridor(_)) if is_round_a_corner() => {}
            (Region::Room(one), Region::Room(other))
                if basins
                    .get_or_insert_with(|| Basins::of(floor, canvas))
                    .part([(one, a), (other, b)]) => {}
            _ if leaks.contains(&[one, other]) || leaks.contains(&[other, one]) => {}
            _ => {
                leaks.push([one, other]);
                let [one, other] = [one, other].map(Part::from);
                found!(
                    findings,
                    Clearance,
                    [one, other],
                    "no wall parts {} and {} at the tile {a}",
                    one.on(floor),
                    other.on(floor)
                );
            }
        }
    }
    Ok(doors)
}

/// The start room lies behind the entrance, and nothing is open beside the way from there to the edge.
fn check_entrance(floor: &Floor, canvas: &Canvas, findings: &mut Findings) -> Checked {
    let Some(Entrance { tile, facing }) = floor.entrance else { return Ok(()) };
    let (out, unit) = (facing.step(), floor.rules.unit() as i32);
    let region = |tile: IVec2| floor.region_of(canvas.code(canvas.position_of(tile * unit)));
    let way = (0..).map(|steps| tile + out * steps);
    let mut way = way.take_while(|it| it.as_uvec2().cmplt(floor.rules.size).all());
    let is_clear = |it: IVec2| (-1..=1).all(|side| region(it + out.perp() * side).is_none());
    if region(tile - out) != Some(floor.start().into()) || !way.all(is_clear) {
        found!(
            findings,
            Doors,
            [Part::Room(floor.start())],
            "the entrance at {tile} must be wall of the start room, with only rock to its {facing}"
        );
    }
    Ok(())
}

/// Where terrain may stand for the wall between two rooms.
struct Basins {
    /// The tiles whose terrain nobody can enter.
    impassable: OrdSet<[i32; 2]>,
    /// For each room, a number that it shares with those that open ways lead to.
    numbers: Vec<usize>,
}

impl Basins {
    fn of(floor: &Floor, canvas: &Canvas) -> Self {
        let covered = canvas.clone().apply_terrain(floor).into_iter().filter(|it| {
            !it.patch.terrain.is_walkable() && it.patch.terrain.crossed_with().is_none()
        });
        let open = floor.ways().iter().filter(|way| way.gate.is_open());
        let edges = open.map(|way| way.ends.map(|end| floor.own_vertex(end).0).into());
        let graph = Graph::new(floor.rooms.len(), 0, Vec::<(u32, u32)>::from_iter(edges));
        let mut numbers = Vec::from_iter(0..floor.rooms.len());
        for rooms in graph.iter().flat_map(Graph::components) {
            rooms.iter().for_each(|room| numbers[room.index()] = rooms[0].index());
        }
        Self {
            impassable: OrdSet::from_iter(covered.map(|it| canvas.position(it.index).into())),
            numbers,
        }
    }

    /// Whether no walker steps between two tiles that touch, and one who flies passes no gate there.
    fn part(&self, [(one, a), (other, b)]: [(RoomId, IVec2); 2]) -> bool {
        self.numbers[one.index()] == self.numbers[other.index()]
            && [a, b].iter().any(|tile| self.impassable.contains(&tile.to_array()))
    }
}

/// Each end of a corridor can be walked through without a diagonal step.
fn check_doorways(
    floor: &Floor,
    canvas: &Canvas,
    shores: &Shores<'_>,
    doors: &[(CorridorId, RoomId, IVec2)],
    findings: &mut Findings,
) -> Checked {
    let mut is_open = vec![[false; 2]; floor.corridors.len()];
    for &(id, room, tile) in doors {
        let side = usize::from(floor.corridors[id.index()].to == room.into());
        is_open[id.index()][side] |=
            neighbours(tile, Alphabet::Four).any(|it| canvas.code(it) == FIRST_REGION + room.0);
    }
    for ((id, corridor), is_open) in floor.numbered_corridors().zip(is_open) {
        for (end, _) in corridor.ends().into_iter().zip(is_open).filter(|&(_, is_open)| !is_open) {
            if end.room().is_some_and(|room| shores.lead_to(id, room, doors, canvas)) {
                continue;
            }
            let (part, room) = (Part::Corridor(id), Part::from(end));
            found!(
                findings,
                Doors,
                [room, part],
                "no tile of {} lies beside the floor of {}",
                part.on(floor),
                room.on(floor)
            );
        }
    }
    Ok(())
}
