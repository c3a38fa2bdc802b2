//! The object layer.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use serde_json::{Value, json};
use tapiti_geom::IVec2;

use crate::floor::Floor;
use crate::model::{Item, RoomId};

pub(super) fn property(name: &str, value: impl Into<Value>) -> Value {
    let value = value.into();
    let kind = match value {
        Value::Bool(_) => "bool",
        Value::Number(_) => "int",
        _ => "string",
    };
    json!({ "name": name, "type": kind, "value": value })
}

#[derive(Default)]
struct Objects(Vec<Value>);

impl Objects {
    /// Gives the object back, for its form to be set.
    fn add(
        &mut self,
        kind: &str,
        room: RoomId,
        at: IVec2,
        mut properties: Vec<Value>,
    ) -> &mut Value {
        properties.insert(0, property("room", room.0));
        let index = self.0.len();
        self.0.push(json!({
            "id": index + 1, "type": kind, "name": "", "x": at.x, "y": at.y, "width": 0, "height": 0,
            "rotation": 0, "visible": true, "properties": properties,
        }));
        &mut self.0[index]
    }

    fn add_point(
        &mut self,
        kind: &str,
        name: String,
        floor: &Floor,
        room: RoomId,
        more: Vec<Value>,
    ) {
        let point = self.add(kind, room, floor.rooms[room.index()].center(), more);
        (point["point"], point["name"]) = (true.into(), name.into());
    }
}

/// Tiled counts an object's points from its position, which is the first of them here.
fn offsets(points: &[IVec2]) -> Value {
    points
        .iter()
        .map(|&point| point - points[0])
        .map(|to| json!({ "x": to.x, "y": to.y }))
        .collect()
}

fn list(floor: &Floor, items: &[Item]) -> String {
    items.iter().map(|&item| floor.item_name(item)).collect::<Vec<_>>().join(", ")
}

pub(super) fn of(floor: &Floor) -> Vec<Value> {
    let mut objects = Objects::default();
    let depths = floor.graph().hops_from(floor.start().0).unwrap_or_default();
    for ((id, room), depth) in floor.numbered_rooms().zip(depths) {
        let mut properties = vec![
            property("role", room.role.to_string()),
            property("shape", room.class.to_string()),
            property("items", list(floor, &room.items)),
        ];
        properties.extend(depth.map(|depth| property("depth", depth)));
        let corners = room.outline.corners();
        let object = objects.add("room", id, corners[0], properties);
        (object["polygon"], object["name"]) = (offsets(corners), floor.place_name(id).into());
    }
    for doorway in floor.doorways() {
        let properties = vec![
            property("corridor", doorway.corridor().0),
            property("locked", !doorway.lock().is_empty()),
            property("lock", list(floor, doorway.lock())),
            property("leads_to_stairs", doorway.leads_to_stairs()),
        ];
        let posts = doorway.segment();
        objects.add("door", doorway.room(), posts[0], properties)["polyline"] = offsets(&posts);
    }
    for (kind, room) in [("start", floor.start()), ("stairs", floor.stairs())] {
        objects.add_point(kind, kind.into(), floor, room, Vec::new());
    }
    for (item, room) in floor.items() {
        let name = floor.item_name(item);
        objects.add_point("item", name.clone(), floor, room, vec![property("item", name)]);
    }
    for (id, room) in floor.numbered_rooms() {
        for piece in &room.furniture {
            let (corner, width) = (piece.center - piece.radius as i32, 2 * piece.radius);
            let disc =
                objects.add("furniture", id, corner, vec![property("kind", piece.kind.name())]);
            (disc["ellipse"], disc["width"], disc["height"]) =
                (true.into(), width.into(), width.into());
        }
    }
    objects.0
}
