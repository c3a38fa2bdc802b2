use std::slice;

use serde_json::{json, Value};
use tapiti::*;
use tapiti_gen::IVec2;
use tapiti_json::{read, CampaignRequest, FloorRequest};

use crate::calls::{self, get, get_list, get_text};

pub(crate) const FLOORS: [&str; 4] = [
    r#"{"grid": {"preset": {"size": "small", "style": "rich"}, "progression": {"keys": 1}}}"#,
    r#"{"grid": {"preset": {"roguelike": [40, 21]}, "topology": {"cycle_density": 0.5}}}"#,
    r#"{"design": {"flow": {"mission": {"preset": "cycles", "rooms": 8}}, "look": "cavern"}}"#,
    r#####"{"design": {
        "flow": {"blueprint": {"start": "a", "goal": "b", "places": ["a", "b"], "doors": [{"from": "a", "to": "b"}]}},
        "rooms": {"rooms": [{"name": "cell", "map": "####\n#..#\n#..#\n####"}]}
    }}"#####,
];

pub(crate) const CAMPAIGNS: [&str; 2] = [
    r#"{"floors": [{"preset": {"grid": [3, 3]}}, {"preset": {"size": "small"}}], "lifts": [{"from": 1, "to": 0}]}"#,
    r#"{"floors": 2, "each": {"design": {"flow": {"mission": {"preset": "cycles", "rooms": 8}}}}}"#,
];

pub(crate) const LEVEL: &str = include_str!("../../../../examples/levels/cistern.json");

#[track_caller]
fn assert_same(floor: &TapitiFloor, native: &tapiti_gen::Floor) {
    let scene = native.scene().unwrap();
    let json = get_text(|json| tapiti_floor_scene(Some(floor), json));
    assert_eq!(json, Ok(serde_json::to_string(&scene).unwrap()));

    let map = get(|map| tapiti_floor_map(Some(floor), map)).unwrap();
    assert_eq!(map.fingerprint, native.fingerprint());
    assert_eq!(
        [map.start, map.stairs].map(|it| IVec2::new(it.x, it.y)),
        [scene.start, scene.stairs]
    );
    // SAFETY: The floor lives, and has so many tiles.
    let [tiles, pieces] = [map.tiles, map.wall_pieces]
        .map(|it| unsafe { slice::from_raw_parts(it, (map.width * map.height) as usize) });
    assert!(tiles.chunks(map.width as usize).eq(scene.tiles.iter().map(String::as_bytes)));
    assert!(pieces.chunks(map.width as usize).eq(&scene.wall_pieces));

    use TapitiTile::{Door, Floor, Obstacle, Rock, Wall};
    let known = [Rock, Wall, Door, Floor, Obstacle].map(|it| it as u8);
    assert!(tiles.iter().all(|tile| known.contains(tile)));
}

#[test]
fn floors_of_every_kind_are_rusts() {
    for request in FLOORS {
        let native = read::<FloorRequest>(request).unwrap().generate(u64::MAX).unwrap();
        assert_same(&calls::floor(request, u64::MAX).unwrap(), &native);
    }
}

#[test]
fn campaigns_are_rusts_and_their_floors_outlive_them() {
    for request in CAMPAIGNS {
        let native = read::<CampaignRequest>(request).unwrap().generate(7).unwrap();
        let campaign = calls::campaign(request, 7).unwrap();
        let fingerprint = get(|it| tapiti_campaign_fingerprint(Some(&campaign), it));
        assert_eq!(fingerprint, Ok(native.fingerprint()));
        assert_eq!(get(|it| tapiti_campaign_floor_count(Some(&campaign), it)), Ok(2));
        let scene = get_text(|it| tapiti_campaign_scene(Some(&campaign), it)).unwrap();
        assert_eq!(scene.parse::<Value>().unwrap()["links"], json!(native.links()));

        let last = get(|it| tapiti_campaign_floor(Some(&campaign), 1, it)).unwrap();
        tapiti_campaign_free(Some(campaign));
        assert_same(&last, &native.floors()[1]);
    }
}

#[test]
fn a_player_finishes_a_game_of_parts_and_is_told_what_happens() {
    let request = r#"{
        "each": {"design": {"flow": {"mission": {"preset": "cycles", "rooms": 9}}}},
        "parts": [{"name": "hall"}, {"name": "pit", "from": "hall"}],
        "items": [{"name": "rope", "found": "pit", "bars": "hall"}]
    }"#;
    let campaign = calls::campaign(request, 7).unwrap();
    let mut player = get(|it| tapiti_campaign_player(Some(&campaign), it)).unwrap();
    let wall = TapitiAction { kind: 0, tile: TapitiPosition { x: i32::MIN, y: 0 } };
    assert_eq!(get(|it| tapiti_player_play(Some(&mut player), wall, it)), Ok(false));
    let unknown =
        get(|it| tapiti_player_play(Some(&mut player), TapitiAction { kind: 3, ..wall }, it));
    assert_eq!(unknown.unwrap_err().0, TapitiStatus::Argument);

    // SAFETY: The list has that capacity.
    let actions = get_list(|list, size, count| unsafe {
        tapiti_player_walkthrough(Some(&player), list, size, count)
    });
    let mut said = String::new();
    for action in actions.unwrap() {
        assert_eq!(get(|it| tapiti_player_play(Some(&mut player), action, it)), Ok(true));
        said += &get_text(|it| tapiti_player_message(Some(&player), it)).unwrap();
    }
    assert!(said.contains("You take the rope."), "{said}");
    assert!(get(|it| tapiti_player_state(Some(&player), it)).unwrap().has_finished);
    let report: Value =
        get_text(|it| tapiti_player_report(Some(&player), it)).unwrap().parse().unwrap();
    assert_eq!([&report["floor"], &report["events"][0]["kind"]], ["hall", "finished"]);
}

#[test]
fn a_level_that_cannot_be_finished_is_an_answer() {
    let verdict = |level: &str| {
        let (is_safe, report) = calls::lint(level, 0).unwrap();
        (is_safe, report.parse::<Value>().unwrap()["verdict"].clone())
    };
    assert_eq!(verdict(LEVEL), (true, json!("safe")));
    let greedy = LEVEL.replace(r#""count": 3"#, r#""count": 4"#);
    assert_eq!(verdict(&greedy), (false, json!("unfinishable")));
}
