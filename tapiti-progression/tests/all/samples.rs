//! Levels to test on.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tapiti_progression::{Condition, Graph, ItemKind, Level, Move, State};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The state after these moves, which must all be allowed.
pub(crate) fn replay(level: &Level, moves: &[Move]) -> State {
    let mut state = State::new(level);
    for &action in moves {
        let is_over = state.has_finished(level) && !matches!(action, Move::Leave { .. });
        assert!(!is_over, "play goes on after the finish");
        state.play(level, action).unwrap();
    }
    state.validate(level).unwrap();
    state
}

/// Every feature in eight places. The pit is a trap, and the attic is cut off.
pub(crate) fn temple() -> Level {
    let edges = [(0, 1), (0, 2), (0, 7), (7, 3), (7, 4), (3, 5), (2, 4), (1, 2)];
    let mut level = Level::builder(Graph::new(7, 1, edges).unwrap(), 0, 0);
    for (place, name) in
        (0..).zip(["porch", "store", "pump room", "shrine", "gallery", "pit", "attic"])
    {
        level.name_place(place, name);
    }
    let key = level.add_item(ItemKind::SmallKey, "small key");
    let water = level.add_item(ItemKind::Toggle, "water");
    let gem = level.add_item(ItemKind::Key, "gem");
    let idol = level.add_item(ItemKind::Objective, "idol");
    let bell = level.add_item(ItemKind::Switch, "");
    level.put(key, 1).put(water, 2).put(gem, 1).put(gem, 4).put(idol, 3).put(bell, 6);
    level
        .spend(2, key)
        .require(3, Condition::all([Condition::count(gem, 2), Condition::off(water)]));
    level.one_way(5).require(6, water).require(4, water).require(7, Condition::any([gem, bell]));
    level.require_at_goal(idol);
    level.build().unwrap()
}
