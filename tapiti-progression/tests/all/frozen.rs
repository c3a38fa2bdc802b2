//! Order and tie-breaks are promised. But for the wording in `explained`, nothing here may change.

use tapiti_progression::{Budget, EdgeId, Graph, ItemId, Move, State, VertexId, nested_cuts};

use crate::samples::temple;

#[test]
fn a_report() {
    let (level, budget) = (temple(), Budget::default());
    let report = level.check(budget);
    insta::assert_snapshot!(format!(
        "{:?}\ntrace {:?}\norder {:?}\nunreached {:?} {:?}\noptional {:?}\nbypassed {:?}",
        report.verdict(),
        report.soft_lock(),
        Vec::from_iter(report.item_order().iter().map(|entry| (entry.round, entry.item))),
        report.unreached_places(),
        report.unreached_items(),
        level.optional_items(budget),
        level.bypassed_locks(budget),
    ));
}

#[test]
fn explained() {
    let level = temple();
    insta::assert_snapshot!(level.explain(&level.check(Budget::default())));
}

#[test]
fn a_plan() {
    let edges = [
        (0, 1),
        (0, 2),
        (1, 3),
        (2, 3),
        (1, 4),
        (2, 5),
        (3, 12),
        (12, 6),
        (12, 7),
        (6, 8),
        (7, 8),
        (7, 9),
        (8, 10),
        (10, 11),
    ];
    let mut text = String::new();
    for cut in nested_cuts(&Graph::new(12, 1, edges).unwrap(), 0, 11, 3).unwrap() {
        let crossings: Vec<_> = cut.crossings().iter().map(|c| (c.edge.0, c.near.0)).collect();
        let sites: Vec<_> =
            cut.sites().iter().map(|site| (site.room.0, site.hops_off_path)).collect();
        text += &format!(
            "radius {}: lock {crossings:?}, sites {sites:?}, deepest {}\n",
            cut.radius(),
            cut.deepest_site()
        );
    }
    insta::assert_snapshot!(text);
}

#[test]
fn play_follows_the_rules() {
    let (level, [key, water, gem]) = (temple(), [0, 1, 2].map(ItemId));
    let mut state = State::new(&level);
    assert!(!state.can_cross(&level, 2) && !state.has_finished(&level));
    assert_eq!(state.gains_at(&level, 1), [key, gem]);
    assert_eq!(state.cross(&level, 0), Ok(vec![key, gem]));
    assert_eq!(state.gains_at(&level, 1), []);
    assert_eq!(state.enter(&level, 2), Ok(vec![]));
    assert_eq!((state.flip(&level, water), state.flip(&level, water)), (Ok(true), Ok(false)));
    for edge in [1, 2, 2, 2] {
        state.play(&level, Move::Cross(EdgeId(edge))).unwrap();
    }
    assert!(state.has_unlocked(2) && state.place() == VertexId(7));
    assert!(state.inventory().eq([(gem, 1)]));
}
