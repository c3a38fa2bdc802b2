//! What a game needs of a floor.

use boundary::{Kind, Result, to_json};
use serde::Serialize;
use tapiti_gen::export::Ink;
use tapiti_json::StockNotes;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Walk;

#[wasm_bindgen]
pub fn parse_seed(text: &str) -> Result<u64> {
    tapiti_gen::parse_seed(text).map_err(|error| Kind::Request.of(error))
}

#[wasm_bindgen]
pub struct Floor(#[wasm_bindgen(skip)] pub tapiti_gen::Floor, StockNotes);

impl Floor {
    pub fn new(floor: tapiti_gen::Floor, notes: StockNotes) -> Self {
        Self(floor, notes)
    }
}

#[derive(Serialize)]
struct Drawing {
    svg: String,
    frame: [[f32; 2]; 2],
}

#[wasm_bindgen]
impl Floor {
    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    pub fn scene(&self) -> Result<String> {
        to_json(&self.0.scene()?)
    }

    pub fn notes(&self) -> Vec<String> {
        self.1.with_those_of(&self.0)
    }

    pub fn ink(
        &self,
        title: Option<String>,
        has_key: bool,
        is_for_players: bool,
        is_backdrop: bool,
    ) -> Result<String> {
        let ink = titled(self.0.ink()?, title);
        let ink = ink.key(has_key).players(is_for_players).backdrop(is_backdrop);
        to_json(&Drawing { svg: ink.to_string(), frame: ink.frame().map(Into::into) })
    }

    pub fn key(&self) -> Result<String> {
        let key = self.0.ink()?.key_text();
        let symbols = Vec::from_iter(key.symbols.iter().map(|it| (&it.svg, &it.meaning)));
        let rooms = key.rooms.iter().map(|it| (it.room.index(), it.number, &it.name, &it.lines));
        to_json(&(symbols, Vec::from_iter(rooms)))
    }

    pub fn walk(&self) -> Result<Walk> {
        Ok(Walk(self.0.player()?))
    }
}

pub fn titled(ink: Ink<'_>, title: Option<String>) -> Ink<'_> {
    match title {
        Some(title) => ink.title(title),
        None => ink,
    }
}
