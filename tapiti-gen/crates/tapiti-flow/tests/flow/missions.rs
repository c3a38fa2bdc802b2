//! What every mission promises, checked on its blueprint and by the solver.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Door, ItemKind, Place};
use tapiti_gen::mission::{Mission, Pattern, Preset};
use tapiti_gen::progression::{EdgeId, Level, VertexId};

pub(crate) fn doors_of<'a>(flow: &'a Blueprint, place: &'a Place) -> Vec<&'a Door> {
    flow.doors.iter().filter(|door| door.from == place.name || door.to == place.name).collect()
}

pub(crate) fn cannot_be_skipped(level: &Level, place: &Place) -> bool {
    let doors = level.graph().neighbors(level.place_named(&place.name).unwrap());
    let doors: Vec<_> = doors.map(|(edge, _)| edge).collect();
    !level.reach_without(&[], &doors).reaches(level.goal())
}

fn copies(flow: &Blueprint, kind: ItemKind) -> u32 {
    flow.items.iter().filter(|item| item.kind == kind).map(|item| item.at.len() as u32).sum()
}

/// Making it proves it safe, with every place in reach.
pub(crate) fn keeps_its_promises(mission: &Mission, seed: u64) -> Blueprint {
    let flow =
        mission.blueprint(seed).unwrap_or_else(|error| panic!("{seed}: {error}\n{mission:?}"));
    let level = flow.to_level().unwrap();
    assert!(mission.rooms.contains(&(flow.places.len() as u32)), "{seed}");
    assert!(mission.small_keys.contains(&copies(&flow, ItemKind::SmallKey)), "{seed}");
    let kept_items = copies(&flow, ItemKind::Key) - u32::from(mission.boss_key);
    assert!(mission.kept_items.contains(&kept_items), "{seed}");

    let cells: BTreeMap<_, _> = flow.places.iter().map(|it| (&it.name, it.cell.unwrap())).collect();
    assert_eq!(BTreeSet::from_iter(cells.values()).len(), cells.len(), "{seed}");
    for door in &flow.doors {
        let ([x, y], [to_x, to_y]) = (cells[&door.from], cells[&door.to]);
        assert_eq!(x.abs_diff(to_x) + y.abs_diff(to_y), 1, "{seed}");
    }
    for (id, place) in (0..).map(VertexId).zip(&flow.places) {
        let is_empty =
            place.role == Role::Empty && place.tags.is_empty() && level.items_at(id).count() == 0;
        assert!(!is_empty || doors_of(&flow, place).len() > 1, "{seed}: {place:?}");
    }
    let bosses: Vec<_> = flow.places.iter().filter(|place| place.role == Role::Boss).collect();
    assert_eq!(bosses.len(), usize::from(mission.boss), "{seed}");
    for boss in bosses {
        let doors = doors_of(&flow, boss);
        assert!(doors.len() == 2 && cannot_be_skipped(&level, boss), "{seed}");
        assert!(flow.places.iter().any(|it| it.name == doors[0].from && it.role == Role::Rest));
    }
    assert!(flow.places.is_sorted_by_key(|place| place.difficulty), "{seed}");
    flow
}

fn sweep(seeds: u64, rooms: RangeInclusive<u32>) {
    for &preset in Preset::ALL {
        let mission = Mission::new(preset, rooms.clone());
        (0..seeds).for_each(|seed| drop(keeps_its_promises(&mission, seed)));
    }
}

#[test]
fn presets_keep_their_promises_at_every_size() {
    sweep(30, 8..=14);
    sweep(15, 25..=40);
    sweep(2, 80..=130);
    sweep(5, 6..=7);
}

#[test]
#[ignore = "90,000 missions"]
fn ten_thousand_seeds_of_each_preset_and_size_keep_their_promises() {
    [8..=14, 25..=40, 80..=130].into_iter().for_each(|rooms| sweep(10_000, rooms));
}

#[test]
fn each_pattern_works_alone_and_so_does_none() {
    for pattern in Pattern::ALL.iter().map(Some).chain([None]) {
        let mut mission = Mission::new(Preset::Quest, 20..=24);
        mission.kept_items = 0..=0;
        mission.patterns = pattern.into_iter().map(|&pattern| (pattern, 1)).collect();
        let mut named = BTreeSet::new();
        for seed in 0..4 {
            mission.boss = seed % 2 == 0;
            let doors = keeps_its_promises(&mission, seed).doors;
            named.extend(doors.into_iter().filter_map(|door| door.pattern));
        }
        assert_eq!(Vec::from_iter(named), Vec::from_iter(pattern.map(|it| it.name())));
    }
}

