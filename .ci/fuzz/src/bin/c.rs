//! Any bytes, given to each function of the C library that takes text.
#![no_main]

#[rustfmt::skip] // Its own crate formats it, in another edition.
#[allow(dead_code)]
#[path = "../../../../bindings/c/tests/api/calls.rs"]
mod calls;

use tapiti::{TapitiStatus, tapiti_campaign_scene, tapiti_floor_scene};

use crate::calls::get_text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let errors = [
        calls::floor(text, 7).and_then(|it| get_text(|to| tapiti_floor_scene(Some(&it), to))).err(),
        calls::campaign(text, 7)
            .and_then(|it| get_text(|to| tapiti_campaign_scene(Some(&it), to)))
            .err(),
        calls::lint(text, 10_000).err(),
        calls::cave(text).map(|cave| calls::cave_objects(&cave, [9e3, 1e4, 9e3])).err(),
        calls::cave_of_replay(text).and_then(|cave| calls::verify(text, Some(&cave))).err(),
        calls::inputs(text).err(),
        calls::ghost(text).err(),
        calls::parse_seed(text).err(),
    ];
    for (status, message) in errors.into_iter().flatten() {
        assert!(status != TapitiStatus::Panic && !message.is_empty(), "{message}");
    }
});
