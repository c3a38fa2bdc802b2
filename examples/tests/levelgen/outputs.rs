//! No command loses a file, and what a file is named for is what it holds.

use std::fs;

use resvg::tiny_skia::Pixmap;

use crate::{Folder, succeeds};

const LEVEL: &str = include_str!("../../levels/crypt-mended.toml");

#[test]
fn an_input_is_never_the_output() {
    let floor = succeeds("dungeon --format json", "");
    for (line, name, content) in [
        ("lint l.toml -o l.toml", "l.toml", LEVEL),
        ("check f.json -o f.json", "f.json", &floor),
        ("dungeon --params p.toml -o p.toml", "p.toml", "attempts = 3"),
        ("params --output=./p.toml --params p.toml", "p.toml", "attempts = 3"),
        ("survey --campaign c.toml -o c.toml", "c.toml", "[[floors]]"),
    ] {
        let folder = Folder::with(name, content);
        let (code, _, message) = folder.run(line);
        assert!(
            code == 2 && message.contains(&format!("{name} is this command's input")),
            "{line}"
        );
        assert_eq!(folder.read(name), content);
    }
}

/// The example's drawn rooms in `r`. One has an object from a template, which names a file.
fn drawn_rooms() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("r/props")).unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/designs/drawn")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path("r").join(file.file_name())).unwrap();
    }
    let urn = r#"<objectgroup name="urns"><object id="90" template="props/urn.tx" x="24" y="24"/></objectgroup></map>"#;
    let template = r#"<template><object name="urn" width="8" height="8"><properties>
        <property name="ashes" type="file" value="ashes.json"/></properties></object></template>"#;
    fs::write(folder.path("r/cell.tmx"), folder.read("r/cell.tmx").replace("</map>", urn)).unwrap();
    fs::write(folder.path("r/props/urn.tx"), template).unwrap();
    fs::write(folder.path("r/props/ashes.json"), "[]").unwrap();
    folder
}

#[test]
fn what_drawn_rooms_refer_to_is_never_the_output() {
    let folder = drawn_rooms();
    assert_eq!(folder.run("dungeon --mission quest --rooms r -o r/new.json").0, 0);
    for name in ["cell.tmx", "crypt.tsx", "crypt.png", "props/urn.tx", "props/ashes.json"] {
        let before = fs::read(folder.path("r").join(name)).unwrap();
        for command in ["dungeon --rooms r", "dungeon --rooms r/cell.tmx", "survey --rooms r"] {
            let (code, _, message) = folder.run(&format!("{command} --mission quest -o r/{name}"));
            assert!(code == 2 && message.contains("is this command's input"), "{name}: {message}");
        }
        assert_eq!(fs::read(folder.path("r").join(name)).unwrap(), before);
    }
}

