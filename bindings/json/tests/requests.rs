//! Requests give what the Rust that they stand for gives, and name what is wrong with them.

use serde::de::DeserializeOwned;
use serde_json::json;
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::progression::Budget;
use tapiti_gen::{CampaignParams, KeyParams, Params, Profile, Recipe, Size, Style};
use tapiti_json::{CampaignRequest, CampaignScene, FloorRequest, lint, read};

fn recipe(json: &str) -> Recipe {
    read::<FloorRequest>(json).unwrap().into_recipe()
}

fn grid(params: Params) -> Recipe {
    Recipe::Grid(Box::new(params))
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + std::fmt::Debug>(json: &str, start: &str) {
    let message = read::<T>(json).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_preset_is_changed_member_by_member_in_any_spelling() {
    let mut params = Params::new(Size::Large, Style::Rich).with_profile(Profile::TwoRoutes);
    (params.progression.keys, params.shapes.weights.star, params.topology.min_loop) = (2, 0.5, 6);
    let typed = "\u{FEFF}".to_owned()
        + r#"{"grid": {
            "progression": {"keys": 2.0}, "shapes": {"weights": {"star": 0.5}},
            "Topology": {"min-loop": 6},
            "Preset": {"size": "Large", "style": "rich", "profiles": ["two_routes"]}
        }}"#;
    assert_eq!(recipe(&typed), grid(params));

    assert_eq!(recipe(r#"{"grid": {}}"#), grid(Params::default()));
    let wide = Params::default().with_grid(12, 3);
    assert_eq!(recipe(r#"{"grid": {"preset": {"grid": [12, 3]}}}"#), grid(wide));
    let classic = Params::roguelike(80, 50);
    assert_eq!(recipe(r#"{"grid": {"preset": {"roguelike": [80, 50]}}}"#), grid(classic));
}

#[test]
fn a_stored_recipe_is_a_request() {
    let design = Design::new(Mission::new(Preset::Raid, 9..=9)).look(Look::new(LookKind::Cavern));
    let typed =
        r#"{"design": {"flow": {"mission": {"preset": "raid", "rooms": 9}}, "look": "cavern"}}"#;
    let floor = read::<FloorRequest>(typed).unwrap().generate(7).unwrap();
    assert_eq!(floor, design.generate(7).unwrap());

    for stored in [floor.recipe().clone(), grid(Params::new(Size::Huge, Style::Rich))] {
        assert_eq!(recipe(&serde_json::to_string(&stored).unwrap()), stored);
    }
}

#[test]
fn a_bad_floor_request_is_refused_by_name() {
    for (json, start) in [
        ("", "it is empty"),
        ("[{}, null]", "found a list"),
        ("{}", "a floor needs either"),
        (r#"{"grid": {}} {}"#, "there is more after"),
        (r#"{"grid": {}, "seed": 7}"#, "seed: unknown field"),
        (r#"{"grid": {"progression": {"kyes": 1}}}"#, "grid: progression.kyes: unknown field"),
        (r#"{"grid": {"preset": {}, "doors": {"x": 1}}}"#, "grid: doors.x: unknown field"),
        (r#"{"grid": {"preset": {"size": "vast"}}}"#, "grid: preset.size: unknown variant"),
        (r#"{"grid": {"preset": {"size": "huge", "roguelike": [9, 9]}}}"#, "grid: preset: `rog"),
        (r#"{"design": {"flow": {"mission": {"room": 9}}}}"#, "design.flow.mission.room: unknown"),
    ] {
        assert_refused::<FloorRequest>(json, start);
    }
}

#[test]
fn a_campaign_is_one_floor_repeated_or_a_list() {
    let made = |json| read::<CampaignRequest>(json).unwrap().generate(7).unwrap();
    let small = Params::new(Size::Small, Style::Plain);

    let descent = made(r#"{"floors": 3, "each": {"grid": {"preset": {"size": "small"}}}}"#);
    assert_eq!(descent.params(), Some(CampaignParams::descent(&small, 3)));

    let mut params = CampaignParams::new(vec![small, Params::default()]);
    params.keys.push(KeyParams::new(0, 0));
    let listed = made(
        r#"{"floors": [{"preset": {"size": "small"}}, {}], "keys": [{"floor": 0, "opens": 0}]}"#,
    );
    assert_eq!(listed.params(), Some(params));

    let designed =
        made(r#"{"floors": 2, "each": {"design": {"flow": {"mission": {"rooms": 12}}}}}"#);
    let design = Design::new(Mission::new(Preset::Quest, 12..=12));
    assert_eq!(designed, design.generate_campaign(2, 7).unwrap());

    let scene = json!(CampaignScene::of(&listed).unwrap());
    let stairs = scene["links"][0]["from"]["room"].as_u64().unwrap() as usize;
    assert_eq!(scene["floors"][0]["rooms"][stairs]["role"], "stairs");
}

#[test]
fn a_bad_campaign_request_is_refused_by_name() {
    for (json, start) in [
        (r#"{"floors": 2}"#, "give `floors` as a number with `each`"),
        (r#"{"floors": [{}], "each": {"grid": {}}}"#, "give `floors` as a number with `each`"),
        (r#"{"floors": -1, "each": {"grid": {}}}"#, "floors: invalid value"),
        (r#"{"floors": 2, "keys": [{"floor": 0, "opens": 0}]}"#, "`lifts` and `keys` go with"),
        (r#"{"floors": [{}, {"size": 1}]}"#, "floors[1]: size: unknown field"),
    ] {
        assert_refused::<CampaignRequest>(json, start);
    }
}

#[test]
fn lint_tells_the_way_into_a_trap() {
    let level = |one_way| {
        let file = json!({
            "start": "gate", "goal": "exit", "places": ["gate", "pit", "exit"],
            "doors": [{"from": "gate", "to": "exit"}, {"from": "gate", "to": "pit", "one_way": one_way}],
        });
        lint(&read(&file.to_string()).unwrap(), Budget::default()).unwrap()
    };
    assert!(level(false).is_safe());
    let trapped = json!(level(true));
    assert_eq!((&trapped["safe"], &trapped["verdict"]), (&json!(false), &json!("soft_lock")));
    assert_eq!(trapped["soft_lock_places"], json!(["gate", "pit"]));
    assert!(trapped["text"].as_str().unwrap().contains("Go to pit"));
}

#[cfg(feature = "toml")]
#[test]
fn a_fault_has_its_line_and_column_in_characters() {
    use tapiti_gen::blueprint::Blueprint;

    for (text, position, fault) in [
        ("\u{FEFF}start = 'é'\r\ndoors = [{ to = 'é', from = 7 }]\r\n", [2, 29], "invalid type"),
        ("start = 'é'\rgaol = 'é'", [2, 1], "unknown field `gaol`"),
        ("\u{FEFF}{\n\"goal\": \"é\", \"start\": 7}", [2, 23], "start: invalid type"),
    ] {
        let error = tapiti_json::read_json_or_toml::<Blueprint>(text).unwrap_err();
        assert_eq!(error.position(), Some(position), "{error}");
        assert!(error.fault().starts_with(fault) && !error.fault().contains(" line "), "{error}");
    }
}

#[cfg(feature = "ldtk")]
#[test]
fn an_ldtk_project_comes_back_with_a_level_to_draw_and_finds_its_files_by_name() {
    let scenes = [recipe(r#"{"grid": {"preset": {"roguelike": [40, 30]}}}"#)
        .generate(7)
        .unwrap()
        .scene()
        .unwrap()];
    let paint = |request: serde_json::Value| {
        let request: tapiti_json::LdtkRequest = read(&request.to_string()).unwrap();
        request.paint(&scenes).map(|answer| json!(answer))
    };
    let apart = tapiti_gen::ldtk::SAMPLE.replace("Levels\": false", "Levels\": true");
    let first = paint(json!({ "project": apart })).unwrap();
    assert_eq!(first["levels"][0]["size"], json!([640, 480]));
    assert_eq!(first["levels"][0]["sprites"][0]["picture"], "tiles.png");

    let lacking = paint(json!({ "project": first["project"] })).unwrap_err().to_string();
    assert_eq!(lacking, r#"cannot read the level "out/Seed_7.ldtkl": give that file too"#);
    let files = json!({ "Seed_7.ldtkl": first["files"]["out/Seed_7.ldtkl"] });
    let second =
        paint(json!({ "project": first["project"], "files": files, "name": "two" })).unwrap();
    assert_eq!(second["files"]["two/Seed_7.ldtkl"], files["Seed_7.ldtkl"]);
}

#[test]
fn a_link_lists_the_items_of_a_plan() {
    let request: CampaignRequest = read(
        r#"{"each": {"grid": {"preset": {"size": "small"}}},
            "parts": [{"name": "town"}, {"name": "tower", "requires": "lamp"}],
            "items": [{"name": "lamp", "found": "town"}]}"#,
    )
    .unwrap();
    let scene = json!(CampaignScene::of(&request.generate(7).unwrap()).unwrap());
    assert_eq!(scene["links"][0]["requires"], json!([{ "key": 0 }]));
}
