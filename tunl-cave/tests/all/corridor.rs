use tunl_cave::{Archetype, Bounds, HEIGHT, StreamKind, WORLD_END};

use crate::{caves, daily, weaving_caves};

#[test]
fn a_day_gives_its_reference_values() {
    let cave = daily("2026-09-15");
    assert_eq!(cave.phases(), [4.105, 2.175]);
    assert_eq!(cave.amplitude_jitter(), 0.9368491323292255);
    assert_eq!(cave.frequency_jitter(), 0.9477821493148804);
    assert_eq!(cave.archetype(), Archetype::ChicaneDay);
    for (kind, outputs) in [
        (StreamKind::Stalactite, [173629320, 1950152701, 210991900]),
        (StreamKind::Coin, [2126476658, 1060208682, 1178899298]),
        (StreamKind::Mine, [2003034035, 986164479, 615436213]),
        (StreamKind::Cannon, [4248815957, 2691451961, 4272138270]),
    ] {
        assert_eq!([0, 1, 7].map(|index| cave.stream(kind).get(index)), outputs);
    }
    for (x, top, bottom) in [
        (0.0, 0.08754346216326342, 0.7675434621632635),
        (938.0, 0.16950188724233445, 0.8495018872423346),
        (40_000.0, 0.17252592590691618, 0.7069925925735828),
        (200_000.0, 0.35026646750297197, 0.676266467502972),
    ] {
        let walls = cave.baseline_bounds(x);
        assert!((walls.top / HEIGHT - top).abs() < 1e-12, "at {x}");
        assert!((walls.bottom / HEIGHT - bottom).abs() < 1e-12, "at {x}");
    }
}

#[test]
fn the_walls_have_no_step_and_are_never_narrower_than_the_baseline() {
    for cave in caves(50).chain(weaving_caves(50)) {
        let mut before = cave.bounds(0.0);
        for x in (1..15_000).map(|step| f64::from(step) * 8.0) {
            let (walls, baseline) = (cave.bounds(x), cave.baseline_bounds(x));
            assert!((walls.top - before.top).abs() < 8.0, "{cave} at {x}");
            assert!((walls.bottom - before.bottom).abs() < 8.0, "{cave} at {x}");
            assert!(walls.gap() >= baseline.gap() - 1e-9);
            assert!(x > 9000.0 || walls == baseline);
            before = walls;
        }
    }
}

#[test]
fn the_pulse_only_slows_and_by_twelve_percent_at_most() {
    let baseline = |x: f64| {
        let late = (x - 14_000.0) / 40_000.0;
        let speed = match x {
            ..14_000.0 => 230.0 + 170.0 * (x / 14_000.0).sqrt(),
            ..54_000.0 => 400.0 + 160.0 * late,
            _ => 560.0 + 90.0 * (late - 1.0).sqrt(),
        };
        speed * 956.0 / 600.0
    };
    for cave in caves(300) {
        for x in (0..1000).map(|step| f64::from(step) * 131.0) {
            let least = if x <= 9000.0 { 1.0 } else { 0.88 };
            assert!((least - 1e-12..1.0 + 1e-12).contains(&(cave.speed(x) / baseline(x))));
        }
        assert!((cave.speed(12_900.0) / baseline(12_900.0) - 0.88).abs() < 1e-9);
    }
}

#[test]
fn a_slice_has_the_bits_of_single_points() {
    for (cave, step) in
        caves(6).chain(weaving_caves(6)).zip([0.7, 4.0, 61.0, -9.0, 5003.0, 1e5].repeat(2))
    {
        let xs: Vec<f64> = (0..20_001).map(|i| 8000.0 + f64::from(i) * step).collect();
        let mut walls = vec![Bounds::default(); xs.len()];
        cave.fill_bounds(&xs, &mut walls);
        assert!(xs.iter().map(|&x| cave.bounds(x)).eq(walls), "{cave}");
    }
}

#[test]
fn positions_outside_the_world_count_as_its_ends() {
    let cave = crate::seeded(7);
    let ends = [([f64::NAN, -0.0, -5.0], 0.0), ([1.1e8, f64::MAX, f64::INFINITY], WORLD_END)];
    for (xs, end) in ends {
        for x in xs {
            assert_eq!(cave.bounds(x), cave.bounds(end));
            assert_eq!((cave.lane(x), cave.speed(x)), (cave.lane(end), cave.speed(end)));
        }
    }
    assert!(cave.objects(f64::NAN..2000.0).eq(cave.objects(0.0..2000.0)));
    assert_eq!(cave.objects(0.0..f64::NAN).count(), 0);
    assert_eq!(cave.objects(5000.0..2000.0).count(), 0);
    assert_eq!(cave.objects(WORLD_END..f64::INFINITY).count(), 0);
}
