//! The order of play, the way on, and the measures of play.

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::design::Design;
use tapiti_gen::{Floor, Measure, Params, Target, generate};

/// The exit lies beside the gate, behind a shortcut. The way to it needs a key from a dead end.
fn ring() -> Floor {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "hall", "crypt", "exit"]).wing("hall", ["study"]);
    flow.door("hall", "crypt").gate(Gate::OPEN.spends("key"));
    flow.door("exit", "gate").gate(Gate::OPEN.shortcut());
    flow.wing("crypt", ["closet"]);
    flow.item("key", ItemKind::SmallKey, "study");
    Design::new(flow).generate(0).unwrap()
}

#[test]
fn play_does_not_run_backwards_through_a_shortcut() {
    let (floor, scene) = (ring(), ring().scene().unwrap());
    let names = Vec::from_iter(floor.order_of_play().into_iter().map(|it| floor.place_name(it)));
    assert_eq!(names, ["gate", "hall", "study", "crypt", "closet", "exit"]);
    let exit = scene.rooms.iter().find(|room| room.name == "exit").unwrap();
    assert_eq!((exit.depth, exit.order), (Some(1), Some(5)));

    let onward = scene.doorways.iter().filter(|it| it.leads_on);
    let mut onward = Vec::from_iter(onward.map(|it| format!("{}>{}", it.room, it.to)));
    onward.sort();
    assert_eq!(onward, ["closet>crypt", "crypt>exit", "gate>hall", "hall>crypt", "study>hall"]);
}

#[test]
fn the_measures_of_play_count_the_way_to_the_key() {
    let measures = [Measure::Hops, Measure::WinHops, Measure::Backtracking, Measure::OptionalRooms];
    let floor = ring();
    assert_eq!(measures.map(|it| floor.measure(it).unwrap()), [1.0, 5.0, 0.2, 1.0 / 6.0]);
    assert_eq!(floor.score(&[Target::new(Measure::WinHops, 10.0, 1.0)]), Ok(0.5));
}

#[test]
fn every_room_of_a_grid_comes_once_and_its_keys_before_its_stairs() {
    let mut params = Params::default();
    params.progression.keys = 2;
    for seed in 0..5 {
        let floor = generate(&params, seed).unwrap();
        let mut order = floor.order_of_play();
        assert_eq!(order.last(), Some(&floor.stairs()));
        order.sort();
        assert!(order.into_iter().eq(floor.numbered_rooms().map(|(id, _)| id)));
    }
}
