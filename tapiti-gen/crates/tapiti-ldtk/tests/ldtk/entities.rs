//! Our words against a project's values, entities and fields.

use std::slice;

use serde_json::{Value, json};
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::ldtk::{Entity, Level, Project, Table};
use tapiti_gen::look::LookKind;
use tapiti_gen::scene::Scene;
use tapiti_gen::stock::{Data, Kind, Per, Rule, Stock};

use crate::{CRYPT, add_values, define, design, field, list, quest, read, sample};

fn paint(project: &Value, table: Value, scene: &Scene) -> (Level, String) {
    let table: Table = serde_json::from_value(table).unwrap();
    let project = read(project).with_table(&table).unwrap();
    let painting = project.paint(slice::from_ref(scene)).unwrap();
    let notes = Vec::from_iter(painting.notes().iter().map(ToString::to_string));
    (painting.into_levels().remove(0), notes.join("\n"))
}

fn entities(level: &Level) -> impl Iterator<Item = &Entity> {
    level.layers.iter().flat_map(|it| &it.entities)
}

/// Each entity with its fields that have a value, sorted. A reference shows as its entity's name.
fn cast(level: &Level) -> String {
    let mut lines = Vec::from_iter(entities(level).map(|entity| {
        let set = entity.fields.iter().filter(|it| ![Data::Null, false.into()].contains(&it.value));
        let fields = set
            .filter(|it| it.name != "facing")
            .map(|it| format!(" {}={}", it.name, json!(it.value)));
        let line = entity.name.clone() + &String::from_iter(fields);
        entities(level).fold(line, |line, it| line.replace(&it.iid, &it.name))
    }));
    lines.sort();
    lines.dedup();
    lines.join("\n")
}

/// One of each sort of gate.
fn vault() -> Scene {
    let flow: Blueprint = serde_json::from_value(json!({
        "start": "a", "goal": "f", "places": ["a", "b", "c", "d", "e", "f", "g"],
        "items": [
            { "name": "red key", "at": ["a"] },
            { "name": "winch", "kind": "switch", "at": ["b"] },
        ],
        "doors": [
            { "from": "a", "to": "b", "requires": "red key" },
            { "from": "b", "to": "c", "requires": "winch" },
            { "from": "c", "to": "d", "requires": ["red key", "winch"] },
            { "from": "d", "to": "e", "one_way": true },
            { "from": "e", "to": "f" },
            { "from": "a", "to": "g", "secret": true },
        ],
    }))
    .unwrap();
    let ogre = Kind::new().hostile().data(Data::from_iter([("hp", 30)]));
    let stock = Stock::builder()
        .thing("ogre", ogre)
        .rule(Rule::count("boss", "ogre", 1..=1).per(Per::Floor));
    let floor = Design::new(flow).look(LookKind::Keep).generate(1).unwrap();
    floor.stocked(&stock.build().unwrap()).unwrap().scene().unwrap()
}

fn furnished() -> Value {
    let mut project = sample();
    let values = json!([{ "id": "Gold" }, { "id": "KeyA" }]);
    project["defs"]["enums"] = json!([{ "identifier": "Loot", "values": values }]);
    define(&mut project, "Door", &[("lockedWith", "LocalEnum.Loot")]);
    define(&mut project, "Pickup", &[("type", "LocalEnum.Loot")]);
    define(&mut project, "Button", &[("targets", "Array<EntityRef>")]);
    define(&mut project, "SecretWall", &[]);
    define(&mut project, "Brute", &[("HP", "Int")]);
    project
}

#[test]
fn what_a_project_lacks_is_added() {
    let (level, notes) = paint(&sample(), json!({}), &vault());
    insta::assert_snapshot!(format!("{}\n\n{}", cast(&level), notes.lines().last().unwrap()));
}

#[test]
fn its_own_entities_serve_where_their_fields_can_say_all() {
    let table = json!({ "names": { "red key": "KeyA", "ogre": "Brute", "stairs": "none" } });
    let (level, notes) = paint(&furnished(), table, &vault());
    let notes = Vec::from_iter(notes.lines().filter(|it| !it.contains("no value")));
    insta::assert_snapshot!(format!("{}\n\n{}", cast(&level), notes.join("\n")));
}

