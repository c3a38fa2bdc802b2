//! Outlines, areas and fitting.

use std::f64::consts::{PI, SQRT_2};

use proptest::prelude::*;
use proptest::sample::select;
use tapiti_geom::{Alphabet, Bounds, Direction, Form, IVec2, MAX_LENGTH, Shape, ShapeClass};

use crate::oracle::is_simple_and_clockwise;
use crate::samples::{class, fit, gauge, point, seeded, shape};

fn check_outline(shape: &Shape) {
    let outline = shape.outline();
    assert!(is_simple_and_clockwise(&outline), "{shape:?} is {outline:?}");
    assert!(outline.contains(shape.center()), "{shape:?}");
}

/// Rounding to whole pixels matters most in small shapes, so all of those are tried.
#[test]
fn every_small_round_shape_is_simple() {
    let mut forms: Vec<_> = (0..300).map(|apothem| Form::Oct { apothem }).collect();
    for radius in 0..160 {
        forms.extend((0..=radius / 2 + 1).map(|face| Form::Disc { radius, face, doors: 8 }));
    }
    for (outer, inner) in (0..32).flat_map(|outer| (0..40).map(move |inner| (outer, inner))) {
        for points in [4, 8] {
            forms.extend((0..40).map(|tip| Form::Star { points, outer, inner, tip }));
        }
    }
    let turned = |form| [Direction::East, Direction::SouthEast].map(|to| (form, to));
    let shapes = forms.into_iter().flat_map(turned);
    let shapes = shapes.filter_map(|(form, turn)| Shape::new(form, IVec2::ZERO, turn).ok());
    assert!(shapes.inspect(check_outline).count() > 20_000);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn outlines_are_simple(shape in prop_oneof![shape(9), shape(600), shape(MAX_LENGTH)]) {
        check_outline(&shape);
    }

    #[test]
    fn areas_follow_their_formulas(shape in shape(3000)) {
        let step = if shape.rotation().is_diagonal() { 2.0 } else { 1.0 };
        let (expected, tolerance) = match shape.form() {
            Form::Rect { size } => (step * f64::from(size.x * size.y), 0.0),
            Form::L { size, notch } => (step * f64::from(size.x * size.y - notch.x * notch.y), 0.0),
            Form::Oct { apothem } => {
                let apothem = f64::from(apothem);
                (8.0 * (SQRT_2 - 1.0) * apothem * apothem, 3.0 * apothem)
            }
            Form::Disc { radius, .. } => {
                let radius = f64::from(radius);
                (PI * radius * radius, 0.18 * radius * radius + 7.0 * radius)
            }
            Form::Star { points, outer, inner, tip } => {
                let (sin, cos) =
                    if points == 4 { (SQRT_2 / 2.0, SQRT_2 / 2.0) } else { (0.382_683, 0.923_880) };
                let [points, outer, inner, half] =
                    [points, outer, inner, tip.div_ceil(2)].map(f64::from);
                (
                    points * (outer * half + inner * (outer * sin - half * cos)),
                    3.0 * points * (outer + 2.0),
                )
            }
            _ => unreachable!(),
        };
        prop_assert!(
            (shape.area() - expected).abs() <= tolerance,
            "{} for {expected}",
            shape.area()
        );
    }

    #[test]
    fn a_quarter_turn_turns_the_corners(shape in shape(400)) {
        let turned =
            Shape::new(shape.form(), IVec2::ZERO, shape.rotation().turned(2)).unwrap().outline();
        for &corner in shape.outline().corners() {
            prop_assert!(turned.corners().contains(&(corner - shape.origin()).perp()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_fitted_shape_fills_its_frame_and_takes_doors(
        class in class(),
        [a, b] in select(&[60, 500, 30_000][..]).prop_flat_map(|it| [point(it), point(it)]),
        fit in fit(),
        gauge in gauge(16),
    ) {
        let frame = Bounds::new(a, b);
        let Some(shape) = Shape::fit(class, frame, fit, &gauge) else { return Ok(()) };
        let bounds = shape.outline().bounds();
        prop_assert_eq!((shape.class(), shape.rotation()), (class, fit.rotation));
        prop_assert!(frame.encloses(bounds), "{shape:?}");
        let doors = shape.door_spans(Alphabet::Eight, &gauge).count() as u32;
        let expected = match class {
            ShapeClass::Disc => fit.disc_doors,
            ShapeClass::Star => fit.star_points,
            _ => 4,
        };
        prop_assert!(doors >= expected, "{shape:?} has {doors} walls with doors");
        if class != ShapeClass::L {
            prop_assert!((frame.center() - bounds.center()).abs().max_element() <= 1);
            prop_assert!((frame.size() - bounds.size()).min_element() <= 5, "{shape:?}");
        }
    }
}
