//! Arbitrary values at every entry point.

use proptest::prelude::*;
use tapiti_progression::ItemKind::{Key, SmallKey, Toggle};
use tapiti_progression::{
    Budget, Condition, EdgeId, Graph, ItemId, Level, Move, State, nested_cuts, nested_cuts_at,
};

use crate::samples::{replay, seeded, temple};

fn id(count: u32) -> impl Strategy<Value = u32> {
    prop_oneof![40 => 0..count, 1 => Just(count), 1 => Just(u32::MAX)]
}

/// Asks every question, with a state and a report that belong to another level too.
pub(crate) fn interrogate(level: &Level, state: &State, budget: Budget) {
    let report = level.check(budget);
    assert!(level.explain(&report).starts_with("Verdict"));
    assert!(temple().explain(&report).starts_with("Verdict"));
    if let Ok(Some(moves)) = level.walkthrough(budget) {
        assert!(replay(level, &moves).has_finished(level));
    }
    assert!(state.validate(level).is_ok() || level.can_finish_from(state, budget).is_err());
    for edge in 0..10 {
        assert_eq!(state.can_cross(level, edge), state.clone().cross(level, edge).is_ok());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn building_and_playing(
        edges in prop::collection::vec((0..6u32, 0..6u32), 8),
        (start, goal) in (id(6), id(6)),
        orders in prop::collection::vec((0..8, id(6), id(3), id(3)), 0..10),
        moves in prop::collection::vec((0..4, id(8)), 0..20),
        states in prop_oneof![0..50u32, Just(u32::MAX)],
    ) {
        let graph = Graph::new(5, 1, edges).unwrap();
        let radii: Vec<_> = orders.iter().take(2).map(|order| order.2).collect();
        for cuts in [nested_cuts(&graph, start, goal, states as usize % 3), nested_cuts_at(&graph, start, goal, &radii)] {
            assert!(cuts.iter().flatten().all(|cut| !cut.sites().is_empty() && !cut.crossings().is_empty()));
        }
        let mut builder = Level::builder(graph, start, goal);
        let [_, small_key, toggle] = [Key, SmallKey, Toggle].map(|kind| builder.add_item(kind, ""));
        for (order, at, item, count) in orders {
            let item = ItemId(item);
            match order {
                0 | 1 => builder.put(item, at),
                2 => builder.require(at, Condition::count(item, count)),
                3 => builder.require(at, Condition::at_least(count, [Condition::off(toggle), item.into()])),
                4 => builder.spend(at, if count == 0 { item } else { small_key }),
                5 => builder.one_way(at),
                6 => builder.require_at_goal(item),
                _ => builder.name_place(at, "\0\n"),
            };
        }
        let Ok(level) = builder.build() else { return Ok(()) };
        let temple = temple();
        let mut state = State::new(&temple);
        for (order, at) in moves {
            let before = state.clone();
            let outcome = match order {
                0 => state.enter(&temple, at),
                1 => state.play(&temple, Move::Flip(ItemId(at))),
                _ => state.play(&temple, Move::Cross(EdgeId(at))),
            };
            assert!(outcome.is_ok() || state == before);
            state.validate(&temple).unwrap();
        }
        interrogate(&level, &state, Budget::new(states));
    }
}

#[test]
fn errors_name_their_cause() {
    let graph = Graph::new(3, 1, [(0, 1), (1, 2), (2, 3)]).unwrap();
    let built = |order: &dyn Fn(&mut tapiti_progression::LevelBuilder, ItemId)| {
        let mut level = Level::builder(graph.clone(), 0, 2);
        let key = level.add_item(Key, "red key");
        order(&mut level, key);
        level.build().unwrap_err()
    };
    let temple = temple();
    let mut in_pit = State::new(&temple);
    in_pit.enter(&temple, 5).unwrap();
    let errors = [
        built(&|level, key| _ = level.put(key, 9)),
        built(&|level, _| _ = level.one_way(3)),
        built(&|level, key| _ = level.spend(0, key)),
        built(&|level, key| _ = level.require(0, Condition::off(key))),
        built(&|level, key| (0..70_000).for_each(|_| _ = level.put(key, 0))),
        nested_cuts(&graph, 0, 2, 3).unwrap_err(),
        nested_cuts(&graph, 3, 0, 1).unwrap_err(),
        nested_cuts_at(&graph, 0, 2, &[1, 1]).unwrap_err(),
        temple.walkthrough(Budget::new(1)).unwrap_err(),
        State::new(&temple).cross(&temple, 2).unwrap_err(),
        in_pit.cross(&temple, 5).unwrap_err(),
        in_pit.cross(&temple, 0).unwrap_err(),
        in_pit.flip(&temple, ItemId(1)).unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

#[test]
fn a_save_from_before_an_item_was_put_in_its_room_is_refused() {
    let mut level = Level::builder(Graph::from_edges([(0, 1)]).unwrap(), 0, 1);
    let mut state = State::new(&level.build().unwrap());
    let key = level.add_item(Key, "new key");
    let patched = level.put(key, 0).require(0, key).build().unwrap();

    let error = patched.can_finish_from(&state, Budget::default()).unwrap_err();
    assert!(error.to_string().contains("new key"), "{error}");
    state.enter(&patched, state.place()).unwrap();
    assert_eq!(patched.can_finish_from(&state, Budget::default()), Ok(true));
    assert!(state.can_cross(&patched, 0));
}
