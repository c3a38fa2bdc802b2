//! A level check in a unit test. Copy it, and fill `castle` from your own map.
//!
//! `cargo test -p examples --example level_check` runs the tests, and
//! `cargo run -p examples --example level_check` prints the report.

use tapiti_progression::{Budget, Error, Graph, ItemKind, Level};

const ROOMS: [&str; 7] = ["gate", "yard", "stable", "hall", "tower", "cell", "throne"];

fn castle() -> Result<Level, Error> {
    let [gate, yard, stable, hall, tower, cell, throne] = [0, 1, 2, 3, 4, 5, 6];
    // An edge's id is its position in this list.
    let [hall_door, cell_door, balcony, throne_door] = [0, 1, 2, 3];
    let map = Graph::from_edges([
        (yard, hall),
        (yard, cell),
        (tower, yard),
        (hall, throne),
        (gate, yard),
        (yard, stable),
        (hall, tower),
    ])?;

    let mut level = Level::builder(map, gate, throne);
    for (room, name) in (0..).zip(ROOMS) {
        level.name_place(room, name);
    }
    let small_key = level.add_item(ItemKind::SmallKey, "small key");
    let seal = level.add_item(ItemKind::Key, "royal seal");
    // Take the key out of the cell, and the first test shows how the player gets stuck.
    level.put(small_key, stable).put(small_key, cell).put(seal, tower);
    level.spend(hall_door, small_key).spend(cell_door, small_key);
    level.one_way(balcony).require(throne_door, seal);
    level.build()
}

fn main() -> Result<(), Error> {
    let level = castle()?;
    print!("{}", level.explain(&level.check(Budget::default())));
    Ok(())
}

#[test]
fn the_castle_can_be_finished_and_never_traps_the_player() -> Result<(), Error> {
    let level = castle()?;
    let report = level.check(Budget::default());
    assert!(report.is_safe(), "{}", level.explain(&report));
    assert_eq!(report.unreached_places(), []);
    Ok(())
}

#[test]
fn no_lock_is_for_show() -> Result<(), Error> {
    let level = castle()?;
    assert_eq!(level.bypassed_locks(Budget::default())?, []);
    assert_eq!(level.optional_items(Budget::default())?, []);
    Ok(())
}

#[test]
fn the_castle_has_a_long_enough_way_and_side_rooms() -> Result<(), Error> {
    let level = castle()?;
    let mut intent = tapiti_progression::graph::Profile::default();
    intent.min_hops = 3;
    intent.min_branches = 2;
    assert_eq!(intent.check(level.graph(), level.start(), level.goal())?, []);
    Ok(())
}
