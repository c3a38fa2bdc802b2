//! A line for each cave and replay.

use alloc::format;
use alloc::string::String;

use tunl_cave::{Cave, Day, Replay, Run, WORLD_END};

use crate::hash;

pub(crate) fn lines() -> impl Iterator<Item = String> {
    // 29 days apart, so that ten years see every weekday and month.
    let first = Day::from_ymd(2026, 1, 1).unwrap();
    let days = (0..126).map(move |nth| Cave::daily(first.add_days(29 * nth).unwrap()));
    let seeded = [0, 1, 7, 1 << 31, u32::MAX].map(Cave::from_seed);
    days.chain(seeded).map(cave).chain(include_str!("../replays.txt").lines().map(replay))
}

fn cave(cave: Cave) -> String {
    let [near, far] = [0.0..120_000.0, WORLD_END - 2e4..WORLD_END].map(|it| cave.fingerprint(it));
    // It steers well above the lane, so that it meets something.
    let mut run = Run::new(&cave);
    while run.ending().is_none() && run.distance() < 60_000.0 {
        let ahead = run.position() + run.velocity() * 0.12;
        run.step(ahead.y > cave.lane(ahead.x) - 25.0);
    }
    format!("cave {} {near:016x} {far:016x} {}", name(&cave), flight(&run))
}

fn replay(text: &str) -> String {
    let replay: Replay = text.parse().unwrap();
    format!("replay {} {}", name(replay.cave()), flight(&replay.verify(replay.cave()).unwrap()))
}

fn name(cave: &Cave) -> String {
    cave.day().map_or_else(|| format!("{}", cave.seed()), |day| format!("{day}"))
}

fn flight(run: &Run) -> String {
    let end = run.position().to_array().map(f64::to_bits);
    let ghost =
        (0..100).filter_map(|nth| run.ghost().y_at(run.distance() * f64::from(nth) / 100.0));
    let (score, ticks, coins) = (run.score(), run.ticks(), run.coins());
    let path = hash(ghost.map(f64::to_bits).chain(end));
    format!("score={score} ticks={ticks} coins={coins} path={path:016x}")
}
