//! `levelgen dungeon` with the formats that are made of tiles, and those for the table.

use assert_cmd::Command;

/// Gives standard output and standard error.
fn dungeon(folder: &std::path::Path, args: &str, code: i32) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_levelgen"));
    let run = command.current_dir(folder).arg("dungeon").args(args.split(' ')).assert().code(code);
    [&run.get_output().stdout, &run.get_output().stderr]
        .map(|it| String::from_utf8_lossy(it).into())
}

#[test]
fn a_tiled_map_comes_with_its_tileset_and_spares_one_that_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    std::fs::create_dir(path.join("maps")).unwrap();
    dungeon(path, "--tile-size 8 --output maps/a.tmj", 0);
    assert!(std::fs::read(path.join("maps/tapiti-tiles-8.png")).unwrap().starts_with(b"\x89PNG"));

    std::fs::write(path.join("tapiti-tiles-16.png"), "painted").unwrap();
    assert!(dungeon(path, "--format tmj", 0)[0].contains("tapiti-tiles-16.png"));
    assert_eq!(std::fs::read(path.join("tapiti-tiles-16.png")).unwrap(), b"painted");
}

#[test]
fn a_campaign_is_a_map_for_each_floor() {
    let [text, _] = dungeon(".".as_ref(), "--roguelike 60x30 --floors 2 --format ascii", 0);
    assert_eq!(["floor ", "<", ">"].map(|sign| text.matches(sign).count()), [2; 3]);
}

#[test]
fn drawn_rooms_give_a_map_for_each_floor_that_finds_the_artists_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    std::fs::create_dir_all(path.join("rooms")).unwrap();
    for file in std::fs::read_dir("designs/drawn").unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), path.join("rooms").join(file.file_name())).unwrap();
    }
    std::fs::create_dir(path.join("maps")).unwrap();
    dungeon(path, "--mission quest --room-count 10 --rooms rooms --floors 2 -o maps/a.tmx", 0);
    assert!(
        dungeon(path, "--mission quest --rooms rooms -o rooms/new.tmx", 2)[1].contains("a room")
    );
    let second = std::fs::read_to_string(path.join("maps/a-1.tmx")).unwrap();
    assert!(second.contains(r#"source="../rooms/crypt.png""#) && !path.join("maps/a.tmx").exists());
}

#[test]
fn several_seeds_are_drawn_side_by_side() {
    for (drawing, last) in [("diagram", "Seed 7"), ("ink", "Seed 7"), ("players", "Map 3")] {
        let line = format!("--size small --seed 5 --count 3 --drawing {drawing}");
        let [sheet, _] = dungeon(".".as_ref(), &line, 0);
        assert!(
            sheet.matches("<svg").count() == 4 && sheet.contains(&format!(">{last}</text>")),
            "{drawing}"
        );
    }
}

#[test]
fn a_tabletop_map_has_a_picture_of_its_grid() {
    use base64::prelude::{BASE64_STANDARD, Engine};

    let [text, _] = dungeon(".".as_ref(), "--roguelike 30x20 --format dd2vtt", 0);
    let map: serde_json::Value = serde_json::from_str(&text).unwrap();
    let png = BASE64_STANDARD.decode(map["image"].as_str().unwrap()).unwrap();
    let picture = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    let squares = &map["resolution"]["map_size"];
    assert_eq!([&squares["x"], &squares["y"]], [picture.width() / 70, picture.height() / 70]);
    let wall = map["line_of_sight"][0].as_array().unwrap();
    assert!(wall.first() == wall.last() && map["portals"][0]["closed"] == true);
}

#[test]
fn a_tabletop_map_is_whole_unless_it_is_for_players() {
    use base64::prelude::{BASE64_STANDARD, Engine};

    let folder = tempfile::tempdir().unwrap();
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let flow = r#"start = "in"
        goal = "out"
        places = ["in", "out"]
        doors = [{ from = "in", to = "out", secret = true }]"#;
    std::fs::write(folder.path().join("flow.toml"), flow).unwrap();
    for (option, doors) in [("", 2), (" --drawing players", 0)] {
        let line = format!("--blueprint flow.toml --room-size 3..4 -o x.dd2vtt{option}");
        let [_, messages] = dungeon(folder.path(), &line, 0);
        let map: serde_json::Value = serde_json::from_slice(&read("x.dd2vtt")).unwrap();
        assert_eq!(map["portals"].as_array().unwrap().len(), doors);
        assert_eq!(messages.contains("mark as secret"), doors > 0);
        assert!(map["image"] == BASE64_STANDARD.encode(read("x.dd2vtt.png")));
    }
}

#[test]
fn what_cannot_be_done_is_explained() {
    for (args, advice) in [
        ("--format ascii --tile-size 100", "use tiles of 16"),
        ("--tile-size 16", "such as ascii"),
        ("--floors 2 --format tmj", "holds one floor"),
        ("--drawing ink --format json", "--drawing is for pictures"),
        ("--count 2 --format tmx", "use --format json, scene, svg or png"),
        ("--mission quest --rooms src", "holds no .tmx file"),
    ] {
        assert!(dungeon(".".as_ref(), args, 2)[1].contains(advice), "{args}");
    }
}
