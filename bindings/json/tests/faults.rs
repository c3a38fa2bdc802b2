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
