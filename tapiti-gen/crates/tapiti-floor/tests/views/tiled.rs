use serde_json::Value;
use tapiti_gen::{IVec2, TileKind};

use crate::{floors, styles};

fn property<'a>(object: &'a Value, name: &str) -> &'a Value {
    &object["properties"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()["value"]
}

fn points(object: &Value, form: &str) -> Vec<IVec2> {
    let point = |it: &Value| IVec2::from(["x", "y"].map(|axis| it[axis].as_i64().unwrap() as i32));
    object[form].as_array().unwrap().iter().map(|offset| point(object) + point(offset)).collect()
}

#[test]
fn the_map_holds_the_tiles_and_everything_on_them() {
    for floor in styles().iter().flat_map(|params| floors(params, 0..2)) {
        let map: Value = serde_json::from_str(&floor.tiled().unwrap().json().to_string()).unwrap();
        let tiles = floor.tiles().unwrap();
        assert_eq!([&map["width"], &map["height"]], [tiles.width(), tiles.height()]);
        let data = map["layers"][0]["data"].as_array().unwrap();
        assert_eq!(data.len(), tiles.iter().len());
        for ((_, tile), number) in tiles.iter().zip(data) {
            let expected = match tile.kind() {
                TileKind::Rock => "rock",
                TileKind::Wall => "wall",
                TileKind::Floor => "floor",
                TileKind::Door if tile.lock().is_empty() => "door",
                TileKind::Door => "locked_door",
            };
            assert_eq!(
                map["tilesets"][0]["tiles"][number.as_u64().unwrap() as usize - 1]["type"],
                expected
            );
        }

        let objects = map["layers"][3]["objects"].as_array().unwrap();
        let all = |kind: &str| objects.iter().filter(|it| it["type"] == kind).collect::<Vec<_>>();
        let furniture = floor.rooms().iter().map(|room| room.furniture().len()).sum();
        assert_eq!(
            ["room", "door", "item", "furniture", "start", "stairs"].map(|kind| all(kind).len()),
            [floor.rooms().len(), floor.doorways().len(), floor.items().count(), furniture, 1, 1]
        );
        for (object, room) in all("room").into_iter().zip(floor.rooms()) {
            assert_eq!(points(object, "polygon"), room.outline().corners());
            assert_eq!(*property(object, "role"), room.role().to_string());
        }
        for (object, doorway) in all("door").into_iter().zip(floor.doorways()) {
            assert_eq!(points(object, "polyline"), doorway.segment());
            let lock: Vec<_> = doorway.lock().items().map(|item| floor.item_name(item)).collect();
            assert_eq!(*property(object, "lock"), lock.join(", "));
        }
    }
}
