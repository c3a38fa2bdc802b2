//! A file of rooms, laid out as a loop with a dead end.
#![no_main]

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::Design;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rooms) = toml::from_str(text) else { return };
    let mut flow = Blueprint::new("a", "e");
    flow.chain(["a", "b", "c", "d", "a", "e"]);
    fuzz::generate(&Design::new(flow).rooms(rooms));
});
