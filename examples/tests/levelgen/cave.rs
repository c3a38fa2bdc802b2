//! `levelgen cave`, `solve`, `verify` and `reach`, run as a user runs them.

use serde_json::{Value, json};
use tunl_cave::{Cave, Replay};

use crate::{levelgen, succeeds};

#[test]
fn cave_lists_walls_and_objects() {
    let output = succeeds("cave --day 20260915 --at 0,40000 --from 2000 --to 4000", "");
    let stretch: Value = serde_json::from_str(&output).unwrap();
    let cave = Cave::daily("2026-09-15".parse().unwrap());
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
fn reach_has_a_row_for_each_tier() {
    let table = succeeds("reach --day 2026-01-01 --days 4 --runs 7", "");
    let rows = table.lines().skip(1).take(4).map(|row| row.split_whitespace().take(2).collect());
    let rows: Vec<Vec<&str>> = rows.collect();
    assert_eq!(rows, [["beginner", "8"], ["average", "8"], ["good", "8"], ["expert", "8"]]);
}

#[test]
fn refusals_name_their_cause() {
    // 100 ticks without a press on 2026-09-15.
    let falling = "tunl-replay:VFVOUgEBADMoNQEBAAAAZKZ_lVA";
    for (line, input, code, cause) in [
        ("verify -", falling, 1, "hit the floor"),
        ("verify - --day 2026-09-16", falling, 2, "of 2026-09-15, not of 2026-09-16"),
        ("verify -", &falling[..30], 2, "cut short"),
        ("verify -", "{}", 2, "not a tunl-cave replay"),
        ("verify no-such-file", "", 2, "cannot read no-such-file"),
        ("cave --day 2026-02-30", "", 2, "days 1 to 28"),
        ("cave --from 9 --to 1", "", 2, "--from 9 is past --to 1"),
        ("cave --at NaN", "", 2, "from 0 to 100000000"),
        ("cave --from -5", "", 2, "from 0 to 100000000"),
        ("cave --to 1e7", "", 2, "300000 long"),
        ("solve --distance 1e7", "", 2, "0 to 1000000"),
        ("solve --day 9999-12-31 --days 2", "", 2, "years 1 to 9999"),
    ] {
        let (actual, output, errors) = levelgen(line, input);
        assert_eq!((actual, output.as_str()), (code, ""), "{line}");
        assert!(errors.contains(cause), "{line}: {errors}");
    }
}
