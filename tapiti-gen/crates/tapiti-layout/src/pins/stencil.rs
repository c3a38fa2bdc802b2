//! A finished room of a look as a stencil, so that new doors can be made in it.

use alloc::vec::Vec;

use tapiti_core::{OrdSet, Terrain};
use tapiti_geom::{Alphabet, IVec2, neighbours};
use tapiti_rooms::stencil::{Class, Sign, Site, Stencil};

use super::kept::bounds_of;
use crate::layout::{LaidRoom, RoomSource};
use crate::look::LookKind;

pub(super) type TileSet = OrdSet<[i32; 2]>;

pub(super) fn set_of<'a>(tiles: impl IntoIterator<Item = &'a IVec2>) -> TileSet {
    OrdSet::from_iter(tiles.into_iter().map(IVec2::to_array))
}

impl LaidRoom {
    /// The tiles that can be walked, wherever they lie.
    pub(super) fn walkable(&self) -> TileSet {
        let blocked = self.terrain.iter().filter(|it| !it.0.is_walkable()).flat_map(|it| &it.1);
        let blocked = set_of(blocked);
        set_of(&self.tiles).filter(|tile| !blocked.contains(tile))
    }

    /// Those that can be walked to from its centre.
    pub(super) fn main_floor(&self) -> TileSet {
        let (mut left, mut found) = (self.walkable(), TileSet::new());
        let mut stack = Vec::from([self.center]);
        while let Some(tile) = stack.pop() {
            if left.remove(&tile.to_array()) {
                found.insert(tile.into());
                stack.extend(neighbours(tile, Alphabet::Four));
            }
        }
        found
    }
}

/// Its top left is a tile beyond that of the room's floor.
///
/// A new door goes where the look could have put it, or in one of the old `doorways`. Each of those
/// that has a crossing's terrain behind it is a class of its own: its position, counted from 1.
pub(super) fn stencil(room: &LaidRoom, doorways: &[Vec<IVec2>], door_width: i32) -> Stencil {
    let (bounds, open, floor) = (bounds_of(&room.tiles), set_of(&room.tiles), room.main_floor());
    let (origin, size) = (bounds.min() - 1, bounds.size().as_ivec2() + 1);
    let dais = set_of(room.terrain.iter().filter(|it| it.0 == Terrain::DAIS).flat_map(|it| &it.1));
    let has = |set: &TileSet, tile: IVec2| set.contains(&tile.to_array());
    let sign_at = |tile: IVec2| match tile + origin {
        tile if has(&floor, tile) => Sign::Floor,
        tile if has(&open, tile) => Sign::Obstacle,
        _ => Sign::Outside,
    };
    let cells = bounds_of(&room.cells).size().as_ivec2() + 1;
    let is_plain = room.source == RoomSource::Look(LookKind::Cavern)
        || room.cells.is_empty() && size.element_product() == room.tiles.len() as i32;
    let suits_the_look = |wall: IVec2, out: IVec2| {
        let along = out.perp().abs();
        let pitch = (size + 1).dot(along) / cells.dot(along);
        let from_axis = (wall - bounds.min()).dot(along) % pitch - (pitch - 1 - door_width) / 2;
        let is_straight = (-2..=2).all(|steps| has(&open, wall - out + along * steps));
        is_plain || (0..door_width).contains(&from_axis) || room.cells.is_empty() && is_straight
    };
    let site_at = |tile: IVec2, out: IVec2| {
        let (wall, behind) = (tile + origin, tile + origin - out);
        let class = match doorways.iter().position(|it| it.contains(&wall)) {
            Some(_) if has(&floor, behind) => 0,
            Some(nth) if has(&open, behind) => Class::try_from(nth + 1).ok()?,
            _ if has(&floor, behind) && !has(&dais, behind) && suits_the_look(wall, out) => 0,
            _ => return None,
        };
        Some(Site { class, width: Some(door_width as u8) })
    };
    Stencil::with_sites(size + 2, sign_at, site_at, door_width, false, false)
}
