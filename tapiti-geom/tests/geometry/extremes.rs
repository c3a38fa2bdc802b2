//! Every public function at the ends of its ranges. Tests are built with overflow checks.

use std::hint::black_box;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tapiti_geom::{
    Alphabet, Bounds, Direction, Door, Gauge, IVec2, MAX_COORDINATE, MAX_LENGTH, Polygon, Route,
    Shape, SpatialGrid,
};

use crate::samples::{class, direction, fit, form, seeded};

fn length() -> impl Strategy<Value = u32> {
    const LENGTHS: [u32; 10] =
        [0, 1, 2, 32, 3000, 40_000, MAX_LENGTH - 2, MAX_LENGTH, 1 << 31, u32::MAX];
    select(&LENGTHS[..])
}

fn legal_point() -> impl Strategy<Value = IVec2> {
    const COORDINATES: [i32; 5] = [-MAX_COORDINATE, -50_000, 0, MAX_COORDINATE - 1, MAX_COORDINATE];
    [select(&COORDINATES[..]), select(&COORDINATES[..])].prop_map(IVec2::from)
}

fn point() -> impl Strategy<Value = IVec2> {
    const BEYOND: [i32; 4] = [i32::MIN, 0, MAX_COORDINATE + 1, i32::MAX];
    prop_oneof![legal_point(), [select(&BEYOND[..]), select(&BEYOND[..])].prop_map(IVec2::from)]
}

fn gauge() -> impl Strategy<Value = Gauge> {
    [length(), length(), length(), length(), length()].prop_map(|[a, b, c, d, e]| {
        let gauge = Gauge::new(a, b).or(Gauge::new(MAX_LENGTH, MAX_LENGTH)).unwrap();
        let gauge = gauge.with_exit(c).unwrap_or(gauge);
        let gauge = gauge.with_min_segment(d).unwrap_or(gauge);
        gauge.with_snap(e).unwrap_or(gauge)
    })
}

fn use_polygon(polygon: &Polygon, at: IVec2, distance: u32) {
    let far = Polygon::new([[-1, -1], [1, -1], [-1, 1]].map(|it| IVec2::from(it) * MAX_COORDINATE));
    black_box((polygon.area(), polygon.is_near(&far.unwrap(), distance)));
    black_box((polygon.contains(at), polygon.contains_disc(at, distance)));
    black_box((polygon.is_near_point(at, distance), polygon.edges_within(at, distance).count()));
    assert_eq!(polygon.is_near(polygon, distance), distance > 0);
    // An outline may reach past the range of coordinates, and is exact there too.
    for &corner in polygon.corners() {
        assert!(polygon.contains(corner) && !polygon.contains_disc(corner, 1));
    }
}

fn use_shape(shape: &Shape, gauge: &Gauge, at: IVec2, distance: u32) {
    let outline = shape.outline();
    assert_eq!(Polygon::new(outline.corners().iter().copied()).as_ref(), Ok(&outline));
    use_polygon(&outline, at, distance);
    black_box((shape.center(), shape.area(), shape.capacity(Alphabet::Eight, gauge)));
    for span in shape.door_spans(Alphabet::Eight, gauge) {
        let door = span.door(distance);
        assert_eq!(Door::new(door.position(), door.direction()), Ok(door));
        black_box((span.steps_to(at), span.opposite(door.flipped()), door.posts(gauge)));
        black_box((span.capacity(gauge), door.wall(&outline, distance)));
        use_polygon(&door.exit_strip(gauge), at, distance);
    }
}

fn use_route(route: &Route, gauge: &Gauge, at: IVec2, distance: u32) {
    assert_eq!(Route::new(route.points()), Ok(*route));
    black_box((route.length(), route.is_longer_than(distance), route.doubles_back(gauge)));
    black_box((route.bounds(), route.split_at(at), route.crossing(&route.reversed())));
    use_polygon(&route.outline(gauge), at, distance);
    use_polygon(&route.trimmed_outline([distance; 2], gauge), at, distance);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn boxes_and_directions(
        a in point(),
        b in point(),
        length in length(),
        direction in direction(),
    ) {
        let bounds = Bounds::new(a, b);
        prop_assert!(bounds.contains(bounds.center()) && bounds.grown(length).encloses(bounds));
        black_box((Direction::between(a, b), direction.turned(a.x), direction.steps(length)));
        black_box((Polygon::try_from(bounds).is_ok(), Door::new(a, direction).is_ok()));
        let mut grid = SpatialGrid::new(bounds, length.max(1 << 26));
        grid.insert(bounds.grown(length), ());
        prop_assert_eq!(grid.find(Bounds::new(a, a), |&()| Some(())), Some(()));
    }

    #[test]
    fn polygons(corners in vec(legal_point(), 3..9), at in point(), distance in length()) {
        let polygon = Polygon::new(corners).unwrap();
        use_polygon(&polygon, at, distance);
        let is_near =
            |corner: &IVec2| corner.as_dvec2().distance(at.as_dvec2()) + 1.0 < f64::from(distance);
        prop_assert!(
            polygon.is_near_point(at, distance) || !polygon.corners().iter().any(is_near)
        );
    }

    #[test]
    fn shapes(
        form in form(length),
        class in class(),
        fit in fit(),
        [a, b, at] in [point(), point(), point()],
        gauge in gauge(),
        distance in length(),
    ) {
        let frames = [Bounds::new(a, b), Bounds::new(a, a).grown(distance)];
        let fitted = frames.map(|frame| Shape::fit(class, frame, fit, &gauge));
        for shape in fitted.into_iter().flatten().chain(Shape::new(form, a, fit.rotation)) {
            use_shape(&shape, &gauge, at, distance);
        }
    }

    #[test]
    fn routes(
        ends in [(legal_point(), direction()), (legal_point(), direction())],
        points in vec(point(), 0..4),
        at in point(),
        gauge in gauge(),
        distance in length(),
    ) {
        let [from, to] = ends.map(|(at, facing)| Door::new(at, facing).unwrap());
        let plain = [
            Route::new(&points).ok(),
            Route::straight(from, to, &gauge),
            Route::one_bend(from, to, &gauge),
        ];
        let two_bends = Direction::ALL.map(|middle| Route::two_bends(from, to, middle, &gauge));
        for route in plain.into_iter().chain(two_bends).flatten() {
            let detours = [i32::MIN, -1, 2].map(|turn| route.bulged(turn, &gauge));
            for route in detours.into_iter().chain([route.stepped(&gauge), Some(route)]).flatten() {
                use_route(&route, &gauge, at, distance);
            }
        }
    }
}
