//! One copy of a hand-made room: what it leaves to chance, and where its items go.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{OrdMap, Sort, Stream, Terrain};
use tapiti_geom::IVec2;

use crate::cell::Cell;
use crate::legend::Holds;
use crate::map::Map;
use crate::prepared::Prepared;
use crate::shores::Reach;
use crate::stencil::Pose;

/// What a copy has besides its tiles, on the floor's map.
#[derive(Debug)]
pub struct Contents {
    /// Each kind of terrain, with its tiles.
    pub terrain: Vec<(Terrain, Vec<IVec2>)>,
    /// Each marker, by its name.
    pub markers: Vec<(String, IVec2)>,
    /// Floor that nobody gets to.
    pub pockets: Vec<IVec2>,
}

impl Prepared {
    /// `crossed` is the terrain that the floor's items cross.
    pub fn copy(&self, pose: Pose, crossed: &[Terrain], stream: &mut Stream) -> Contents {
        let (map, mut markers) = (self.drawn(stream), self.markers.clone());
        let place = |tile| pose.apply(map.size, tile);
        let mut terrain = OrdMap::<&Terrain, Vec<IVec2>>::new();
        for &tile in &self.features {
            match map.cell(tile).undrawn() {
                Cell::Terrain(kind) => terrain.or_default(kind).push(place(tile)),
                Cell::Marker { name, .. } if matches!(self.map.cell(tile), Cell::OneOf { .. }) => {
                    markers.push((name.clone(), tile));
                }
                _ => {}
            }
        }
        let pockets = self.shores.pockets(&map, crossed).into_iter();
        Contents {
            terrain: terrain.into_iter().map(|(kind, tiles)| (kind.clone(), tiles)).collect(),
            markers: markers.into_iter().map(|(name, tile)| (name, place(tile))).collect(),
            pockets: pockets.map(place).collect(),
        }
    }

    /// Its map with each `one_of` drawn, but for the draws that would cut floor off.
    fn drawn(&self, stream: &mut Stream) -> Cow<'_, Map> {
        let mut draws = OrdMap::<_, Vec<IVec2>>::new();
        for &tile in &self.features {
            if let Cell::OneOf { each, .. } = self.map.cell(tile) {
                draws.or_default((self.map.sign(tile), each.then(|| tile.to_array()))).push(tile);
            }
        }
        // In any fixed order, the last tiles would most often be those that give way.
        let (mut draws, mut map) = (Vec::from_iter(draws.into_values()), Cow::Borrowed(&self.map));
        stream.shuffle(&mut draws);
        for tiles in draws {
            let undrawn @ Cell::OneOf { options, .. } = self.map.cell(tiles[0]) else { continue };
            let Some(option) = stream.pick(options) else { continue };
            map.to_mut().paint(&tiles, option.clone());
            if undrawn.is_walkable() && !option.is_walkable() && !self.shores.hold_for(&map) {
                map.to_mut().paint(&tiles, undrawn.clone());
            }
        }
        map
    }

    /// A tile for each of some items, if there is one: on an island for those that should lie beyond
    /// some terrain, and else where the map holds one. None is `taken`.
    pub fn item_tiles(
        &self,
        pose: Pose,
        islands: &[Option<&Terrain>],
        taken: Option<IVec2>,
    ) -> Vec<Option<IVec2>> {
        let place = |tile| pose.apply(self.map.size, tile);
        let is_spot = |tile| *self.map.cell(tile) == Cell::Holds(Holds::Item);
        let mut taken = Vec::from_iter(taken);
        let tile_for = |beyond: &Option<&Terrain>| {
            let mut tiles = match beyond {
                Some(terrain) => Vec::from_iter(self.island(terrain)),
                None => self
                    .spots(Holds::Item)
                    .filter(|&it| self.shores.at(&self.map, it) == Reach::MAIN)
                    .collect(),
            };
            let middle = tiles.iter().sum::<IVec2>() / tiles.len().max(1) as i32;
            tiles.order_by(|&it| if is_spot(it) { -1 } else { it.distance_squared(middle) });
            let tile = tiles.into_iter().map(place).find(|tile| !taken.contains(tile));
            taken.extend(tile);
            tile
        };
        islands.iter().map(tile_for).collect()
    }
}
