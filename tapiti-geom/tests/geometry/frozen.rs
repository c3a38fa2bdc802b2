//! Results that are promised never to change, and the words of errors.

use tapiti_geom::{
    Alphabet, Bounds, Direction, Door, Fit, Form, Gauge, IVec2, MAX_COORDINATE, Polygon, Route,
    Shape, ShapeClass,
};

fn line(points: &[IVec2]) -> String {
    points.iter().map(|at| format!("{},{}", at.x, at.y)).collect::<Vec<_>>().join(" ")
}

#[test]
fn fitted_shapes() {
    let (gauge, frame) =
        (Gauge::new(8, 4).unwrap(), Bounds::new(IVec2::ZERO, IVec2::new(150, 130)));
    let mut text = String::new();
    for &class in ShapeClass::ALL {
        for rotation in [Direction::East, Direction::SouthEast] {
            let mut fit = Fit::default();
            fit.rotation = rotation;
            let shape = Shape::fit(class, frame, fit, &gauge).unwrap();
            let (doors, outline) = (shape.capacity(Alphabet::Eight, &gauge), shape.outline());
            text += &format!("{class} {rotation:?}, {doors} doors: {}\n", line(outline.corners()));
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn solved_routes() {
    let gauge = Gauge::new(32, 16).unwrap();
    let from = Door::new(IVec2::ZERO, Direction::East).unwrap();
    let to = |x, y, facing| Door::new(IVec2::new(x, y), facing).unwrap();
    let i = Route::straight(from, to(400, 0, Direction::West), &gauge).unwrap();
    let l = Route::one_bend(from, to(301, 301, Direction::North), &gauge).unwrap();
    let routes = [
        Route::two_bends(from, to(301, 100, Direction::West), Direction::South, &gauge),
        Route::two_bends(from, to(301, 100, Direction::West), Direction::SouthEast, &gauge),
        Route::two_bends(from, to(20, 100, Direction::East), Direction::South, &gauge),
        i.bulged(1, &gauge),
        l.bulged(-2, &gauge),
        l.stepped(&gauge),
    ];
    insta::assert_snapshot!(routes.map(|route| line(route.unwrap().points())).join("\n"));
}

#[test]
fn errors_name_their_cause() {
    let gauge = Gauge::new(32, 16).unwrap();
    let shape = |form, x| Shape::new(form, IVec2::new(x, 0), Direction::East).unwrap_err();
    let errors = [
        Gauge::new(32, 0).unwrap_err(),
        gauge.with_min_segment(20).unwrap_err(),
        gauge.with_snap(12).unwrap_err(),
        Polygon::new(vec![IVec2::ZERO; 5000]).unwrap_err(),
        Route::new(&[[0, 0], [9, 0], [5, 4]].map(IVec2::from)).unwrap_err(),
        shape(Form::Disc { radius: 40, face: 32, doors: 4 }, 0),
        shape(Form::Star { points: 4, outer: 90, inner: 120, tip: 20 }, 0),
        shape(Form::Oct { apothem: 10 }, MAX_COORDINATE),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
    assert!(Polygon::new(std::iter::repeat(IVec2::ZERO)).is_err());
}
