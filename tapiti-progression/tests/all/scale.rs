//! Levels with far too many states to list.

use tapiti_progression::{Budget, Condition, Graph, ItemKind, Level, LevelBuilder, Verdict};

use crate::families::{chain, families};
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
fn every_family_is_decided_whatever_the_order_of_its_lists() {
    for (name, mut file, verdict) in families() {
        for stride in [1, 7, 31] {
            reorder(&mut file.places, stride);
            reorder(&mut file.items, stride);
            reorder(&mut file.doors, stride);
            let level = file.to_level().unwrap();
            let report = level.check(Budget::default());
            assert_eq!((report.verdict(), report.reach_is_proved()), (verdict, true), "{name}");
            if let Some(moves) = report.soft_lock() {
                let stuck = replay(&level, moves);
                assert_eq!(level.can_finish_from(&stuck, Budget::default()), Ok(false), "{name}");
            } else {
                assert_eq!(report.state_counts().trap, 0, "{name}");
            }
            let moves = level.walkthrough(Budget::new(20_000)).unwrap();
            let finishes = moves.is_some_and(|moves| replay(&level, &moves).has_finished(&level));
            assert_eq!(finishes, verdict != Verdict::Unfinishable, "{name}");
        }
    }
}

/// Deals a list into so many piles, and stacks them.
fn reorder<T>(list: &mut Vec<T>, piles: usize) {
    let mut numbered: Vec<_> = list.drain(..).enumerate().collect();
    numbered.sort_by_key(|&(nth, _)| std::cmp::Reverse(nth % piles));
    list.extend(numbered.into_iter().map(|(_, entry)| entry));
}

#[test]
fn a_chain_needs_a_budget_that_grows_only_with_its_length() {
    for kind in [ItemKind::Key, ItemKind::SmallKey] {
        let (level, budget) = (chain(10_000, kind), Budget::new(4000));
        assert!(level.check(budget).is_safe());
        assert_eq!(level.optional_items(budget), Ok(vec![]));
        assert_eq!(level.bypassed_locks(budget), Ok(vec![]));
        assert_eq!(level.walkthrough(budget).unwrap().map(|moves| moves.len()), Some(15_001));
    }
}

#[test]
fn wasting_every_key_is_a_trap_at_any_budget_that_finds_the_finish() {
    let (_, file, _) = families().swap_remove(1);
    let level = file.to_level().unwrap();
    let (full, rushed) = (level.check(Budget::default()), level.check(Budget::new(3000)));
    assert_eq!((full.soft_lock().map(<[_]>::len), full.soft_lock_is_shortest()), (Some(199), true));
    assert_eq!((rushed.verdict(), rushed.soft_lock_is_shortest()), (Verdict::SoftLock, false));
    assert!(level.explain(&rushed).contains("which may not be the shortest"));
}

/// A key is given on the way to a drop, and is spent after it: no proof counts that key.
fn carried_key(side_rooms: u32) -> Level {
    let edges = [(0, 1), (1, 2), (2, 3)].into_iter().chain((0..side_rooms).map(|it| (0, 4 + it)));
    let mut level = Level::builder(Graph::from_edges(edges).unwrap(), 0, 3);
    let key = level.add_item(ItemKind::SmallKey, "key");
    level.put(key, 1).give(key).one_way(1).spend(2, key);
    for room in 0..side_rooms {
        let gem = level.add_item(ItemKind::Key, "");
        level
            .put(gem, 4 + room)
            .require(3 + (room + 1) % side_rooms, Condition::any([gem.into(), Condition::ALWAYS]));
    }
    level.build().unwrap()
}

#[test]
fn a_spent_budget_is_no_pass_and_says_what_was_proved() {
    let level = carried_key(8);
    assert!(level.check(Budget::default()).is_safe());
    let report = level.check(Budget::new(100));
    assert_eq!((report.verdict(), report.finishable()), (Verdict::Unknown, Some(true)));
    let text = level.explain(&report);
    insta::assert_snapshot!(text.split("\n\n").take(2).collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn toggles_too_entangled_to_unfold_are_searched() {
    // Each lever is a room further on, and the last door wants every other one on.
    let count = 14;
    let mut level = Level::builder(
        Graph::from_edges((0..=count).map(|it| (it, it + 1))).unwrap(),
        0,
        count + 1,
    );
    let lamp = level.add_item(ItemKind::Key, "lamp");
    level.put(lamp, 0);
    for room in 0..count {
        let lever = level.add_item(ItemKind::Toggle, "");
        let wanted = if room % 2 == 0 { Condition::off(lever) } else { lever.into() };
        let either = Condition::any([Condition::off(lever), lever.into()]);
        level.put(lever, room).require(room, lamp).require(count, either).require_at_goal(wanted);
    }
    let level = level.build().unwrap();
    assert!(level.check(Budget::default()).is_safe());
    let moves = level.walkthrough(Budget::default()).unwrap().unwrap();
    assert!(replay(&level, &moves).has_finished(&level));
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
