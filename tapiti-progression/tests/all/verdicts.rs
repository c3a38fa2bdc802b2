//! Every answer against the naive search, on random levels.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::test_runner::TestRunner;
use tapiti_progression::ItemKind::{Key, Objective, SmallKey, Switch, Toggle};
use tapiti_progression::{Budget, Condition, EdgeId, Graph, ItemId, Level, Verdict, VertexId};

use crate::naive::{Features, Rule, Sketch, sketch};
use crate::samples::{replay, seeded};

fn compare_verdict(sketch: &Sketch, level: &Level) -> Verdict {
    let (space, report) = (sketch.explore(true), level.check(Budget::default()));
    let first_stuck = space.can_finish.iter().position(|can| !can);
    let (verdict, trace) = match first_stuck {
        None => (Verdict::Safe, None),
        Some(0) => (Verdict::Unfinishable, None),
        Some(stuck) => (Verdict::SoftLock, Some(&space.players[stuck].1[..])),
    };
    assert_eq!((report.verdict(), report.soft_lock()), (verdict, trace));
    assert_eq!(report.finishable(), Some(space.can_finish[0]));

    let walkthrough = level.walkthrough(Budget::default()).unwrap();
    assert_eq!(walkthrough.is_some(), space.can_finish[0]);
    assert!(walkthrough.is_none_or(|moves| replay(level, &moves).has_finished(level)));
    let samples = (0..space.players.len()).step_by(space.players.len() / 4 + 1);
    for at in samples.chain(first_stuck) {
        let state = replay(level, &space.players[at].1);
        assert_eq!(level.can_finish_from(&state, Budget::default()), Ok(space.can_finish[at]));
    }

    // A small budget may lose the answer, but never change it.
    for states in [0, 3, 10, 30] {
        let rushed = level.check(Budget::new(states));
        assert!([verdict, Verdict::Unknown].contains(&rushed.verdict()));
        assert!(
            report.unreached_places().iter().all(|place| rushed.unreached_places().contains(place))
        );
        assert!(
            !rushed.reach_is_proved() || rushed.unreached_places() == report.unreached_places()
        );
        if let Ok(moves) = level.walkthrough(Budget::new(states)) {
            assert_eq!(
                moves.is_some_and(|moves| replay(level, &moves).has_finished(level)),
                space.can_finish[0]
            );
        }
    }
    verdict
}

fn compare_reach(sketch: &Sketch, level: &Level) {
    let (reached, report) = (sketch.explore(false).places(), level.check(Budget::default()));
    let unreached = (0..sketch.places).filter(|place| !reached.contains(place));
    assert_eq!(report.unreached_places(), unreached.map(VertexId).collect::<Vec<_>>());
    let is_found =
        |item: &ItemId| sketch.items[item.index()].1.iter().any(|place| reached.contains(place));
    let (found, lost): (Vec<_>, Vec<_>) = level.items().partition(is_found);
    assert_eq!(report.unreached_items(), lost);
    let mut ordered: Vec<_> = report.item_order().iter().map(|entry| entry.item).collect();
    ordered.sort();
    assert_eq!(ordered, found);

    let optional = level.items().filter(|item| {
        let mut without = sketch.clone();
        without.items[item.index()].1.clear();
        without.explore(true).can_finish[0]
    });
    assert_eq!(level.optional_items(Budget::default()).unwrap(), optional.collect::<Vec<_>>());

    let lock = |edge: usize| {
        let passage = &sketch.passages[edge];
        (passage.rule.as_ref().map(Rule::condition).unwrap_or_default(), passage.spends)
    };
    let edges = 0..sketch.passages.len();
    let walled_up = |edges: &[usize]| {
        let mut sealed = sketch.clone();
        edges.iter().for_each(|&edge| sealed.passages[edge].rule = Some(Rule::AtLeast(1, vec![])));
        let space = sealed.explore(false);
        (space.places(), space.can_finish[0])
    };
    let as_it_is = walled_up(&[]);
    let bypassed =
        edges.clone().filter(|&edge| lock(edge) != (Condition::ALWAYS, None)).filter(|&edge| {
            let mut alike: Vec<_> = edges.clone().filter(|&it| lock(it) == lock(edge)).collect();
            let (reached, _) = walled_up(&alike);
            alike.retain(|&it| {
                let (from, to) = sketch.passages[it].ends;
                reached.contains(&from) && reached.contains(&to)
            });
            alike.contains(&edge) && walled_up(&alike) == as_it_is
        });
    let bypassed: Vec<_> = bypassed.map(|edge| EdgeId(edge as u32)).collect();
    assert_eq!(level.bypassed_locks(Budget::default()).unwrap(), bypassed);
}

#[test]
fn the_only_way_back_from_a_drop_is_not_bypassed() {
    let bypassed = |goal, is_drop| {
        let graph = Graph::from_edges([(0, 1), (1, 2), (2, 0), (0, 3)]).unwrap();
        let mut level = Level::builder(graph, 0, goal);
        let [back, out] = ["back", "out"].map(|name| level.add_item(Key, name));
        level.put(back, 1).put(out, 2).require(2, back).require(3, out);
        if is_drop {
            level.one_way(0);
        }
        level.build().unwrap().bypassed_locks(Budget::default()).unwrap()
    };
    assert_eq!(bypassed(3, false), [EdgeId(2)]);
    assert_eq!(bypassed(3, true), []);
    // The finish does not need it here, but place 3 does.
    assert_eq!(bypassed(2, true), []);
}

/// Compares many levels, of which at least a twentieth must have each of the verdicts `expected`.
fn sweep(cases: u32, features: Features, expected: usize) {
    let tally = RefCell::new(BTreeMap::new());
    let outcome = TestRunner::new(seeded(cases)).run(&sketch(features), |sketch| {
        let level = sketch.level();
        compare_reach(&sketch, &level);
        let verdict = compare_verdict(&sketch, &level);
        *tally.borrow_mut().entry(format!("{verdict:?}")).or_insert(0) += 1;
        Ok(())
    });
    outcome.unwrap();
    let tally = tally.into_inner();
    println!("{tally:?}");
    assert_eq!(tally.values().filter(|&&count| count > cases / 20).count(), expected);
}

const EVERYTHING: Features =
    Features { one_way: 0.15, kinds: [Key, SmallKey, Toggle, Switch, SmallKey] };
const ONE_WAY: Features = Features { one_way: 0.35, kinds: [Key, Key, Switch, Objective, Key] };
const TOGGLES: Features = Features { one_way: 0.1, kinds: [Toggle, Toggle, Toggle, Key, SmallKey] };

#[test]
fn permanent_items_and_two_way_edges() {
    sweep(1500, Features { one_way: 0.0, ..ONE_WAY }, 2);
}

#[test]
fn one_way_edges() {
    sweep(2500, ONE_WAY, 3);
}

#[test]
fn toggles() {
    sweep(1500, TOGGLES, 3);
}

#[test]
fn everything_together() {
    sweep(3000, EVERYTHING, 3);
}

#[test]
#[ignore = "takes a minute or two"]
fn many_more() {
    for features in [EVERYTHING, ONE_WAY, TOGGLES] {
        sweep(100_000, features, 3);
    }
}
