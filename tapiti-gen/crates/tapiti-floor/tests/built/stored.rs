//! A floor that was built is stored whole, with its rules, and survives any damage to its file.

use serde_json::{Value, json};
use tapiti_gen::look::LookKind;
use tapiti_gen::{Floor, Rule};

use crate::samples::{self, keep};
use crate::stocked;

#[test]
fn it_comes_back_from_each_format() {
    for floor in samples::both() {
        let json = serde_json::to_string(&floor).unwrap();
        assert!(json.starts_with(r#"{"format":2,"#));
        assert_eq!(serde_json::from_str::<Floor>(&json).unwrap(), floor);
        assert_eq!(toml::from_str::<Floor>(&toml::to_string(&floor).unwrap()).unwrap(), floor);
        let bytes = postcard::to_allocvec(&floor).unwrap();
        assert_eq!(postcard::from_bytes::<Floor>(&bytes).unwrap(), floor);
    }
}

fn edited(pointer: &str, value: Value) -> serde_json::Result<Floor> {
    let mut file = serde_json::to_value(keep().build().unwrap()).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(file)
}

#[test]
fn a_loaded_floor_is_held_to_the_rules_that_it_carries_and_to_the_proof() {
    let broken = |pointer, value| edited(pointer, value).unwrap().validate()[0].rule();
    assert_eq!(broken("/rules/topology/min_hops", json!(9)), Rule::Stairs);
    assert_eq!(broken("/rules/size", json!([38, 22])), Rule::Form);
    // With its way out locked, the secret drop into the cell is a trap.
    assert_eq!(
        broken("/play/ways/7/gate", json!({ "one_way": true, "requires": "gem" })),
        Rule::Progression
    );
}

#[test]
fn a_list_cannot_open_what_its_gate_bars() {
    let error = edited("/corridors/1/requires", json!([])).unwrap_err();
    assert_eq!(error.to_string(), "what corridor 1 requires is not what its gate does");
}

/// Only a loaded floor is validated as it is cut.
#[test]
fn a_loaded_floor_has_the_tiles_of_a_new_one() {
    for floor in LookKind::ALL.iter().copied().map(stocked).chain([keep().build().unwrap()]) {
        let loaded: Floor = serde_json::from_str(&serde_json::to_string(&floor).unwrap()).unwrap();
        for size in [16, 8] {
            assert_eq!(loaded.tiles_of(size).unwrap(), floor.tiles_of(size).unwrap());
        }
    }
}
