//! Floors on their tiles, with what joins them. Nothing here changes in play.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::{OrdMap, OrdSet};
use tapiti_floor::{
    BuildError, CorridorId, Doorway, ExitKind, Floor, GateKind, LinkId, PlaceId, Region, RoomId,
    Rule, Scene, Tiles, ViewError, Violation,
};
use tapiti_geom::IVec2;
use tapiti_graph::{EdgeId, Graph, VertexId};
use tapiti_progression::named::Need;
use tapiti_progression::{ItemId, ItemKind, Level, LevelBuilder};

/// A way from a tile of one floor to a tile of another, to make a [`World`] with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stairway {
    /// What it is at its first end.
    pub kind: ExitKind,
    /// Each end's floor and tile.
    pub ends: [(u32, IVec2); 2],
    /// Whether it leads only from the first end.
    pub one_way: bool,
    /// What it takes, by the names that items have in the whole world.
    pub requires: Need,
}

/// A tile from which the player can leave a floor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exit {
    /// What it is.
    pub kind: ExitKind,
    /// Where it is.
    pub tile: IVec2,
    /// The floor that it leads to, from 0.
    pub floor: u32,
    /// The tile that it leads to.
    pub to: IVec2,
    /// What it takes, by the names that items have in the whole world.
    pub requires: Need,
    pub(crate) edge: EdgeId,
}

/// A copy of an item, or a lever.
#[derive(Clone, Debug)]
pub(crate) struct Pickup {
    pub(crate) item: ItemId,
    pub(crate) room: RoomId,
    pub(crate) tile: IVec2,
    /// A copy lies in a dead end of the level, which the player enters by taking it.
    pub(crate) closet: Option<VertexId>,
}

/// One floor of a [`World`].
#[derive(Clone, Debug)]
pub struct WorldFloor {
    pub(crate) name: String,
    pub(crate) floor: Floor,
    pub(crate) tiles: Tiles,
    /// The room that each doorway opens into.
    pub(crate) doorways: Vec<RoomId>,
    /// As it was asked for.
    tile_size: Option<u32>,
    pub(crate) exits: Vec<Exit>,
    /// The items that lie here, of which the floor knows nothing.
    pub(crate) loose: Vec<(String, IVec2)>,
    /// The floor's pickups, and then those.
    pub(crate) pickups: Vec<Pickup>,
    /// The links at which the player is asked something.
    pub(crate) gated: OrdSet<LinkId>,
    pub(crate) secret: OrdSet<CorridorId>,
    /// Where its places and its ways begin in the world's level.
    pub(crate) first_vertex: u32,
    pub(crate) first_edge: u32,
}

impl WorldFloor {
    /// A floor under a name, on [tiles of this size](Floor::tiles_of) or else its own.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles_of`].
    pub fn new(name: String, floor: &Floor, tile_size: Option<u32>) -> Result<Self, ViewError> {
        let tiles = tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?;
        let locks = floor.locks();
        let secret = locks.iter().filter(|(_, lock)| lock.kind() == GateKind::Secret);
        let secret = secret.filter_map(|(link, _)| link.corridor()).collect();
        // The rule of a crossing is in its terrain, and so on no door.
        let on_doors = tiles.iter().filter_map(|(_, tile)| Some(tile.ways().first()?.link()));
        let has_no_door = |link: &LinkId| {
            let is_junction = |end: PlaceId| end.room().is_none();
            link.corridor().is_none()
                || floor.ends_of(*link).is_some_and(|it| it.into_iter().all(is_junction))
        };
        let gated = locks.into_keys().filter(has_no_door).chain(on_doors).collect();
        let (exits, loose, pickups, first_vertex, first_edge) = Default::default();
        let doorways = floor.doorways().iter().map(Doorway::room).collect();
        let floor = floor.clone();
        Ok(Self {
            name,
            floor,
            tiles,
            doorways,
            tile_size,
            exits,
            loose,
            pickups,
            gated,
            secret,
            first_vertex,
            first_edge,
        })
    }

    /// Lays an item of the whole world on a tile of a room.
    pub fn put(&mut self, item: String, tile: IVec2) {
        self.loose.push((item, tile));
    }

    /// Such as `crypt 2`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The floor itself.
    pub const fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Its tiles.
    pub const fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// Its stairs and lifts. The last stairs of a game lead nowhere, and are not among them.
    pub fn exits(&self) -> &[Exit] {
        &self.exits
    }

    pub(crate) fn room_at(&self, tile: IVec2) -> Option<RoomId> {
        self.tiles.get(tile).region().and_then(Region::room)
    }

    /// The name of a tile's terrain and of the item that crosses it, if one does.
    pub(crate) fn crossing(&self, tile: IVec2) -> Option<(&str, &str)> {
        let terrain = self.tiles.get(tile).terrain()?;
        Some((terrain.name(), terrain.crossed_with()?))
    }

