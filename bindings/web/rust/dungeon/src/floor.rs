//! Floors and campaigns.

use boundary::{Kind, Result, to_json};
use serde::Serialize;
use tapiti_json::{CampaignRequest, CampaignScene, FloorRequest, read};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn parse_seed(text: &str) -> Result<u64> {
    tapiti_gen::parse_seed(text).map_err(|error| Kind::Request.of(error))
}

#[wasm_bindgen]
pub struct Floor(pub(crate) tapiti_gen::Floor);

#[derive(Serialize)]
struct Drawing {
    svg: String,
    frame: [[f32; 2]; 2],
}

#[wasm_bindgen]
impl Floor {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, seed: u64) -> Result<Self> {
        Ok(Self(read::<FloorRequest>(request)?.generate(seed)?))
    }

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
        tapiti_gen::notes::on_floor(&self.0).iter().map(ToString::to_string).collect()
    }

    pub fn svg(&self) -> String {
        self.0.svg().to_string()
    }

    pub fn ink(
        &self,
        title: Option<String>,
        has_key: bool,
        is_for_players: bool,
        is_backdrop: bool,
    ) -> Result<String> {
        let mut ink = self.0.ink()?.key(has_key).players(is_for_players).backdrop(is_backdrop);
        if let Some(title) = title {
            ink = ink.title(title);
        }
        to_json(&Drawing { svg: ink.to_string(), frame: ink.frame().map(Into::into) })
    }

    pub fn key(&self) -> Result<String> {
        let key = self.0.ink()?.key_text();
        let symbols = Vec::from_iter(key.symbols.iter().map(|it| (&it.svg, &it.meaning)));
        let rooms = key.rooms.iter().map(|it| (it.room.index(), it.number, &it.name, &it.lines));
        to_json(&(symbols, Vec::from_iter(rooms)))
    }

    pub fn tiled(&self, is_json: bool) -> Result<String> {
        let map = self.0.tiled_export(None)?;
        let text = if is_json { map.json().to_string() } else { map.tmx().to_string() };
        to_json(&(text, map.pictures()))
    }
}

#[wasm_bindgen]
pub struct Campaign(pub(crate) tapiti_gen::Campaign);

#[wasm_bindgen]
impl Campaign {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, seed: u64) -> Result<Self> {
        Ok(Self(read::<CampaignRequest>(request)?.generate(seed)?))
    }

    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    pub fn scene(&self) -> Result<String> {
        to_json(&CampaignScene::of(&self.0)?)
    }

    pub fn overview(&self) -> String {
        self.0.overview().to_string()
    }

    pub fn floors(&self) -> Vec<Floor> {
        self.0.floors().iter().cloned().map(Floor).collect()
    }
}
