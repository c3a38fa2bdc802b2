//! Building, checking and settling blueprints.

use std::collections::BTreeSet;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Door, Gate, ItemKind, LinkBy, Place};

/// A hall with a locked lair, whose key lies on a one-way loop.
pub(crate) fn crypt() -> Blueprint {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "hall", "lair", "exit"]).one_way_loop("hall", ["cellar", "crypt", "well"]);
    flow.item("key", ItemKind::SmallKey, "crypt");
    flow.door("hall", "lair").gate(Gate::OPEN.spends("key"));
    flow
}

fn refusal<T>(change: impl FnOnce(&mut Blueprint) -> T) -> String {
    let mut flow = crypt();
    change(&mut flow);
    flow.check().unwrap_err().to_string()
}

#[test]
fn the_builder_adds_each_place_and_door_once() {
    let mut flow = crypt();
    flow.door("exit", "lair").gate(Gate::OPEN.secret());
    let level = flow.check().unwrap();
    assert_eq!((flow.places.len(), flow.doors.len()), (7, 7));
    assert_eq!(level.place_name(level.graph().edges()[2].from), "exit");
    assert_eq!(flow.doors.iter().filter(|door| door.gate.one_way).count(), 2);
}

#[test]
fn refusals_name_the_cause_and_a_way_out() {
    let refusals = [
        refusal(|flow| _ = flow.door("hall", "pit").gate(Gate::OPEN.one_way())),
        refusal(|flow| flow.items[0].at[0].place = "exit".into()),
        refusal(|flow| _ = flow.door("attic", "hall").gate(Gate::OPEN.one_way())),
        refusal(|flow| flow.junctions.push("fork".into())),
        refusal(|flow| flow.goal.push("gate".into())),
        refusal(|flow| flow.goal.clear()),
        refusal(|flow| flow.places.push(Place::new("hall"))),
        refusal(|flow| flow.doors.push(Door::new("hall", "hal"))),
        refusal(|flow| _ = flow.door("hall", "hall")),
        refusal(|flow| _ = flow.place("well").role(Role::Start)),
        refusal(|flow| _ = flow.wing("hall", ["shop"]).chance(60.0)),
        refusal(|flow| _ = flow.place("hall").chance(0.5)),
        refusal(|flow| _ = flow.place("well").chance(0.5)),
        refusal(|flow| {
            flow.wing("gate", ["shed"]).chance(0.5);
            flow.items[0].at[0].place = "shed".into();
        }),
        refusal(|flow| flow.door("gate", "hall").between = Some([3, 1])),
        refusal(|flow| _ = flow.door("gate", "hall").between(0..=u32::MAX)),
        refusal(|flow| _ = flow.door("cellar", "hall").link(LinkBy::Portal)),
    ];
    insta::assert_snapshot!(refusals.join("\n---\n"));
}

#[test]
fn a_wing_is_there_on_its_share_of_floors_with_all_that_it_holds() {
    let mut flow = crypt();
    flow.wing("gate", ["yard", "shop"]);
    flow.item("lamp", ItemKind::Key, "shop").place("yard").chance(0.6);
    let mut with_it = 0;
    for seed in 0..500 {
        let floor = flow.settle(seed).unwrap();
        let counts = (floor.places.len(), floor.doors.len(), floor.items[1].at.len());
        assert!(counts == (9, 9, 1) || counts == (7, 7, 0), "{counts:?}");
        with_it += counts.2;
    }
    assert!((270..330).contains(&with_it), "{with_it}");
}

#[test]
fn rooms_between_keep_the_gate_once_and_take_free_names() {
    let mut flow = crypt();
    flow.door("hall", "lair").between(1..=3).link(LinkBy::Portal);
    flow.wing("gate", ["hall-lair 1"]);
    let mut sizes = BTreeSet::new();
    for seed in 0..30 {
        let floor = flow.settle(seed).unwrap();
        floor.check().unwrap();
        assert_eq!(floor.settle(seed + 1).unwrap(), floor);
        let marked =
            floor.doors.iter().filter(|it| it.link.is_some() || !it.gate.spends.is_empty());
        assert_eq!(marked.map(|door| &door.to).collect::<Vec<_>>(), ["hall-lair 2"]);
        sizes.insert(floor.places.len());
    }
    assert_eq!(sizes, [9, 10, 11].into());
}

#[test]
fn editing_one_part_changes_no_other_draw() {
    let mut flow = crypt();
    flow.wing("gate", ["shop"]).chance(0.5);
    let mut edited = flow.clone();
    edited.wing("well", ["niche"]).chance(0.5);
    edited.places.reverse();
    let has_shop = |flow: &Blueprint, seed| {
        flow.settle(seed).unwrap().places.iter().any(|place| place.name == "shop")
    };
    assert!((0..40).all(|seed| has_shop(&flow, seed) == has_shop(&edited, seed)));
}

#[test]
fn the_ends_take_their_roles_and_keep_any_other_as_a_tag() {
    let mut flow = crypt();
    flow.place("exit").role(Role::Boss);
    let floor = flow.settle(0).unwrap();
    assert_eq!([floor.places[0].role, floor.places[1].role], [Role::Start, Role::Stairs]);
    assert_eq!(floor.places[1].tags, ["boss"]);
}

#[test]
fn a_trap_that_is_reached_by_walking_past_the_stairs_is_refused() {
    let mut flow = Blueprint::new("porch", "landing");
    flow.chain(["porch", "landing", "gallery"]);
    assert!(flow.check().is_ok());
    flow.door("gallery", "shaft").gate(Gate::OPEN.one_way());
    let story = flow.check().unwrap_err().to_string();
    assert!(story.contains("Go to shaft"), "{story}");
}