    /// Whether anybody can stand on a tile, furniture aside.
    pub(crate) fn is_ground(&self, tile: IVec2) -> bool {
        self.tiles.get(tile).is_walkable() || self.crossing(tile).is_some()
    }

    /// The vertex in the world's level of one in the floor's own.
    pub(crate) fn vertex(&self, own: impl Into<VertexId>) -> VertexId {
        VertexId(self.first_vertex + own.into().0)
    }

    /// Likewise of one of its places.
    pub(crate) fn place_vertex(&self, place: PlaceId) -> VertexId {
        self.vertex(self.floor.vertex(place).expect("a floor's links join its own places"))
    }

    /// Its scene, as if it stood alone.
    pub(crate) fn scene(&self) -> Scene {
        let scene = self.tile_size.map_or_else(|| self.floor.scene(), |it| self.floor.scene_of(it));
        scene.expect("it was cut into these tiles before")
    }

    fn room_of(&self, tile: IVec2) -> Result<RoomId, String> {
        self.room_at(tile)
            .ok_or_else(|| format!("the tile {tile} of {:?} is in no room", self.name))
    }
}

/// Floors on their tiles, with what joins them: all that a [`Player`](crate::Player) and the scenes
/// of a campaign need. `Campaign::world` in `tapiti-gen` makes one. It proves nothing.
#[derive(Clone, Debug)]
pub struct World {
    /// Never empty.
    pub(crate) floors: Vec<WorldFloor>,
    pub(crate) level: Level,
    /// For each item, what its floor calls it, and that floor unless it is the whole world's.
    pub(crate) items: Vec<(String, Option<u32>)>,
    /// The floor on which it ends, and what that takes.
    pub(crate) goal: (u32, Need),
}

/// Gives an item of a floor its name in the whole world.
type Rename<'a> = &'a dyn Fn(u32, &str) -> String;

impl World {
    /// A world that begins on the first floor and ends on the stairs of the floor in `goal`, for a
    /// player who meets its condition.
    ///
    /// `rename` gives an item of a floor its name in the whole. One that keeps its name is shared.
    ///
    /// # Errors
    ///
    /// If a floor or an item is unknown, or a tile is in no room.
    pub fn new(
        floors: Vec<WorldFloor>,
        stairways: &[Stairway],
        goal: (u32, Need),
        rename: Rename<'_>,
    ) -> Result<Self, BuildError> {
        Self::finished(floors, stairways, goal, rename, |_| {})
            .map_err(|why| BuildError::new(Violation::new(Rule::Form, why)))
    }

    /// The world of a floor alone, whose player has brought those items that `is_held` admits.
    pub(crate) fn alone(floor: &Floor, is_held: impl Fn(&str) -> bool) -> Result<Self, ViewError> {
        let floors = [WorldFloor::new("the floor".into(), floor, None)?].into();
        let finish = |level: &mut LevelBuilder| {
            for item in floor.brought_items().filter(|&item| is_held(&floor.item_name(item))) {
                level.put(item, floor.start());
            }
            floor.goals().for_each(|goal| _ = level.add_goal(goal));
            if floor.allows_restart() {
                level.allow_restart();
            }
        };
        let goal = (0, floor.goal_requires().clone());
        Ok(Self::finished(floors, &[], goal, &|_, name| name.into(), finish)
            .expect("a floor's level is checked when it is made or loaded"))
    }

    /// Its floors, from the first.
    pub fn floors(&self) -> &[WorldFloor] {
        &self.floors
    }

    fn finished(
        mut floors: Vec<WorldFloor>,
        stairways: &[Stairway],
        goal: (u32, Need),
        rename: Rename<'_>,
        finish: impl FnOnce(&mut LevelBuilder),
    ) -> Result<Self, String> {
        let ends = stairways.iter().flat_map(|it| it.ends).map(|(floor, _)| floor);
        if let Some(floor) = ends.chain([goal.0]).find(|&floor| floor as usize >= floors.len()) {
            return Err(format!("there is no floor {floor}"));
        }
        let mut map = Map::default();
        floors.iter_mut().for_each(|floor| map.add_floor(floor));
        let first_stairway = map.edges.len() as u32;
        stairways.iter().try_for_each(|stairway| map.add_stairway(stairway, &mut floors))?;
        let (ids, items) = number_items(&floors, rename);
        for (index, floor) in (0..).zip(&mut floors) {
            map.add_pickups(floor, |name| ids[name], |name| rename(index, name))?;
        }

        let (first, last) = (&floors[0], &floors[goal.0 as usize]);
        let (start, end) = (first.vertex(first.floor.start()), last.vertex(last.floor.stairs()));
        let level = (|| {
            let graph = Graph::new(map.vertices as usize, 0, map.edges)?;
            let mut level = Level::builder(graph, start, end);
            for Item { name, kind, .. } in &items {
                level.add_item(*kind, name);
            }
            for (index, floor) in (0..).zip(&floors) {
                add_rules(&mut level, floor, &|name| rename(index, name))?;
            }
            for (stairway, edge) in stairways.iter().zip(first_stairway..) {
                level.require(edge, level.resolve(&stairway.requires)?);
                if stairway.one_way {
                    level.one_way(edge);
                }
            }
            level.require_at_goal(level.resolve(&goal.1)?);
            finish(&mut level);
            level.build()
        })();
        let level = level.map_err(|error| error.to_string())?;
        let items = items.into_iter().map(|item| (item.own_name, item.floor)).collect();
        Ok(Self { floors, level, items, goal })
    }
}

