//! `levelgen` alone, and `params`, `dungeon`, `check` and `survey`.

use std::fs;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tapiti_gen::{Campaign, Floor, Params, Profile, Size, Style};

use crate::{Folder, levelgen, succeeds, with_file};

#[test]
fn no_arguments_draw_each_look_a_grid_floor_and_the_cave() {
    let folder = tempfile::tempdir().unwrap();
    let (code, _, messages) = crate::outcome(cargo_bin_cmd!("levelgen").current_dir(&folder));
    assert_eq!(code, 0);
    let mut pictures = Vec::new();
    for name in ["keep", "cavern", "screens", "temple", "dungeon", "cave"] {
        let path = format!("out/{name}.svg");
        assert!(messages.contains(&path));
        let picture = fs::read_to_string(folder.path().join(path)).unwrap();
        assert!(picture.starts_with("<svg") && !pictures.contains(&picture), "{name}");
        pictures.push(picture);
    }
}

#[test]
fn seeds_give_the_librarys_floors_one_a_line() {
    let lines = succeeds("dungeon --size large --style rich --profile hub --seed 5 --count 3", "");
    let params = Params::new(Size::Large, Style::Rich).with_profile(Profile::Hub);
    let floors = lines.lines().map(|line| serde_json::from_str::<Floor>(line).unwrap());
    assert!(floors.eq((5..8).map(|seed| tapiti_gen::generate(&params, seed).unwrap())));
    assert_eq!(succeeds("check -", lines), "3 floors checked, 0 invalid\n");
}

#[test]
fn printed_parameters_load_however_they_are_saved() {
    let expected = succeeds("dungeon --style rich --keys 2 --format json", "");
    for format in ["toml", "json"] {
        let clean = succeeds(&format!("params --style rich --keys 2 --format {format}"), "");
        let saved = format!("\u{FEFF}{}", clean.replace("1.0,", "1,").replace('\n', "\r\n"));
        for text in [clean, saved] {
            let name = format!("floor.{format}");
            assert_eq!(with_file("dungeon --format json --params", &name, text).1, expected);
        }
    }
}

#[test]
fn bad_parameters_exit_with_2_and_name_the_cause() {
    for (text, cause) in [
        ("attempts = 3\n[scaffold]\ncolz = 4\n", ["line 3", "unknown field `colz`"]),
        ("[corridors]\nwidth = \"wide\"\n", ["line 2", "width"]),
        ("[scaffold]\ndrop = nan\n", ["scaffold.drop is NaN", "0 to 0.9"]),
        ("edition = 2\n", ["line 1", "edition 2"]),
        ("\n", ["floor.toml", "is empty"]),
        ("{\n\"corridors\": {\"width\": \"wide\"}}", ["line 2", "corridors.width"]),
    ] {
        let name = if text.starts_with('{') { "floor.json" } else { "floor.toml" };
        let (code, output, message) = with_file("dungeon --params", name, text);
        assert_eq!((code, &*output), (2, ""));
        assert!(cause.iter().all(|part| message.contains(part)), "{message}");
    }
}

#[test]
fn a_seed_that_fails_is_named_and_exits_with_1() {
    for command in ["dungeon", "survey"] {
        let line = format!("{command} --seed 4 --count 2 --params");
        let (code, _, message) = with_file(&line, "floor.toml", "topology.cycles = 40");
        assert_eq!(code, 1);
        assert!(message.contains("seed 4 ") && message.contains("seed 5 "), "{message}");
    }
}

#[test]
fn a_seed_whose_own_flow_is_refused_ends_no_batch() {
    // Half of all seeds have the vault, which no room suits.
    let flow = r#"start = "in"
        goal = "out"
        places = ["in", "out", { name = "vault", rooms = ["gilded"], chance = 0.5 }]
        doors = [{ from = "in", to = "out" }, { from = "in", to = "vault" }]"#;
    let folder = Folder::with("flow.toml", flow);
    let rooms =
        r######"rooms = [{ name = "cell", map = "#####\n#...#\n#...#\n#...#\n#####" }]"######;
    fs::write(folder.path("rooms.toml"), rooms).unwrap();
    let run = |line| folder.run(&format!("{line} --blueprint flow.toml --rooms rooms.toml"));

    let (code, floors, messages) = run("dungeon --count 12");
    let failed = (0..12).filter(|seed| messages.contains(&format!("seed {seed}, "))).count();
    assert!(code == 1 && (1..12).contains(&failed), "{messages}");
    assert_eq!(floors.lines().count(), 12 - failed);
    let (code, output, _) = run("survey --count 12 --brief");
    assert!(code == 1 && output.contains(&format!("{failed} failed")), "{output}");

    // No seed can meet this.
    let (code, _, message) = run("dungeon --count 12 --fit 3x3");
    assert!(code == 2 && message.lines().count() == 1, "{message}");
}

