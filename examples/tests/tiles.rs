//! `levelgen dungeon` with the formats that are made of tiles.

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
fn what_cannot_be_done_is_explained() {
    for (args, advice) in [
        ("--format ascii --tile-size 100", "use tiles of 16"),
        ("--tile-size 16", "use --format ascii"),
        ("--floors 2 --format tmj", "holds one floor"),
    ] {
        assert!(dungeon(".".as_ref(), args, 2)[1].contains(advice), "{args}");
    }
}
