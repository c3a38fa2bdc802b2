//! One floor while it is stocked: which tiles are free, and what stands on the others.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use tapiti_core::OrdMap;
use tapiti_floor::{DoorwayId, Region, RoomId, Terrain, Thing, Tiles, ViewError, square};
use tapiti_geom::{Alphabet, Direction, IVec2, neighbours};

use crate::before::Supplies;
use crate::storey::Storey;

/// How many tiles may be tried for each tile of the floor, and besides. A full stock tries a few.
const EFFORT: (u64, u64) = (256, 1 << 22);

/// What may hold of a tile. Each is a bit, since a large cavern is mostly rock, and a byte for each of
/// its tiles is quickly cleared.
#[derive(Clone, Copy)]
pub(crate) enum Flag {
    /// It can be walked to from the middle of its room, and nothing stands on it.
    Free = 1,
    Blocked = 2,
    ByDoor = 4,
    Marked = 8,
}

/// A room's tiles of note.
#[derive(Clone, Default)]
pub(crate) struct Space {
    /// Its [open tiles](Tiles::open_tiles).
    pub(crate) tiles: Vec<IVec2>,
    pub(crate) center: IVec2,
    pub(crate) doors: Vec<IVec2>,
    pub(crate) items: Vec<IVec2>,
}

pub(crate) struct Ground<'a> {
    pub(crate) storey: &'a Storey<'a>,
    pub(crate) tiles: Tiles,
    pub(crate) spaces: Vec<Space>,
    pub(crate) things: Vec<Thing>,
    /// For each word of a `before` that a room here has. Rules share the proofs.
    pub(crate) supplies: OrdMap<String, Supplies>,
    /// How many tiles have been tried.
    pub(crate) effort: u64,
    /// Row by row.
    flags: Vec<u8>,
}

impl<'a> Ground<'a> {
    pub(crate) fn new(storey: &'a Storey<'a>) -> Result<Self, ViewError> {
        let (floor, tiles) = (storey.floor, storey.floor.tiles()?);
        let flags = vec![0; tiles.width() as usize * tiles.height() as usize];
        let (spaces, things, supplies) = Default::default();
        let mut ground = Self { storey, tiles, spaces, things, supplies, effort: 0, flags };
        let mut doors = Vec::new();
        for (id, room) in floor.numbered_rooms() {
            let center = ground.tiles.position_of(room.center());
            let tiles = ground.tiles.open_tiles(id);
            tiles.iter().for_each(|&tile| ground.set(tile, Flag::Free, true));
            let inner = room.patches().iter().filter(|patch| *patch.terrain() == Terrain::DOOR);
            let size = ground.tiles.tile_size();
            let runs = inner.flat_map(|it| it.polygons()).flat_map(|it| it.tile_runs(size));
            doors.extend(runs.flat_map(|(y, columns)| columns.map(move |x| IVec2::new(x, y))));
            ground.spaces.push(Space { tiles, center, ..Space::default() });
            for marker in room.markers() {
                let tile = ground.tiles.position_of(marker.position());
                ground.set(tile, Flag::Marked, true);
            }
        }
        let ends = floor.corridors().iter().flat_map(|corridor| corridor.ends());
        for (room, doorway) in ends.filter_map(|end| end.room()).zip((0..).map(DoorwayId)) {
            ground.spaces[room.index()].doors.extend(ground.tiles.door_tiles(doorway));
        }
        let items = ground.tiles.items().iter().map(|item| item.tile);
        let items = Vec::from_iter(items.chain(storey.items.iter().copied()));
        for &item in &items {
            if let Some(room) = ground.tiles.get(item).region().and_then(Region::room) {
                ground.spaces[room.index()].items.push(item);
            }
        }
        doors.extend(ground.spaces.iter().flat_map(|space| &space.doors));
        for tile in doors.iter().flat_map(|&door| neighbours(door, Alphabet::Eight)) {
            ground.set(tile, Flag::ByDoor, true);
        }
        let tiles = &ground.tiles;
        let taken = items
            .into_iter()
            .chain([tiles.start(), tiles.stairs()])
            .chain(tiles.portals().iter().flatten().copied())
            .chain(storey.exits.iter().chain(&storey.arrivals).copied());
        for tile in Vec::from_iter(taken) {
            ground.set(tile, Flag::Free, false);
        }
        Ok(ground)
    }

    fn index(&self, tile: IVec2) -> Option<usize> {
        let (tile, width) = (tile.as_uvec2(), self.tiles.width());
        (tile.x < width && tile.y < self.tiles.height()).then(|| (tile.y * width + tile.x) as usize)
    }

    pub(crate) fn is(&self, tile: IVec2, flag: Flag) -> bool {
        self.index(tile).is_some_and(|at| self.flags[at] & flag as u8 != 0)
    }

    fn set(&mut self, tile: IVec2, flag: Flag, holds: bool) {
        if let Some(at) = self.index(tile) {
            let others = self.flags[at] & !(flag as u8);
            self.flags[at] = if holds { others | flag as u8 } else { others };
        }
    }

    pub(crate) fn take(&mut self, corner: IVec2, size: u32, blocks: bool) {
        for tile in square(corner, size) {
            self.set(tile, Flag::Free, false);
            self.set(tile, Flag::Blocked, blocks);
        }
    }

    /// Undoes [`take`](Self::take).
    pub(crate) fn release(&mut self, corner: IVec2, size: u32) {
        for tile in square(corner, size) {
            self.set(tile, Flag::Free, true);
            self.set(tile, Flag::Blocked, false);
        }
    }

    pub(crate) fn is_worn_out(&self) -> bool {
        self.effort > EFFORT.0 * self.flags.len() as u64 + EFFORT.1
    }

    /// Whether a wall runs along any of one side of a square.
    #[inline]
    pub(crate) fn has_wall(&self, corner: IVec2, size: u32, side: Direction) -> bool {
        let step = side.step();
        if size == 1 {
            return self.tiles.get(corner + step).is_solid();
        }
        let first = corner + step.map(|it| if it > 0 { size as i32 } else { it });
        (0..size as i32).any(|it| self.tiles.get(first + step.perp().abs() * it).is_solid())
    }

    /// Records a group whose squares are taken.
    pub(crate) fn add_group(&mut self, member: Thing, room: RoomId, corners: &[IVec2]) {
        let group = self.things.last().map_or(0, |last| last.group + 1);
        for (&tile, mut thing) in corners.iter().zip(iter::repeat_n(member, corners.len())) {
            (thing.room, thing.tile, thing.group) = (room, tile, group);
            thing.facing = self.facing(&self.spaces[room.index()], tile, thing.size);
            self.things.push(thing);
        }
    }

    /// From a wall into the room, or else toward the nearest door.
    fn facing(&self, space: &Space, corner: IVec2, size: u32) -> Direction {
        let sides = Alphabet::Four.directions().iter().copied();
        let toward = |aim: IVec2| move |side: &Direction| side.step().dot(aim - corner);
        let is_inward = |side: &Direction| {
            self.has_wall(corner, size, side.opposite()) && !self.has_wall(corner, size, *side)
        };
        sides.clone().filter(is_inward).max_by_key(toward(space.center)).unwrap_or_else(|| {
            let nearest = space.doors.iter().min_by_key(|door| door.manhattan_distance(corner));
            let aim = nearest.copied().unwrap_or(space.center);
            let clear = sides.filter(|&side| !self.has_wall(corner, size, side));
            clear.max_by_key(toward(aim)).unwrap_or(Direction::South)
        })
    }
}
