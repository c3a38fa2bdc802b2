//! Editions 1 and 2. A change that moves one of these snapshots breaks the crate's promise.

use std::fmt::Write;

use tunl_cave::game::Game;
use tunl_cave::{Cave, Edition, ObjectKind, WORLD_END};

use crate::{daily, follow_lane};

fn samples() -> impl Iterator<Item = Cave> {
    let days = ["1970-01-01", "2026-01-01", "2026-09-15", "2026-12-25", "2035-12-31", "9999-12-31"];
    days.map(daily).into_iter().chain([0, 1, 7, 0x9E37_79B9, u32::MAX].map(crate::seeded))
}

#[test]
fn fingerprints() {
    let mut table = String::new();
    for cave in samples() {
        let [near, far] = [0.0..120_000.0, WORLD_END - 2e4..WORLD_END].map(|r| cave.fingerprint(r));
        let (name, archetype) = (cave.to_string(), cave.archetype());
        writeln!(table, "{name:16}{archetype:14}{near:016x} {far:016x}").unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn objects() {
    let mut table = String::new();
    for object in daily("2026-09-15").objects(9800.0..11_000.0) {
        let (id, kind, at) = (object.id().get(), object.kind(), object.position());
        writeln!(table, "{id:4} {kind:11}{at}").unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn runs() {
    let mut table = String::new();
    for cave in samples() {
        for offset in [0.0, 30.0] {
            let run = follow_lane(&cave, offset, 150_000.0);
            let (ticks, coins, at) = (run.ticks(), run.coins(), run.position());
            let ending = run.ending().map_or("still flying".into(), |ending| ending.to_string());
            writeln!(table, "{cave}: {ticks} ticks, {coins} coins, {ending} at {at}").unwrap();
        }
    }
    insta::assert_snapshot!(table);
}

#[test]
fn edition_two() {
    let named = Game::new("Moth Run").unwrap();
    let tuned = named.clone().with_gap(0.9).unwrap().with_density(ObjectKind::Mine, 1.5).unwrap();
    let games = [named, tuned].map(|game| daily("2026-09-15").with_game(&game));
    let mut table = String::new();
    for cave in samples().map(|cave| cave.with_edition(Edition::Two)).chain(games) {
        let [near, far] = [0.0..120_000.0, WORLD_END - 2e4..WORLD_END].map(|r| cave.fingerprint(r));
        let run = follow_lane(&cave, 30.0, 150_000.0);
        let slot = cave.slots(3, 400.0, 9000.0..10_000.0).next().unwrap();
        writeln!(table, "{cave}\n  {near:016x} {far:016x}, flown to {}", run.position()).unwrap();
        writeln!(table, "  slot {} at {} draws {}", slot.number(), slot.x(), slot.draw(0)).unwrap();
    }
    insta::assert_snapshot!(table);
}
