//! Makes the scene of a floor from its tiles and its level.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{OrdMap, OrdSet, Sort, Terrain};
use tapiti_geom::{Alphabet, IVec2};
use tapiti_progression::named::{DoorEntry, LevelFile};

use super::error::ViewError;
use super::scene::{
    Scene, SceneDoor, SceneDoorway, SceneItem, SceneMarker, SceneRoom, SceneTerrain,
};
use super::tiles::{TileKind, Tiles, WallMask};
use crate::flood::flood;
use crate::floor::{Doorway, Floor};
use crate::model::{DoorwayId, LinkId, Patch, PlaceId, Region, RoomId};

impl Floor {
    /// Everything on its [`tiles`](Self::tiles), as one value.
    ///
    /// # Errors
    ///
    /// As [`tiles`](Self::tiles).
    pub fn scene(&self) -> Result<Scene, ViewError> {
        Ok(self.scene_on(&self.tiles()?))
    }

    /// Like [`scene`](Self::scene), with tiles `size` pixels wide.
    ///
    /// # Errors
    ///
    /// As [`tiles_of`](Self::tiles_of).
    pub fn scene_of(&self, size: u32) -> Result<Scene, ViewError> {
        Ok(self.scene_on(&self.tiles_of(size)?))
    }

    /// The tiles must be this floor's.
    fn scene_on(&self, tiles: &Tiles) -> Scene {
        let (level, doorways) = (self.level(), self.doorways());
        let mut file = level.to_file();
        // Pixels of corridor mean nothing on tiles, and real numbers differ between readers.
        file.doors.iter_mut().for_each(|door| door.length = None);
        let name = |room: RoomId| file.places[room.index()].clone();
        let depths = level.graph().hops_from(self.start()).unwrap_or_default();
        let mut ranks = alloc::vec![None; self.rooms.len()];
        self.order_in(&level)
            .into_iter()
            .zip(0..)
            .for_each(|(id, it)| ranks[id.index()] = Some(it));
        let items = tiles.items().iter().map(|it| SceneItem {
            name: self.item_name(it.item),
            kind: self.item_kind(it.item),
            room: name(it.room),
            tile: it.tile,
            given: self.is_given(it.item),
        });
        let markers = self.numbered_rooms().flat_map(|(id, room)| {
            room.markers().iter().map(move |it| SceneMarker {
                name: it.name.clone(),
                room: name(id),
                tile: tiles.position_of(it.position),
            })
        });
        let things = self.things.iter().map(|it| it.clone().in_scene(name(it.room), tiles.scale()));
        let (doors, portals) = doors(self, tiles, &doorways, &file.doors);
        Scene {
            format: 1,
            seed: self.seed,
            width: tiles.width(),
            height: tiles.height(),
            tile_size: tiles.tile_size(),
            tiles: rows(tiles, |tile| sign(tiles, tile)),
            wall_pieces: rows(tiles, |tile| wall_piece(tiles, tile)),
            terrain: terrain(tiles),
            start: tiles.start(),
            stairs: tiles.stairs(),
            entrance: self.entrance.map(|it| tiles.position_of(it.threshold(self.rules.unit()))),
            rooms: self
                .numbered_rooms()
                .map(|(id, _)| {
                    room(self, tiles, id, name(id), [depths[id.index()], ranks[id.index()]])
                })
                .collect(),
            doorways: scene_doorways(self, tiles, &doorways, &file),
            doors,
            portals,
            items: items.collect(),
            markers: markers.collect(),
            things: things.collect(),
            level: file,
            campaign: None,
        }
    }
}

fn rows<T, Row: FromIterator<T>>(tiles: &Tiles, of: impl Fn(IVec2) -> T) -> Vec<Row> {
    let row = |y| (0..tiles.width() as i32).map(|x| of(IVec2::new(x, y))).collect();
    (0..tiles.height() as i32).map(row).collect()
}

fn sign(tiles: &Tiles, position: IVec2) -> char {
    let tile = tiles.get(position);
    match tile.kind() {
        TileKind::Rock => ' ',
        TileKind::Wall if tile.is_solid() => '#',
        TileKind::Floor if tile.terrain() == Some(&Terrain::DOOR) => '+',
        TileKind::Floor if tiles.furniture_at(position).is_none() => '.',
        TileKind::Wall | TileKind::Floor => 'o',
        TileKind::Door => '+',
    }
}

fn wall_piece(tiles: &Tiles, position: IVec2) -> u8 {
    const ENCLOSED: u8 = WallMask::ALL.len() as u8 - 1;
    if sign(tiles, position) == '#' { tiles.wall_mask(position).piece() } else { ENCLOSED }
}

fn terrain(tiles: &Tiles) -> Vec<SceneTerrain> {
    let mut kinds = OrdMap::<_, Vec<IVec2>>::new();
    for (position, tile) in tiles.iter() {
        let furniture = tiles.furniture_at(position).map(|kind| (kind.name(), false, None, false));
        let terrain = tile
            .terrain()
            .map(|it| (it.name(), it.is_walkable(), it.crossed_with(), it.blocks_sight()));
        if let Some(kind) = furniture.or(terrain) {
            kinds.or_default(kind).push(position);
        }
    }
    let kinds =
        kinds.into_iter().map(|((name, walkable, item, blocks_sight), tiles)| SceneTerrain {
            name: name.into(),
            walkable,
            crossed_with: item.map(String::from),
            blocks_sight,
            tiles,
        });
    kinds.collect()
}

