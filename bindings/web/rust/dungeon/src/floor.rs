//! Floors of any request, and campaigns.

use boundary::{Result, to_json};
use play::{Floor, Walk};
use tapiti_json::{CampaignRequest, CampaignScene, FloorRequest, read};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::export::{ldtk_of, pages_of};

#[wasm_bindgen]
pub fn generate(request: &str, seed: u64) -> Result<Floor> {
    Ok(Floor(read::<FloorRequest>(request)?.generate(seed)?))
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

    pub fn pages(
        &self,
        title: Option<String>,
        is_for_players: bool,
        is_letter: bool,
    ) -> Result<Vec<String>> {
        Ok(pages_of(self.0.ink()?, title, is_for_players, is_letter))
    }

    pub fn ldtk(&self, request: &str) -> Result<String> {
        ldtk_of(&self.0.scenes()?, request)
    }

    pub fn walk(&self) -> Result<Walk> {
        Ok(Walk(self.0.player()?))
    }

    pub fn floors(&self) -> Vec<Floor> {
        self.0.floors().iter().cloned().map(Floor).collect()
    }
}
