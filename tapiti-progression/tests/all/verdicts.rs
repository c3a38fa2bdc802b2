//! Every answer against the naive search, on random levels.

use tapiti_progression::ItemKind::{Key, Objective, SmallKey, Toggle};
use tapiti_progression::{Budget, EdgeId, Graph, ItemId, Level, Move, Report, Verdict, VertexId};

use crate::naive::{Passage, Rule, Sketch};
use crate::random::{EVERYTHING, Features, KEPT};
use crate::samples::replay;

fn assert_is_stuck_by_leaving(level: &Level, report: &Report) {
    let moves = report.soft_lock().expect("a careless player gets stuck");
    assert!(moves.iter().any(|action| matches!(action, Move::Leave { .. })));
    assert!(!report.soft_lock_is_shortest());
    assert_eq!(level.can_finish_from(&replay(level, moves), Budget::default()), Ok(false));
}

fn compare_verdict(sketch: &Sketch, level: &Level) -> Report {
    let (space, report) = (sketch.explore(true), level.check(Budget::default()));
    let first_stuck = space.can_finish.iter().position(|can| !can);
    let (verdict, trace) = match first_stuck {
        None if sketch.traps_the_careless() => {
            assert_is_stuck_by_leaving(level, &report);
            (Verdict::SoftLock, report.soft_lock())
        }
        None => (Verdict::Safe, None),
        Some(0) => (Verdict::Unfinishable, None),
        Some(stuck) => (Verdict::SoftLock, Some(&space.players[stuck].1[..])),
    };
    assert_eq!((report.verdict(), report.soft_lock()), (verdict, trace));
    assert_eq!(report.finishable(), Some(space.can_finish[0]));

    let walkthrough = level.walkthrough(Budget::default()).unwrap();
    assert_eq!(walkthrough.is_some(), space.can_finish[0]);
    assert!(walkthrough.is_none_or(|moves| replay(level, &moves).has_finished(level)));
    let shortest = space.first_finish.map(|at| space.players[at].1.clone());
    assert_eq!(level.shortest_walkthrough(Budget::default()), Ok(shortest));
    let samples = (0..space.players.len()).step_by(space.players.len() / 4 + 1);
    for at in samples.chain(first_stuck) {
        let state = replay(level, &space.players[at].1);
        assert_eq!(level.can_finish_from(&state, Budget::default()), Ok(space.can_finish[at]));
        let rest = level.walkthrough_from(&state, Budget::default()).unwrap();
        assert_eq!(rest.is_some(), space.can_finish[at]);
        let whole = rest.map(|rest| [&space.players[at].1[..], &rest].concat());
        assert!(whole.is_none_or(|moves| replay(level, &moves).has_finished(level)));
    }

    // A small budget may lose the answer, but never change it.
    for states in [0, 3, 10, 30, 100] {
        let rushed = level.check(Budget::new(states));
        assert!([verdict, Verdict::Unknown].contains(&rushed.verdict()));
        if let Some(moves) = rushed.soft_lock() {
            assert!(!rushed.soft_lock_is_shortest() || Some(moves) == trace);
            assert_eq!(level.can_finish_from(&replay(level, moves), Budget::default()), Ok(false));
        }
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
    report
}

fn compare_reach(sketch: &Sketch, level: &Level) {
    let (space, report) = (sketch.explore(false), level.check(Budget::default()));
    let reached = space.places();
    let unreached = (0..sketch.places).filter(|place| !reached.contains(place));
    assert_eq!(report.unreached_places(), unreached.map(VertexId).collect::<Vec<_>>());
    let is_found = |item: &ItemId| space.has_found(sketch, item.index());
    let (found, lost): (Vec<_>, Vec<_>) = level.items().partition(is_found);
    assert_eq!(report.unreached_items(), lost);
    let mut ordered: Vec<_> = report.item_order().iter().map(|entry| entry.item).collect();
    ordered.sort();
    assert_eq!(ordered, found);

    let optional = level.items().filter(|item| {
        let mut without = sketch.clone();
        without.spots.retain(|spot| spot.item != item.index());
        without.explore(true).can_finish[0]
    });
    assert_eq!(level.optional_items(Budget::default()).unwrap(), optional.collect::<Vec<_>>());

    let lock = |edge: usize| {
        let Passage { rule, back_rule, spends, .. } = &sketch.passages[edge];
        let rule = rule.as_ref().map(Rule::condition).unwrap_or_default();
        let mut spends = spends.clone();
        spends.sort();
        (back_rule.as_ref().map(Rule::condition).filter(|back| *back != rule), rule, spends)
    };
    let edges = 0..sketch.passages.len();
    let walled_up = |edges: &[usize]| {
        let mut sealed = sketch.clone();
        edges.iter().for_each(|&edge| sealed.passages[edge] = Passage::default());
        let space = sealed.explore(false);
        (space.places(), space.can_finish[0])
    };
    let as_it_is = walled_up(&[]);
    let secrets: Vec<_> = edges.clone().filter(|&edge| sketch.passages[edge].secret).collect();
    assert_eq!(level.needs_secret(Budget::default()), Ok(as_it_is.1 && !walled_up(&secrets).1));
    let bypassed = edges.clone().filter(|&edge| lock(edge) != Default::default()).filter(|&edge| {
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

/// Compares many levels. Returns the percentages that are safe, that trap the player, that cannot
/// be finished, and that are safe though the states of play had to be listed to show it.
fn sweep(cases: u64, features: &Features) -> [u64; 4] {
    let mut tally = [0; 4];
    for seed in 0..cases {
        let sketch = features.sketch(seed);
        let outcome = std::panic::catch_unwind(|| {
            let level = sketch.level();
            compare_reach(&sketch, &level);
            compare_verdict(&sketch, &level)
        });
        let report = outcome.unwrap_or_else(|_| panic!("seed {seed}: {sketch:?}"));
        let verdicts = [Verdict::Safe, Verdict::SoftLock, Verdict::Unfinishable];
        tally[verdicts.iter().position(|&verdict| verdict == report.verdict()).unwrap()] += 1;
        tally[3] += u64::from(report.is_safe() && report.state_counts().trap > 0);
    }
    println!("{tally:?}");
    tally.map(|count| 100 * count / cases)
}

/// Each verdict must be common, and the proof must settle three safe levels in four.
#[track_caller]
fn assert_agrees(cases: u64, features: &Features) {
    let [safe, traps, unfinishable, listed] = sweep(cases, features);
    assert!(safe >= 5 && traps >= 3 && unfinishable >= 3 && listed <= safe / 4);
}

const PLAIN: Features = Features { rare: 0, counts_keys: 0, ..EVERYTHING };
/// For the items, unlocked doors and conditions that nobody can have come to a drop without.
const DROPS: Features =
    Features { kinds: KEPT, places: 5..13, copies: 1..3, one_way: 30, rare: 8, ..PLAIN };
/// For traps that are all pits, where only what leads to them is tried.
const PITS: Features = Features { loops: 0..1, rare: 0, one_way: 40, ..DROPS };
/// For the worst case of keys, and for doors that give their key back.
const KEYS: Features = Features {
    kinds: [SmallKey, Key, Key, Objective, Key],
    places: 6..13,
    loops: 0..3,
    copies: 1..3,
    one_way: 0,
    rule: 10,
    spends: 50,
    refund: 50,
    ..PLAIN
};
/// For keys that are counted from a drop on.
const KEYS_AND_DROPS: Features = Features { one_way: 20, loops: 1..5, refund: 70, rare: 5, ..KEYS };
/// For kinds of key that are taken one at a time.
const DUNGEONS: Features = Features {
    kinds: [SmallKey, SmallKey, SmallKey, Objective, Key],
    places: 6..12,
    rare: 4,
    ..KEYS
};
/// For dead ends that are alike.
const TWINS: Features =
    Features { places: 5..10, loops: 0..2, hub: 85, one_way: 5, refund: 15, spends: 65, ..KEYS };
/// For toggles that are unfolded, and those that count as keys.
const TOGGLES: Features = Features {
    kinds: [Toggle, Toggle, Toggle, Key, SmallKey],
    copies: 1..3,
    rule: 50,
    off: 30,
    refund: 40,
    rare: 5,
    ..PLAIN
};
const SWITCHES: Features = Features { off: 0, one_way: 25, rare: 0, ..TOGGLES };

#[test]
fn permanent_items_and_two_way_edges() {
    let [safe, traps, unfinishable, _] = sweep(500, &Features { kinds: KEPT, one_way: 0, ..PLAIN });
    assert!(safe >= 5 && traps == 0 && unfinishable >= 5);
}

#[test]
fn drops() {
    assert_agrees(400, &DROPS);
    assert_agrees(300, &PITS);
}

#[test]
fn small_keys() {
    assert_agrees(400, &KEYS);
    assert_agrees(400, &KEYS_AND_DROPS);
}

#[test]
fn several_kinds_of_key() {
    assert_agrees(400, &DUNGEONS);
}

#[test]
fn doors_that_are_alike() {
    assert_agrees(300, &TWINS);
}

#[test]
fn toggles() {
    assert_agrees(400, &TOGGLES);
    assert_agrees(300, &SWITCHES);
}

#[test]
fn a_hint_finishes_though_a_needless_toggle_is_on() {
    let sketch = TOGGLES.sketch(8681);
    assert_eq!(compare_verdict(&sketch, &sketch.level()).finishable(), Some(true));
}

#[test]
fn everything_together() {
    assert_agrees(1000, &EVERYTHING);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more() {
    let all = [EVERYTHING, DROPS, PITS, KEYS, KEYS_AND_DROPS, DUNGEONS, TWINS, TOGGLES, SWITCHES];
    std::thread::scope(|scope| {
        for features in &all {
            scope.spawn(|| assert_agrees(10_000, features));
        }
    });
}
