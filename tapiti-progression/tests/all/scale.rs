//! Levels with far too many states to list.

use tapiti_progression::{Budget, Condition, Graph, ItemKind, Level, LevelBuilder, Verdict};

use crate::samples::replay;

/// Five hubs in a row, joined one way. Each has 16 keys in side rooms, and its exit asks for the
/// first `asked` of them. The last exit also asks for the first hub's last key.
fn floors(asked: usize) -> LevelBuilder {
    let spokes = (0..5).flat_map(|hub| (0..16).map(move |room| (hub, 6 + 16 * hub + room)));
    let graph = Graph::from_edges((0..5).map(|hub| (hub, hub + 1)).chain(spokes)).unwrap();
    let mut level = Level::builder(graph, 0, 5);
    for hub in 0..5 {
        let keys: Vec<_> = (0..16).map(|_| level.add_item(ItemKind::Key, "")).collect();
        (0..).zip(&keys).for_each(|(room, &key)| _ = level.put(key, 6 + 16 * hub + room));
        level.one_way(hub).require(hub, Condition::all(keys.iter().copied().take(asked)));
        if hub == 0 {
            level.require(4, keys[15]);
        }
    }
    level
}

#[test]
fn subsets_of_permanent_items_are_not_listed() {
    let report = floors(16).build().unwrap().check(Budget::new(1000));
    assert!(report.is_safe() && report.unreached_places().is_empty());
}

#[test]
fn a_key_that_can_be_left_behind_is_caught() {
    let level = floors(2).build().unwrap();
    assert_eq!(level.check(Budget::default()).soft_lock().map(<[_]>::len), Some(5));
}

#[test]
fn a_trap_is_given_where_the_shortest_is_out_of_reach() {
    let level = floors(15).build().unwrap();
    let report = level.check(Budget::new(2000));
    assert_eq!((report.verdict(), report.soft_lock_is_shortest()), (Verdict::SoftLock, false));
    assert_eq!(report.states_searched(), 2000);
}

#[test]
fn closure_needs_no_budget() {
    // Each key opens the next door of a hub, which is the worst case for repeated floods.
    let count = 60_000;
    let mut level =
        Level::builder(Graph::from_edges((1..=count).map(|room| (0, room))).unwrap(), 0, count);
    for room in 1..count {
        let key = level.add_item(ItemKind::Key, "");
        level.put(key, room).require(room, key);
    }
    let report = level.build().unwrap().check(Budget::new(0));
    assert!(report.is_safe() && report.states_searched() == 0);
    assert_eq!(report.item_order().last().map(|entry| entry.round), Some(count - 2));
}

#[test]
fn conditions_nest_without_limit() {
    let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)]).unwrap(), 0, 2);
    let key = level.add_item(ItemKind::Key, "");
    let deep =
        (0..200_000).fold(Condition::has(key), |inner, _| Condition::all([inner, key.into()]));
    level.put(key, 1).require(1, deep);
    let level = level.build().unwrap();
    let moves = level.walkthrough(Budget::default()).unwrap().unwrap();
    assert!(replay(&level, &moves).has_finished(&level));
}
