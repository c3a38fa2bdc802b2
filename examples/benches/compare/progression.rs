//! `tapiti-progression` on large levels, and the memory of a full search.

#[path = "../../../tapiti-progression/tests/all/families.rs"]
mod families;

use tapiti_progression::{Budget, Graph, ItemKind, Level, LevelBuilder, nested_cuts};

use crate::graph::map;
use crate::report::{Bench, duration, peak_heap};

/// A map with a key behind each of its nested locks.
fn locked(graph: &Graph, keys: usize) -> LevelBuilder {
    let goal = graph.vertex_count() as u32 - 1;
    let mut level = Level::builder(graph.clone(), 0, goal);
    for cut in nested_cuts(graph, 0, goal, keys).unwrap() {
        let key = level.add_item(ItemKind::Key, "");
        level.put(key, cut.deepest_site());
        for crossing in cut.crossings() {
            level.require(crossing.edge, key);
        }
    }
    level
}

/// The same, with a one-way shortcut back to the start from each tenth of the map.
fn with_drops(graph: &Graph, keys: usize) -> Level {
    let (plain, count) = (locked(graph, keys).build().unwrap(), graph.vertex_count() as u32);
    let drops = (1..10).map(|tenth| (count * tenth / 10, 0).into());
    let joint = Graph::from_edges(graph.edges().iter().copied().chain(drops)).unwrap();
    let drops = graph.edges().len() as u32..joint.edges().len() as u32;
    let mut level = Level::builder(joint, 0, plain.goal());
    for item in plain.items() {
        level.add_item(ItemKind::Key, "");
        plain.places_of(item).for_each(|place| _ = level.put(item, place));
    }
    plain.doors().iter().for_each(|door| _ = level.require(door.edge, door.requires.clone()));
    drops.for_each(|edge| _ = level.one_way(edge));
    level.build().unwrap()
}

/// A hub with an item in each of 40 side rooms and a drop that wants them all: 2⁴⁰ inventories.
/// The door beyond it wants an item that may have been left behind.
/// Loose keys at the start widen each to 256 bits with small keys, and 176 with toggles.
fn endless(kind: ItemKind) -> Level {
    let edges = (1..=42).map(|room| (0, room)).chain([(41, 43)]);
    let mut level = Level::builder(Graph::from_edges(edges).unwrap(), 0, 43);
    let rope = level.add_item(ItemKind::Key, "");
    level.put(rope, 42).require(42, rope);
    for room in 1..=40 {
        let item = level.add_item(kind, "");
        level.put(item, room).require(40, item);
        if kind == ItemKind::SmallKey {
            level.put(item, 0).spend(room - 1, item);
        }
    }
    for _ in 0..135 {
        let key = level.add_item(ItemKind::Key, "");
        level.put(key, 0);
    }
    level.one_way(40);
    level.build().unwrap()
}

pub(crate) fn measure(bench: &mut Bench) {
    let budget = Budget::default();
    let (floor_map, large_map) = (map(13, 10, 155), map(100, 100, 12_000));
    let (floor, large) =
        (locked(&floor_map, 16).build().unwrap(), locked(&large_map, 200).build().unwrap());
    let (campaign, large_one_way) =
        (with_drops(&map(10, 65, 780), 80), with_drops(&large_map, 200));
    let decide = |level: &Level| assert!(level.check(budget).is_safe());
    for (work, time) in [
        (
            "Plan and build 16 locks in 130 rooms",
            bench.time("progression/plan", || locked(&floor_map, 16).build()),
        ),
        ("Decide 130 rooms, 16 keys", bench.time("progression/floor", || decide(&floor))),
        (
            "Optional items of 130 rooms, 16 keys",
            bench.time("progression/optional", || floor.optional_items(budget)),
        ),
        (
            "Decide 650 rooms, 80 keys, 9 one-way edges",
            bench.time("progression/campaign", || decide(&campaign)),
        ),
        ("Decide 10,000 rooms, 200 keys", bench.time("progression/large", || decide(&large))),
        (
            "The same with 9 one-way edges",
            bench.time("progression/one-way", || decide(&large_one_way)),
        ),
        (
            "Walkthrough of 10,000 rooms, 200 keys",
            bench.time("progression/walkthrough", || large.walkthrough(budget)),
        ),
    ] {
        time.inspect(|&time| bench.figure(work, &duration(time), ""));
    }

    for (nth, (work, file, verdict)) in families::families().into_iter().enumerate() {
        let level = file.to_level().unwrap();
        let decide = || assert_eq!(level.check(budget).verdict(), verdict);
        let time = bench.time(&format!("progression/family/{nth}"), decide);
        time.inspect(|&time| bench.figure(&format!("Decide {work}"), &duration(time), "100 ms"));
    }

    for kind in [ItemKind::Key, ItemKind::SmallKey] {
        let [long, short] = [30_000, 3000].map(|rooms| {
            let level = families::chain(rooms, kind);
            let report = || level.explain(&level.check(budget));
            bench.time(&format!("progression/chain/{kind}/{rooms}"), report)
        });
        let work = format!("Explain a chain of 30,000 rooms with {kind}s, against 3,000");
        bench.ratio(&work, long, short, 15.0);
    }

    for kind in [ItemKind::SmallKey, ItemKind::Toggle] {
        let level = endless(kind);
        let name = format!("progression/states/{kind}");
        if bench.time(&name, || level.check(Budget::new(10_000))).is_some() {
            let mut states = 0;
            let bytes = peak_heap(|| {
                states = level.check(budget).states_searched();
            });
            let work = format!("Peak heap for {states} searched states, {kind}s");
            bench.figure(&work, &format!("{:.0} MB", bytes as f64 / 1e6), "100 MB");
        }
    }
}
