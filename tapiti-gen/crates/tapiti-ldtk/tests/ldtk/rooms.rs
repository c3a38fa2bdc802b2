//! Levels as rooms.

use std::slice;

use serde_json::{Value, json};
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, Template};
use tapiti_gen::ldtk::Table;
use tapiti_gen::stock::Data;

use crate::{add_values, changed, define, draw, instances, list, read, sample};

fn put(level: &mut Value, uid: usize, [x, y]: [i32; 2], width: i32, fields: Value) {
    list(&mut level["layerInstances"][0]["entityInstances"]).push(json!({
        "iid": "", "defUid": uid, "px": [16 * x, 16 * y], "width": 16 * width, "height": 16,
        "fieldInstances": instances(fields),
    }));
}

fn only_room(project: &Value) -> Template {
    read(project).rooms().unwrap().rooms()[0].clone()
}

#[test]
fn empty_cells_are_floor_within_the_walls_and_gaps_on_the_edge_are_doors() {
    let mut project = sample();
    draw(&mut project, "Hall", "..#..#. .##..#. .#...## .#..... .######");
    assert_eq!(only_room(&project).map, " #++#\n##..#\n#...##\n#....+\n######");
}

#[test]
fn with_a_value_for_floor_empty_cells_are_outside() {
    let mut project = sample();
    add_values(&mut project, &[("floor", "")]);
    project["defs"]["layers"][1]["intGridValues"][0]["identifier"] = "obstacle".into();
    draw(&mut project, "Hall", "..... .222. .2#2. .222.");
    let room = only_room(&project);
    assert_eq!((&*room.map, room.enclose), ("...\n.o.\n...", true));
}

/// All that a legend can say, by values and by entities.
pub(crate) fn vault() -> Value {
    let mut project = sample();
    let values = [
        ("water", ""),
        ("grass", "floors"),
        ("grand", "doors"),
        ("altar", "markers"),
        ("item", "holds"),
        ("pillar_or_floor", "one_of"),
        ("statue", "obstacles"),
    ];
    add_values(&mut project, &values);
    let [door, terrain, one_of] =
        ["Door", "Terrain", "OneOf"].map(|it| define(&mut project, it, &[]));
    let chest = define(&mut project, "Chest", &[("gold", "Int"), ("loot", "Array<String>")]);
    let player = project["defs"]["entities"][0]["uid"].as_u64().unwrap() as usize;
    let level = draw(
        &mut project,
        "Vault",
        "####4###### #.........# ..23.5678.. #.........# #.........# #.........# #####.#####",
    );
    level["fieldInstances"] = instances(
        json!({ "tags": ["Holy", "Dark"], "weight": 2.5, "most": null, "music": "dirge" }),
    );
    put(level, door, [1, 6], 2, json!({ "kind": "Out", "width": 2 }));
    put(level, terrain, [2, 4], 2, json!({ "kind": "Lava", "crossed_with": "boots" }));
    put(level, one_of, [6, 4], 2, json!({ "kind": "rubble, floor", "each": true }));
    put(level, player, [1, 1], 1, json!({}));
    put(
        level,
        chest,
        [9, 5],
        1,
        json!({ "gold": 5, "loot": ["axe", "rope"], "guard": { "cx": 8, "cy": 5 } }),
    );
    draw(&mut project, "Title", "..")["fieldInstances"] = instances(json!({ "room": false }));
    project
}

#[test]
fn values_and_entities_say_all_that_a_legend_can() {
    let set = read(&vault()).rooms().unwrap();
    let [room] = set.rooms() else { panic!("the title is no room") };
    let legend = room.legend.iter().map(|(sign, meaning)| format!("{sign} {meaning:?}\n"));
    let terrain = set.options().terrain.iter().map(|it| format!("{it:?}\n"));
    let lists = String::from_iter(legend.chain(terrain));
    insta::assert_snapshot!(format!(
        "{}\n{lists}{:?}\n{:?} {}",
        room.map, room.markers, room.tags, room.weight
    ));
}

#[test]
fn a_room_comes_back_with_its_values_its_entities_and_its_own_tiles() {
    let mut json = vault();
    json["levels"][0]["fieldInstances"] = instances(json!({ "music": "dirge" }));
    let decor = changed(
        &json["defs"]["layers"][1],
        json!({ "identifier": "Decor", "type": "Tiles", "uid": 70 }),
    );
    list(&mut json["defs"]["layers"]).push(decor);
    let layers = list(&mut json["levels"][0]["layerInstances"]);
    let under_chest =
        json!([{ "px": [144, 80], "src": [0, 0], "f": 0, "t": 0, "d": [64], "a": 1 }]);
    layers.push(changed(
        &layers[1],
        json!({ "layerDefUid": 70, "intGridCsv": [], "gridTiles": under_chest }),
    ));
    list(&mut layers[0]["entityInstances"]).remove(1);

    let project = read(&json);
    let mut flow = Blueprint::new("a", "d");
    flow.chain(["a", "b", "c", "d"]);
    let scene =
        Design::new(flow).rooms(project.rooms().unwrap()).generate(3).unwrap().scene().unwrap();
    assert!(scene.rooms[0].properties.contains_key("music"));
    let level = project.paint(slice::from_ref(&scene)).unwrap().into_levels().remove(0);
    assert_eq!(level.layer("Ground").unwrap().values.iter().filter(|&&it| it == 3).count(), 4);
    let chests = level.layer("Entities").unwrap().entities.iter().filter(|it| it.name == "Chest");
    let chests = Vec::from_iter(chests);
    assert_eq!((chests.len(), chests[0].field("gold")), (4, Some(&5.into())));
    assert_eq!(chests[0].field("loot"), Some(&Data::List(vec!["axe".into(), "rope".into()])));
    let tiles = &level.layer("Decor").unwrap().tiles;
    assert!(tiles.iter().map(|it| it.position).eq(chests.iter().map(|it| it.position)));

    assert!(only_room(&vault()).turn && !only_room(&json).turn);
    json["levels"][0]["fieldInstances"] = instances(json!({ "turn": true }));
    assert!(only_room(&json).turn);
}

#[test]
fn each_level_at_fault_is_named_and_a_table_explains_a_value() {
    let mut project = sample();
    add_values(&mut project, &[("lava", "")]);
    draw(&mut project, "Forge", "###### #....# #.2..# #....# ######");
    let table: Table =
        serde_json::from_value(json!({ "terrain": { "lava": { "walkable": true } } })).unwrap();
    assert!(
        read(&project).with_table(&table).unwrap().rooms().unwrap().options().terrain[0]
            .is_walkable()
    );
    draw(&mut project, "Field", "#.. ... ...");
    draw(&mut project, "Road", &"#".repeat(300));
    insta::assert_snapshot!(read(&project).rooms().unwrap_err());
}
