//! What people type, and however they save it, gives what the plain spelling does.

use serde_json::Value;

use crate::{Folder, levelgen, succeeds, with_file};

/// Asserts that a command succeeds on both contents of a file, and prints the same.
#[track_caller]
fn same(line: &str, name: &str, plain: &str, other: impl AsRef<[u8]>) {
    let expected = with_file(line, name, plain);
    assert_eq!(expected.0, 0, "{line}: {}", expected.2);
    assert_eq!(with_file(line, name, other), expected, "{line} {name}");
}

#[test]
fn arguments_take_any_case_either_dash_and_whole_reals() {
    assert_eq!(
        succeeds("params --size Large --profile=TWO_routes --keys 2.0 --format JSON", ""),
        succeeds("params --size large --profile two-routes --keys 2 --format json", ""),
    );
    assert_eq!(levelgen("params --keys 2.5", "").0, 2);
}

#[test]
fn a_file_may_be_named_like_a_keyword() {
    let folder = Folder::new();
    assert_eq!(folder.run("params -o Large --size Large").0, 0);
    assert_eq!(folder.names(), ["Large"]);
}

#[test]
fn parameters_take_any_case_either_dash_and_whole_reals() {
    let plain = "topology = { proximity = 'gabriel', min_loop = 4 }\nstairs.max_doors = 2\n\
                 content.leaf_roles = ['prize']";
    let toml = "Topology = { Proximity = 'GABRIEL', min-loop = 4.0 }\nstairs.max_doors = 2e0\n\
                content.leaf_roles = ['Prize']\nedition = 1.0";
    same("params --params", "p.toml", plain, toml);
    let json = r#"{"topology": {"proximity": "Gabriel", "MIN-LOOP": 4.0}}"#;
    same(
        "params --params",
        "p.json",
        r#"{"topology": {"proximity": "gabriel", "min_loop": 4}}"#,
        json,
    );
}

