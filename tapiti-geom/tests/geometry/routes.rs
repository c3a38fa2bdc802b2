//! Routes: solving, detours, outlines, splitting and crossing.

use proptest::prelude::*;
use tapiti_geom::{Direction, Door, Gauge, IVec2, Polygon, Route};

use crate::oracle::{self, is_at_least, is_simple_and_clockwise};
use crate::samples::{direction, door, gauge, route, seeded};

fn vectors(route: &Route) -> impl Iterator<Item = IVec2> {
    route.points().windows(2).map(|pair| pair[1] - pair[0])
}

/// Every pixel of the centre line in order, with the heading of those strictly inside a segment.
fn pixels(route: &Route) -> Vec<(IVec2, Option<Direction>)> {
    let mut pixels = vec![(route.points()[0], None)];
    for (heading, steps) in route.segments() {
        for step in 1..=steps {
            let at = pixels[pixels.len() - 1].0 + heading.step();
            pixels.push((at, (step < steps).then_some(heading)));
        }
    }
    pixels
}

fn without_repeats(outline: &Polygon) -> Polygon {
    let mut corners = outline.corners().to_vec();
    corners.dedup();
    assert!(outline.area() > 0.0);
    Polygon::new(corners).unwrap()
}

fn keeps_to(route: &Route, gauge: &Gauge) -> bool {
    let run = |door: Door| {
        let along = door.direction();
        (gauge.half_width(along) + along.steps(gauge.clearance())).max(along.steps(gauge.exit()))
    };
    let steps: Vec<_> = route.segments().map(|(_, steps)| steps).collect();
    let [from, to] = route.ends();
    vectors(route).all(|segment| is_at_least(segment, gauge.min_segment()))
        && steps[0] >= run(from)
        && steps[route.bends()] >= run(to)
        && !route.doubles_back(gauge)
}

/// Every route that leaves `from`, then takes the given headings, and arrives at `to`.
fn by_search(from: Door, to: Door, headings: &[Direction], gauge: &Gauge) -> Vec<Route> {
    let mut paths = vec![vec![from.position()]];
    for heading in headings {
        let longer = |path: Vec<IVec2>| {
            (1..100)
                .map(move |n| [&path[..], &[path[path.len() - 1] + heading.step() * n]].concat())
        };
        paths = paths.into_iter().flat_map(longer).collect();
    }
    let routes = paths.into_iter().filter_map(|mut path| {
        path.push(to.position());
        Route::new(&path).ok()
    });
    routes.filter(|route| route.ends() == [from, to] && keeps_to(route, gauge)).collect()
}

/// The I, L and Z routes, then the W routes made of them.
fn all_routes(from: Door, to: Door, gauge: &Gauge) -> Vec<Route> {
    let two_bends = Direction::ALL.map(|middle| Route::two_bends(from, to, middle, gauge));
    let plain = [Route::straight(from, to, gauge), Route::one_bend(from, to, gauge)];
    let plain: Vec<_> = plain.into_iter().chain(two_bends).flatten().collect();
    let mut routes = plain.clone();
    for route in plain {
        routes.extend([-2, -1, 1, 2].iter().filter_map(|&turn| route.bulged(turn, gauge)));
        routes.extend(std::iter::successors(route.stepped(gauge), |it| it.stepped(gauge)));
    }
    routes
}

#[test]
fn the_first_crossing_is_the_nearest_to_the_start() {
    let line = Route::new(&[[0, 0], [90, 0]].map(IVec2::from)).unwrap();
    let u = Route::new(&[[60, -9], [60, 9], [30, 9], [30, -9]].map(IVec2::from)).unwrap();
    assert_eq!(line.crossing(&u), Some(IVec2::new(30, 0)));
    assert_eq!(u.crossing(&line), Some(IVec2::new(60, 0)));
}

