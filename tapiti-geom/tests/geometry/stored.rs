//! Round trips through JSON and postcard, and what loading refuses.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use tapiti_geom::{Alphabet, Bounds, Door, Polygon, Route, Shape};

use crate::samples::{alphabet, door, polygon, route, seeded, shape};

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

/// Loads `json` and writes it again.
fn reloaded<T: Serialize + DeserializeOwned>(json: &str) -> String {
    match serde_json::from_value::<T>(serde_json::from_str(json).unwrap()) {
        Ok(value) => serde_json::to_string(&value).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn loading_makes_the_checks_of_the_constructors() {
    let octagon = |apothem| {
        let form = format!(r#"{{"oct":{{"apothem":{apothem}}}}}"#);
        reloaded::<Shape>(&format!(r#"{{"form":{form},"origin":[1,2],"rotation":"south_east"}}"#))
    };
    let lines = [
        octagon(30),
        octagon(2),
        reloaded::<Alphabet>("8"),
        reloaded::<Alphabet>("6"),
        reloaded::<Bounds>("[[9,0],[0,9]]"),
        reloaded::<Door>(r#"{"position":[1,2],"direction":"north"}"#),
        reloaded::<Door>(r#"{"position":[1,20000000],"direction":"north"}"#),
        reloaded::<Polygon>("[[0,0],[0,9],[9,0]]"),
        reloaded::<Polygon>("[[0,0],[0,9]]"),
        reloaded::<Route>("[[0,0],[9,0],[12,3]]"),
        reloaded::<Route>("[[0,0],[9,1]]"),
    ];
    insta::assert_snapshot!(lines.join("\n"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn everything_comes_back(
        shape in shape(900),
        polygon in polygon(900),
        route in route(900),
        door in door(900),
        alphabet in alphabet(),
    ) {
        round_trip(&(shape, shape.class(), shape.outline(), polygon.bounds()));
        round_trip(&(polygon, route, door, alphabet));
    }
}
