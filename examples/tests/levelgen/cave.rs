//! `levelgen cave`, `solve`, `verify` and `reach`, run as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tunl_cave::game::Game;
use tunl_cave::{Cave, Day, Edition, ObjectKind, Replay};

use crate::{levelgen, outcome, succeeds};

/// 100 ticks without a press on 2026-09-15, in edition 1.
const FALLING: &str = "tunl-replay:VFVOUgEBADMoNQEBAAAAZKZ_lVA";

#[test]
fn cave_lists_walls_and_objects() {
    let output = succeeds("cave --day 20260915 --at 0,40000 --from 2000 --to 4000", "");
    let stretch: Value = serde_json::from_str(&output).unwrap();
    let cave = Cave::daily("2026-09-15".parse().unwrap()).with_edition(Edition::Two);
    assert_eq!([&stretch["day"], &stretch["archetype"]], ["2026-09-15", "chicane_day"]);
    assert_eq!(stretch["samples"][1]["top"], cave.bounds(40_000.0).top);
    let xs = stretch["objects"].as_array().unwrap().iter().map(|object| object["x"].as_f64());
    assert!(xs.eq(cave.objects(2000.0..4000.0).map(|object| Some(object.position().x))));
}

#[test]
fn cave_draws_without_any_option() {
    assert!(succeeds("cave", "").starts_with("<svg"));
}

#[test]
fn a_solved_replay_verifies_as_text_and_as_bytes_and_can_be_drawn() {
    let text = succeeds("solve --day 2026-09-15 --distance 6000", "");
    let report = succeeds("verify -", text.clone());
    let fields: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(json!([fields["day"], fields["score"]]), json!(["2026-09-15", 100]));
    assert!(fields["distance"].as_f64().unwrap() >= 6000.0);

    let bytes = text.parse::<Replay>().unwrap().to_bytes();
    assert_eq!(succeeds("verify - --day 20260915", bytes), report);
    assert!(succeeds("cave --replay -", text).contains("<polyline"));
}

#[test]
fn a_sweep_writes_one_replay_a_line() {
    let output = succeeds("solve --seed 5 --count 3 --distance 2000", "");
    let seeds = output.lines().map(|line| line.parse::<Replay>().unwrap().cave().seed());
    assert!(seeds.eq([5, 6, 7]));
}

#[test]
fn verify_takes_every_replay_of_a_sweep_and_names_those_that_fail() {
    let sweep = succeeds("solve --seed 5 --count 3 --distance 2000 --edition 1", "");
    let seeds = |reports: &str| -> Vec<Value> {
        reports
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["seed"].take())
            .collect()
    };
    assert_eq!(
        seeds(&succeeds("verify - --edition 1", sweep.replace('\n', "\r\n\r\n"))),
        [5, 6, 7]
    );

    let (code, reports, errors) = levelgen("verify - --edition 1", format!("{FALLING}\n{sweep}"));
    assert_eq!((code, seeds(&reports).len()), (1, 3));
    assert!(errors.contains("replay 1: rejected"), "{errors}");

    let (code, reports, errors) = levelgen("verify - --edition 1", &sweep[..sweep.len() - 9]);
    assert_eq!((code, seeds(&reports).len()), (2, 2));
    assert!(errors.contains("replay 3: the data is cut short"), "{errors}");

    assert!(levelgen("cave --replay -", sweep).2.contains("draws one run, but - has 3"));
}

#[test]
fn the_manuals_replay_verifies() {
    let manual = include_str!("../../../docs/cave.md");
    let words = manual.split(|character: char| character == '`' || character.is_whitespace());
    let replays: Vec<_> = words.filter(|word| word.starts_with("tunl-replay:V")).collect();
    assert!(!replays.is_empty());
    succeeds("verify -", replays.join("\n"));
}

fn stretch(options: &str) -> Value {
    serde_json::from_str(&succeeds(&format!("cave --format json {options}"), "")).unwrap()
}

