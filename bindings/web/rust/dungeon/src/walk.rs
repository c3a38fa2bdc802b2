//! A player on a floor's tiles.

use boundary::Result;
use tapiti_gen::progression::{ItemId, Level, State};
use tapiti_gen::{IVec2, Tiles};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::floor::Floor;

/// The state is always that of a player who stands on the tile.
#[wasm_bindgen]
pub struct Walk {
    tiles: Tiles,
    level: Level,
    state: State,
    tile: IVec2,
}

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(floor: &Floor) -> Result<Self> {
        let (tiles, level) = (floor.0.tiles()?, floor.0.level());
        Ok(Self { state: State::new(&level), tile: tiles.start(), tiles, level })
    }

    pub fn x(&self) -> i32 {
        self.tile.x
    }

    pub fn y(&self) -> i32 {
        self.tile.y
    }

    pub fn place(&self) -> String {
        self.level.place_name(self.state.place())
    }

    pub fn has_finished(&self) -> bool {
        self.state.has_finished(&self.level)
    }

    pub fn inventory(&self) -> Vec<String> {
        self.names(self.state.inventory().flat_map(|(item, count)| (0..count).map(move |_| item)))
    }

    pub fn can_step(&self, from_x: i32, from_y: i32, x: i32, y: i32) -> bool {
        self.tiles.can_step(&self.level, &self.state, IVec2::new(from_x, from_y), IVec2::new(x, y))
    }

    pub fn step(&mut self, x: i32, y: i32) -> Option<Vec<String>> {
        let to = IVec2::new(x, y);
        let gained = self.tiles.step(&self.level, &mut self.state, self.tile, to)?;
        self.tile = to;
        Some(self.names(gained))
    }

    pub fn flip(&mut self, name: &str) -> Option<bool> {
        let lever = self.level.items().find(|&item| self.level.item_name(item) == name)?;
        self.state.flip(&self.level, lever).ok()
    }

    pub fn restart(&mut self) -> Option<Vec<String>> {
        let gained = self.state.restart(&self.level).ok()?;
        self.tile = self.tiles.start();
        Some(self.names(gained))
    }

    pub fn rules_at(&self, x: i32, y: i32) -> Vec<String> {
        self.tiles.get([x, y]).ways().iter().map(|way| way.gate().to_string()).collect()
    }

    fn names(&self, items: impl IntoIterator<Item = ItemId>) -> Vec<String> {
        items.into_iter().map(|item| self.level.item_name(item)).collect()
    }
}