#[test]
fn a_picture_that_is_gone_gets_a_note() {
    let folder = drawn_rooms();
    assert_eq!(folder.run("dungeon --mission quest --rooms r -o floor.json").0, 0);
    let line = "dungeon --from floor.json -o level.tmx";
    assert!(!folder.run(line).2.contains("which is not there"));
    fs::remove_file(folder.path("r/crypt.png")).unwrap();
    let (code, _, message) = folder.run(line);
    assert!(code == 0 && message.contains(r#"crypt.png", which is not there"#), "{message}");
}

#[test]
fn a_numbered_map_is_never_an_input() {
    let folder = drawn_rooms();
    fs::rename(folder.path("r/cell.tmx"), folder.path("r/level-1.tmx")).unwrap();
    fs::write(
        folder.path("b.json"),
        r#"{"start": "a", "goal": "b", "places": ["a", "b"], "doors": [{"from": "a", "to": "b"}]}"#,
    )
    .unwrap();
    let line = "dungeon --blueprint b.json --floors 2 --rooms r/level-1.tmx -o r/level.tmx";
    let (code, _, message) = folder.run(line);
    assert!(code == 2 && message.contains("r/level-1.tmx is this command's input"), "{message}");
    assert!(!folder.path("r/level-0.tmx").exists());
}

#[test]
fn rooms_in_a_subfolder_get_a_note() {
    let folder = drawn_rooms();
    let line = "dungeon --mission quest --rooms r --format ascii";
    assert!(!folder.run(line).2.contains("the maps in"));
    fs::copy(folder.path("r/nave.tmx"), folder.path("r/props/aisle.tmx")).unwrap();
    let (code, _, message) = folder.run(line);
    assert!(code == 0 && message.contains("note: the maps in r/props are not used"), "{message}");
}

#[test]
fn a_campaigns_maps_are_replaced_together_and_stale_ones_are_named() {
    let folder = Folder::new();
    let (code, _, messages) = folder.run("dungeon --size small --floors 4 -o level.tmx");
    assert!(code == 0 && !messages.contains("note"), "{messages}");
    let (first, names) = (folder.read("level-0.tmx"), folder.names());

    // The second floor cannot be written.
    let shorter = "dungeon --size small --floors 2 --seed 1 -o level.tmx";
    fs::remove_file(folder.path("level-1.tmx")).unwrap();
    fs::create_dir(folder.path("level-1.tmx")).unwrap();
    let (code, _, messages) = folder.run(shorter);
    assert!(code == 2 && !messages.contains("wrote"), "{messages}");
    assert!(folder.read("level-0.tmx") == first && folder.names() == names);

    fs::remove_dir(folder.path("level-1.tmx")).unwrap();
    let (code, _, messages) = folder.run(shorter);
    assert!(code == 0 && messages.contains("campaign: level-2.tmx, level-3.tmx\n"), "{messages}");
    assert!(folder.read("level-0.tmx") != first && folder.names() == names);
}

#[test]
fn a_sheet_for_players_shows_no_seed() {
    let sheet = |drawing| {
        succeeds(
            &format!("dungeon --size small --seed 987654321 --count 2 --drawing {drawing}"),
            "",
        )
    };
    assert!(sheet("ink").contains("Seed 987654322"));
    let players = sheet("players");
    assert!(players.contains("Map 2") && !players.contains("98765432"));
}

#[test]
fn a_sheet_of_too_many_seeds_is_refused() {
    let (code, _, message) = Folder::new().run("dungeon --mission quest --count 100000 -o x.png");
    assert!(code == 2 && message.contains("at most 400 seeds"), "{message}");
}

#[test]
fn a_seed_that_fails_leaves_the_old_output() {
    let folder = Folder::with("p.toml", "topology.cycles = 40");
    fs::write(folder.path("old.svg"), "old").unwrap();
    assert_eq!(folder.run("dungeon --params p.toml -o old.svg").0, 1);
    assert_eq!(folder.run("dungeon --params p.toml -o new.svg").0, 1);
    assert_eq!(folder.read("old.svg"), "old");
    assert_eq!(folder.names(), ["old.svg", "p.toml"]);
}

#[test]
fn an_output_that_cannot_be_made_is_named() {
    for name in ["missing/x.svg", "missing/", "."] {
        let (code, _, message) = Folder::new().run(&format!("dungeon -o {name}"));
        assert!(code == 2 && message.contains(&format!("cannot write {name}: ")), "{message}");
    }
}

#[test]
fn a_dash_is_standard_output() {
    let folder = Folder::new();
    assert_eq!(folder.run("params -o -").1, succeeds("params", ""));
    assert!(folder.names().is_empty());
}

#[test]
fn the_format_follows_the_name_unless_it_is_given() {
    for (line, name, start) in [
        ("dungeon", "x.JSON", "{"),
        ("dungeon", "x.gv", "graph {"),
        ("dungeon --count 2", "x.jsonl", "{"),
        ("dungeon", "level.1", "<svg"),
        ("dungeon", "level", "<svg"),
        ("dungeon --format svg", "x.jpg", "<svg"),
        ("params", "p.txt", "edition = 1"),
    ] {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("{line} -o {name}")).0, 0, "{line} -o {name}");
        assert!(folder.read(name).starts_with(start), "{line} -o {name}");
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    for (line, way_out) in [
        ("dungeon -o x.jpg", "--format svg, png, pdf, json"),
        ("params -o p.yaml", "--format toml, json"),
        ("survey -o s.csv", "name it .txt"),
    ] {
        let folder = Folder::new();
        let (code, _, message) = folder.run(line);
        assert!(code == 2 && message.contains(way_out), "{message}");
        assert!(folder.names().is_empty());
    }
}

#[test]
fn a_png_shows_the_picture_and_its_text() {
    let folder = Folder::new();
    let [seven, seventy] = [7, 70].map(|seed| {
        assert_eq!(folder.run(&format!("dungeon --size small --seed {seed} -o x.png")).0, 0);
        Pixmap::load_png(folder.path("x.png")).unwrap()
    });
    let svg = succeeds("dungeon --size small --seed 7", "");
    assert!(svg.contains(&format!(r#"width="{}" height="{}""#, seven.width(), seven.height())));
    assert_ne!(seven, seventy);

    // These options have no fonts, so they draw all but the text.
    let tree = resvg::usvg::Tree::from_str(&svg, &Default::default()).unwrap();
    let mut wordless = Pixmap::new(seven.width(), seven.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut wordless.as_mut());
    let inked = seven.pixels().iter().zip(wordless.pixels()).filter(|(a, b)| a != b).count();
    assert!((1000..seven.pixels().len() / 10).contains(&inked), "{inked} pixels of text");
}

#[test]
fn a_tileset_that_was_painted_over_is_kept() {
    let folder = Folder::new();
    assert_eq!(folder.run("dungeon -o a.tmj").0, 0);
    assert!(Pixmap::load_png(folder.path("tapiti-tiles-16.png")).is_ok());
    fs::write(folder.path("tapiti-tiles-16.png"), "art").unwrap();
    assert_eq!(folder.run("dungeon -o b.tmj").0, 0);
    assert_eq!(folder.read("tapiti-tiles-16.png"), "art");
}

#[test]
fn messages_spell_out_control_characters() {
    let (_, _, message) = crate::with_file("params --params", "p.json", r#"{"\u001b[2J": 1}"#);
    assert!(message.contains(r"unknown field `\u001b[2J`"), "{message:?}");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use assert_cmd::Command;

    use super::LEVEL;
    use crate::{Folder, outcome};

    /// Runs a shell script in which `$0` is `levelgen`.
    fn shell(folder: &Folder, script: &str) -> (i32, String, String) {
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_levelgen")];
        outcome(Command::new("sh").current_dir(&folder.0).args(arguments))
    }

    #[test]
    fn an_input_is_known_under_any_name() {
        let folder = Folder::with("l.toml", LEVEL);
        symlink("l.toml", folder.path("soft")).unwrap();
        symlink(".", folder.path("here")).unwrap();
        fs::hard_link(folder.path("l.toml"), folder.path("hard")).unwrap();
        for arguments in [
            "l.toml -o soft",
            "l.toml -o hard",
            "l.toml -o here/here/l.toml",
            "soft -o $PWD/l.toml",
            "- -o l.toml <l.toml",
        ] {
            let (code, _, message) = shell(&folder, &format!(r#""$0" lint {arguments}"#));
            assert!(code == 2 && message.contains("is this command's input"), "{arguments}");
        }
        assert_eq!(folder.read("l.toml"), LEVEL);
    }

    #[test]
    fn a_write_that_fails_part_way_leaves_the_old_file_and_names_it() {
        for name in ["old.svg", "old.json"] {
            let folder = Folder::with(name, "old");
            let script = format!(r#"trap '' XFSZ; ulimit -f 2; "$0" dungeon -o {name}"#);
            let (code, _, message) = shell(&folder, &script);
            assert!(code == 2 && message.contains(&format!("cannot write {name}: ")), "{message}");
            assert_eq!((folder.read(name), folder.names()), ("old".into(), vec![name.into()]));
        }
    }

    #[test]
    fn links_and_permissions_outlive_a_write() {
        let folder = Folder::with("old.toml", "old");
        fs::set_permissions(folder.path("old.toml"), Permissions::from_mode(0o660)).unwrap();
        for (target, mode) in [("old.toml", 0o660), ("new.toml", 0o644)] {
            let link = format!("to-{target}");
            symlink(target, folder.path(&link)).unwrap();
            assert_eq!(shell(&folder, &format!(r#"umask 022; "$0" params -o {link}"#)).0, 0);
            assert!(folder.path(&link).is_symlink() && folder.read(target).starts_with("edition"));
            assert_eq!(
                fs::metadata(folder.path(target)).unwrap().permissions().mode() & 0o777,
                mode
            );
        }
    }

    #[test]
    fn a_pipe_is_written_to_and_not_replaced() {
        let folder = Folder::new();
        let script = r#"mkfifo pipe; "$0" params -o pipe & head -n 1 pipe; wait; test -p pipe"#;
        assert_eq!(shell(&folder, script), (0, "edition = 1\n".into(), String::new()));
    }

    #[test]
    fn nothing_is_written_beside_a_pipe() {
        let folder = Folder::new();
        let script =
            r#"mkfifo pipe; cat pipe & "$0" dungeon --size small --format tmx -o pipe; wait"#;
        let (_, map, message) = shell(&folder, script);
        assert!(map.ends_with("</map>\n") && message.contains("tilesets are not written"));
        let script = r#"cat pipe & "$0" dungeon --floors 2 --format tmx -o pipe; wait"#;
        assert!(shell(&folder, script).2.contains("name a file with --output"));
        assert_eq!(folder.names(), ["pipe"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    #[ignore = "draws 35 million pixels"]
    fn a_cavern_for_a_tabletop_is_written_in_200_megabytes() {
        let script = r#"ulimit -d 195000; "$0" dungeon --mission quest --look cavern -o x.dd2vtt"#;
        let (code, _, message) = shell(&Folder::new(), script);
        assert_eq!(code, 0, "{message}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    #[ignore = "makes the largest floor"]
    fn the_largest_tiled_map_is_written_in_two_gigabytes() {
        let script = r#"ulimit -v 2000000; "$0" dungeon --grid 256x256 --style rich -o g.tmj"#;
        let (code, _, message) = shell(&Folder::new(), script);
        assert_eq!(code, 0, "{message}");
    }
}