struct Item {
    name: String,
    own_name: String,
    floor: Option<u32>,
    kind: ItemKind,
}

/// Each item once, and the id of each name in the whole world.
fn number_items(floors: &[WorldFloor], rename: Rename<'_>) -> (OrdMap<String, ItemId>, Vec<Item>) {
    let (mut ids, mut items) = (OrdMap::new(), Vec::new());
    for (index, on) in (0..).zip(floors) {
        let own =
            on.floor.item_ids().map(|item| (on.floor.item_name(item), on.floor.item_kind(item)));
        let own = own.map(|(name, kind)| (rename(index, &name), name, kind));
        let loose = on.loose.iter().map(|(name, _)| (name.clone(), name.clone(), ItemKind::Key));
        for (name, own_name, kind) in own.chain(loose) {
            ids.or_insert_with(name.clone(), || {
                let floor = Some(index).filter(|_| name != own_name);
                items.push(Item { name, own_name, floor, kind });
                ItemId(items.len() as u32 - 1)
            });
        }
    }
    (ids, items)
}

fn add_rules(
    level: &mut LevelBuilder,
    on: &WorldFloor,
    rename: &dyn Fn(&str) -> String,
) -> Result<(), tapiti_progression::Error> {
    let place = |pickup: &Pickup| pickup.closet.unwrap_or(on.vertex(pickup.room));
    let mut pickups = on.pickups.iter();
    let next = &mut |room, _: &_| pickups.next().map_or(on.vertex(room), place);
    on.floor.add_to_level(level, on.first_edge, rename, next)?;
    pickups.for_each(|loose| _ = level.put(loose.item, place(loose)));
    Ok(())
}

/// The level's graph in the making: each floor's own, then the stairways, then the closets.
#[derive(Default)]
struct Map {
    vertices: u32,
    edges: Vec<(VertexId, VertexId)>,
}

impl Map {
    fn add_floor(&mut self, on: &mut WorldFloor) {
        (on.first_vertex, on.first_edge) = (self.vertices, self.edges.len() as u32);
        (on.exits, on.pickups) = Default::default();
        let ends = on.floor.ways().iter().map(|way| way.ends().map(|end| on.place_vertex(end)));
        self.edges.extend(ends.map(|[from, to]| (from, to)));
        self.vertices += (on.floor.rooms().len() + on.floor.junctions().len()) as u32;
    }

    fn add_stairway(&mut self, way: &Stairway, floors: &mut [WorldFloor]) -> Result<(), String> {
        let vertex = |(floor, tile): (u32, IVec2)| {
            let on = &floors[floor as usize];
            on.room_of(tile).map(|room| on.vertex(room))
        };
        let (edge, [from, to]) = (EdgeId(self.edges.len() as u32), way.ends);
        self.edges.push((vertex(from)?, vertex(to)?));
        let mut add = |kind, (here, tile): (u32, IVec2), (floor, to), requires| {
            floors[here as usize].exits.push(Exit { kind, tile, floor, to, edge, requires });
        };
        add(way.kind, from, to, way.requires.clone());
        match way.kind {
            _ if way.one_way => {}
            // Whoever is below has met the condition already.
            ExitKind::Down => add(ExitKind::Up, to, from, Need::ALWAYS),
            kind => add(kind, to, from, way.requires.clone()),
        }
        Ok(())
    }

    fn add_pickups(
        &mut self,
        on: &mut WorldFloor,
        id: impl Fn(&str) -> ItemId,
        rename: impl Fn(&str) -> String,
    ) -> Result<(), String> {
        let mut pickups = Vec::new();
        let mut add = |item, room, tile, is_lever: bool| {
            let closet = (!is_lever).then_some(VertexId(self.vertices));
            self.edges.extend(closet.map(|closet| (on.vertex(room), closet)));
            self.vertices += u32::from(!is_lever);
            pickups.push(Pickup { item, room, tile, closet });
        };
        for copy in on.tiles.items() {
            let (name, kind) = (on.floor.item_name(copy.item), on.floor.item_kind(copy.item));
            add(id(&rename(&name)), copy.room, copy.tile, kind == ItemKind::Toggle);
        }
        for (name, tile) in &on.loose {
            add(id(name), on.room_of(*tile)?, *tile, false);
        }
        on.pickups = pickups;
        Ok(())
    }
}
