//! Floors of any request, and campaigns.

use boundary::{Result, to_json};
use play::{Floor, Walk};
use tapiti_json::{CampaignRequest, CampaignScene, FloorRequest, StockNotes, read};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::export::{ldtk_of, pages_of};

#[wasm_bindgen]
pub fn generate(request: &str, seed: u64) -> Result<Floor> {
    let request: FloorRequest = read(request)?;
    let floor = request.generate(seed)?;
    let notes = StockNotes::new(request.stock(), [&floor]);
    Ok(Floor::new(floor, notes))
}

#[wasm_bindgen]
pub struct Campaign(pub(crate) tapiti_gen::Campaign, StockNotes);

#[wasm_bindgen]
impl Campaign {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, seed: u64) -> Result<Self> {
        let request: CampaignRequest = read(request)?;
        let campaign = request.generate(seed)?;
        let notes = StockNotes::new(request.stock(), campaign.floors());
        Ok(Self(campaign, notes))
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
        self.0.floors().iter().map(|floor| Floor::new(floor.clone(), self.1.clone())).collect()
    }
}
