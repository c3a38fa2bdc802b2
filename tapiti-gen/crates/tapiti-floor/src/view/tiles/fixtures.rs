//! Finds a tile for the start, the stairs, and each item, portal and piece of furniture.

use alloc::vec::Vec;

use tapiti_core::{OrdMap, OrdSet, Sort, Terrain};
use tapiti_geom::{Bounds, IVec2, groups_around};
use tapiti_progression::ItemId;

use super::signs;
use crate::canvas::{Canvas, FIRST_REGION, ROCK};
use crate::floor::Floor;
use crate::model::{Furniture, FurnitureKind, RoomId};
use crate::view::cut::Cut;

/// One copy of an item, or one lever, on its tile. See [`Tiles::items`](crate::Tiles::items).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemTile {
    /// What it is.
    pub item: ItemId,
    /// The room that it lies in.
    pub room: RoomId,
    /// Its column and row.
    pub tile: IVec2,
}

/// All are on floor of their rooms. The start, the stairs, items and portals have a tile each, as
/// long as their room has enough, and furniture covers none of those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Fixtures {
    pub(super) start: IVec2,
    pub(super) stairs: IVec2,
    pub(super) items: Vec<ItemTile>,
    pub(super) portals: Vec<[IVec2; 2]>,
    /// The sign of each of those, by its place in the canvas.
    pub(super) signs: OrdMap<usize, char>,
    pub(super) markers: OrdSet<usize>,
    pub(super) furniture: OrdMap<usize, FurnitureKind>,
    /// Islands, pockets and doors within rooms, where nothing goes unless it was put there.
    pub(super) shunned: OrdSet<usize>,
}

/// The canvas holds only rooms and corridors, and each room's centre is on its floor.
pub(super) fn place(floor: &Floor, cut: &mut Cut<'_>) -> Fixtures {
    let (mut fixtures, canvas) = (Fixtures::default(), &mut cut.canvas);
    let doors =
        cut.terrain.iter().filter(|it| it.patch.terrain == Terrain::DOOR).map(|it| it.index);
    fixtures.shunned =
        OrdSet::from_iter(cut.apart.iter().map(|&tile| canvas.index(tile)).chain(doors));
    let markers = floor.rooms.iter().flat_map(|room| room.markers());
    fixtures.markers =
        OrdSet::from_iter(markers.map(|marker| canvas.index(canvas.position_of(marker.position))));
    let center = |room: RoomId| Some(floor.rooms[room.index()].center());
    fixtures.start =
        fixtures.claim(floor, canvas, floor.start(), center(floor.start()), signs::START);
    fixtures.stairs =
        fixtures.claim(floor, canvas, floor.stairs(), center(floor.stairs()), signs::STAIRS);

    // What was given a position goes first, so that nothing else takes its tile.
    let pickups: Vec<_> = floor
        .numbered_rooms()
        .flat_map(|(id, room)| room.pickups().map(move |it| (id, it.item, it.position)))
        .collect();
    fixtures.items =
        pickups.iter().map(|&(room, item, _)| ItemTile { item, room, tile: IVec2::ZERO }).collect();
    fixtures.portals = alloc::vec![[IVec2::ZERO; 2]; floor.portals().len()];
    for has_position in [true, false] {
        for (at, &(room, item, position)) in
            pickups.iter().enumerate().filter(|it| it.1.2.is_some() == has_position)
        {
            fixtures.items[at].tile =
                fixtures.claim(floor, canvas, room, position, signs::of_item(floor, item)[0]);
        }
        for (at, portal) in
            floor.portals().iter().enumerate().filter(|it| it.1.positions.is_some() == has_position)
        {
            fixtures.portals[at] = [0, 1].map(|end| {
                let position = portal.positions.map(|ends| ends[end]);
                fixtures.claim(floor, canvas, portal.rooms[end], position, signs::PORTAL)
            });
        }
    }
    let mut covered = Vec::new();
    for (id, room) in floor.numbered_rooms() {
        let first = covered.len();
        for piece in &room.furniture {
            fixtures.furnish(canvas, id, room.center(), piece, &mut covered);
        }
        covered[first..].iter().for_each(|&(index, _)| canvas.codes[index] = FIRST_REGION + id.0);
    }
    fixtures.furniture = covered.into_iter().collect();
    fixtures
}

impl Fixtures {
    /// Takes the free tile of a room that is nearest to a position, or without one to the centre.
    /// Of equals it is the first in reading order.
    fn claim(
        &mut self,
        floor: &Floor,
        canvas: &Canvas,
        id: RoomId,
        position: Option<IVec2>,
        sign: char,
    ) -> IVec2 {
        let room = &floor.rooms[id.index()];
        let wanted = canvas.position_of(position.unwrap_or(room.center()));
        let is_free = |tile: &IVec2| {
            canvas.code(*tile) == FIRST_REGION + id.0
                && !self.signs.contains_key(&canvas.index(*tile))
                && (position.is_some() || !self.shunned.contains(&canvas.index(*tile)))
        };
        // A marker is the game's own spot, so only a thing that was put there shares it.
        let rank = |tile: &IVec2| {
            let [x, y] = (*tile - wanted).to_array().map(i64::from);
            (position.is_none() && self.markers.contains(&canvas.index(*tile)), x * x + y * y)
        };
        // Most find a tile close by, which spares a search of the whole room.
        const CLOSE: i32 = 2;
        let close = Bounds::new(
            (wanted - CLOSE) * canvas.size as i32,
            (wanted + CLOSE) * canvas.size as i32,
        );
        let best = |within| canvas.tiles_in(within).filter(is_free).min_by_key(rank);
        let tile = best(close).filter(|tile| !rank(tile).0).or_else(|| best(room.outline.bounds()));
        let tile = tile.unwrap_or(canvas.position_of(room.center()));
        self.signs.or_insert(canvas.index(tile), sign);
        tile
    }

    /// Covers the tiles whose middles a piece holds, and the one at its own middle, from the inside
    /// out. A tile stays free where covering it might cut the room or block a door. Those that
    /// are `covered` are left as rock.
    fn furnish(
        &self,
        canvas: &mut Canvas,
        room: RoomId,
        center: IVec2,
        piece: &Furniture,
        covered: &mut Vec<(usize, FurnitureKind)>,
    ) {
        let size = i64::from(canvas.size);
        let squared_halves = |tile: &IVec2| -> i64 {
            (0..2)
                .map(|axis| {
                    ((2 * i64::from(tile[axis]) + 1) * size - 2 * i64::from(piece.center[axis]))
                        .pow(2)
                })
                .sum()
        };
        let is_under = |tile: &IVec2| {
            *tile == canvas.position_of(piece.center)
                || squared_halves(tile) <= (2 * i64::from(piece.radius)).pow(2)
        };
        let mut tiles: Vec<_> = canvas
            .tiles_in(Bounds::new(piece.center, piece.center).grown(piece.radius))
            .filter(is_under)
            .collect();
        tiles.order_by(squared_halves);
        for tile in tiles {
            let is_open = |tile: IVec2| canvas.code(tile) == FIRST_REGION + room.0;
            let is_kept = tile == canvas.position_of(center)
                || self.signs.contains_key(&canvas.index(tile))
                || canvas.touches_another(tile);
            if is_open(tile) && !is_kept && groups_around(tile, is_open) <= 1 {
                covered.push((canvas.index(tile), piece.kind));
                canvas.set(tile, ROCK);
            }
        }
    }
}
