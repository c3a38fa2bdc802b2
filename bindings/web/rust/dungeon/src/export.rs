//! A floor's diagram, pages and files.

use boundary::{Result, to_json};
use play::{Floor, titled};
use tapiti_gen::export::{Ink, Paper};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn svg(floor: &Floor) -> String {
    floor.0.svg().to_string()
}

#[wasm_bindgen]
pub fn pages(
    floor: &Floor,
    title: Option<String>,
    is_for_players: bool,
    is_letter: bool,
) -> Result<Vec<String>> {
    Ok(pages_of(floor.0.ink()?, title, is_for_players, is_letter))
}

#[wasm_bindgen]
pub fn tiled(floor: &Floor, is_json: bool) -> Result<String> {
    let map = floor.0.tiled_export(None)?;
    let text = if is_json { map.json().to_string() } else { map.tmx().to_string() };
    to_json(&(text, map.pictures()))
}

pub(crate) fn pages_of(
    ink: Ink<'_>,
    title: Option<String>,
    is_for_players: bool,
    is_letter: bool,
) -> Vec<String> {
    let paper = if is_letter { Paper::Letter } else { Paper::A4 };
    titled(ink, title).players(is_for_players).pages(paper)
}
