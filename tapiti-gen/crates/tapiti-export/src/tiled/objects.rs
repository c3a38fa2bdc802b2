//! Our two object layers, in the floor's pixels and without their ids.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use tapiti_core::Footing;
use tapiti_floor::{Data, Floor, Need, Patch, Room, RoomId, Scene, SceneDoor, Thing, Tiles};
use tapiti_geom::{IVec2, rectangles};
use tapiti_progression::ItemId;
use tapiti_rooms::art::{Figure, Object, Property, Value};

/// A property of a map or an object: a `bool`, a `u32` or a `String`.
pub fn property(name: &'static str, value: impl Into<Value>) -> Property {
    Property(name.into(), value.into())
}

/// None for no words.
fn words(name: &'static str, words: &[String]) -> Option<Property> {
    (!words.is_empty()).then(|| property(name, words.join(", ")))
}

/// None for no need.
fn requires(need: &Need) -> Option<Property> {
    (!need.is_always()).then(|| property("requires", need.to_string()))
}

/// Tells the importers of Unity and Godot that an object is no solid body, which is their default.
/// What an artist has told them stands.
pub(super) fn make_passable(object: &mut Object) {
    let area =
        (object.form != Figure::Point).then(|| property("godot_node_type", "area".to_string()));
    for word in area.into_iter().chain([property("unity:IsTrigger", true)]) {
        if object.properties.iter().all(|it| it.0 != word.0) {
            object.properties.push(word);
        }
    }
}

/// Only furniture is solid, and a thing that blocks.
pub(super) fn is_solid(object: &Object) -> bool {
    object.class == "furniture" || object.properties.contains(&property("blocks", true))
}

/// Tiled counts an object's points from its position, which is the first of them here.
fn line(class: &'static str, form: fn(Vec<[f64; 2]>) -> Figure, points: &[IVec2]) -> Object {
    let offsets = points.iter().map(|&point| (point - points[0]).as_dvec2().into());
    Object::new(class, form(offsets.collect()), points[0].as_dvec2().into())
}

fn point(class: &'static str, name: String, at: [f64; 2]) -> Object {
    Object { name, ..Object::new(class, Figure::Point, at) }
}

fn in_room(room: RoomId, object: Object, more: impl IntoIterator<Item = Property>) -> Object {
    Object { properties: [property("room", room.0)].into_iter().chain(more).collect(), ..object }
}

fn list(floor: &Floor, items: impl Iterator<Item = ItemId>) -> String {
    items.map(|item| floor.item_name(item)).collect::<Vec<_>>().join(", ")
}

/// The layer `objects`.
pub(super) fn parts(floor: &Floor, tiles: &Tiles) -> Vec<Object> {
    let mut objects = Vec::new();
    let depths = floor.graph().hops_from(floor.start().0).unwrap_or_default();
    for ((id, room), depth) in floor.numbered_rooms().zip(depths) {
        let outline = line("room", Figure::Polygon, room.outline().corners());
        let outline = Object { name: floor.place_name(id), ..outline };
        objects.push(in_room(id, outline, room_properties(floor, room, depth)));
    }
    for doorway in floor.doorways() {
        let properties = [
            property("corridor", doorway.corridor().0),
            property("locked", !doorway.lock().is_empty()),
            property("lock", list(floor, doorway.lock().items())),
            property("leads_to_stairs", doorway.leads_to_stairs()),
            property("leads_on", doorway.leads_on()),
        ];
        let posts = line("door", Figure::Polyline, &doorway.segment());
        objects.push(in_room(doorway.room(), posts, properties));
    }
    let middle = |tile| tiles.center_of(tile).as_dvec2().into();
    objects.push(in_room(floor.start(), point("start", "start".into(), middle(tiles.start())), []));
    let stairs = point("stairs", "stairs".into(), middle(tiles.stairs()));
    objects.push(in_room(floor.stairs(), stairs, requires(floor.goal_requires())));
    for (it, pickup) in tiles.items().iter().zip(floor.rooms().iter().flat_map(Room::pickups)) {
        let (name, kind) = (floor.item_name(it.item), floor.item_kind(it.item).to_string());
        let mut properties = vec![property("item", name.clone()), property("kind", kind)];
        properties.extend(requires(pickup.requires()));
        properties.extend(floor.is_given(it.item).then(|| property("given", true)));
        objects.push(in_room(it.room, point("item", name, middle(it.tile)), properties));
    }
    for (id, room) in floor.numbered_rooms() {
        for piece in room.furniture() {
            let corner = (piece.center() - piece.radius() as i32).as_dvec2().into();
            let size = [2.0 * f64::from(piece.radius()); 2];
            let disc = Object { size, ..Object::new("furniture", Figure::Ellipse, corner) };
            objects.push(in_room(id, disc, [property("kind", piece.kind().name().to_string())]));
        }
    }
    objects
}

fn room_properties(
    floor: &Floor,
    room: &Room,
    depth: Option<u32>,
) -> impl Iterator<Item = Property> {
    let properties = [
        Some(property("role", room.role().to_string())),
        room.class().map(|class| property("shape", class.to_string())),
        Some(property("items", list(floor, room.items()))),
        depth.map(|depth| property("depth", depth)),
        words("tags", room.tags()),
        room.difficulty().map(|it| property("difficulty", it)),
        words("zone", room.zone()),
        room.pattern().map(|it| property("pattern", it.to_string())),
        // PyTMX refuses a property named as an attribute of objects, such as `template`.
        room.template().map(|it| property("template_name", it.name.clone())),
    ];
    properties.into_iter().flatten()
}

