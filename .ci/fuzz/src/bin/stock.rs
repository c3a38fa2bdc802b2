//! A stock, on a floor of the look that its length picks.
#![no_main]

use std::sync::LazyLock;

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Floor, notes};

static FLOORS: LazyLock<Vec<Floor>> = LazyLock::new(|| {
    let design = Design::new(Mission::new(Preset::Quest, 10..=14));
    LookKind::ALL.iter().map(|&kind| design.clone().look(kind).generate(7).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(stock) = toml::from_str(text) else { return };
    let Ok(floor) = FLOORS[text.len() % FLOORS.len()].clone().stocked(&stock) else { return };
    assert_eq!(floor.validate(), []);
    drop(notes::on_stock(&stock, [&floor]));
    let stored = serde_json::to_string(&floor).unwrap();
    let loaded: Floor = serde_json::from_str(&stored).unwrap();
    assert_eq!(loaded.fingerprint(), floor.fingerprint());
});
