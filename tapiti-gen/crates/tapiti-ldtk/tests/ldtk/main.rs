//! Projects that are made by changing the sample, and the crypt of the examples.

mod damaged;
mod entities;
mod rooms;
mod rules;
mod saved;

use serde_json::{Value, json};
use tapiti_gen::design::Design;
use tapiti_gen::ldtk::{Project, SAMPLE};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::Scene;

const CRYPT: &str = include_str!("../../../../../examples/designs/crypt.ldtk");

/// Where the sample has its layer of values.
const GROUND: usize = 1;

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

fn crypt() -> Value {
    serde_json::from_str(CRYPT).unwrap()
}

fn read(json: &Value) -> Project {
    Project::new(&json.to_string()).unwrap()
}

fn design() -> Design {
    Design::new(Mission::new(Preset::Quest, 14..=16))
}

fn quest(seed: u64) -> Scene {
    design().generate(seed).unwrap().scene().unwrap()
}

fn list(json: &mut Value) -> &mut Vec<Value> {
    json.as_array_mut().unwrap()
}

/// A copy of an object, with some members changed.
fn changed(base: &Value, changes: Value) -> Value {
    let mut object = base.as_object().unwrap().clone();
    object.extend(changes.as_object().unwrap().clone());
    object.into()
}

/// The definition of a field.
fn field(name: &str, kind: &str, uid: u32) -> Value {
    let base = &crypt()["defs"]["entities"][1]["fieldDefs"][0];
    changed(base, json!({ "identifier": name, "__type": kind, "uid": uid }))
}

fn instances(fields: Value) -> Value {
    let fields = fields.as_object().unwrap().iter();
    let instance = |(name, value)| json!({ "__identifier": name, "__value": value, "defUid": 900 });
    fields.map(instance).collect()
}

/// Gives the sample another entity.
fn define(project: &mut Value, name: &str, fields: &[(&str, &str)]) -> usize {
    let entities = list(&mut project["defs"]["entities"]);
    let uid = 100 + 10 * entities.len();
    let fields = fields.iter().zip(1..).map(|(it, nth)| field(it.0, it.1, uid as u32 + nth));
    let changes = json!({ "identifier": name, "uid": uid, "fieldDefs": Value::from_iter(fields) });
    entities.push(changed(&entities[0], changes));
    project["nextUid"] = 1000.into();
    uid
}

/// Adds a level to the sample. In its rows `.` is 0, `#` 1, and a digit that value.
fn draw<'a>(project: &'a mut Value, name: &str, rows: &str) -> &'a mut Value {
    let rows = Vec::from_iter(rows.split(' '));
    let value = |sign: char| sign.to_digit(10).unwrap_or((sign == '#').into());
    let values = Vec::from_iter(rows.concat().chars().map(value));
    let layers = project["defs"]["layers"].as_array().unwrap().iter().map(|def| {
        json!({
            "layerDefUid": def["uid"], "__cWid": rows[0].len(), "__cHei": rows.len(),
            "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "seed": 5, "optionalRules": [],
            "intGridCsv": if def["type"] == "IntGrid" { &values[..] } else { &[] },
            "gridTiles": [], "entityInstances": [],
        })
    });
    let level = json!({
        "identifier": name, "uid": 50, "worldX": 0, "pxWid": 16 * rows[0].len(),
        "pxHei": 16 * rows.len(), "fieldInstances": [], "layerInstances": Value::from_iter(layers),
    });
    list(&mut project["levels"]).push(level);
    list(&mut project["levels"]).last_mut().unwrap()
}

/// Gives the sample values from 2 on, each with its group or none.
fn add_values(project: &mut Value, values: &[(&str, &str)]) {
    let layer = &mut project["defs"]["layers"][GROUND];
    for ((name, group), uid) in values.iter().zip(2..) {
        let value =
            json!({ "value": uid, "identifier": name, "color": "#123456", "groupUid": uid });
        list(&mut layer["intGridValues"]).push(value);
        list(&mut layer["intGridValuesGroups"]).push(json!({ "uid": uid, "identifier": group }));
    }
}