#[test]
fn every_tile_has_its_value_and_every_gate_and_item_its_entity() {
    let project = Project::new(CRYPT).unwrap();
    for &look in LookKind::ALL {
        let scene = design().look(look).generate(3).unwrap().scene().unwrap();
        let level = project.paint(slice::from_ref(&scene)).unwrap().into_levels().remove(0);
        let ground = level.layer("Ground").unwrap();
        for (row, y) in scene.tiles.iter().zip(0..) {
            for (sign, x) in row.chars().zip(0..) {
                // By the crypt's values: floor, walls, void, water, shallows, chasm and so on.
                let expected =
                    ".# o.o...oo".as_bytes()[usize::from(ground.value([x, y]).unwrap()) - 1];
                let is_stand_in = sign == 'o' && expected == b'#';
                assert!(is_stand_in || expected as char == if sign == '+' { '.' } else { sign });
            }
        }
        let gates = scene.doors.iter().filter(|it| !it.door.gate.is_open() && it.terrain.is_none());
        let tiles = gates.map(|it| it.tiles[0]).chain(scene.items.iter().map(|it| it.tile));
        for tile in tiles.chain([scene.start, scene.stairs]) {
            assert!(
                entities(&level).any(|it| it.corner() == tile * 16 && it.name != "Door"),
                "{look} {tile}"
            );
        }
    }
}

#[test]
fn terrain_without_a_value_plays_the_same() {
    let rooms: RoomSet = serde_json::from_value(json!({
        "terrain": { "lava": { "crossed_with": "boots" } },
        "rooms": [{
            "name": "all", "map": "#########\n#.......#\n#.cwslo.#\n#.......#\n#.......#\n#########", "turn": false, "mirror": false,
            "legend": {
                "c": { "terrain": "chasm" }, "w": { "terrain": "deep_water" },
                "s": { "terrain": "shallow_water" }, "l": { "terrain": "lava" },
            },
        }],
    }))
    .unwrap();
    let flow = json!({
        "start": "a", "goal": "b", "places": ["a", "b"], "doors": [{ "from": "a", "to": "b" }],
        "items": [{ "name": "boots", "at": ["a"] }],
    });
    let flow: Blueprint = serde_json::from_value(flow).unwrap();
    let scene = Design::new(flow).rooms(rooms).generate(1).unwrap().scene().unwrap();
    let first = scene.terrain[0].tiles[0];
    let row = |table| {
        let mut project = sample();
        add_values(&mut project, &[("water", ""), ("crates", "")]);
        let (level, notes) = paint(&project, table, &scene);
        ([0, 1, 2, 3, 4].map(|x| level.layers[0].value([first.x + x, first.y]).unwrap()), notes)
    };
    let (values, notes) = row(json!({}));
    assert_eq!(values, [1, 2, 0, 4, 1]);
    assert!(
        notes.contains("\"chasm\", so it is wall") && notes.contains("\"lava\", so one is added")
    );
    let names = json!({ "chasm": "none", "obstacle": "crate", "lava": "Ground.2" });
    assert_eq!(row(json!({ "names": names })).0, [0, 2, 0, 2, 3]);
}

#[test]
fn a_table_sets_fields_and_is_refused_for_what_the_project_lacks() {
    let mut project = furnished();
    list(&mut project["defs"]["levelFields"]).push(field("prize", "LocalEnum.Loot", 900));
    let (level, _) = paint(&project, json!({ "fields": { "Prize": "gold" } }), &vault());
    assert_eq!(level.fields[0].value, "Gold".into());
    for (table, expected) in [
        (json!({ "names": { "chasm": "pit" } }), r#"maps "chasm" to "pit", but"#),
        (
            json!({ "fields": { "biome": 1 } }),
            r#"no field of levels called "biome"; choose from "prize""#,
        ),
        (
            json!({ "fields": { "prize": "tin" } }),
            r#"no prize called "tin"; choose from "Gold", "KeyA""#,
        ),
        (json!({ "fields": { "prize": 4 } }), "but its type is LocalEnum.Loot"),
        (json!({ "optional_rules": ["webs"] }), r#"called "webs"; it has none"#),
    ] {
        let error = read(&project).with_table(&serde_json::from_value(table).unwrap()).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn more_of_an_entity_than_its_limit_get_a_note() {
    let mut project = sample();
    define(&mut project, "Stairs", &[]);
    let stairs = list(&mut project["defs"]["entities"]).len() - 1;
    let notes = |project: &Value| {
        let notes = read(project).paint(&[quest(1), quest(2)]).unwrap().notes();
        notes.iter().filter(|note| note.to_string().contains("its limit is 1")).count()
    };
    project["defs"]["entities"][stairs]["maxCount"] = 1.into();
    assert_eq!(notes(&project), 0);
    project["defs"]["entities"][stairs]["limitScope"] = "PerWorld".into();
    assert_eq!(notes(&project), 1);
}