#[test]
fn days_and_seeds_are_read_as_people_type_them() {
    for day in ["2026/09/15", "2026.09.15", "2026-09-14T23:30:00-02:00"] {
        assert_eq!(stretch(&format!("--to 0 --day {day}"))["day"], "2026-09-15");
    }
    let before = Day::today().unwrap();
    let today: Day = serde_json::from_value(stretch("--to 0 --day today")["day"].take()).unwrap();
    assert!((before..=Day::today().unwrap()).contains(&today));
    let hashed = tunl_cave::parse_seed("-5").unwrap();
    for (text, seed) in [("0x10", 16), ("+5", 5), ("foobar", 0xBF9C_F968), ("-5", hashed)] {
        assert_eq!(stretch(&format!("--to 0 --seed {text}"))["seed"], seed);
    }
}

#[test]
fn the_options_pick_the_librarys_cave_and_the_json_has_what_moves() {
    let game = Game::new("Moth").unwrap().with_gap(1.1).unwrap();
    let game = game.with_density(ObjectKind::Mine, 1.5).unwrap();
    let plain = Cave::from_seed(7);
    for (options, cave) in [
        ("", plain.with_edition(Edition::Two)),
        (" --edition 1", plain.with_edition(Edition::One)),
        (" --game Moth --gap 1.1 --density Mines=1.5", plain.with_game(&game)),
    ] {
        let stretch = stretch(&format!("--seed 7{options}"));
        assert_eq!(stretch["game"], json!(cave.game()));
        let listed = stretch["objects"].as_array().unwrap().iter();
        let listed = listed.map(|it| json!([it["y"], it["bob"], it["firing"]]));
        let objects = cave.objects(0.0..12_000.0);
        assert!(listed.eq(objects.map(|it| json!([it.position().y, it.bob(), it.firing()]))));
    }
}

#[test]
fn verify_passes_only_the_cave_that_was_asked_for_and_names_the_options() {
    for (cave, refused, advice) in [
        ("--day 2026-03-04 --edition 1", &["", " --edition 2"][..], "--edition 1"),
        ("--day 2026-03-04 --game Moth", &["", " --game Bat"], "--edition 2 --game='Moth'"),
        (
            "--day 2026-03-04 --gap 1.2 --density mine=0,cannon=0",
            &["", " --edition 2", " --gap 1.2"],
            "--edition 2 --gap 1.2 --density mine=0 --density cannon=0",
        ),
        (
            "--seed 7 --game Moth",
            &["", " --game Moth", " --seed 7", " --seed 8 --game Moth"],
            "--seed 7 --edition 2 --game='Moth'",
        ),
    ] {
        let replay = succeeds(&format!("solve --distance 900 {cave}"), "");
        for options in refused {
            let (code, report, errors) = levelgen(&format!("verify -{options}"), &*replay);
            assert_eq!((code, &*report), (2, ""), "{cave} passes with{options}");
            assert!(errors.trim_end().ends_with(&format!("give {advice}")), "{errors}");
        }
        let report = succeeds(&format!("verify - {}", advice.replace('\'', "")), &*replay);
        assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["score"], 15);
        assert!(succeeds("cave --replay - --to 900", replay).contains("<polyline"));
    }
}

#[test]
fn every_command_says_which_edition_it_took() {
    for (option, edition) in [("", 2), (" --edition 1", 1)] {
        assert_eq!(stretch(&format!("--to 0{option}"))["edition"], edition);
        for command in ["cave --to 50", "solve --distance 90", "reach --runs 1"] {
            let (_, output, errors) = levelgen(&format!("{command} --seed 7{option}"), "");
            assert!((output + &errors).contains(&format!("edition {edition}")), "{command}");
        }
    }
}

