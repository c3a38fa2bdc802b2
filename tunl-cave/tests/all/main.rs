//! Tests of the public API. One binary links faster than many.

mod any_input;
mod corridor;
mod day;
mod flight;
mod game;
mod objects;
#[cfg(feature = "svg")]
mod pictures;
mod pinned;
#[cfg(feature = "sim")]
mod sim;
mod stored;
#[cfg(feature = "sim")]
mod weave;

use tunl_cave::{Cave, Day, Edition, Run};

/// The cave of a day in edition 1.
fn daily(date: &str) -> Cave {
    Cave::daily(date.parse().unwrap()).with_edition(Edition::One)
}

/// The cave of a seed in edition 1.
fn seeded(seed: u32) -> Cave {
    Cave::from_seed(seed).with_edition(Edition::One)
}

/// The caves of so many days from the start of 2026.
fn caves(count: i32) -> impl Iterator<Item = Cave> {
    let day = |days| Day::from_ymd(2026, 1, 1).unwrap().add_days(days).unwrap();
    (0..count).map(move |days| Cave::daily(day(days)).with_edition(Edition::One))
}

/// The same in edition 2.
fn weaving_caves(count: i32) -> impl Iterator<Item = Cave> {
    caves(count).map(|cave| cave.with_edition(Edition::Two))
}

/// Whether to hold the button to steer toward a line, which is a function of x.
fn steer(run: &Run, line: impl Fn(f64) -> f64) -> bool {
    let drifted = run.position() + run.velocity() * 0.12;
    drifted.y > line(drifted.x)
}

/// Follows the free lane, shifted by `offset`, to `distance` or to the run's end.
fn follow_lane(cave: &Cave, offset: f64, distance: f64) -> Run {
    let mut run = Run::new(cave);
    while run.ending().is_none() && run.distance() < distance {
        run.step(steer(&run, |x| cave.lane(x) + offset));
    }
    run
}

#[test]
fn results_can_be_shared_between_threads() {
    fn check<T: Clone + std::fmt::Debug + PartialEq + Send + Sync>() {}
    check::<(Cave, Run, tunl_cave::Replay, tunl_cave::Ghost, tunl_cave::Object)>();
    check::<(tunl_cave::DayError, tunl_cave::DecodeError, tunl_cave::VerifyError)>();
}
