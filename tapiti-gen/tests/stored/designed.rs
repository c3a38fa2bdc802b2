//! The stored forms of release 0.2.0 still load whole, and their recipes still make the same floors.
//!
//! The fixtures are never written again.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::scene::Scene;
use tapiti_gen::{Campaign, Floor, Role};

use crate::damaged::pointers;
use crate::samples;

pub(crate) const BLUEPRINT: &str = include_str!("../fixtures/blueprint-1.toml");
pub(crate) const ROOMS: &str = include_str!("../fixtures/rooms-1.toml");
pub(crate) const DESIGN: &str = include_str!("../fixtures/design-1.toml");

/// Loads a file, and proves that nothing was lost by writing it again.
pub(crate) fn whole<T: Serialize + DeserializeOwned>(text: &str) -> T {
    let value = serde_json::from_str(text).unwrap();
    assert_eq!(without_reports(&serde_json::to_string(&value).unwrap()), without_reports(text));
    value
}

/// Loading counts them anew, since that release stored zeros.
fn without_reports(text: &str) -> String {
    let pieces = text.trim_end().split(r#""report":"#);
    let rest = |(nth, piece): (usize, &str)| match nth {
        0 => piece.to_owned(),
        _ => piece.split_once(r#""rules":"#).unwrap().1.to_owned(),
    };
    pieces.enumerate().map(rest).collect()
}

#[test]
fn a_stored_report_is_counted_anew() {
    let text = include_str!("../fixtures/campaign-designed.json");
    assert!(!text.contains(r#""ambushes":{"asked":1"#));
    let campaign: Campaign = whole(text);
    let floor = &campaign.floors()[1];
    let count = floor.rooms_with(Role::Ambush).count() as u32;
    assert!(count > 0 && floor.report().ambushes().delivered() == count);
}

pub(crate) fn designed_floor() -> Floor {
    whole(include_str!("../fixtures/floor-2-designed.json"))
}

#[test]
fn built_floors_load_whole() {
    let tiles: Floor = whole(include_str!("../fixtures/floor-2-tiles.json"));
    let polygons: Floor = whole(include_str!("../fixtures/floor-2-polygons.json"));
    assert_eq!([tiles, polygons], samples::both());
}

#[test]
fn a_blueprint_and_its_rooms_make_the_floor_that_was_stored() {
    let design = Design::new(toml::from_str::<Blueprint>(BLUEPRINT).unwrap())
        .rooms(toml::from_str(ROOMS).unwrap())
        .look_for("damp", LookKind::Cavern);
    let floor = designed_floor();
    assert_eq!(floor.validate(), []);
    assert_eq!(design.generate(7).as_ref(), Ok(&floor));
    assert_eq!(floor.recipe().generate(floor.seed()), Ok(floor));
}

#[test]
fn a_mission_and_its_looks_make_the_campaign_that_was_stored() {
    let campaign: Campaign = whole(include_str!("../fixtures/campaign-designed.json"));
    assert_eq!(campaign.validate(), []);
    assert_eq!(toml::from_str::<Design>(DESIGN).unwrap().generate_campaign(2, 7), Ok(campaign));
}

/// A later release may add members, so this compares those that the stored scene has.
pub(crate) fn keeps_members(stored: &str, scene: &Scene) {
    let (stored, scene): (Value, _) = (serde_json::from_str(stored).unwrap(), json!(scene));
    for pointer in pointers(&stored) {
        match (stored.pointer(&pointer).unwrap(), scene.pointer(&pointer).expect(&pointer)) {
            (Value::Object(_), Value::Object(_)) => {}
            (Value::Array(old), Value::Array(new)) => assert_eq!(old.len(), new.len(), "{pointer}"),
            (old, new) => assert_eq!(old, new, "{pointer}"),
        }
    }
}

#[test]
fn a_scene_keeps_its_members() {
    keeps_members(include_str!("../fixtures/scene-1.json"), &designed_floor().scene().unwrap());
}