#[test]
fn a_name_that_looks_like_another_keeps_its_caves_with_a_note() {
    let (code, output, errors) = levelgen("cave --seed 7 --at 0 --game Cafe\u{301}", "");
    assert!(code == 0 && errors.starts_with("note: the game's name has U+0301"), "{errors}");
    // As release 0.2.0 has it.
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["phases"], json!([5.5, 2.836]));
}

#[test]
fn a_card_is_a_picture_that_never_replaces_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        outcome(cargo_bin_cmd!("levelgen").current_dir(&folder).args(line.split(' '))).0
    };
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!(run("solve --seed 7 --distance 900 -o r.txt"), 0);
    assert_eq!(run("verify r.txt --card ./r.txt"), 2);
    assert_eq!(run("verify r.txt --card both.out -o both.out"), 2);
    assert_eq!(run("verify r.txt --card card.svg"), 0);
    let replay: Replay = String::from_utf8(read("r.txt")).unwrap().parse().unwrap();
    let card = tunl_cave::ShareCard::of_run(&replay.verify(replay.cave()).unwrap());
    assert_eq!(read("card.svg"), card.to_string().into_bytes());
    assert_eq!(run("cave --seed 7 --to 50 -o cave.png"), 0);
    assert!(read("cave.png").starts_with(b"\x89PNG"));
}

#[test]
fn reach_has_a_row_for_each_tier() {
    let table = succeeds("reach --day 2026-01-01 --days 4 --runs 7", "");
    let rows = table.lines().skip(1).take(4).map(|row| row.split_whitespace().take(2).collect());
    let rows: Vec<Vec<&str>> = rows.collect();
    assert_eq!(rows, [["beginner", "8"], ["average", "8"], ["good", "8"], ["expert", "8"]]);
}

#[test]
fn refusals_name_their_cause() {
    for (line, input, code, cause) in [
        ("verify - --edition 1", FALLING, 1, "hit the floor"),
        ("verify - --day 2026-09-16", FALLING, 2, "15 (edition 1), not of 2026-09-16 (edition 2)"),
        ("verify -", &FALLING[..30], 2, "cut short"),
        ("verify -", "{}", 2, "not a tunl-cave replay"),
        ("verify -", "\n", 2, "- is empty"),
        ("verify no-such-file", "", 2, "cannot read no-such-file"),
        ("cave --day 2026-02-30", "", 2, "days 1 to 28"),
        ("cave --from 9 --to 1", "", 2, "--from 9 is past --to 1"),
        ("cave --at NaN", "", 2, "from 0 to 100000000"),
        ("cave --from -5", "", 2, "from 0 to 100000000"),
        ("cave --to 1e7", "", 2, "300000 long"),
        ("solve --distance 1e7", "", 2, "0 to 1000000"),
        ("solve --seed 4294967295 --count 2", "", 2, "the last seed is 4294967295"),
        ("cave --seed 4294967296", "", 2, "at most 4294967295"),
        ("cave --seed=", "", 2, "it is empty"),
        ("cave --day 09/10/2026", "", 2, "year first"),
        ("cave --edition 3", "", 2, "edition 3 is unknown"),
        ("cave --edition 1 --game Moth", "", 2, "need --edition 2"),
        ("cave --edition 2 --gap 0.5", "", 2, "from 0.85 to 1.25"),
        ("cave --edition 2 --density mine=3", "", 2, "the mine density is 3"),
        ("cave --edition 2 --density bat=1", "", 2, "the kinds are boulder,"),
        ("cave --edition 2 --density mine=1,mines=2", "", 2, "names mine twice"),
        ("cave -o cave.jpg", "", 2, "named for jpg"),
        ("solve -o replay.json", "", 2, "name it .txt"),
        ("solve --day 9999-12-31 --days 2", "", 2, "years 1 to 9999"),
    ] {
        let (actual, output, errors) = levelgen(line, input);
        assert_eq!((actual, output.as_str()), (code, ""), "{line}");
        assert!(errors.contains(cause), "{line}: {errors}");
    }
}