#[test]
fn a_zone_holds_just_the_kept_items_and_switches_that_the_solver_finds_needed() {
    for (&preset, seed) in Preset::ALL.iter().cycle().zip(0..12) {
        let flow = Mission::new(preset, 30..=50).blueprint(seed).unwrap();
        let level = flow.to_level().unwrap();
        for (id, item) in level.items().zip(&flow.items) {
            if matches!(item.kind, ItemKind::Key | ItemKind::Switch) {
                let reach = level.reach_without(&[id], &[]);
                for (place, entry) in (0..).map(VertexId).zip(&flow.places) {
                    assert_eq!(entry.zone.contains(&item.name), !reach.reaches(place), "{seed}");
                }
            }
        }
    }
}

#[test]
fn no_secret_is_needed_and_most_kept_items_lie_past_their_locks() {
    let (mut items, mut foreshadowed) = (0, 0);
    for seed in 0..40 {
        let flow = Mission::new(Preset::Quest, 25..=40).blueprint(seed).unwrap();
        let level = flow.to_level().unwrap();
        let doors = || (0..).map(EdgeId).zip(&flow.doors);
        let secrets: Vec<_> = doors().filter(|(_, it)| it.gate.secret).map(|(id, _)| id).collect();
        assert!(level.reach_without(&[], &secrets).reaches(level.goal()), "{seed}");

        // Places are listed in the order of play.
        let rank = |name: &str| level.place_named(name).unwrap();
        for item in flow.items.iter().filter(|item| item.kind == ItemKind::Key) {
            let mut locks =
                flow.doors.iter().filter(|door| door.gate.items().any(|it| it == item.name));
            items += 1;
            foreshadowed += u32::from(locks.any(|door| rank(&door.from) < rank(&item.at[0].place)));
        }
    }
    assert!(foreshadowed * 5 >= items * 4, "{foreshadowed} of {items}");
}

#[test]
fn seeds_give_different_graphs() {
    for &preset in Preset::ALL {
        // Graphs that differ in how many rooms lie how many hops from the start are not the same.
        let outline = |seed| {
            let flow = Mission::new(preset, 25..=40).blueprint(seed).unwrap();
            let mut hops = BTreeMap::from([(&flow.start, 0)]);
            for _ in &flow.places {
                for (from, to) in
                    flow.doors.iter().flat_map(|it| [(&it.from, &it.to), (&it.to, &it.from)])
                {
                    if let Some(next) = hops.get(from).map(|hops| hops + 1) {
                        hops.entry(to).and_modify(|hops| *hops = next.min(*hops)).or_insert(next);
                    }
                }
            }
            let mut hops: Vec<u32> = hops.into_values().collect();
            hops.sort();
            hops
        };
        assert_eq!(BTreeSet::from_iter((0..20).map(outline)).len(), 20);
    }
}

#[test]
fn a_games_names_stay_apart_from_the_missions_own() {
    let mut mission = Mission::new(Preset::Quest, 60..=60);
    mission.kept_items = 4..=4;
    mission.item_names = ["key", "boss key", "boss key 1"].map(String::from).into();
    let flow = keeps_its_promises(&mission, 1);
    assert_eq!(flow.items.iter().filter(|item| item.kind == ItemKind::Key).count(), 5);
}

/// FNV-1a over all that a blueprint tells a game.
fn digest(flows: impl Iterator<Item = Blueprint>) -> u64 {
    let mut text = String::new();
    for flow in flows {
        for Place { name, role, tags, difficulty, zone, pattern, cell, .. } in &flow.places {
            text +=
                &format!("{name} {role:?} {tags:?} {difficulty:?} {zone:?} {pattern:?} {cell:?}");
        }
        for Door { from, to, gate, pattern, .. } in &flow.doors {
            let flags = [gate.one_way, gate.shortcut, gate.secret];
            let need = gate.requires.fingerprint();
            text += &format!("{from} {to} {flags:?} {need} {:?} {pattern:?}", gate.spends);
        }
        for item in &flow.items {
            item.at.iter().for_each(|copy| text += &format!("{} {}", item.name, copy.place));
        }
    }
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, step)
}

#[test]
fn what_a_seed_gives_never_changes() {
    let digests = [Preset::Quest, Preset::Cycles, Preset::Raid].map(|preset| {
        let sizes = [8..=14, 25..=40, 25..=40, 80..=130].into_iter().cycle().zip(0..12);
        digest(sizes.map(|(rooms, seed)| Mission::new(preset, rooms).blueprint(seed).unwrap()))
    });
    assert_eq!(digests, [6746750652862586238, 3146384500840135641, 3019371507828197392]);
}

#[test]
fn plain_rooms_make_up_for_too_few_patterns() {
    for (rooms, patterns) in [(44, vec![]), (64, vec![(Pattern::Toggle, 2)]), (150, vec![])] {
        let mut mission = Mission::new(Preset::Quest, rooms..=rooms);
        mission.patterns = patterns.into_iter().collect();
        for seed in 0..3 {
            assert_eq!(mission.blueprint(seed).unwrap().places.len(), rooms as usize);
        }
    }
}
