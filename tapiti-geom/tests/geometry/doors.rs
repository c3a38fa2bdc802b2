//! Door spans and capacity.

use proptest::prelude::*;
use tapiti_geom::{
    Alphabet, Direction, Door, DoorSpan, Form, Gauge, IVec2, Polygon, Shape, ShapeClass,
};

use crate::oracle::{self, is_at_least, is_on, square};
use crate::samples::{alphabet, door, gauge, point, seeded, shape};

fn doors(span: DoorSpan) -> impl Iterator<Item = Door> {
    (0..=span.steps()).map(move |steps| span.door(steps))
}

fn admissible_wall(door: Door, outline: &Polygon, inset: u32) -> Option<usize> {
    outline.edges().position(|[a, b]| {
        Direction::between(a, b) == Some(door.direction().turned(2))
            && is_on([a, b], door.position())
            && [a, b].iter().all(|&end| is_at_least(end - door.position(), inset))
    })
}

/// The largest subset of `open` in which no two clash.
fn most_apart(open: u64, clashes: &[u64]) -> u32 {
    let members = |set: u64| (0..clashes.len()).filter(move |&i| set >> i & 1 == 1);
    // Every largest subset holds this door or one that clashes with it.
    let Some(door) = members(open).min_by_key(|&i| (clashes[i] & open).count_ones()) else {
        return 0;
    };
    let rivals = clashes[door] & open;
    if members(rivals).all(|i| rivals & !clashes[i] == 0) {
        return 1 + most_apart(open & !rivals, clashes);
    }
    members(rivals).map(|i| 1 + most_apart(open & !clashes[i], clashes)).max().unwrap()
}

fn capacity_by_search(shape: &Shape, alphabet: Alphabet, gauge: &Gauge) -> Option<u32> {
    let all = shape.door_spans(alphabet, gauge).flat_map(doors);
    let strips: Vec<_> = all.map(|door| door.exit_strip(gauge)).collect();
    let clashes = |strip: &Polygon| {
        let close = |i: &usize| strip.is_near(&strips[*i], gauge.clearance());
        (0..strips.len()).filter(close).map(|i| 1 << i).sum()
    };
    (strips.len() < 64).then(|| {
        most_apart((1 << strips.len()) - 1, &strips.iter().map(clashes).collect::<Vec<_>>())
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn doors_are_admissible(shape in shape(200), alphabet in alphabet(), gauge in gauge(12)) {
        let outline = shape.outline();
        let margin = if shape.class() == ShapeClass::Disc { 0 } else { gauge.clearance() };
        let inset = gauge.width() / 2 + margin;
        for span in shape.door_spans(alphabet, &gauge) {
            prop_assert!(alphabet.contains(span.direction()));
            for door in [0, span.steps() / 2, u32::MAX].map(|steps| span.door(steps)) {
                let wall = admissible_wall(door, &outline, inset);
                prop_assert!(wall.is_some());
                prop_assert_eq!(door.wall(&outline, inset), wall);
                let ([left, right], strip) = (door.posts(&gauge), door.exit_strip(&gauge));
                prop_assert!(is_at_least(right - left, gauge.width()));
                prop_assert_eq!(Direction::between(left, right), Some(door.direction().turned(2)));
                prop_assert!(oracle::is_simple_and_clockwise(&strip));
                prop_assert!(strip.contains(left) && strip.contains(right));
                prop_assert!(strip.area() >= f64::from(gauge.width() * gauge.exit()));
            }
        }
    }

    #[test]
    fn a_door_finds_its_wall(shape in shape(6), door in door(6), inset in 0..3_u32) {
        let outline = Shape::new(shape.form(), IVec2::ZERO, shape.rotation()).unwrap().outline();
        prop_assert_eq!(door.wall(&outline, inset), admissible_wall(door, &outline, inset));
    }

    #[test]
    fn capacity_matches_exhaustive_search(
        shape in shape(26),
        alphabet in alphabet(),
        gauge in gauge(3),
        exit in 1..14_u32,
    ) {
        let gauge = gauge.with_exit(exit).unwrap();
        if let Some(most) = capacity_by_search(&shape, alphabet, &gauge) {
            let thinnest = match shape.form() {
                Form::Rect { size } => size.min_element(),
                Form::L { size, notch } => (size - notch).min_element(),
                _ => u32::MAX,
            };
            let capacity = shape.capacity(alphabet, &gauge);
            prop_assert!(capacity == most || (capacity > most && thinnest < gauge.clearance()));
        }
    }

    #[test]
    fn spans_find_the_nearest_and_the_opposite_door(
        shape in shape(40),
        gauge in gauge(3),
        offset in point(40),
    ) {
        let at = shape.origin() + offset;
        for span in shape.door_spans(Alphabet::Eight, &gauge) {
            let nearest = doors(span).min_by_key(|door| square(door.position() - at));
            prop_assert_eq!(Some(span.door(span.steps_to(at))), nearest);
            let other = Door::new(at, span.direction().opposite()).unwrap();
            let in_line =
                |door: &Door| Direction::between(door.position(), at) == Some(span.direction());
            prop_assert_eq!(span.opposite(other), doors(span).find(in_line));
            prop_assert_eq!(span.opposite(other.flipped()), None);
        }
    }
}
