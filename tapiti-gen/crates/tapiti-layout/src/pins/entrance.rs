//! Finds the way in from outside on a finished layout.

use tapiti_arrange::index::{PlaceIndex, Position};
use tapiti_core::OrdMap;
use tapiti_geom::{Direction, IVec2};
use tapiti_rooms::RoomSet;

use crate::layout::{Layout, RoomSource};

/// A tile of a room's wall on one side, with floor behind it and only rock beyond. It is the `old` one
/// if that will do, or else at a door site, and near the middle.
pub(super) fn find(
    layout: &Layout,
    place: PlaceIndex,
    side: Direction,
    set: &RoomSet,
    old: Option<IVec2>,
) -> Option<IVec2> {
    let (room, out) = (&layout.rooms[place.index()], side.step());
    let column = |tile: IVec2| tile.dot(out.perp());
    // How far out each column is open.
    let mut front = OrdMap::new();
    let rooms = layout.rooms.iter().flat_map(|it| &it.tiles);
    for &tile in rooms.chain(layout.links.iter().flat_map(|it| &it.tiles)) {
        let depth = front.or_insert(column(tile), i32::MIN);
        *depth = tile.dot(out).max(*depth);
    }
    let is_outermost = |&tile: &IVec2| {
        (-1..=1).filter_map(|step| front.get(&(column(tile) + step))).all(|&it| it <= tile.dot(out))
    };
    let sites = match &room.source {
        RoomSource::Template(name, pose) => {
            set.rooms().iter().find(|it| it.name == *name)?.door_signs(*pose)
        }
        RoomSource::Look(_) => [].into(),
    };
    let middle = super::kept::bounds_of(&room.tiles).center();
    let walls = room.main_floor().into_iter().map(IVec2::from).filter(is_outermost);
    walls.map(|tile| tile + out).min_by_key(|&wall| {
        let is_site =
            sites.iter().any(|&it| column(it) == column(wall) && (it - wall).dot(out) >= 0);
        (Some(wall) != old, !is_site, column(wall - middle).abs())
    })
}
