//! Each part of a rule, on levels small enough to work out by eye.

use serde_json::{Value, json};
use tapiti_gen::ldtk::{Layer, Project, Tile};

use crate::{
    CRYPT, GROUND, add_values, changed, draw, field, instances, list, quest, read, sample,
};

/// The sample with these rules and a level. Each rule puts the tile of its own position anywhere.
fn project(rules: Value, rows: &str) -> Value {
    let mut project = sample();
    add_values(&mut project, &[("water", "wet")]);
    let own = &mut project["defs"]["layers"][GROUND]["autoRuleGroups"][0]["rules"];
    let rules = rules.as_array().unwrap().iter().zip(0..).map(|(rule, nth)| {
        let size = rule["pattern"].as_array().map_or(1, |it| it.len().isqrt());
        let plain =
            json!({ "uid": 20 + nth, "size": size, "pattern": [0], "tileRectsIds": [[nth]] });
        changed(&changed(&own[0], plain), rule.clone())
    });
    *own = rules.collect();
    draw(&mut project, "Level", rows);
    project
}

fn ground(project: &Value) -> Layer {
    read(project).level("Level").unwrap().layer("Ground").unwrap().clone()
}

/// For each cell its topmost tile, or if that is flipped `x`, `y` or `b` for both.
fn picture(project: &Value) -> String {
    let layer = ground(project);
    let sign = |cell| match layer.tiles.iter().rfind(|it| it.cell == cell) {
        None => '.',
        Some(Tile { flip_x: false, flip_y: false, id, .. }) => char::from_digit(*id, 10).unwrap(),
        Some(tile) => ['x', 'y', 'b'][usize::from(tile.flip_x) + 2 * usize::from(tile.flip_y) - 1],
    };
    let row = |y| String::from_iter((0..layer.columns()).map(|x| sign(y * layer.columns() + x)));
    Vec::from_iter((0..layer.rows()).map(row)).join(" ")
}

#[test]
fn patterns_steps_and_flips_choose_their_cells() {
    let (left_of_wall, corner) = ([0, 0, 0, 0, -1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0]);
    for (rule, rows, expected) in [
        (json!({ "pattern": [2] }), ".#2", "..0"),
        (json!({ "pattern": [1_000_001] }), ".#2", ".00"),
        (json!({ "pattern": [-1_000_001] }), ".#2", "0.."),
        (json!({ "pattern": [3000] }), ".#2", "..0"),
        (json!({ "pattern": [-3000] }), ".#2", "00."),
        (json!({ "pattern": left_of_wall }), ".#..", "0..."),
        (json!({ "pattern": left_of_wall, "outOfBoundsValue": 1 }), ".#..", "0..0"),
        (json!({ "pattern": corner, "flipX": true, "flipY": true }), "... .#. ...", "b.y ... x.0"),
        (json!({ "xModulo": 3, "xOffset": 2, "yModulo": 2 }), "...... ......", "..0..0 ......"),
        (json!({ "xModulo": 2, "checker": "Horizontal" }), ".... ....", "0.0. .0.0"),
        (json!({ "yModulo": 3, "checker": "Vertical" }), ".. .. ..", "0. .. .0"),
        (json!({ "active": false }), "..", ".."),
        (json!({ "chance": 0 }), "..", ".."),
    ] {
        assert_eq!(picture(&project(json!([rule]), rows)), expected, "{rule}");
    }
}

#[test]
fn a_tile_hides_later_rules_if_its_rule_breaks_or_it_is_opaque_and_in_place() {
    for (first, opaque, expected) in [
        (json!({}), "00", &[0][..]),
        (json!({ "breakOnMatch": false }), "00", &[1, 0]),
        (json!({ "breakOnMatch": false }), "10", &[0]),
        (json!({ "breakOnMatch": false, "alpha": 0.5 }), "10", &[1, 0]),
        (json!({ "breakOnMatch": false, "tileYOffset": 1 }), "10", &[1, 0]),
        (json!({ "breakOnMatch": false, "flipX": true }), "00", &[1, 0, 0]),
    ] {
        let mut project = project(json!([first, {}]), ".");
        project["defs"]["tilesets"][0]["cachedPixelData"] = json!({ "opaqueTiles": opaque });
        assert_eq!(
            Vec::from_iter(ground(&project).tiles.iter().map(|it| it.id)),
            expected,
            "{first}"
        );
    }
}

#[test]
fn a_stamp_lies_about_its_pivot_and_a_flip_mirrors_it_with_its_offset() {
    let rule = json!({
        "pattern": [1], "tileMode": "Stamp", "tileRectsIds": [[1, 2, 6]], "pivotX": 0, "pivotY": 1,
        "tileXOffset": 3, "flipX": true, "breakOnMatch": false,
    });
    let tiles = ground(&project(json!([rule]), "... .#.")).tiles;
    let places = Vec::from_iter(tiles.iter().map(|it| it.position.to_array()));
    assert_eq!(places, [[19, 0], [35, 0], [35, 16], [13, 0], [-3, 0], [-3, 16]]);
    assert_eq!(tiles[2].source.to_array(), [32, 16]);
}

