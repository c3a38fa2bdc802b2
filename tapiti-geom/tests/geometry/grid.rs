//! The spatial grid against a linear scan.

use proptest::collection::vec;
use proptest::prelude::*;
use tapiti_geom::{Bounds, SpatialGrid};

use crate::samples::{point, seeded};

fn bounds() -> impl Strategy<Value = Bounds> {
    prop_oneof![
        8 => (point(100), point(20)).prop_map(|(at, size)| Bounds::new(at, at + size)),
        3 => (point(150), point(150)).prop_map(|(a, b)| Bounds::new(a, b)),
        1 => (point(i32::MAX), point(i32::MAX)).prop_map(|(a, b)| Bounds::new(a, b)),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_box_that_touches_is_found_once(
        area in bounds(),
        cell in prop_oneof![0..64_u32, any::<u32>()],
        boxes in vec(bounds(), 0..60),
        searches in vec(bounds(), 8),
    ) {
        let mut grid = SpatialGrid::new(area, cell);
        grid.reserve(boxes.len());
        boxes.iter().enumerate().for_each(|(i, &bounds)| grid.insert(bounds, i));
        for search in searches {
            let touches = |&i: &usize| {
                boxes[i].min().max(search.min()).cmple(boxes[i].max().min(search.max())).all()
            };
            let mut found = Vec::new();
            grid.for_each(search, |&i| found.push(i));
            prop_assert_eq!(grid.find(search, |&i| Some(i)), found.first().copied());
            found.sort_unstable();
            prop_assert_eq!(found, (0..boxes.len()).filter(touches).collect::<Vec<_>>());
        }
    }
}
