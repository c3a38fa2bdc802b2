//! The items of a whole game, on one floor.

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::mission::{Carried, Found, Mission, Preset};

fn carried(name: &str, found: Found, [bars, opens]: [bool; 2]) -> Carried {
    let mut item = Carried::new(name, found);
    (item.bars, item.opens) = (bars, opens);
    item
}

#[test]
fn each_item_bars_opens_and_lies_as_it_was_asked() {
    for (&preset, seed) in Preset::ALL.iter().flat_map(|it| (0..25).map(move |seed| (it, seed))) {
        let mut mission = Mission::new(preset, 24..=30);
        mission.carried = vec![
            carried("rope", Found::Here, [true, false]),
            carried("map", Found::Here, [false, false]),
            carried("torch", Found::Later, [true, false]),
            carried("spade", Found::Earlier, [false, true]),
            carried("hookshot", Found::Later, [false, false]),
        ];
        let level = mission.blueprint(seed).unwrap().to_level().unwrap();
        let [rope, map, torch, spade] =
            ["rope", "map", "torch", "spade"].map(|name| level.item_named(name).unwrap());
        let without = |item| level.reach_without(&[item], &[]);
        let is_barred = [rope, map, torch, spade].map(|it| !without(it).reaches(level.goal()));
        assert_eq!(is_barred, [true, false, true, false], "{preset} {seed}");
        assert!(without(torch).holds(rope) && without(torch).holds(map), "{preset} {seed}");
        assert_eq!(level.graph().vertices().filter(|&it| !without(spade).reaches(it)).count(), 1);
        assert_eq!(level.item_named("hookshot"), None);
    }
}

#[test]
fn the_name_of_a_missions_own_item_is_refused() {
    let mut mission = Mission::new(Preset::Quest, 18..=30);
    mission.carried.push(Carried::new("switch 2", Found::Here));
    let error = mission.blueprint(0).unwrap_err().to_string();
    assert_eq!(error, r#"items.name is "switch 2", but missions call their own items so"#);
}

#[test]
fn an_item_whose_wing_is_absent_is_not_brought_along() {
    let mut flow = Blueprint::new("gate", "exit");
    flow.door("gate", "exit").gate(Gate::OPEN.requires("rope"));
    flow.wing("gate", ["shed"]).chance(0.5);
    assert!(flow.given_item("rope", ItemKind::Key, "shed").check().is_err());
    assert!(flow.bring("rope").check().is_ok());
}