#[test]
fn chance_is_scattered_and_noise_comes_in_patches_over_half_the_cells() {
    let rows = vec![".".repeat(100); 100].join(" ");
    let measure = |rule| {
        let cells = picture(&project(json!([rule]), &rows)).into_bytes();
        let share = cells.iter().filter(|&&it| it == b'0').count() / 100;
        (share, cells.windows(2).filter(|it| it == b"0.").count() / 100)
    };
    assert!(matches!(measure(json!({ "chance": 0.3 })), (28..=31, 19..=22)));
    assert!(matches!(
        measure(json!({ "perlinActive": true, "perlinScale": 0.1 })),
        (42..=58, 2..=8)
    ));
}

#[test]
fn biomes_and_options_choose_the_groups() {
    for (group, biome, is_chosen, applies) in [
        (json!({ "isOptional": true }), json!(null), false, false),
        (json!({ "isOptional": true }), json!(null), true, true),
        (json!({ "active": false }), json!(null), false, false),
        (json!({ "requiredBiomeValues": ["Ice"] }), json!(null), false, true),
        (json!({ "requiredBiomeValues": ["Ice"] }), json!("Ash"), false, false),
        (json!({ "requiredBiomeValues": ["Ice", "Ash"] }), json!("Ash"), false, true),
        (
            json!({ "requiredBiomeValues": ["Ice", "Ash"], "biomeRequirementMode": 1 }),
            json!(["Ash"]),
            false,
            false,
        ),
    ] {
        let mut project = project(json!([{}]), ".");
        let layer = &mut project["defs"]["layers"][GROUND];
        layer["autoRuleGroups"][0] = changed(&layer["autoRuleGroups"][0], group.clone());
        layer["biomeFieldUid"] = 900.into();
        let chosen = Value::from_iter(is_chosen.then(|| layer["autoRuleGroups"][0]["uid"].clone()));
        list(&mut project["defs"]["levelFields"]).push(field("biome", "String", 900));
        project["levels"][0]["fieldInstances"] = instances(json!({ "biome": biome }));
        project["levels"][0]["layerInstances"][GROUND]["optionalRules"] = chosen;
        assert_eq!(picture(&project) == "0", applies, "{group} in {biome}");
        // A new level takes after the last.
        let levels = read(&project).paint(&[quest(1)]).unwrap().into_levels();
        assert_eq!(!levels[0].layer("Ground").unwrap().tiles.is_empty(), applies);
    }
}

#[test]
fn a_tile_placed_by_hand_hides_the_rules_of_the_layer_that_asks_for_that() {
    let mut project = project(json!([{}]), "...");
    project["defs"]["layers"][0]["type"] = "Tiles".into();
    project["defs"]["layers"][GROUND]["autoTilesKilledByOtherLayerUid"] =
        project["defs"]["layers"][0]["uid"].clone();
    project["levels"][0]["layerInstances"][0]["gridTiles"] =
        json!([{ "px": [16, 0], "src": [0, 0], "f": 0, "t": 0, "d": [1], "a": 1 }]);
    assert_eq!(picture(&project), "0.0");
}

#[test]
fn digging_changes_tiles_only_nearby() {
    let (project, scene) = (Project::new(CRYPT).unwrap(), quest(2));
    let before = project.paint(std::slice::from_ref(&scene)).unwrap().into_levels().remove(0);
    let mut after = before.clone();
    project.repaint(&mut after).unwrap();
    assert_eq!(after, before);

    after.layers[0].values[(scene.start.y * scene.width as i32 + scene.start.x) as usize] = 2;
    project.repaint(&mut after).unwrap();
    assert_ne!(after.layers[1].tiles, before.layers[1].tiles);
    let far = |layer: &Layer| {
        let cell =
            |tile: &Tile| [tile.cell % scene.width, tile.cell / scene.width].map(|it| it as i32);
        let is_far = |tile: &&Tile| {
            (scene.start - tapiti_gen::IVec2::from(cell(tile))).abs().max_element() > 1
        };
        Vec::from_iter(layer.tiles.iter().filter(is_far).copied())
    };
    assert!(after.layers.iter().map(far).eq(before.layers.iter().map(far)));
}

#[test]
fn chances_and_noise_are_pinned() {
    let rules = json!([
        { "chance": 0.2, "tileRectsIds": [[1], [2], [3]] },
        { "perlinActive": true, "perlinSeed": 77, "perlinScale": 0.15, "tileRectsIds": [[8]] },
    ]);
    let rows = vec![".".repeat(40); 8].join(" ");
    insta::assert_snapshot!(picture(&project(rules, &rows)).replace(' ', "\n"));
}
