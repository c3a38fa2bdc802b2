//! Items that cannot be walked past.

use tapiti_gen::Floor;
use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::design::Design;

/// The crank lies before a slide, and its door after.
fn mill() -> Blueprint {
    let mut flow = Blueprint::new("yard", "race");
    flow.door("yard", "loft");
    flow.door("loft", "cellar").gate(Gate::OPEN.one_way());
    flow.door("cellar", "race").gate(Gate::OPEN.requires("crank"));
    flow
}

#[test]
fn a_key_before_a_drop_is_a_trap() {
    let story = mill().item("crank", ItemKind::Key, "loft").check().unwrap_err().to_string();
    assert!(story.contains("Leave crank behind"), "{story}");
}

#[test]
fn a_given_key_reaches_the_floor_its_scene_and_its_stored_forms() {
    let mut flow = mill();
    flow.given_item("crank", ItemKind::Key, "loft");
    let floor = Design::new(flow).generate(1).unwrap();
    let crank = floor.item_named("crank").unwrap();
    assert!(floor.is_given(crank) && floor.level().is_given(crank));

    let scene = serde_json::to_value(floor.scene().unwrap()).unwrap();
    assert!(scene["items"][0]["given"] == true && scene["level"]["items"][0]["given"] == true);
    assert!(floor.tiled().unwrap().tmx().to_string().contains(r#"name="given""#));
    let json = serde_json::to_string(&floor).unwrap();
    assert_eq!(serde_json::from_str::<Floor>(&json).unwrap(), floor);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&floor).unwrap()), Ok(floor));
}
