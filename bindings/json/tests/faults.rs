//! Each fault is told with its path, and where it stands in the text.

use std::collections::BTreeMap;

use serde::Deserialize;
use tapiti_json::{ReadError, read, read_each};

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Yard {
    name: String,
    size: [u8; 2],
    beds: Vec<Bed>,
    signs: BTreeMap<String, Option<f32>>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Bed {
    BareSoil,
    Herbs(u8),
    Trees { count: u8 },
}

#[track_caller]
fn assert_fault(read: Result<Yard, ReadError>, position: [usize; 2], start: &str) {
    let error = read.unwrap_err();
    assert!(error.fault().starts_with(start), "{error}");
    assert_eq!(error.position(), Some(position), "{error}");
}

#[test]
fn keywords_are_read_in_any_spelling_and_names_as_they_are() {
    let yard: Yard = read(
        r#"{"Size": [2.0, 3], "beds": ["Bare-Soil", {"HERBS": 1}, {"trees": {"Count": 4}}],
            "signs": {"Keep-Off": null, "Mind": 0.1}}"#,
    )
    .unwrap();
    let beds = vec![Bed::BareSoil, Bed::Herbs(1), Bed::Trees { count: 4 }];
    let signs = [("Keep-Off".into(), None), ("Mind".into(), Some(0.1))].into();
    assert_eq!(yard, Yard { size: [2, 3], beds, signs, ..Yard::default() });
}

#[test]
fn a_fault_in_json_has_its_path_and_position() {
    for (json, position, start) in [
        (r#"{"size": [1, 1], "nmae": 1}"#, [1, 23], "nmae: unknown field"),
        (r#"{"name": "a", "name": "b"}"#, [1, 26], "duplicate field `name`"),
        (r#"{"name": null}"#, [1, 13], "name: invalid type: null, expected a string"),
        ("{\n\"name\": {\n\"a\": 1}}", [2, 8], "name: invalid type: map"),
        (r#"{"size": [1, 256]}"#, [1, 16], "size[1]: invalid value: integer `256`"),
        (r#"{"size": [1]}"#, [1, 12], "size: invalid length 1"),
        (r#"{"size": [1, 2, 3]}"#, [1, 18], "size: invalid length 3, expected only 2"),
        (r#"{"beds": ["bare_soil", "moss"]}"#, [1, 29], "beds[1]: unknown variant `moss`"),
        (r#"{"beds": [{"moss": 1}]}"#, [1, 17], "beds[0].moss: unknown variant"),
        (r#"{"beds": ["herbs"]}"#, [1, 17], "beds[0]: invalid type: string"),
        (r#"{"beds": [7]}"#, [1, 11], "beds[0]: invalid type: integer `7`, expected one of `bare"),
        (r#"{"beds": [{"trees": {}}]}"#, [1, 22], "beds[0].trees: missing field `count`"),
        (r#"{"name": "a",}"#, [1, 14], "trailing comma"),
    ] {
        assert_fault(read(json), position, start);
    }
    assert_fault(read_each("{}\n{}\n{\"name\": 7}").last().unwrap(), [3, 10], "name: invalid");
}

#[cfg(feature = "toml")]
#[test]
fn a_fault_in_toml_has_its_position() {
    for (toml, position, start) in [
        ("size = [1, 1]\nnmae = 1", [2, 1], "unknown field"),
        ("size = [1, 1]\nname = [1]", [2, 8], "invalid type: sequence"),
        ("name = 1979-05-27", [1, 8], "invalid type"),
        ("size = [1, 256]", [1, 12], "invalid value"),
        ("size = [1, 2, 3]", [1, 8], "invalid length 3"),
        ("[[beds]]\nherbs = 1\n[[beds]]\ntrees = { count = 'x' }", [4, 19], "invalid type"),
        ("[[beds]]\ntrees = {}", [2, 9], "missing field"),
    ] {
        assert_fault(tapiti_json::read_toml(toml), position, start);
    }
}

#[cfg(feature = "toml")]
#[test]
fn a_misspelt_name_has_its_line() {
    let file = "# From \"gat\".
start = 'gate'
goal = 'exit'
places = ['gate', 'den', 'exit']
items = [{ name = 'lamp', at = 'den' }]
doors = [
    { from = 'gate', to = 'den' },
    { from = 'den', to = 'exit', requires = 'lamp' },
]";
    for (right, wrong, position) in [
        ("start = 'gate'", "start = 'gat'", [2, 9]),
        ("at = 'den'", "at = 'dne'", [5, 32]),
        ("to = 'den'", "to = 'dne'", [7, 27]),
        ("from = 'den'", "from = 'dne'", [8, 14]),
        ("requires = 'lamp'", "requires = 'lamb'", [8, 45]),
        ("['gate',", "['gat',", [7, 14]),
    ] {
        let file = file.replace(right, wrong);
        let level = tapiti_json::read_toml(&file).unwrap();
        let error = tapiti_json::lint(&level, Default::default()).err().unwrap().to_string();
        assert_eq!(tapiti_json::locate(&error, &file), Some(position), "{error}");
    }
}

#[cfg(feature = "toml")]
#[test]
fn a_gap_in_a_wall_has_the_line_of_the_file() {
    let room = |name, row| {
        format!("[[rooms]]\nname = '{name}'\nmap = '''\n\n  ####\n  {row}\n  ####\n'''\n")
    };
    let file = room("cell", "#..#") + &room("ruin", "#...") + &room("hall", "#..#");
    for file in [file.replace('\n', "\r\n"), file] {
        let error = tapiti_json::read_toml::<tapiti_gen::design::RoomSet>(&file).unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with("line 14, column 6: the room \"ruin\": there is a gap"),
            "{error}"
        );
    }
}

#[test]
fn each_fault_of_a_set_of_rooms_has_its_line() {
    let room = |name, map| format!("[[rooms]]\nname = \"{name}\"\nmap = '''\n{map}\n'''\n");
    let file = room("ruin", "###\n#..\n###") + &room("tomb", "#####\n#.#.#\n#####");
    let error =
        tapiti_json::read_toml::<tapiti_gen::design::RoomSet>(&file).unwrap_err().to_string();
    let lines = Vec::from_iter(error.lines().map(|line| line.split(':').next().unwrap()));
    assert_eq!(lines, ["line 5, column 3", "line 12, column 4"]);
}
