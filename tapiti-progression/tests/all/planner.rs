//! Nested cuts keep their promise on any graph, whichever sites are chosen.

use proptest::prelude::*;
use proptest::sample::Index;
use tapiti_progression::{
    Budget, Error, Graph, ItemId, ItemKind, Level, nested_cuts, nested_cuts_at,
};

use crate::samples::seeded;

/// A long, thin, connected multigraph whose junctions are scattered through it.
fn winding() -> impl Strategy<Value = Graph> {
    let steps = prop::collection::vec((1..4usize, 0..12usize, prop::bool::weighted(0.25)), 1..30);
    steps.prop_map(|steps| {
        let rooms = 1 + steps.iter().filter(|step| !step.2).count();
        let (mut ids, mut next, mut edges) = (vec![0], [1, rooms as u32], Vec::new());
        for (back, extra, is_junction) in steps.iter().copied() {
            let id = next[usize::from(is_junction)];
            next[usize::from(is_junction)] += 1;
            ids.push(id);
            for back in [back].into_iter().chain((extra < 5).then_some(extra)) {
                edges.push((ids[(ids.len() - 1).saturating_sub(back)], id));
            }
        }
        Graph::new(rooms, steps.len() + 1 - rooms, edges).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_item_is_needed_in_turn(graph in winding(), [goal, count, site] in any::<[Index; 3]>()) {
        let goal = goal.index(graph.vertex_count()) as u32;
        let from_start = graph.hops_from(0).unwrap();
        let hops = from_start[goal as usize].unwrap();
        let too_many = hops as usize + 1;
        let refusal = nested_cuts(&graph, 0, goal, too_many).unwrap_err();
        assert!(matches!(refusal, Error::TooManyLocks { asked, hops: most, .. } if (asked, most) == (too_many, hops)));

        let cuts = nested_cuts(&graph, 0, goal, count.index(too_many)).unwrap();
        let radii: Vec<_> = cuts.iter().map(|cut| cut.radius()).collect();
        assert_eq!(nested_cuts_at(&graph, 0, goal, &radii).unwrap(), cuts);
        let mut level = Level::builder(graph.clone(), 0, goal);
        for cut in &cuts {
            let key = level.add_item(ItemKind::Key, "");
            assert!(cut.sites().iter().all(|site| graph.is_room(site.room)));
            level.put(key, site.get(cut.sites()).room);
            for crossing in cut.crossings() {
                assert!(graph.is_room(crossing.near));
                assert!(graph.edge(crossing.edge).unwrap().other_end(crossing.near).is_some());
                assert_eq!(from_start[crossing.near.index()], Some(cut.radius()));
                level.require(crossing.edge, key);
            }
        }
        let (level, budget) = (level.build().unwrap(), Budget::default());
        let report = level.check(budget);
        assert!(report.is_safe() && report.unreached_places().is_empty());
        let order = report.item_order().iter().map(|entry| (entry.round, entry.item));
        assert!(order.eq((0..cuts.len() as u32).map(|n| (n, ItemId(n)))));
        assert_eq!(level.optional_items(budget), Ok(vec![]));
        assert_eq!(level.bypassed_locks(budget), Ok(vec![]));
        assert!(level.doors().iter().all(|door| door.requires.items().count() == 1));
    }
}

#[test]
fn locks_are_spread_along_the_way() {
    let chain = Graph::from_edges((0..12).map(|i| (i, i + 1))).unwrap();
    let radii = |count| {
        nested_cuts(&chain, 0, 12, count)
            .unwrap()
            .iter()
            .map(|cut| cut.radius())
            .collect::<Vec<_>>()
    };
    assert_eq!(radii(1), [6]);
    assert_eq!(radii(3), [3, 6, 9]);
    assert_eq!(radii(12), Vec::from_iter(0..12));
}