#[test]
fn mitres_that_meet_count_as_doubling_back() {
    let gauge = Gauge::new(32, 16).unwrap();
    let hook = |apart: i32| {
        let points =
            [[-99, 0], [0, 0], [0, 99], [199, 99], [199, -apart], [apart, -apart], [apart, -199]];
        Route::new(&points.map(IVec2::from)).unwrap()
    };
    assert!(!is_simple_and_clockwise(&hook(30).outline(&gauge)));
    // The outer corners are √2 · (apart − 32) from each other.
    assert_eq!([30, 43, 44].map(|apart| hook(apart).doubles_back(&gauge)), [true, true, false]);
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn z_routes_are_the_middle_of_all_that_work(
        from in door(12),
        to in door(12),
        gauge in gauge(2),
        middle in direction(),
    ) {
        let all = by_search(from, to, &[from.direction(), middle], &gauge);
        let is_straight = |door: Door| !door.direction().is_diagonal();
        match Route::two_bends(from, to, middle, &gauge) {
            Some(route) if from.direction() == to.direction().opposite() => {
                prop_assert_eq!(route, all[(all.len() - 1) / 2]);
            }
            Some(route) if from.direction() == to.direction() => prop_assert_eq!(route, all[0]),
            Some(route) => prop_assert!(all.contains(&route)),
            // Only between two diagonals can a bend fall on half a pixel.
            None => prop_assert!(all.is_empty() || (middle.is_diagonal() && !is_straight(to))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn i_and_l_routes_match_a_search(from in door(12), to in door(12), gauge in gauge(2)) {
        prop_assert_eq!(Route::straight(from, to, &gauge), by_search(from, to, &[], &gauge).pop());
        let bent = by_search(from, to, &[from.direction()], &gauge).pop();
        prop_assert_eq!(Route::one_bend(from, to, &gauge), bent);
    }

    #[test]
    fn solved_routes_join_their_doors(from in door(300), to in door(300), gauge in gauge(16)) {
        for route in all_routes(from, to, &gauge) {
            prop_assert_eq!(route.ends(), [from, to]);
            prop_assert_eq!(Route::new(route.points()), Ok(route));
            prop_assert!(keeps_to(&route, &gauge), "{route:?}");
            prop_assert!(
                is_simple_and_clockwise(&without_repeats(&route.outline(&gauge))),
                "{route:?}"
            );
        }
    }

    #[test]
    fn snapped_doors_give_snapped_walls(
        doors in [door(30), door(30)],
        tiles in 1..4_u32,
        half_tile in 1..9_u32,
        clearance in 1..20_u32,
    ) {
        let tile = 2 * half_tile;
        let gauge = Gauge::new(tiles * tile, clearance).unwrap().with_snap(tile).unwrap();
        let [from, to] = doors.map(|door| {
            let facing = door.direction().turned(door.direction().is_diagonal().into());
            let aside = facing.turned(2).step() * (tiles * half_tile) as i32;
            Door::new(door.position() * tile as i32 + aside, facing).unwrap()
        });
        for route in all_routes(from, to, &gauge) {
            if route.headings().iter().all(|heading| !heading.is_diagonal()) {
                let is_snapped = |&corner: &IVec2| corner % tile as i32 == IVec2::ZERO;
                prop_assert!(route.outline(&gauge).corners().iter().all(is_snapped), "{route:?}");
            }
        }
    }

    #[test]
    fn outlines_are_simple_and_as_wide_as_the_gauge(route in route(24), gauge in gauge(3)) {
        let outline = route.outline(&gauge);
        let corners = outline.corners();
        let [from, to] = route.ends().map(|door| door.posts(&gauge));
        prop_assert_eq!([corners[0], corners[corners.len() - 1]], from);
        prop_assert_eq!([corners[corners.len() / 2], corners[corners.len() / 2 - 1]], to);
        for (i, heading) in route.headings().iter().enumerate() {
            let line = [route.points()[i], route.points()[i] + heading.step()];
            let half = i128::from(gauge.half_width(*heading)) * oracle::square(heading.step());
            for at in [i, i + 1] {
                prop_assert_eq!(oracle::side(line, corners[at]), -half);
                prop_assert_eq!(oracle::side(line, corners[corners.len() - 1 - at]), half);
            }
        }
        if vectors(&route).all(|it| is_at_least(it, gauge.width())) && !route.doubles_back(&gauge) {
            prop_assert!(is_simple_and_clockwise(&without_repeats(&outline)), "{outline:?}");
            prop_assert!(pixels(&route).iter().all(|&(at, _)| outline.contains(at)));
        }
    }

    #[test]
    fn trimming_shortens_the_ends(
        route in route(60),
        gauge in gauge(4),
        cuts in [0..12_u32, 0..12_u32],
    ) {
        if route.segments().all(|(_, steps)| steps > 24) {
            let mut points = route.points().to_vec();
            for ((door, cut), end) in route.ends().into_iter().zip(cuts).zip([0, route.bends() + 1])
            {
                points[end] += door.direction().step() * door.direction().steps(cut) as i32;
            }
            prop_assert_eq!(
                route.trimmed_outline(cuts, &gauge),
                Route::new(&points).unwrap().outline(&gauge)
            );
        }
    }

    #[test]
    fn lengths_add_up(route in route(2000)) {
        let length: f64 = vectors(&route).map(|it| it.as_dvec2().length()).sum();
        prop_assert!((route.length() - length).abs() < 1e-9);
        prop_assert!(route.is_longer_than(length.ceil() as u32 - 1));
        prop_assert!(!route.is_longer_than(length.ceil() as u32));
        let backward: Vec<_> = route.points().iter().rev().copied().collect();
        prop_assert_eq!(Route::new(&backward), Ok(route.reversed()));
    }

    #[test]
    fn halves_make_the_whole(route in route(8), at in door(8)) {
        let (at, whole) = (at.position(), pixels(&route));
        let first = whole.iter().position(|&(pixel, heading)| pixel == at && heading.is_some());
        let halves = route.split_at(at);
        prop_assert_eq!(halves.is_some(), first.is_some());
        if let Some((halves, first)) = halves.zip(first) {
            for (half, part) in halves.iter().zip([&whole[..=first], &whole[first..]]) {
                prop_assert!(pixels(half).iter().map(|it| it.0).eq(part.iter().map(|it| it.0)));
                prop_assert_eq!(Route::new(half.points()), Ok(*half));
            }
        }
    }

    #[test]
    fn crossings_match_a_walk(one in route(10), other in route(10)) {
        let theirs = pixels(&other);
        let crosses = |&(at, heading): &(IVec2, Option<Direction>)| {
            heading.is_some_and(|it| {
                [-2, 2].iter().any(|&turn| theirs.contains(&(at, Some(it.turned(turn)))))
            })
        };
        let first = pixels(&one).into_iter().find(crosses).map(|it| it.0);
        prop_assert_eq!(one.crossing(&other), first);
    }
}
