//! A floor's diagram, pages and files.

use boundary::{Kind, Result, to_json};
use play::{Floor, titled};
use tapiti_gen::export::{Ink, Paper};
use tapiti_gen::scene::Scene;
use tapiti_json::{LdtkRequest, read};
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

#[wasm_bindgen]
pub fn ldtk(floor: &Floor, request: &str) -> Result<String> {
    ldtk_of(&[floor.0.scene()?], request)
}

pub(crate) fn ldtk_of(scenes: &[Scene], request: &str) -> Result<String> {
    to_json(&read::<LdtkRequest>(request)?.paint(scenes).map_err(|error| Kind::Request.of(error))?)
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