#[test]
fn a_stored_floor_in_place_of_a_request_is_called_one() {
    for (source, kind) in
        [("--keys 1", "floor"), ("--mission raid", "floor"), ("--floors 2", "campaign")]
    {
        let stored = succeeds(&format!("dungeon {source} --format json"), "");
        for line in ["dungeon --blueprint", "dungeon --mission", "dungeon --params", "lint"] {
            let (code, _, message) = with_file(line, "old.json", &stored);
            assert!(
                code == 2 && message.contains(&format!("it is a finished {kind}")),
                "{message}"
            );
        }
    }
}

#[test]
fn check_tells_an_invalid_floor_from_an_unreadable_one() {
    let mut floor: Value = serde_json::from_str(&succeeds("dungeon --format json", "")).unwrap();
    floor["recipe"]["params"]["stairs"]["min_hops"] = 99.into();
    let (code, output, _) = levelgen("check -", format!("{floor:#}"));
    assert_eq!(code, 1);
    assert!(
        output.starts_with("seed 0: stairs (V5): ") && output.ends_with("1 invalid\n"),
        "{output}"
    );

    floor["main_path"][0] = 999.into();
    for (text, cause) in [(floor.to_string(), "corridor 999"), (String::new(), "empty")] {
        let (code, _, message) = levelgen("check -", text);
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_games_file_is_read_as_in_rust_and_written_as_one_level() {
    let file = include_str!("../../designs/isles.toml");
    let run = |line: &str| with_file(&format!("dungeon {line} --campaign"), "game.toml", file).1;
    let plan: tapiti_gen::CampaignPlan = toml::from_str(file).unwrap();
    let campaign: Campaign = serde_json::from_str(&run("--seed 7 --format json")).unwrap();
    assert_eq!(campaign, plan.generate(7).unwrap());

    assert!(succeeds("lint -", run("--format level")).contains("harbour/quay"));
    assert!(run("--drawing overview").contains("prize for the lamp"));
}

#[test]
fn campaigns_come_from_a_count_or_a_file() {
    let json = succeeds("dungeon --floors 4 --keys 1 --format json", "");
    let campaign: Campaign = serde_json::from_str(&json).unwrap();
    assert_eq!((campaign.floors().len(), campaign.links().len()), (4, 4));
    assert_eq!(succeeds("check -", json.clone()), "1 campaign checked, 0 invalid\n");

    let file = toml::to_string(&campaign.params()).unwrap();
    assert_eq!(with_file("dungeon --format json --campaign", "campaign.toml", file).1, json);
    assert!(succeeds("dungeon --floors 4", "").contains("one-way lift"));
}

#[test]
fn best_of_finds_its_target() {
    let json = succeeds("dungeon --best-of 40 --target hops=9 --format json", "");
    assert_eq!(serde_json::from_str::<Floor>(&json).unwrap().main_path().len(), 9);
}

#[test]
fn pictures_and_graphs_name_the_locks() {
    assert!(succeeds("dungeon --keys 2", "").contains("key 1 and lock"));
    assert!(succeeds("dungeon --keys 2 --format dot", "").contains(r#"label="requires key 1""#));
}

#[test]
fn survey_counts_its_seeds_and_lists_the_measures() {
    let output = succeeds("survey --size small --count 30", "");
    assert!(output.starts_with("30 seeds from 0: 30 valid (100.00%), 0 failed"), "{output}");
    let routes = output.lines().find(|line| line.starts_with("exit_routes")).unwrap();
    assert_eq!(routes.split_whitespace().skip(1).collect::<String>(), "111111");
}

#[test]
fn survey_takes_every_source_that_dungeon_does() {
    let output = succeeds("survey --size small --floors 2 --count 5", "");
    assert!(output.starts_with("5 seeds from 0: 5 valid (100.00%), 0 failed"), "{output}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_levelgen"))
        .args(["dungeon", "--count", "1000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}