/// The tiles of a corridor's crossing, as far as that spills into its rooms, in reading order.
fn gap(tiles: &Tiles, patch: &Patch) -> Vec<IVec2> {
    let runs = patch.polygons.iter().flat_map(|it| it.tile_runs(tiles.tile_size()));
    let firsts = Vec::from_iter(runs.flat_map(|(y, row)| row.map(move |x| IVec2::new(x, y))));
    let own = firsts.first().and_then(|&tile| tiles.get(tile).owner());
    let found = flood(firsts.into_iter(), Alphabet::Four, |position| {
        let tile = tiles.get(position);
        let is_near = tile.owner() == own || tile.owner().and_then(Region::room).is_some();
        is_near && tile.terrain() == Some(&patch.terrain)
    });
    let mut found = Vec::from_iter(found.into_iter().map(IVec2::from));
    found.order_by(|tile| (tile.y, tile.x));
    found
}

fn room(
    floor: &Floor,
    tiles: &Tiles,
    id: RoomId,
    name: String,
    [depth, order]: [Option<u32>; 2],
) -> SceneRoom {
    let room = &floor.rooms[id.index()];
    let open: Vec<_> =
        tiles.room_tiles(id).filter(|&tile| tiles.furniture_at(tile).is_none()).collect();
    let runs = open.chunk_by(|&left, &right| left + IVec2::X == right);
    let whole_tile = |pixel: IVec2| (pixel / floor.rules.unit() as i32).to_array();
    let pockets = OrdSet::from_iter(room.pockets().iter().map(|&it| whole_tile(it)));
    let is_pocket = |tile: &IVec2| pockets.contains(&whole_tile(*tile * tiles.tile_size() as i32));
    SceneRoom {
        name,
        role: room.role,
        tags: room.tags().into(),
        center: tiles.position_of(room.center()),
        runs: runs.map(|run| [run[0].x, run[0].y, run.len() as i32]).collect(),
        pockets: open.iter().copied().filter(is_pocket).collect(),
        unused_sites: Vec::new(),
        properties: BTreeMap::new(),
        depth,
        order,
        template: room.template().cloned(),
        difficulty: room.difficulty(),
        zone: room.zone().into(),
        pattern: room.pattern().map(String::from),
        cells: room.cells().into(),
    }
}

fn scene_doorways(
    floor: &Floor,
    tiles: &Tiles,
    doorways: &[Doorway],
    file: &LevelFile,
) -> Vec<SceneDoorway> {
    let doorways = doorways.iter().zip((0..).map(DoorwayId)).map(|(doorway, id)| {
        let DoorEntry { from, to, .. } = &file.doors[doorway.corridor().index()];
        let is_first =
            floor.corridors[doorway.corridor().index()].from == PlaceId::from(doorway.room());
        let [room, to] = if is_first { [from, to] } else { [to, from] }.map(String::clone);
        SceneDoorway {
            room,
            to,
            facing: doorway.normal(),
            leads_on: doorway.leads_on(),
            tiles: tiles.door_tiles(id).collect(),
        }
    });
    doorways.collect()
}

/// The doors, and the portals. The entries are those of the floor's ways, in order.
fn doors(
    floor: &Floor,
    tiles: &Tiles,
    doorways: &[Doorway],
    entries: &[DoorEntry],
) -> (Vec<SceneDoor>, Vec<SceneDoor>) {
    let gates =
        doorways.iter().zip((0..).map(DoorwayId)).filter(|(doorway, _)| doorway.holds_gate());
    let gates = OrdMap::from_iter(gates.map(|(doorway, id)| (doorway.corridor(), id)));
    let far_ends = doorways.iter().zip((0..).map(DoorwayId));
    let far_ends = far_ends.filter(|(doorway, _)| doorway.is_secret() && !doorway.holds_gate());
    let far_ends = OrdMap::from_iter(far_ends.map(|(it, id)| (LinkId::from(it.corridor()), id)));
    let (mut doors, mut portals) = (Vec::new(), Vec::new());
    for (way, entry) in floor.ways().iter().zip(entries) {
        let far_end = far_ends.get(&way.link).into_iter().flat_map(|&id| tiles.door_tiles(id));
        let mut hidden_tiles = Vec::from_iter(far_end);
        let (list, tiles): (_, Vec<_>) = match way.link {
            LinkId::Corridor(id) => {
                let Some(&doorway) = gates.get(&id) else { continue };
                let gap = way.crossing().map(|patch| gap(tiles, patch));
                (&mut doors, gap.unwrap_or_else(|| tiles.door_tiles(doorway).collect()))
            }
            LinkId::Portal(id) => {
                let [first, last] = tiles.portals()[id.index()];
                let is_forward = floor.ends_of(way.link) == Some(way.ends);
                (&mut portals, if is_forward { [first, last] } else { [last, first] }.into())
            }
        };
        hidden_tiles.retain(|tile| !tiles.contains(tile));
        list.push(SceneDoor {
            hidden_tiles,
            door: entry.clone(),
            tiles,
            terrain: way.crossing().map(|patch| patch.terrain.name().into()),
            tags: way.tags.clone(),
            pattern: way.pattern.clone(),
        });
    }
    (doors, portals)
}
