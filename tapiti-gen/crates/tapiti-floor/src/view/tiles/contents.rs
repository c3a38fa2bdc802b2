//! What stands on the tiles, and where there is space for more.

use alloc::vec::Vec;

use tapiti_core::{Seed, Stage};
use tapiti_geom::{Alphabet, IVec2, neighbours};

use super::fixtures::{Fixtures, ItemTile};
use super::grid::Tiles;
use super::tile::TileKind;
use crate::model::{DoorwayId, FurnitureKind, RoomId};

impl Tiles {
    /// The tile on which the player begins.
    pub const fn start(&self) -> IVec2 {
        self.fixtures.start
    }

    /// The tile of the stairs.
    pub const fn stairs(&self) -> IVec2 {
        self.fixtures.stairs
    }

    /// Each room's [pickups](crate::Room::pickups) in turn, on tiles of their own.
    pub fn items(&self) -> &[ItemTile] {
        &self.fixtures.items
    }

    /// The two ends of each of the floor's [portals](crate::Floor::portals), on tiles of their own.
    pub fn portals(&self) -> &[[IVec2; 2]] {
        &self.fixtures.portals
    }

    /// The furniture on a tile, which is floor all the same.
    ///
    /// A piece covers the tiles whose middles it holds, except one that might cut its room in two
    /// or that lies before a door.
    #[inline]
    pub fn furniture_at(&self, position: impl Into<IVec2>) -> Option<FurnitureKind> {
        let position = position.into();
        self.get(position).region()?;
        self.fixtures.furniture.get(&self.canvas.index(position)).copied()
    }

    /// The tiles of a room that can be walked, furniture aside, in reading order.
    pub fn room_tiles(&self, room: RoomId) -> impl Iterator<Item = IVec2> + Clone {
        let around =
            self.rooms.get(room.index()).into_iter().flat_map(|&it| self.canvas.tiles_in(it));
        around.filter(move |&tile| self.get(tile).region() == Some(room.into()))
    }

    /// Those of [a room's tiles](Self::room_tiles) that anyone in it can stand on, things aside: no
    /// island, pocket, inner door or furniture.
    pub fn open_tiles(&self, room: RoomId) -> Vec<IVec2> {
        let Some(&bounds) = self.rooms.get(room.index()) else { return Vec::new() };
        let Fixtures { shunned, furniture, .. } = &self.fixtures;
        let mut tiles =
            Vec::with_capacity((bounds.size() / self.canvas.size).element_product() as usize);
        for (first, codes) in self.canvas.rows_in(bounds) {
            for (&code, x) in codes.iter().zip(first.x..) {
                if self.entries[code as usize].region == Some(room.into()) {
                    tiles.push(IVec2::new(x, first.y));
                }
            }
        }
        if !shunned.is_empty() || !furniture.is_empty() {
            let index = |tile: &IVec2| self.canvas.index(*tile);
            tiles.retain(|it| !shunned.contains(&index(it)) && !furniture.contains_key(&index(it)));
        }
        tiles
    }

    /// The tiles of a [doorway](crate::Floor::doorways), in reading order.
    pub fn door_tiles(&self, doorway: DoorwayId) -> impl Iterator<Item = IVec2> + Clone {
        let first = self.doors.partition_point(|&(other, _)| other < doorway);
        self.doors[first..].iter().take_while(move |it| it.0 == doorway).map(|&(_, tile)| tile)
    }

    /// The tiles of a room on which to put monsters and loot, in a seeded order. Take as many as
    /// you need. Before you block one, ask whether that [cuts a way](Self::cuts_way).
    ///
    /// They are its floor, less the start, the stairs, items, portals, markers, furniture, things,
    /// islands, pockets and the tiles that touch a door.
    ///
    /// The order depends on the floor's seed, the room and the `key`, and
    /// is frozen with the edition. Another key gives the same tiles in another order.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 29)?;
    /// let tiles = floor.tiles()?;
    /// let free = tiles.free_tiles(floor.stairs(), 0);
    /// let (guards, loot) = (&free[..2], free[2]);
    /// assert!(!guards.contains(&loot) && !free.contains(&tiles.stairs()));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn free_tiles(&self, room: RoomId, key: u64) -> Vec<IVec2> {
        let mut tiles = self.free_tiles_unstocked(room, key);
        tiles.retain(|&tile| self.thing_at(tile).is_none());
        tiles
    }

    /// What [`free_tiles`](Self::free_tiles) gave before the floor had things.
    pub fn free_tiles_unstocked(&self, room: RoomId, key: u64) -> Vec<IVec2> {
        let is_free = |&tile: &IVec2| {
            self.is_vacant(tile)
                && !self.fixtures.markers.contains(&self.canvas.index(tile))
                && neighbours(tile, Alphabet::Eight).all(|it| self.get(it).kind() != TileKind::Door)
        };
        let mut tiles = self.open_tiles(room);
        tiles.retain(is_free);
        Seed::new(self.seed, 0)
            .stage(Stage::FreeTiles)
            .key(room.0.into())
            .key(key)
            .stream()
            .shuffle(&mut tiles);
        tiles
    }
}
