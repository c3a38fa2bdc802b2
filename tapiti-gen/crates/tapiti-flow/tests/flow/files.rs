//! Blueprints and missions in text and in bytes.

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::mission::{Mission, MissionFile, Pattern, Placement, Preset, Special};
use tapiti_gen::progression::named::LevelFile;

const EVERY_FIELD: &str = r#"
    start = "gate"
    goal = ["exit", "well"]
    goal_requires = { any = ["bombs", "key"] }
    restart = true
    links = "door"
    places = [
        "gate", "exit", "well",
        { name = "lair", role = "boss", rooms = "arena", tags = ["dark", "wet"], chance = 0.25 },
        { name = "hall", difficulty = 3, zone = ["bombs"], pattern = "gambit", cell = [-1, 2] },
    ]
    items = [
        { name = "key", kind = "small_key", at = ["gate", { place = "hall", requires = "bombs" }] },
        { name = "bombs", at = "gate" },
    ]
    doors = [
        { from = "gate", to = "hall", link = "portal", tags = "iron", between = [1, 2], length = 2.5 },
        { from = "hall", to = "lair", spends = ["key", "key"], pattern = "gambit", secret = true },
        { from = "hall", to = "exit", requires = "bombs", back_requires = [], shortcut = true },
        { from = "gate", to = "well", one_way = true, spends = "key" },
    ]
"#;

#[test]
fn every_field_comes_back_from_every_format() {
    let flow: Blueprint = toml::from_str(EVERY_FIELD).unwrap();
    let json = serde_json::to_string(&flow).unwrap();
    insta::assert_snapshot!(json.replace("},", "},\n"));
    assert_eq!(serde_json::from_str::<Blueprint>(&json).unwrap(), flow);
    assert_eq!(toml::from_str::<Blueprint>(&toml::to_string(&flow).unwrap()).unwrap(), flow);
    let bytes = postcard::to_allocvec(&flow).unwrap();
    assert_eq!(postcard::from_bytes::<Blueprint>(&bytes).unwrap(), flow);
}

#[test]
fn a_level_file_is_a_blueprint_as_it_stands() {
    let text = r#"{
        "format": 1, "start": "a", "goal": "b", "goal_requires": null,
        "places": ["a", "b"], "junctions": ["fork"], "items": [{ "name": "lamp", "at": ["a"] }],
        "doors": [
            { "from": "a", "to": "fork", "requires": null, "spends": null, "length": 3 },
            { "from": "fork", "to": "b", "requires": { "count": 1.0, "of": "lamp" }, "length": null }
        ]
    }"#;
    let file: LevelFile = serde_json::from_str(text).unwrap();
    let flow: Blueprint = serde_json::from_str(text).unwrap();
    assert_eq!(flow.to_level(), file.to_level());
    assert_eq!(flow, file.into());
}

#[test]
fn a_misspelt_field_is_named() {
    for (right, wrong) in [("tags = [", "tagz = ["), ("secret", "secert"), ("links", "lynx")] {
        let error = toml::from_str::<Blueprint>(&EVERY_FIELD.replace(right, wrong)).unwrap_err();
        assert!(error.message().starts_with(&format!("unknown field `{}", &wrong[..4])), "{error}");
    }
}

#[test]
fn a_mission_file_changes_only_what_it_names_in_its_preset() {
    let text = r#"
        preset = "cycles"
        rooms = [30, 50]
        small_keys = 2
        patterns = { toggle = 3, two_ways = 1 }
        specials = [{ tag = "shop", chance = 0.6, at = "dead_end" }]
    "#;
    let shop = Special::new("shop").chance(0.6).at(Placement::DeadEnd);
    let mut mission = Mission::new(Preset::Cycles, 30..=50).special(shop);
    mission.small_keys = 2..=2;
    mission.patterns = [(Pattern::Toggle, 3), (Pattern::TwoWays, 1)].into();
    assert_eq!(toml::from_str::<Mission>(text).unwrap(), mission);

    assert_eq!(toml::from_str::<Mission>(&toml::to_string(&mission).unwrap()).unwrap(), mission);
    let bytes = postcard::to_allocvec(&mission).unwrap();
    assert_eq!(postcard::from_bytes::<Mission>(&bytes).unwrap(), mission);
}

#[test]
fn a_file_that_says_no_secrets_gets_none_and_a_stored_mission_stays() {
    let mission: Mission = toml::from_str("rooms = 50\nsecrets = 0").unwrap();
    assert_eq!(mission, Mission::new(Preset::Quest, 50..=50).secrets(0..=0));
    for seed in 0..20 {
        assert!(mission.blueprint(seed).unwrap().doors.iter().all(|door| !door.gate.secret));
    }
    let mut stored = Mission::new(Preset::Quest, 50..=50);
    stored.secrets = 0..=0;
    assert_eq!(toml::from_str::<Mission>(&toml::to_string(&stored).unwrap()).unwrap(), stored);
}

#[test]
fn the_counts_that_a_file_leaves_out_suit_the_rooms_that_it_is_given() {
    let file = |text| toml::from_str::<MissionFile>(text).unwrap().mission(Some(90..=90));
    assert_eq!(file("preset = 'cycles'"), Mission::new(Preset::Cycles, 90..=90));
    assert_eq!(file("small_keys = 1").small_keys, 1..=1);
}