#[test]
fn what_is_no_other_spelling_is_refused_as_it_was_typed() {
    for (text, cause) in [
        ("attempts = 4.5", "4.5"),
        ("attempts = -1.0", "-1"),
        ("attempts = 1e30", "expected u32"),
        ("topology.proximity = 'Gabrielle'", "`Gabrielle`"),
        ("attempts = 1\nAttempts = 2", "duplicate field"),
    ] {
        let (code, _, message) = with_file("params --params", "p.toml", text);
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_levels_own_names_are_left_alone() {
    let plain = "start = 'Small-Key'\ngoal = 'small_key'\nplaces = ['Small-Key', 'small_key']\n\
                 items = [{ name = 'Key', kind = 'small_key', at = 'Small-Key' }, \
                          { name = 'KEY', at = 'Small-Key' }]\n\
                 doors = [{ from = 'Small-Key', to = 'small_key', spends = 'Key', \
                            one_way = true, requires = { any = ['KEY'] } }]";
    let typed = plain.replace("kind = 'small_key'", "Kind = 'Small-Key'");
    let typed = typed.replace("one_way", "one-way").replace("any", "ANY");
    same("lint", "l.toml", plain, &typed);
    assert!(with_file("lint", "l.toml", typed).1.contains("Small-Key, small_key"));
}

/// Writes every number as a real, as an editor that has only doubles may.
fn with_reals(value: &mut Value) {
    match value {
        Value::Number(number) => *value = number.as_f64().into(),
        Value::Array(list) => list.iter_mut().for_each(with_reals),
        Value::Object(members) => members.values_mut().for_each(with_reals),
        _ => {}
    }
}

#[test]
fn stored_floors_and_campaigns_take_them_too() {
    for order in ["--style rich --keys 1", "--size small --floors 3"] {
        let plain = succeeds(&format!("dungeon {order} --format json"), "");
        let mut value: Value = serde_json::from_str(&plain).unwrap();
        with_reals(&mut value);
        let typed = value.to_string().replace("\"rect\"", "\"RECT\"").replace("floors", "Floors");
        same("check", "f.json", &plain, typed);
    }
}

#[test]
fn every_kind_of_file_is_read_however_it_was_saved() {
    let campaign = "lifts = [{ from = 1, to = 0 }]\n[[floors]]\n[[floors]]\n";
    let floor: Value = serde_json::from_str(&succeeds("dungeon --format json", "")).unwrap();
    for (line, name, plain) in [
        ("params --params", "p.toml", &*succeeds("params --style rich", "")),
        ("params --params", "p.JSON", &succeeds("params --style rich --format json", "")),
        ("dungeon --format dot --campaign", "c.toml", campaign),
        ("check", "f.json", &format!("{floor:#}\n")),
        ("lint", "l.toml", include_str!("../../levels/crypt-mended.toml")),
        ("lint", "l.json", include_str!("../../levels/cistern.json")),
    ] {
        let windows = format!("\u{FEFF}{}", plain.replace('\n', "\r\n"));
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
        let padded = format!("\n\n{}", plain.replace('\n', " \t\r").trim_end());
        for saved in
            [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes), windows.into(), Vec::from(padded)]
        {
            same(line, name, plain, saved);
        }
    }
}

#[test]
fn either_language_comes_through_a_pipe() {
    let expected = succeeds("params --style rich", "");
    for format in ["toml", "json"] {
        let text = succeeds(&format!("params --style rich --format {format}"), "");
        assert_eq!(succeeds("params --params -", text), expected);
    }
}

#[test]
fn a_list_is_no_document() {
    for line in ["dungeon --params", "dungeon --campaign", "lint", "check"] {
        let (code, _, message) = with_file(line, "p.json", " [1, 5]");
        assert!(code == 2 && message.contains("found a list"), "{line}: {message}");
    }
}

#[test]
fn a_newer_version_is_refused_by_name_wherever_it_stands() {
    let floor = succeeds("dungeon --format json", "");
    for (line, name, text, cause) in [
        ("check", "f.json", r#"{"halls": [], "format": 99}"#, "format 99"),
        ("check", "f.json", &format!(r#"{floor}{{"rooms": 3, "Format": 99.0}}"#), "format 99"),
        (
            "check",
            "c.json",
            r#"{"floors": [{"halls": [], "format": 99}], "format": 1}"#,
            "format 99",
        ),
        ("lint", "l.toml", "moats = 2\nformat = 99", "format 99"),
        ("lint", "l.json", r#"{"doors": 3, "format": 99}"#, "format 99"),
        ("dungeon --params", "p.toml", "weather = 'fog'\nedition = 99", "edition 99"),
        ("dungeon --campaign", "c.toml", "[[floors]]\nfog = 1\nedition = 99", "edition 99"),
        // A known version takes no blame.
        ("lint", "l.toml", "moats = 2\nformat = 1", "unknown field `moats`"),
    ] {
        let (code, _, message) = with_file(line, name, text);
        assert!(code == 2 && message.contains(cause), "{line} {text}: {message}");
    }
}

/// The vectors of docs/stability.md.
#[test]
fn seeds_are_numbers_or_hashed_text() {
    for (text, seed) in [
        ("007", 7),
        ("0xff", 255),
        ("18446744073709551615", u64::MAX),
        ("Moria", 0x0713_69F9_7F7E_705F),
        ("\tmoria\n", 0x4753_8293_0D69_1DFF),
        ("龍の巣", 0x0D0F_0687_BE56_895E),
        ("-5", 0x07D0_0F07_B497_D7F7),
        ("7.0", 0x352C_6D18_0F39_5948),
        ("0x", 0x07FC_5007_B4BD_8155),
    ] {
        assert_eq!(tapiti_gen::parse_seed(text), Ok(seed), "{text}");
        let survey = succeeds(&format!("survey --brief --count 1 --seed {text}"), "");
        assert!(survey.contains(&format!(" from {seed}: ")), "{survey}");
    }
    assert_eq!(succeeds("dungeon --seed +5", ""), succeeds("dungeon --seed 5", ""));
    for (text, cause) in
        [("18446744073709551616", "too large"), ("0x10000000000000000", "too large"), ("", "empty")]
    {
        let (code, _, message) = levelgen(&format!("dungeon --seed={text}"), "");
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}
