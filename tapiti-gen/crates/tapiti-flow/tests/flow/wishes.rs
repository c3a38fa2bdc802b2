//! Loops, distance and endings: what a delve has, and any mission may wish for.

use std::collections::BTreeSet;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::mission::{Ending, Mission, Placement, Preset, Special};

use crate::missions::{cannot_be_skipped, doors_of, keeps_its_promises};

/// The loops, and the doors from the start to the nearer of the boss and the goal.
fn loops_and_hops(flow: &Blueprint) -> (u32, u32) {
    let level = flow.to_level().unwrap();
    let places = flow.places.iter().zip(level.graph().hops_from(level.start()).unwrap());
    let ends = places.filter(|(place, _)| matches!(place.role, Role::Boss | Role::Stairs));
    (level.graph().cycle_count(), ends.filter_map(|(_, hops)| hops).min().unwrap())
}

#[test]
fn a_delve_has_loops_far_stairs_and_no_boss() {
    let mut counts = BTreeSet::new();
    for seed in 0..60 {
        let flow = keeps_its_promises(&Mission::new(Preset::Delve, 8..=14), seed);
        let (loops, hops) = loops_and_hops(&flow);
        assert!(loops >= 2 && hops >= 3 && flow.spread, "{seed}");
        counts.insert(loops);
    }
    assert!(counts.len() >= 3);
}

#[test]
fn any_mission_meets_wishes_that_it_has_rooms_for() {
    for (&preset, seed) in Preset::ALL.iter().cycle().zip(0..24) {
        let mut mission = Mission::new(preset, 26..=32);
        (mission.min_loops, mission.min_hops, mission.boss) = (5, 8, true);
        let flow = keeps_its_promises(&mission, seed);
        let (loops, hops) = loops_and_hops(&flow);
        assert!(loops >= 5 && hops >= 8, "{preset} {seed}: {loops} {hops}");
        assert_eq!(mission.notes_on(&flow.to_level().unwrap()), []);
    }
}

#[test]
fn a_wish_too_great_gives_a_floor_and_a_note() {
    for &preset in Preset::ALL {
        let mut mission = Mission::new(preset, 12..=12);
        (mission.min_loops, mission.min_hops) = (40, 40);
        let flow = keeps_its_promises(&mission, 1);
        let (loops, hops) = loops_and_hops(&flow);
        let notes = mission.notes_on(&flow.to_level().unwrap());
        let wishes = [("min_loops", loops), ("min_hops", hops)];
        assert_eq!(notes.len(), wishes.len());
        for (note, (field, found)) in notes.iter().zip(wishes) {
            let start = format!("{field} is 40, but the floor has {found};");
            assert!(note.to_string().starts_with(&start), "{note}");
        }
    }
}

#[test]
fn each_ending_is_as_it_says_with_a_boss_and_without() {
    for (&ending, boss) in Ending::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut mission = Mission::new(Preset::Delve, 14..=18);
        (mission.endings, mission.boss) = ([(ending, 1)].into(), boss);
        let flow = keeps_its_promises(&mission, 3);
        let place = |name: &str| flow.places.iter().find(|it| it.name == name).unwrap();
        let before = |name| place(&flow.doors.iter().find(|it| it.to == name).unwrap().from);
        let first = if boss { "foyer" } else { "exit" };
        let ways_in = doors_of(&flow, place(first)).len() - usize::from(boss);
        assert!(
            match ending {
                Ending::Open => ways_in == 2,
                Ending::Guarded => before(first).tags == ["guardian"],
                Ending::Sealed => place("exit").zone == ["seal"],
                Ending::Hoard => before("exit").role == Role::Prize,
                _ => ways_in == 1 && flow.items.is_empty(),
            },
            "{ending} {boss}"
        );
    }
}

#[test]
fn a_delve_takes_keys_and_specials_on_the_way() {
    let shrine = Special::new("shrine").at(Placement::OnTheWay);
    let mut mission = Mission::new(Preset::Delve, 14..=20).special(shrine);
    (mission.small_keys, mission.kept_items) = (1..=2, 1..=1);
    for seed in 0..20 {
        let flow = keeps_its_promises(&mission, seed);
        let shrine = flow.places.iter().find(|it| it.name == "shrine").unwrap();
        assert!(cannot_be_skipped(&flow.to_level().unwrap(), shrine), "{seed}");
    }
}

#[test]
fn pacing_a_missions_blueprint_again_gives_much_what_it_had() {
    let mut unchanged = 0;
    for (&preset, seed) in Preset::ALL.iter().cycle().zip(0..60) {
        let flow = Mission::new(preset, 18..=40).blueprint(seed).unwrap();
        let mut bare = flow.clone();
        bare.places.iter_mut().for_each(|it| (it.difficulty, it.zone) = (None, Vec::new()));
        bare.paced = true;
        let paced = bare.settle(0).unwrap();
        let is_same =
            flow.places.iter().zip(&paced.places).all(|(a, b)| a.difficulty == b.difficulty);
        // A mission knows which small key it meant for which door. A blueprint does not.
        let keys = flow.items.iter().find(|it| it.kind == ItemKind::SmallKey);
        assert!(is_same || keys.is_some_and(|it| it.at.len() > 1), "{preset} {seed}");
        unchanged += u32::from(is_same);
        for (old, new) in flow.places.iter().zip(&paced.places) {
            assert_eq!(BTreeSet::from_iter(&old.zone), BTreeSet::from_iter(&new.zone), "{seed}");
        }
    }
    assert!(unchanged >= 50, "{unchanged}");
}

#[test]
fn a_blueprint_is_paced_only_if_it_asks() {
    let mut flow = Blueprint::new("gate", "exit");
    flow.door("gate", "vault").gate(Gate::OPEN.requires("lamp"));
    flow.door("gate", "hall").between(1..=1);
    flow.wing("hall", ["lair", "exit"]);
    flow.place("lair").role(Role::Boss);
    flow.door("exit", "gate").gate(Gate::OPEN.shortcut());
    flow.item("lamp", ItemKind::Key, "hall");
    assert!(flow.settle(0).unwrap().places.iter().all(|it| it.difficulty.is_none()));

    flow.paced = true;
    let mut places = flow.settle(0).unwrap().places;
    places.sort_by_key(|it| it.difficulty);
    let told =
        places.iter().map(|it| format!("{} {} {:?}", it.name, it.difficulty.unwrap(), it.zone));
    assert_eq!(
        Vec::from_iter(told).join(", "),
        r#"gate 0 [], gate-hall 1 25 [], hall 50 [], vault 75 ["lamp"], exit 100 [], lair 100 []"#
    );
}
