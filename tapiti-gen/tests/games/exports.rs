//! What a game needs to be played from its maps alone.

use serde_json::Value;
use tapiti_gen::Floor;
use tapiti_gen::blueprint::{Blueprint, ItemKind, Need};
use tapiti_gen::design::Design;
use tapiti_gen::export::{Paper, TiledExport};
use tapiti_gen::ldtk::{Project, SAMPLE};
use tapiti_gen::mission::{Mission, Preset};

use crate::{MINE, plan};

fn objects(map: &TiledExport, class: &str) -> Vec<Value> {
    let map: Value = serde_json::from_str(&map.json().to_string()).unwrap();
    let layers = map["layers"].as_array().unwrap().iter();
    let objects = layers.filter_map(|layer| layer["objects"].as_array()).flatten();
    objects.filter(|object| object["type"] == class).cloned().collect()
}

fn property<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    Some(&object["properties"].as_array()?.iter().find(|it| it["name"] == name)?["value"])
}

#[test]
fn the_objects_of_a_crossing_cover_just_its_gap() {
    let mut mission = Mission::new(Preset::Quest, 18..=30);
    mission.kept_items = 2..=2;
    let design = Design::new(mission.crosses("hookshot", "chasm").crosses("hammer", "deep_water"));
    let (design, project) =
        (design.entrance(tapiti_gen::Direction::West), Project::new(SAMPLE).unwrap());
    for seed in 0..12 {
        let floor = design.generate(seed).unwrap();
        let scene = floor.scene().unwrap();
        let gaps = scene.doors.iter().filter(|door| door.terrain.is_some());
        let tiles = gaps.map(|door| door.tiles.len()).sum::<usize>() as f64;

        let gates = objects(&floor.tiled().unwrap(), "gate");
        let gates = gates.iter().filter(|gate| property(gate, "terrain").is_some());
        assert!(gates.clone().count() < tiles as usize || tiles == 0.0, "{seed}");
        let area = |it: &Value| it["width"].as_f64().unwrap() * it["height"].as_f64().unwrap();
        assert_eq!(
            gates.map(area).sum::<f64>(),
            tiles * f64::from(scene.tile_size.pow(2)),
            "{seed}"
        );

        let painting = project.paint(&[scene]).unwrap();
        let entities = painting.levels()[0].layers.iter().flat_map(|layer| &layer.entities);
        let areas = entities.filter(|it| it.name == "Crossing").map(|it| it.size.element_product());
        assert_eq!(f64::from(areas.sum::<i32>()), tiles * f64::from(painting.cell_size().pow(2)));
    }
}

#[test]
fn the_goal_says_what_bars_it() {
    let campaign = plan(MINE).generate(7).unwrap();
    let maps = campaign.tiled_exports(None);
    let goals = Vec::from_iter(maps.flat_map(|map| objects(&map.unwrap(), "goal")));
    assert!(goals.len() == 1 && property(&goals[0], "requires").unwrap() == "canary", "{goals:?}");
    assert!(campaign.ink().unwrap().to_string().contains("The end: requires canary"));
}

#[test]
fn a_battle_map_shows_the_stairs_to_a_branch() {
    let campaign = plan(MINE).generate(7).unwrap();
    let is_marked = |(map, floor): (Result<_, _>, &Floor)| {
        let [whole, alone]: [tapiti_gen::export::BattleMap<'_>; 2] =
            [map.unwrap(), floor.battle_map().unwrap()];
        whole.svg(70).to_string() != alone.svg(70).to_string()
    };
    let marked = Vec::from_iter(campaign.battle_maps().zip(campaign.floors()).map(is_marked));
    assert_eq!(marked[..3], [false, true, false]);
}

#[test]
fn the_players_see_no_floor_behind_a_secret_door() {
    let shows_the_vault = |secret: bool, is_for_players| {
        let text = format!(
            r#"[[parts]]
            name = "town"
            [parts.each.design.flow.blueprint]
            start = "gate"
            goal = "well"
            places = ["gate", "well", "nook"]
            doors = [{{ from = "gate", to = "well" }}, {{ from = "gate", to = "nook", secret = {secret} }}]
            [[parts]]
            name = "vault"
            from = "town/nook"
            each.design.flow.mission = {{ preset = "raid", rooms = 10 }}"#
        );
        let campaign = plan(&text).generate(7).unwrap();
        let ink = campaign.ink().unwrap().players(is_for_players);
        [ink.to_string(), ink.pages(Paper::A4).concat()].map(|it| it.contains("vault"))
    };
    assert_eq!(shows_the_vault(true, true), [false; 2]);
    assert_eq!([shows_the_vault(true, false), shows_the_vault(false, true)], [[true; 2]; 2]);
}

#[test]
fn a_floors_stairs_say_what_they_require() {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "exit"]);
    let stairs = |flow: &Blueprint| {
        let floor = Design::new(flow.clone()).generate(1).unwrap();
        property(&objects(&floor.tiled().unwrap(), "stairs")[0], "requires").cloned()
    };
    assert_eq!(stairs(&flow), None);
    flow.item("gem", ItemKind::Key, "gate");
    flow.goal_requires = Need::has("gem");
    assert_eq!(stairs(&flow), Some("gem".into()));
}

#[test]
fn terrain_that_blocks_sight_does_so_on_a_battle_map() {
    let segments = |blocks_sight: bool| {
        let rooms = format!(
            r#"terrain.hedge = {{ walkable = false, blocks_sight = {blocks_sight} }}
            [[rooms]]
            name = "cell"
            enclose = true
            map = ".....\n.....\n.f...\n.....\n.....\n"
            legend.f.terrain = "hedge""#
        );
        let mut flow = Blueprint::new("gate", "exit");
        flow.chain(["gate", "exit"]);
        let floor = Design::new(flow).rooms(toml::from_str(&rooms).unwrap()).generate(1).unwrap();
        floor.battle_map().unwrap().segments()
    };
    assert_eq!(segments(true), segments(false) + 2 * 4);
}
