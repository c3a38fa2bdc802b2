//! What must hold of whatever the fuzzer gets past a parser.

use tapiti_gen::design::Design;
use tapiti_gen::{Error, Floor};

/// A design gives a valid floor that can be stored, or an error that blames the design.
pub fn generate(design: &Design) {
    match design.generate(7) {
        Ok(floor) => {
            let stored = serde_json::to_string(&floor).unwrap();
            let loaded: Floor = serde_json::from_str(&stored).unwrap();
            assert_eq!(loaded.scene().unwrap(), floor.scene().unwrap());
        }
        Err(error @ (Error::Build(_) | Error::View(_))) => panic!("{error}"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
