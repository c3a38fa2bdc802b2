//! `--ldtk`, and `--rooms` with a project.

use std::fs;

use serde_json::Value;

use crate::Folder;

const CRYPT: &str = include_str!("../../designs/crypt.ldtk");
/// How many levels it has.
const ROOMS: usize = 4;
const QUEST: &str = "dungeon --mission quest --room-count 10..14 --seed 3";

fn game(project: &str) -> Folder {
    let folder = Folder::with("game.ldtk", project);
    fs::write(folder.path("crypt.png"), include_bytes!("../../designs/crypt.png")).unwrap();
    folder
}

fn run(folder: &Folder, options: &str) -> String {
    let (code, _, errors) = folder.run(&format!("{QUEST} {options}"));
    assert_eq!(code, 0, "{options}: {errors}");
    errors
}

fn json(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn a_project_in_another_folder_has_a_level_for_each_floor_and_finds_its_picture() {
    let folder = game(CRYPT);
    fs::create_dir(folder.path("made")).unwrap();
    run(&folder, "--floors 2 --ldtk game.ldtk -o made/out.ldtk");
    let out = json(&folder, "made/out.ldtk");
    assert_eq!(out["levels"].as_array().unwrap().len(), ROOMS + 2);
    assert_eq!(out["levels"][ROOMS + 1]["layerInstances"][0]["__tilesetRelPath"], "../crypt.png");
    assert_eq!(folder.read("game.ldtk"), CRYPT);

    run(&folder, "--count 2 --ldtk made/out.ldtk -o back.ldtk");
    let back = json(&folder, "back.ldtk");
    assert_eq!(back["levels"][ROOMS + 3]["identifier"], "Seed_4");
    assert_eq!(back["defs"]["tilesets"][0]["relPath"], "crypt.png");
}

#[test]
fn a_picture_shows_the_projects_tiles() {
    let folder = game(CRYPT);
    run(&folder, "--ldtk game.ldtk -o out.png");
    run(&folder, "--ldtk game.ldtk -o out.ldtk");
    let load = |name| resvg::tiny_skia::Pixmap::load_png(folder.path(name)).unwrap();
    let (sheet, picture, out) = (load("crypt.png"), load("out.png"), json(&folder, "out.ldtk"));
    let entities = out["levels"][ROOMS]["layerInstances"][1]["entityInstances"].as_array().unwrap();
    let stairs = entities.iter().find(|it| it["__identifier"] == "Stairs").unwrap();
    let number = |json: &Value| json.as_u64().unwrap() as u32;
    for (x, y) in (0..16).map(|it| (it, it)) {
        let shown = picture.pixel(number(&stairs["px"][0]) + x, number(&stairs["px"][1]) + y);
        assert_eq!(
            shown,
            sheet.pixel(number(&stairs["__tile"]["x"]) + x, number(&stairs["__tile"]["y"]) + y)
        );
    }
}

#[test]
fn levels_apart_are_copied_and_no_input_is_written_over() {
    let folder = game(&CRYPT.replace("\"externalLevels\": false", "\"externalLevels\": true"));
    run(&folder, "--ldtk game.ldtk -o one.ldtk");
    run(&folder, "--ldtk one.ldtk -o two.ldtk");
    assert_eq!(folder.read("two/Seed_3.ldtkl"), folder.read("one/Seed_3.ldtkl"));
    assert!(folder.read("two/Seed_3_2.ldtkl").contains("autoLayerTiles"));
    for (options, expected) in [
        ("--ldtk one.ldtk -o one.ldtk", "is this command's input"),
        ("--ldtk one.ldtk -o crypt.png", "is this command's input"),
        ("--ldtk one.ldtk --format ldtk -o one.json", "Seed_3.ldtkl is this command's input"),
        ("--rooms one.ldtk -o one/Seed_3.ldtkl", "is this command's input"),
        ("--ldtk one.ldtk", "name a .ldtk file with --output"),
        ("--ldtk one.ldtk -o x.svg", "use --format ldtk or png"),
        ("-o x.ldtk", "give one with --ldtk"),
        ("--ldtk-table x.toml", "is for a project"),
    ] {
        let (code, _, errors) = folder.run(&format!("{QUEST} {options}"));
        assert!(code == 2 && errors.contains(expected), "{options}: {errors}");
    }
}

#[test]
fn a_projects_levels_are_rooms_and_a_table_serves_both_ways() {
    let folder = game(CRYPT);
    fs::write(folder.path("table.toml"), "optional_rules = ['cobwebs']\nnames.Boss-Key = 'none'")
        .unwrap();
    run(&folder, "--rooms game.ldtk --ldtk game.ldtk --ldtk-table table.toml -o out.ldtk");
    let level = &json(&folder, "out.ldtk")["levels"][ROOMS];
    assert_eq!(level["layerInstances"][3]["optionalRules"].as_array().unwrap().len(), 1);
    let text = level.to_string();
    assert!(
        text.contains("\"Urn\"") && text.contains("\"Hookshot\"") && !text.contains("\"Boss_key\"")
    );
}
