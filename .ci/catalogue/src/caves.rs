//! A line for each cave and replay.

use alloc::format;
use alloc::string::String;

use tunl_cave::game::Game;
use tunl_cave::{Cave, Day, Edition, HEIGHT, NeedsEdition, ObjectKind, Replay, Run, WORLD_END};

use crate::hash;

pub(crate) fn lines() -> impl Iterator<Item = String> {
    caves().map(cave).chain(include_str!("../replays.txt").lines().map(replay))
}

pub(crate) fn edition_two_lines() -> impl Iterator<Item = String> {
    let plain = caves().map(|cave| cave.with_edition(Edition::Two));
    let of_games = (0..16).map(|nth| Cave::from_seed(nth).with_game(&game(nth)));
    let line = |it: Cave| format!("{} own={:016x}", cave(it.clone()), own_hazards(&it));
    plain.chain(of_games).map(line).chain(include_str!("../replays-2.txt").lines().map(replay))
}

fn caves() -> impl Iterator<Item = Cave> {
    // 29 days apart, so that ten years see every weekday and month.
    let first = Day::from_ymd(2026, 1, 1).unwrap();
    let days = (0..126).map(move |nth| Cave::daily(first.add_days(29 * nth).unwrap()));
    let seeds = [0, 1, 7, 1 << 31, u32::MAX].map(Cave::from_seed);
    days.chain(seeds).map(|it: NeedsEdition| it.with_edition(Edition::One))
}

/// Games that between them have each factor at both ends of its range, and within it.
fn game(nth: u32) -> Game {
    let nth = nth as usize;
    let game = Game::new(["Moth Run", "洞窟"][nth % 2]).unwrap();
    let mut game = game.with_gap([0.85, 1.037, 1.25][nth % 3]).unwrap();
    for (index, &kind) in ObjectKind::ALL.iter().enumerate() {
        game = game.with_density(kind, [0.0, 0.613, 1.0, 1.5, 2.0][(nth + index) % 5]).unwrap();
    }
    game
}

fn own_hazards(cave: &Cave) -> u64 {
    hash(cave.slots(3, 900.0, 0.0..120_000.0).flat_map(|slot| {
        let is_clear = cave.is_clear([slot.x(), slot.draw(0) * HEIGHT], 20.0 * slot.draw(1));
        [slot.x().to_bits(), is_clear.into()]
    }))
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
    match (cave.edition(), cave.day()) {
        (Edition::One, None) => format!("{}", cave.seed()),
        _ => format!("{cave}"),
    }
}

fn flight(run: &Run) -> String {
    let end = run.position().to_array().map(f64::to_bits);
    let ghost =
        (0..100).filter_map(|nth| run.ghost().y_at(run.distance() * f64::from(nth) / 100.0));
    let (score, ticks, coins) = (run.score(), run.ticks(), run.coins());
    let path = hash(ghost.map(f64::to_bits).chain(end));
    format!("score={score} ticks={ticks} coins={coins} path={path:016x}")
}
