//! Counts, and what must come before what.

use std::collections::BTreeSet;

use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, RoomDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Per, Rule, Stock};
use tapiti_gen::{Floor, Role};

use crate::{room, stocked_hall, warren};

/// The rooms that get supplies, where `gate` stands between the porch and the yard. The yard leads
/// to the boss, the boss to the exit, and a secret door from the yard to a cache.
fn supplied_rooms(gate: Gate) -> BTreeSet<String> {
    let mut floor = Floor::builder(Rules::tiles(41, 14));
    floor.item("key", ItemKind::SmallKey);
    let porch = floor.room(room(0, "porch").role(Role::Start).item("key"));
    let yard = floor.room(room(1, "yard"));
    let lair = floor.room(room(2, "lair").role(Role::Boss));
    let exit = floor.room(room(3, "exit").role(Role::Stairs));
    let cache = floor.room(RoomDraft::new(Area::rect([11, 9], [9, 4])).name("cache"));
    floor.link(LinkDraft::door(porch, yard, [10, 4]).gate(gate));
    floor.link(LinkDraft::door(yard, lair, [20, 4]));
    floor.link(LinkDraft::door(lair, exit, [30, 4]));
    floor.link(LinkDraft::door(yard, cache, [15, 8]).gate(Gate::OPEN.secret()));
    let rule = Rule::count("r", "potion", 10..=10).per(Per::Floor).before("boss");
    let stock = Stock::builder().thing("potion", Kind::new()).rule(rule).build().unwrap();
    let floor = floor.build().unwrap().stocked(&stock).unwrap();
    floor.things().iter().map(|thing| floor.place_name(thing.room)).collect()
}

#[test]
fn a_supply_lies_before_the_boss_behind_no_secret_and_above_no_drop() {
    let both = BTreeSet::from(["porch".to_string(), "yard".into()]);
    assert_eq!(supplied_rooms(Gate::OPEN), both);
    assert_eq!(supplied_rooms(Gate::OPEN.spends("key")), both);
    assert_eq!(supplied_rooms(Gate::OPEN.shortcut()), both);
    assert_eq!(supplied_rooms(Gate::OPEN.one_way()), ["yard".to_string()].into());
}

#[test]
fn a_count_takes_the_tiles_by_a_door_only_when_it_must() {
    let by_door = |count| {
        let stock = Stock::builder().thing("it", Kind::new());
        let floor = stocked_hall(room(1, "hall"), 0, stock, Rule::count("r", "it", count));
        floor.things().iter().filter(|it| it.tile.chebyshev_distance([10, 4].into()) == 1).count()
    };
    assert_eq!([by_door(59..=500), by_door(60..=60), by_door(62..=62)], [0, 1, 3]);
}

fn check_counts(seeds: std::ops::Range<u64>) {
    let stock = warren().rule(Rule::count("posts", "post", 2..=4).per(Per::Floor).at(["open"]));
    let stock = stock.build().unwrap();
    for seed in seeds {
        let preset = Preset::ALL[seed as usize % Preset::ALL.len()];
        let look = LookKind::ALL[seed as usize / Preset::ALL.len() % LookKind::ALL.len()];
        let floor = Design::new(Mission::new(preset, 12..=20)).look(look).generate(seed).unwrap();
        let floor = floor.stocked(&stock).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let draws = |rule| {
            let things = floor.things().iter().filter(|it| it.rule == rule);
            BTreeSet::from_iter(things.map(|it| it.group)).len()
        };
        let bosses = floor.rooms_with(Role::Boss).count();
        assert_eq!([draws("queen"), draws("food")], [bosses, 2 * bosses], "seed {seed}");
        assert!((2..=4).contains(&draws("posts")), "seed {seed}");
        assert_eq!(floor.validate(), [], "seed {seed}");
    }
}

#[test]
fn counts_are_kept_in_each_mission_and_look() {
    check_counts(0..24);
}

#[test]
#[ignore = "a sweep"]
fn counts_are_kept_on_ten_thousand_seeds() {
    check_counts(0..10_000);
}
