//! A campaign on tiles: its player and its scenes.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::{ExitKind, Scene};
use tapiti_geom::IVec2;
use tapiti_play::{Player, Stairway, World, WorldFloor};

use super::{Campaign, LinkKind};
use crate::error::Error;
use crate::floor::Floor;

impl Campaign {
    /// A player on the start of its first floor.
    ///
    /// # Errors
    ///
    /// As [`world`](Self::world).
    pub fn player(&self) -> Result<Player, Error> {
        self.world(None).map(Player::new)
    }

    /// The [scene](tapiti_floor::Floor::scene) of each floor, with its name and its exits.
    ///
    /// # Errors
    ///
    /// As [`world`](Self::world).
    pub fn scenes(&self) -> Result<Vec<Scene>, Error> {
        Ok(self.scenes_of(None)?.collect())
    }

    /// The same one at a time, on tiles of this size, or else on their own.
    ///
    /// # Errors
    ///
    /// As [`world`](Self::world).
    pub fn scenes_of(&self, tile_size: Option<u32>) -> Result<impl Iterator<Item = Scene>, Error> {
        let scenes = self.world(tile_size)?.into_scenes();
        Ok(self.floors.iter().zip(scenes).map(|(floor, scene)| floor.with_rooms(scene)))
    }

    /// Its floors on tiles of this size, or else on their own, with a tile for each end of a link.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles_of`](tapiti_floor::Floor::tiles_of).
    pub fn world(&self, tile_size: Option<u32>) -> Result<World, Error> {
        let (mut floors, mut tiles) = (Vec::new(), vec![[IVec2::ZERO; 2]; self.links.len()]);
        for (index, floor) in (0..).zip(&self.floors) {
            let mut on = WorldFloor::new(self.floor_name(index), floor, tile_size)?;
            let fixtures = self.fixtures(index, on.tiles());
            for (tile, found) in tiles.iter_mut().flatten().zip(fixtures.ends.as_flattened()) {
                *tile = found.unwrap_or(*tile);
            }
            fixtures.keys.into_iter().for_each(|(key, tile)| on.put(self.key_name(key), tile));
            floors.push(on);
        }
        let stairways = self.links.iter().zip(tiles).map(|(link, [from, to])| Stairway {
            kind: match link.kind {
                LinkKind::Stairs | LinkKind::Branch => ExitKind::Down,
                LinkKind::Back => ExitKind::Back,
                LinkKind::Lift => ExitKind::Lift,
            },
            ends: [(link.from.floor, from), (link.to.floor, to)],
            one_way: link.one_way,
            requires: link.requires.clone(),
        });
        let goal = (self.goal().floor, self.to_finish(self.goal().floor));
        let rename = |floor, name: &str| self.name_in_whole(floor, name);
        let world = World::new(floors, &Vec::from_iter(stairways), goal, &rename);
        Ok(world.map_err(|error| error.map(Floor::from))?)
    }
}
