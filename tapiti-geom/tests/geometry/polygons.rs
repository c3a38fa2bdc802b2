//! Directions, containment, clearance and area.

use proptest::prelude::*;
use tapiti_geom::{Bounds, Direction, IVec2, MAX_COORDINATE, Polygon};

use crate::oracle;
use crate::samples::{point, polygon, seeded};

#[test]
fn directions_turn_and_step_alike() {
    for from in Direction::ALL {
        assert_eq!(from.turned(2).step(), from.step().perp());
        assert_eq!(from.opposite().step(), -from.step());
        assert_eq!(Direction::between(IVec2::ONE, IVec2::ONE + from.step() * 9), Some(from));
        for eighths in -3..=4 {
            assert_eq!(from.turn_to(from.turned(eighths)), eighths);
        }
    }
    assert_eq!(Direction::between(IVec2::ONE, IVec2::ONE), None);
    assert_eq!(Direction::between(IVec2::ZERO, IVec2::new(2, 1)), None);
}

fn check_clearance(one: &Polygon, other: &Polygon, distance: u32) {
    let expected = oracle::is_within(one, other, distance);
    assert_eq!(one.is_near(other, distance), expected, "at {distance}");
    assert_eq!(other.is_near(one, distance), expected, "at {distance}");
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn diagonal_steps_are_the_fewest(length in prop_oneof![1..1000_u32, 1..=u32::MAX]) {
        let steps = u128::from(Direction::SouthEast.steps(length));
        let square = u128::from(length).pow(2);
        prop_assert!(2 * (steps - 1).pow(2) < square && square <= 2 * steps.pow(2));
    }

    #[test]
    fn points_and_discs_match_brute_force(
        polygon in polygon(8),
        at in point(14),
        radius in 0..8_u32,
    ) {
        let inside = oracle::contains(&polygon, at);
        let edges = polygon.edges().enumerate();
        let near: Vec<_> =
            edges.filter(|it| oracle::is_near(it.1, at, radius)).map(|it| it.0).collect();
        prop_assert_eq!(polygon.contains(at), inside);
        prop_assert_eq!(polygon.contains_disc(at, radius), inside && near.is_empty());
        prop_assert_eq!(
            polygon.is_near_point(at, radius),
            radius > 0 && (inside || !near.is_empty())
        );
        prop_assert_eq!(polygon.edges_within(at, radius).collect::<Vec<_>>(), near);
    }

    #[test]
    fn clearance_matches_brute_force(
        one in polygon(12),
        other in polygon(6),
        distance in 0..10_u32,
    ) {
        check_clearance(&one, &other, distance);
    }

    #[test]
    fn clearance_is_exact_at_full_range(
        one in polygon(MAX_COORDINATE / 2),
        other in polygon(MAX_COORDINATE / 2),
    ) {
        let apart = (0..32).rev().fold(0, |known, bit| {
            if one.is_near(&other, known | 1 << bit) { known } else { known | 1 << bit }
        });
        check_clearance(&one, &other, apart);
        check_clearance(&one, &other, apart + 1);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn area_follows_picks_theorem(polygon in polygon(8)) {
        if oracle::is_simple_and_clockwise(&polygon) {
            let pixels = (-16..=16).flat_map(|y| (-16..=16).map(move |x| IVec2::new(x, y)));
            let weight =
                |at| if polygon.edges().any(|edge| oracle::is_on(edge, at)) { 0.5 } else { 1.0 };
            let count: f64 = pixels.filter(|&at| polygon.contains(at)).map(weight).sum();
            prop_assert_eq!(polygon.area(), count - 1.0);
        }
    }

    #[test]
    fn winding_makes_no_difference(polygon in polygon(50)) {
        let reversed = Polygon::new(polygon.corners().iter().rev().copied()).unwrap();
        prop_assert!(reversed == polygon || polygon.area() == 0.0);
    }

    #[test]
    fn a_box_is_its_polygon(a in point(9), b in point(9), at in point(9)) {
        let bounds = Bounds::new(a, b);
        let polygon = Polygon::try_from(bounds).unwrap();
        prop_assert_eq!(polygon.bounds(), bounds);
        prop_assert_eq!(polygon.area(), f64::from(bounds.size().element_product()));
        prop_assert_eq!(polygon.contains(at), bounds.contains(at));
        prop_assert_eq!(bounds.center(), (a + b).div_euclid(IVec2::splat(2)));
    }
}