/// The layer `things`.
pub(super) fn things(floor: &Floor, tiles: &Tiles, scene: &Scene) -> Vec<Object> {
    let size = f64::from(tiles.tile_size());
    let middle = |tile: IVec2| tiles.center_of(tile).as_dvec2().into();
    let mut things = Vec::new();
    let doors = scene.doors.iter().filter(|it| !it.door.gate.is_open() || !it.tags.is_empty());
    for door in doors {
        let gates = door.areas().into_iter().map(|area| ("gate", area));
        let hidden = rectangles(&door.hidden_tiles).into_iter().map(|area| ("hidden", area));
        things.extend(gates.chain(hidden).map(|(class, area)| Object {
            size: ((area.size() + 1).as_dvec2() * size).into(),
            properties: door_properties(door).collect(),
            ..Object::new(class, Figure::Rectangle, (area.min().as_dvec2() * size).into())
        }));
    }
    let entrance = scene.entrance.map(|tile| point("entrance", "entrance".into(), middle(tile)));
    things.extend(entrance.map(|it| in_room(floor.start(), it, [])));
    for (portal, number) in scene.portals.iter().zip(0_u32..) {
        for (end, &tile) in ["from", "to"].into_iter().zip(&portal.tiles) {
            let own = [property("portal", number), property("end", end.to_string())];
            let properties = own.into_iter().chain(door_properties(portal)).collect();
            things.push(Object { properties, ..point("portal", String::new(), middle(tile)) });
        }
    }
    for (thing, room) in scene.things.iter().zip(floor.things().iter().map(|it| it.room)) {
        let square = Object {
            name: thing.name.clone(),
            size: [f64::from(thing.size) * size; 2],
            ..Object::new("thing", Figure::Rectangle, (thing.tile.as_dvec2() * size).into())
        };
        things.push(in_room(room, square, thing_properties(thing)));
    }
    for (id, room) in floor.numbered_rooms() {
        for marker in room.markers() {
            let at = middle(tiles.position_of(marker.position()));
            things.push(in_room(id, point("marker", marker.name().into(), at), []));
        }
        for patch in room.patches() {
            things.extend(terrain(patch, property("room", id.0)));
        }
    }
    for (way, corridor) in floor.ways().iter().zip(0_u32..) {
        let Some(patch) = way.crossing() else { continue };
        things.extend(terrain(patch, property("corridor", corridor)));
    }
    things
}

/// `owner` says which room or corridor the patch lies in.
fn terrain(patch: &Patch, owner: Property) -> impl Iterator<Item = Object> {
    let kind = patch.terrain();
    let mut properties = vec![owner, property("walkable", kind.is_walkable())];
    properties.extend(kind.crossed_with().map(|item| property("crossed_with", item.to_string())));
    let is_veil = kind.blocks_sight() && kind.footing() != Footing::Solid;
    properties.extend(is_veil.then(|| property("blocks_sight", true)));
    patch.polygons().iter().map(move |polygon| Object {
        name: kind.name().into(),
        properties: properties.clone(),
        ..line("terrain", Figure::Polygon, polygon.corners())
    })
}

fn thing_properties(thing: &Thing<String>) -> Vec<Property> {
    /// Those of ours, and what `PyTMX` takes for attributes of the object.
    const TAKEN: &str = "room rule facing group blocks hostile note godot_node_type unity:IsTrigger \
        id name type class x y width height rotation gid visible template image parent properties \
        closed points as_points apply_transformations custom_types allow_duplicate_names \
        parse_xml from_xml_string";
    let mut properties = vec![
        property("rule", thing.rule.clone()),
        property("facing", thing.facing.to_string()),
        property("group", thing.group),
        property("blocks", thing.blocks),
        property("hostile", thing.hostile),
    ];
    properties.extend(thing.note.clone().map(|note| property("note", note)));
    match &thing.data {
        Some(Data::Table(members)) => members.iter().for_each(|(name, data)| {
            let is_taken = name.is_empty() || TAKEN.split(' ').any(|it| it == name);
            let prefix = if is_taken { "data." } else { "" };
            add_data(&mut properties, format!("{prefix}{name}"), data);
        }),
        data => data.iter().for_each(|data| add_data(&mut properties, "data".into(), data)),
    }
    properties
}

/// Few readers take nested properties, so each plain value goes by its path, such as `drops.0`.
fn add_data(properties: &mut Vec<Property>, path: String, data: &Data) {
    let mut add = |step: &dyn Display, data| add_data(properties, format!("{path}.{step}"), data);
    let value = match data {
        Data::Null => return,
        Data::Flag(value) => Value::Bool(*value),
        // Tiled's integers have 32 bits.
        Data::Integer(value) if i32::try_from(*value).is_err() => Value::Text(value.to_string()),
        Data::Integer(value) => Value::Int(*value),
        Data::Real(value) => Value::Float(*value),
        Data::Text(value) => Value::Text(value.clone()),
        Data::List(values) => return values.iter().zip(0..).for_each(|(it, at)| add(&at, it)),
        Data::Table(members) => return members.iter().for_each(|(name, it)| add(name, it)),
    };
    properties.push(Property(path.into(), value));
}

fn door_properties(
    SceneDoor { door, terrain, tags, pattern, .. }: &SceneDoor,
) -> impl Iterator<Item = Property> {
    let gate = &door.gate;
    let properties = [
        Some(property("from", door.from.clone())),
        Some(property("to", door.to.clone())),
        requires(&gate.requires),
        gate.back_requires.as_ref().map(|need| property("back_requires", need.to_string())),
        words("spends", &gate.spends),
        Some(property("one_way", gate.one_way)),
        Some(property("shortcut", gate.shortcut)),
        Some(property("secret", gate.secret)),
        terrain.clone().map(|it| property("terrain", it)),
        words("tags", tags),
        pattern.clone().map(|it| property("pattern", it)),
    ];
    properties.into_iter().flatten()
}
