//! Projects that are damaged, or past a limit.

use serde_json::{Value, json};
use tapiti_gen::Stream;
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::Design;
use tapiti_gen::ldtk::{Project, SAMPLE};
use tapiti_gen::look::LookKind;
use tapiti_gen::scene::Scene;

use crate::{changed, draw, quest, sample};

fn refusal(text: &str, scene: &Scene) -> String {
    let painted = Project::new(text).and_then(|it| it.paint(std::slice::from_ref(scene)).map(drop));
    let message = painted.unwrap_err().to_string();
    message.split(" at line").next().unwrap().into()
}

#[test]
fn each_fault_is_named() {
    const LAYER: &str = "/defs/layers/1";
    const RULE: &str = "/defs/layers/1/autoRuleGroups/0/rules/0";
    let (mut project, scene) = (sample(), quest(1));
    draw(&mut project, "Old", "###");
    let rule = project.pointer(RULE).unwrap();
    let dense = changed(
        rule,
        json!({ "size": 255, "pattern": vec![1; 255 * 255], "flipX": true, "flipY": true }),
    );
    let wide =
        changed(rule, json!({ "size": 1, "pattern": [0], "tileRectsIds": [vec![0; 50_000]] }));
    let changes = [
        ("", json!({ "jsonVersion": "0.9.3" })),
        ("", json!({ "nextUid": u32::MAX })),
        ("/defs", json!({ "layers": vec![&project["defs"]["layers"][0]; 257] })),
        ("/defs", json!({ "layers": [] })),
        (LAYER, json!({ "gridSize": 0 })),
        (LAYER, json!({ "tilesetDefUid": 77 })),
        (LAYER, json!({ "type": "AutoLayer", "autoSourceLayerDefUid": 77 })),
        (RULE, json!({ "size": 5 })),
        (RULE, json!({ "xModulo": 0 })),
        ("/levels/0", json!({ "externalRelPath": "game/Old.ldtkl" })),
        ("/levels/0", json!({ "pxWid": 1 << 30 })),
        ("/levels/0/layerInstances/1", json!({ "intGridCsv": [1] })),
        (LAYER, json!({ "gridSize": 60_000, "autoRuleGroups": [] })),
        ("/defs/layers/1/autoRuleGroups/0", json!({ "rules": vec![dense; 9] })),
        ("/defs/layers/1/autoRuleGroups/0", json!({ "rules": [wide] })),
    ];
    let texts = changes.map(|(path, changes)| {
        let mut project = project.clone();
        let part = project.pointer_mut(path).unwrap();
        *part = changed(part, changes);
        project.to_string()
    });
    let others = [
        "",
        "<map/>",
        r#"{"identifier": "Level_0"}"#,
        &SAMPLE[..SAMPLE.len() / 2],
        &"[".repeat(100_000),
    ];
    let texts = others.into_iter().chain(texts.iter().map(String::as_str));
    insta::assert_snapshot!(Vec::from_iter(texts.map(|text| refusal(text, &scene))).join("\n"));
}

/// The pointer to each value, but for the cells of a level.
fn pointers(json: &Value, path: String, found: &mut Vec<String>) {
    match json {
        Value::Array(entries) => {
            entries
                .iter()
                .take(12)
                .zip(0..)
                .for_each(|(it, at)| pointers(it, format!("{path}/{at}"), found));
        }
        Value::Object(members) => {
            members.iter().for_each(|(name, it)| pointers(it, format!("{path}/{name}"), found));
        }
        _ => {}
    }
    found.push(path);
}

fn mutate(seeds: u64) {
    let mut flow = Blueprint::new("a", "b");
    flow.chain(["a", "b"]);
    let base = crate::rooms::vault();
    let scenes = [Design::new(flow).look(LookKind::Keep).generate(1).unwrap().scene().unwrap()];
    let mut paths = Vec::new();
    pointers(&base, String::new(), &mut paths);
    let numbers = json!([
        0,
        1,
        -1,
        2,
        3,
        17,
        255,
        32_767,
        -32_768,
        65_535,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        0.5,
        1e300,
        -1e30
    ]);
    let texts = json!([
        "",
        "\"\n\\",
        "é",
        "IntGrid",
        "Tiles",
        "AutoLayer",
        "Stamp",
        "GridVania",
        "Array<EntityRef>",
        "Color",
        "floor"
    ]);
    let mut painted = 0;
    for seed in 0..seeds {
        let (mut json, mut draws) = (base.clone(), Stream::new(seed, 0));
        for _ in 0..=draws.below(3) {
            let other = base.pointer(draws.pick(&paths).unwrap()).unwrap();
            let Some(value) = json.pointer_mut(draws.pick(&paths).unwrap()) else { continue };
            *value = match &*value {
                _ if draws.percent(10) => other.clone(),
                Value::Bool(flag) => (!flag).into(),
                Value::Number(_) | Value::Null => {
                    draws.pick(numbers.as_array().unwrap()).unwrap().clone()
                }
                Value::String(_) => draws.pick(texts.as_array().unwrap()).unwrap().clone(),
                Value::Array(entries) => {
                    entries.iter().cycle().take(draws.below(4) as usize).cloned().collect()
                }
                Value::Object(members) => members.values().cloned().collect(),
            };
        }
        let Ok(project) = Project::new(&json.to_string()) else { continue };
        drop((project.rooms(), project.level("Vault").map(|it| it.sprites().count())));
        let Ok(painting) = project.paint(&scenes) else { continue };
        let mut files = painting.files("out");
        files.relocate(|path| format!("../{path}"));
        let again =
            Project::with_files(&files.project, |path| files.levels.get(path).cloned().ok_or(""));
        assert!(again.is_ok(), "seed {seed}: {again:?}");
        painted += 1;
    }
    assert!(painted > seeds / 4 && painted < seeds, "{painted} were painted");
}

#[test]
fn mutations_give_an_error_or_a_project_that_reads_back() {
    mutate(150);
}

#[test]
#[ignore = "slow"]
fn many_mutations_do_too() {
    mutate(10_000);
}
