//! A player on the tiles of a floor or a campaign.

use boundary::{Kind, Result, to_json};
use tapiti_gen::play::Player;
use tapiti_json::{Outcome, PlayerView, distance_rows, read};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Walk(#[wasm_bindgen(skip)] pub Player);

#[wasm_bindgen]
impl Walk {
    pub fn x(&self) -> i32 {
        self.0.tile().x
    }

    pub fn y(&self) -> i32 {
        self.0.tile().y
    }

    pub fn floor(&self) -> u32 {
        self.0.floor_index()
    }

    pub fn has_finished(&self) -> bool {
        self.0.has_finished()
    }

    pub fn view(&self) -> Result<String> {
        to_json(&PlayerView::of(&self.0))
    }

    pub fn can_step(&self, from_x: i32, from_y: i32, x: i32, y: i32) -> bool {
        self.0.can_step([from_x, from_y], [x, y])
    }

    pub fn step(&mut self, x: i32, y: i32) -> Result<String> {
        to_json(&Outcome::from(self.0.step([x, y])))
    }

    pub fn act(&mut self) -> Result<String> {
        to_json(&Outcome::from(self.0.act()))
    }

    pub fn pull(&mut self, lever: &str) -> Result<String> {
        to_json(&Outcome::from(self.0.pull(lever)))
    }

    pub fn restart(&mut self) -> Result<String> {
        to_json(&Outcome::from(self.0.restart()))
    }

    pub fn reveal(&mut self, x: i32, y: i32) -> bool {
        self.0.reveal([x, y])
    }

    pub fn rules_at(&self, x: i32, y: i32) -> Vec<String> {
        self.0.tiles().get([x, y]).ways().iter().map(|way| way.gate().to_string()).collect()
    }

    pub fn path_to(&self, x: i32, y: i32) -> Result<String> {
        to_json(&self.0.path_to([x, y]))
    }

    pub fn distances(&self) -> Vec<u32> {
        distance_rows(&self.0).collect()
    }

    pub fn walkthrough(&self) -> Result<String> {
        to_json(&self.0.walkthrough())
    }

    pub fn save(&self) -> Result<String> {
        to_json(&self.0.save())
    }

    pub fn load(&mut self, save: &str) -> Result<()> {
        self.0.load(read(save)?).map_err(|error| Kind::Decode.of(error))
    }
}
