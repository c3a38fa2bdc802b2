//! A blueprint, in the look that its length picks.
#![no_main]

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(flow) = toml::from_str::<Blueprint>(text) else { return };
    fuzz::generate(&Design::new(flow).look(LookKind::ALL[text.len() % LookKind::ALL.len()]));
});
