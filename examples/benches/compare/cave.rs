//! The cave against the corridor's plain formula, written with the platform's sine.

use std::hint::black_box;

use tunl_cave::{Bounds, Cave, Day, Edition, HEIGHT, TICK_SECONDS, Viewport};

use crate::report::{Bench, peak_heap};

const COLUMNS: usize = 240;
const SCREENS: usize = 100;

/// The baseline corridor alone. Ours has the deep features to compute as well.
struct Formula {
    phases: [f64; 2],
    amplitude_jitter: f64,
    frequency_jitter: f64,
}

impl Formula {
    #[expect(clippy::disallowed_methods, reason = "this is the peer")]
    fn bounds(&self, x: f64) -> Bounds {
        let lerp = |from: f64, to: f64, t: f64| from + (to - from) * t;
        let progress = (x / 14_000.0).sqrt().min(1.0);
        let growth = ((x - 3000.0).max(0.0) / 90_000.0).min(1.0);
        let wave = |[low, high]: [f64; 2], [slow, fast]: [f64; 2], phase: f64| {
            let angle = x * lerp(slow, fast, progress) * self.frequency_jitter + phase;
            lerp(HEIGHT * low, HEIGHT * high, growth) * self.amplitude_jitter * angle.sin()
        };
        let center = HEIGHT / 2.0
            + wave([0.07, 0.12], [0.0025, 0.0048], self.phases[0])
            + wave([0.035, 0.055], [0.006, 0.0115], 1.57 + self.phases[1]);
        let half_gap = lerp(HEIGHT * 0.34, HEIGHT * 0.163, growth);
        let center = center.max(half_gap + 8.0).min(HEIGHT - half_gap - 8.0);
        Bounds { top: center - half_gap, bottom: center + half_gap }
    }
}

pub(crate) fn measure(bench: &mut Bench) {
    let first =
        black_box(Cave::daily(Day::from_ymd(2026, 9, 15).unwrap()).with_edition(Edition::One));
    let cave = black_box(first.clone().with_edition(Edition::Two));
    let formula = Formula {
        phases: cave.phases(),
        amplitude_jitter: cave.amplitude_jitter(),
        frequency_jitter: cave.frequency_jitter(),
    };
    // The columns of screens from x = 9000 to 105,000, all of which have deep features.
    let xs: Vec<f64> = (0..SCREENS * COLUMNS).map(|column| 9000.0 + 4.0 * column as f64).collect();
    assert!(xs.iter().all(|&x| (formula.bounds(x).top - cave.baseline_bounds(x).top).abs() < 1e-9));
    let per_point = |seconds: Option<f64>| seconds.map(|seconds| seconds / xs.len() as f64);

    // `black_box` keeps each point a call of its own, which the compiler cannot merge.
    let peer = per_point(bench.time("cave/formula", || {
        xs.iter().for_each(|&x| _ = black_box(formula.bounds(black_box(x))));
    }));
    let [one, first_one] = [&cave, &first].map(|cave| {
        per_point(bench.time(&format!("cave/{cave}/walls at one x"), || {
            xs.iter().for_each(|&x| _ = black_box(cave.bounds(black_box(x))));
        }))
    });
    let mut walls = [Bounds::default(); COLUMNS];
    let slice = per_point(bench.time("cave/walls for a slice", || {
        xs.chunks(COLUMNS).for_each(|screen| cave.fill_bounds(screen, black_box(&mut walls)));
    }));
    // A `Duration` shows no fraction of a nanosecond, so the rows are for 1,000 points.
    let points = |count: f64, seconds: Option<f64>| seconds.map(|seconds| count * seconds);
    bench.ratio("Cave walls at one x, 1,000 times", points(1e3, one), points(1e3, peer), 1.0);
    // Both editions run the same instructions, so all above 1 is the timer's noise.
    bench.ratio("The same, against edition 1", points(1e3, one), points(1e3, first_one), 1.05);
    bench.ratio("Cave walls for a slice, 1,000 points", points(1e3, slice), points(1e3, peer), 0.5);

    for depth in [10_000.0, 100_000.0, 90_000_000.0] {
        let screens = |cave: &Cave| {
            for left in (0..SCREENS).map(|screen| depth + screen as f64 * 400.0) {
                cave.objects(left..left + Viewport::MAX_WIDTH).for_each(|o| _ = black_box(o));
            }
        };
        let [screen, first_screen] = [&cave, &first].map(|cave| {
            let all = bench.time(&format!("cave/{cave}/objects from {depth}"), || screens(cave));
            all.map(|all| all / SCREENS as f64)
        });
        let work = format!("Objects of one screen from x = {depth}, against 500 points");
        bench.ratio(&work, screen, points(500.0, peer), 1.0);
        bench.ratio("The same, against edition 1", screen, first_screen, 1.5);
        if screen.is_some() && depth == 100_000.0 {
            let heap = peak_heap(|| screens(&cave));
            bench.figure("Heap for objects", &format!("{heap} B"), "0 B");
        }
    }

    let bytes = tunl_cave::solve(&cave, 100_000.0).unwrap().to_bytes();
    let verify = || tunl_cave::Replay::from_bytes(&bytes).unwrap().verify(&cave).unwrap();
    let playing = f64::from(verify().ticks()) * TICK_SECONDS;
    let verifying = bench.time("cave/verify", verify);
    bench.ratio(
        "Verifying a replay to x = 100,000, against playing it",
        verifying,
        Some(playing),
        0.0002,
    );
}
