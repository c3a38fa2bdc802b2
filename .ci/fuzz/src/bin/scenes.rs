//! A stored floor, as far as its scene and its pictures. A scene itself is only ever written.
#![no_main]

use std::hint::black_box;

use tapiti_gen::Floor;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(floor) = serde_json::from_str::<Floor>(text) else { return };
    black_box((floor.fingerprint(), floor.validate(), floor.svg().to_string()));
    let Ok(scene) = floor.scene() else { return };
    assert_eq!(scene.tiles.len(), scene.height as usize);
    scene.level.to_level().unwrap();
    black_box((serde_json::to_string(&scene).unwrap(), floor.ink().map(|it| it.to_string()).ok()));
});
