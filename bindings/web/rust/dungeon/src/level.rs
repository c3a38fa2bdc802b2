//! Blueprints, rooms and stock as text, and the check of a level.

use boundary::{Kind, Result, to_json};
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::RoomSet;
use tapiti_gen::progression::Budget;
use tapiti_gen::stock::Stock;
use tapiti_json::read_json_or_toml;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn parse_blueprint(text: &str) -> Result<String> {
    to_json(&read_json_or_toml::<Blueprint>(text)?)
}

#[wasm_bindgen]
pub fn parse_rooms(text: &str) -> Result<String> {
    to_json(&read_json_or_toml::<RoomSet>(text)?)
}

/// A stock has no written form of its own, so this gives the file's.
#[wasm_bindgen]
pub fn parse_stock(text: &str) -> Result<String> {
    read_json_or_toml::<Stock>(text)?;
    to_json(&read_json_or_toml::<serde_json::Value>(text)?)
}

#[wasm_bindgen]
pub fn locate(message: &str, text: &str) -> Result<String> {
    to_json(&tapiti_json::locate(message, text))
}

#[wasm_bindgen]
pub fn lint(text: &str, budget: Option<u32>) -> Result<String> {
    let budget = budget.map_or_else(Budget::default, Budget::new);
    to_json(
        &tapiti_json::lint(&read_json_or_toml(text)?, budget)
            .map_err(|error| Kind::Request.of(error))?,
    )
}
