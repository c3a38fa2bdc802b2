//! The files of a painting.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tapiti_gen::ldtk::{Files, Project};

use crate::{CRYPT, GROUND, crypt, design, draw, instances, list, quest, read, sample};

fn saved(project: &Value) -> Value {
    serde_json::from_str(&read(project).paint(&[quest(1)]).unwrap().files("out").project).unwrap()
}

/// The value of each member with this name, at any depth.
fn all<'a>(json: &'a Value, name: &str) -> Vec<&'a Value> {
    let inner = json
        .as_array()
        .into_iter()
        .flatten()
        .chain(json.as_object().into_iter().flat_map(|it| it.values()));
    json.get(name).into_iter().chain(inner.flat_map(|it| all(it, name))).collect()
}

#[test]
fn every_byte_of_the_project_stays_but_its_next_uid() {
    let odd = r#"{ "mine" : {"z": 1.50, "a": [1e400, 123456789012345678901234567890, "\u00e9]"]},"#;
    let text = tapiti_ldtk::SAMPLE.replacen('{', odd, 1).replace('\n', "\r\n");
    let saved = Project::new(&format!("\u{FEFF}{text}"))
        .unwrap()
        .paint(&[quest(1)])
        .unwrap()
        .files("out")
        .project;
    assert!(saved.starts_with(odd));
    let kept = text.replace(&format!("\"nextUid\": {}", sample()["nextUid"]), "");
    let mut new = saved.bytes();
    assert!(kept.bytes().all(|byte| new.any(|it| it == byte)));
}

#[test]
fn a_saved_level_reads_back_as_it_was_painted() {
    let project = Project::new(CRYPT).unwrap();
    let painting =
        project.paint(&design().generate_campaign(2, 4).unwrap().scenes().unwrap()).unwrap();
    let text = painting.files("out").project;
    let (again, json) =
        (Project::new(&text).unwrap(), serde_json::from_str::<Value>(&text).unwrap());
    for (level, json) in painting.levels().iter().zip(&json["levels"].as_array().unwrap()[4..]) {
        assert!(again.level(&level.name).unwrap().sprites().eq(level.sprites()));
        let tiles = level.layers.iter().rev().flat_map(|it| &it.tiles).map(|it| {
            let flips = u8::from(it.flip_x) + 2 * u8::from(it.flip_y);
            json!({ "px": it.position, "src": it.source, "f": flips, "t": it.id, "d": [it.rule, it.cell], "a": 1 })
        });
        let baked = all(json, "autoLayerTiles").into_iter().flat_map(|it| it.as_array().unwrap());
        assert!(tiles.eq(baked.cloned()));
    }
    // The stairs down and the stairs up.
    let ends = all(&json, "entityIid");
    assert!(ends.len() >= 2 && ends.iter().all(|it| all(&json, "iid").contains(it)));
}

#[test]
fn the_same_seed_twice_shares_no_id_and_no_name() {
    let twice = saved(&saved(&sample()));
    for member in ["iid", "uid"] {
        let ids = all(&twice, member);
        assert_eq!(BTreeSet::from_iter(ids.iter().map(|it| it.to_string())).len(), ids.len());
    }
    assert!(all(&twice, "uid").iter().all(|it| it.as_u64() < twice["nextUid"].as_u64()));
    assert_eq!(all(&twice["levels"], "identifier"), ["Seed_1", "Seed_1_2"]);
}

#[test]
fn a_new_level_joins_the_last_world_on_its_grid_and_the_table_of_contents() {
    let mut project = sample();
    draw(&mut project, "Old", "###")["worldX"] = 400.into();
    let world = |iid, levels| json!({ "iid": iid, "worldLayout": "GridVania", "worldGridWidth": 160, "worldGridHeight": 96, "levels": levels });
    project["worlds"] =
        json!([world("first", json!([])), world("last", project["levels"].clone())]);
    project["levels"] = json!([]);
    project["defs"]["entities"][0]["exportToToc"] = true.into();
    let new = saved(&project);
    let (levels, scene) = (&new["worlds"][1]["levels"], quest(1));
    assert_eq!((&new["levels"], &levels[0]), (&json!([]), &project["worlds"][1]["levels"][0]));
    let sides =
        [(scene.width * 16).next_multiple_of(160), (scene.height * 16).next_multiple_of(96)];
    assert_eq!(
        ["worldX", "pxWid", "pxHei"].map(|it| &levels[1][it]),
        [&json!(640), &json!(sides[0]), &json!(sides[1])]
    );
    let player = &new["toc"][0]["instancesData"][0];
    assert_eq!(
        (&player["iids"]["worldIid"], &player["worldX"]),
        (&json!("last"), &json!(640 + 16 * scene.start.x))
    );
}

#[test]
fn levels_that_lie_apart_are_copied_and_paths_follow_a_move() {
    let mut project = sample();
    let level = draw(&mut project, "../Old", "###");
    level["bgRelPath"] = "sky.png".into();
    level["fieldInstances"] = instances(json!({ "music": "a.ogg", "title": "b.ogg" }));
    level["fieldInstances"][0]["__type"] = "FilePath".into();
    level["layerInstances"][GROUND]["__tilesetRelPath"] = "tiles.png".into();
    let own_file = level.to_string();
    (level["layerInstances"], level["externalRelPath"]) = (Value::Null, "game/Old.ldtkl".into());
    project["externalLevels"] = true.into();

    let read =
        |path: &str| (path == "game/Old.ldtkl").then(|| own_file.clone()).ok_or("no such file");
    let project = Project::with_files(&project.to_string(), read).unwrap();
    assert!(project.paths().iter().eq(["a.ogg", "game/Old.ldtkl", "sky.png", "tiles.png"]));
    let mut files = project.paint(&[quest(1)]).unwrap().files("out");
    assert!(files.levels.keys().eq(["out/Seed_1.ldtkl", "out/___Old.ldtkl"]));
    assert_eq!(files.levels["out/___Old.ldtkl"], own_file);

    files.relocate(|path| format!("../{path}"));
    let Files { project, levels, .. } = files;
    let moved = Project::with_files(&project, |path| levels.get(path).cloned().ok_or("")).unwrap();
    let paths = ["../a.ogg", "../sky.png", "../tiles.png", "out/Seed_1.ldtkl", "out/___Old.ldtkl"];
    assert!(moved.paths().iter().eq(paths));
    assert!(!project.contains("autoLayerTiles") && !project.contains("../b.ogg"));
}

#[test]
fn a_project_without_a_layer_for_entities_gets_one_on_top() {
    let mut project = crypt();
    list(&mut project["defs"]["layers"]).retain(|it| it["type"] != "Entities");
    let mut new = saved(&project);
    assert_eq!(list(&mut new["defs"]["layers"]).remove(0)["type"], "Entities");
    assert_eq!(new["defs"]["layers"], project["defs"]["layers"]);
    assert_ne!(new["levels"][4]["layerInstances"][0]["entityInstances"], json!([]));
}
