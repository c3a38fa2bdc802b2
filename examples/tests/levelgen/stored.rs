//! `--from`, and the changes to a stored floor.

use serde_json::{Value, json};

use crate::{Folder, levelgen, succeeds};

const QUEST: &str = "dungeon --mission quest --room-count 12 --seed 5 --entrance South";

#[test]
fn a_stored_floor_or_campaign_is_written_as_a_new_one_is() {
    for line in [QUEST, "dungeon --seed 5", "dungeon --size small --floors 2 --seed 5"] {
        let stored = succeeds(&format!("{line} --format json"), "");
        for format in ["--format json", "--format scene", "--drawing ink"] {
            let fresh = succeeds(&format!("{line} {format}"), "");
            assert_eq!(succeeds(&format!("dungeon --from - {format}"), &*stored), fresh);
        }
    }
}

#[test]
fn changes_add_up_in_the_recipe() {
    let flow = succeeds("mission quest --room-count 12 --seed 5 --format json", "");
    let mut flow: Value = flow.parse().unwrap();
    flow["places"].as_array_mut().unwrap().push(json!("closet"));
    flow["doors"].as_array_mut().unwrap().push(json!({"from": "exit", "to": "closet"}));
    let folder = Folder::with("flow.json", flow.to_string());
    for line in [
        &format!("{QUEST} -o a.json"),
        "dungeon --from a.json --blueprint flow.json -o b.json",
        "dungeon --from b.json --reroll closet,exit --seed 9 -o c.json",
    ] {
        assert_eq!(folder.run(line), (0, String::new(), String::new()));
    }
    let floor: Value = folder.read("c.json").parse().unwrap();
    let edits = &floor["recipe"]["source"]["design"]["edits"];
    assert_eq!(edits[1], json!({"seed": "9", "reroll": ["closet", "exit"]}));
    let request: tapiti_json::FloorRequest =
        tapiti_json::read(&floor["recipe"]["source"].to_string()).unwrap();
    assert_eq!(json!(request.generate(5).unwrap()), floor);
}

#[test]
fn what_cannot_be_changed_is_bad_input() {
    let [quest, grid] =
        [QUEST, "dungeon"].map(|line| succeeds(&format!("{line} --format json"), ""));
    for (options, stored, cause) in [
        ("--reroll attic", &quest, r#""attic", but no place has that name"#),
        ("--reroll start", &grid, "only a floor from a blueprint or a mission"),
        ("--seed 3", &quest, "say what to --reroll"),
        ("--look cavern", &quest, "cannot be used with"),
    ] {
        let (code, _, errors) = levelgen(&format!("dungeon --from - {options}"), &**stored);
        assert!(code == 2 && errors.contains(cause), "{errors}");
    }
}
