//! Any text, given to each function of the wasm modules that takes some. They run natively here.
#![no_main]
#![allow(dead_code)]

#[path = "../../../../bindings/web/rust/cave/src/lib.rs"]
mod cave;
#[path = "../../../../bindings/web/rust/dungeon/src/export.rs"]
mod export;
#[path = "../../../../bindings/web/rust/dungeon/src/floor.rs"]
mod floor;
#[path = "../../../../bindings/web/rust/dungeon/src/level.rs"]
mod level;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(floor) = floor::generate(text, 7) {
        _ = (floor.scene(), floor.ink(Some(text.into()), true, false, false), floor.notes());
        _ = (floor.key(), export::tiled(&floor, false), export::ldtk(&floor, text));
        _ = floor.walk().map(|mut walk| (walk.pull(text), walk.load(text), walk.restart()));
    }
    _ = floor::Campaign::new(text, 7).and_then(|campaign| campaign.scene());
    _ = (play::parse_seed(text), level::parse_blueprint(text), level::parse_rooms(text));
    _ = level::parse_stock(text);
    _ = (level::lint(text, Some(10_000)), level::locate(text, text));
    _ = cave::Cave::new(text).and_then(|cave| cave.objects(9e3, 1e4, None));
    _ = cave::Replay::new(text).and_then(|replay| replay.verify(&replay.cave()));
    _ = cave::Ghost::new(text).map(|ghost| ghost.y_at(100.0));
});
