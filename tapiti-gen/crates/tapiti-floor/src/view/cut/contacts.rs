//! Where the tiles of two regions may touch: in a doorway, and at a junction.

use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_geom::IVec2;

use crate::canvas::{Canvas, ROCK};
use crate::floor::{Doorway, Floor};
use crate::model::{CorridorId, JunctionId, PlaceId, Region, RoomId};

/// What it means that two tiles of different regions touch.
pub(super) enum Contact {
    /// A position in the doorways, and the tile on the corridor's side.
    Door(usize, IVec2),
    Junction,
    Leak,
}

/// Judges contacts on tiles of one size.
pub(super) struct Contacts<'a> {
    floor: &'a Floor,
    size: i64,
    pub(super) doorways: Vec<Doorway>,
}

impl<'a> Contacts<'a> {
    pub(super) fn new(floor: &'a Floor, size: u32) -> Self {
        Self { floor, size: size.into(), doorways: floor.doorways() }
    }

    /// What it means that two tiles of different regions touch; nothing if either is solid.
    pub(super) fn between(&self, canvas: &Canvas, [a, b]: [IVec2; 2]) -> Option<Contact> {
        let contact =
            match (self.floor.region_of(canvas.code(a))?, self.floor.region_of(canvas.code(b))?) {
                (Region::Room(room), Region::Corridor(corridor)) => self.door(room, corridor, b),
                (Region::Corridor(corridor), Region::Room(room)) => self.door(room, corridor, a),
                (Region::Corridor(one), Region::Corridor(other)) => self
                    .junctions(one)
                    .filter(|&junction| self.junctions(other).any(|shared| shared == junction))
                    .any(|junction| self.is_at(junction, a) && self.is_at(junction, b))
                    .then_some(Contact::Junction),
                (Region::Room(_), Region::Room(_)) => None,
            };
        Some(contact.unwrap_or(Contact::Leak))
    }

    /// A tile can be a door if it is at most one step behind the opening.
    fn door(&self, room: RoomId, corridor: CorridorId, tile: IVec2) -> Option<Contact> {
        let first = self.doorways.partition_point(|doorway| doorway.corridor() < corridor);
        let mut own = self.doorways[first..].iter().take_while(|it| it.corridor() == corridor);
        let at = own.position(|doorway| {
            let (normal, [x, y]) = (doorway.normal(), self.halves_from(doorway.position(), tile));
            let [u, v] = normal.step().to_array().map(i64::from);
            let (scale, half_width) = (2 * (u * u + v * v), self.floor.gauge.half_width(normal));
            doorway.room() == room
                && (0..=self.size * scale).contains(&(u * x + v * y))
                && (u * y - v * x).abs() <= i64::from(half_width) * scale
        })?;
        Some(Contact::Door(first + at, tile))
    }

    pub(super) fn junctions(&self, corridor: CorridorId) -> impl Iterator<Item = JunctionId> {
        self.floor.corridors[corridor.index()].ends().into_iter().filter_map(|end| match end {
            PlaceId::Junction(junction) => Some(junction),
            PlaceId::Room(_) => None,
        })
    }

    /// Whether a tile's middle is at most a corridor's width and a tile from a junction, each way.
    fn is_at(&self, junction: JunctionId, tile: IVec2) -> bool {
        let offset = self.halves_from(self.floor.junctions[junction.index()].position, tile);
        offset
            .iter()
            .all(|halves| halves.abs() <= 2 * (i64::from(self.floor.gauge.width()) + self.size))
    }

    /// From a point to the middle of a tile, in half pixels.
    fn halves_from(&self, point: IVec2, tile: IVec2) -> [i64; 2] {
        [0, 1].map(|axis| (2 * i64::from(tile[axis]) + 1) * self.size - 2 * i64::from(point[axis]))
    }

    /// Ends every leak by taking away one of its two tiles, and says whether that could be done.
    ///
    /// Rooms have more to spare than corridors, so they give first; otherwise the earlier tile does.
    pub(super) fn shave(&self, canvas: &mut Canvas, touching: &[[IVec2; 2]]) -> bool {
        touching.iter().all(|&(mut pair)| {
            if !matches!(self.between(canvas, pair), Some(Contact::Leak)) {
                return true;
            }
            pair.order_by(|&tile| {
                self.floor.region_of(canvas.code(tile)).and_then(Region::room).is_none()
            });
            let spare = pair.into_iter().find(|&tile| canvas.can_spare(tile));
            spare.map(|tile| canvas.index(tile)).map(|at| canvas.codes[at] = ROCK).is_some()
        })
    }
}
