//! The wasm module of `tapiti/lite`. It calls nothing that could lead to the grid generator, so the
//! linker leaves that out.

use boundary::{Kind, Result};
use play::Floor;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tapiti_gen::Error;
use tapiti_gen::design::Design;
use tapiti_gen::stock::Stock;
use tapiti_json::StockNotes;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `design`")]
struct Request {
    design: Option<Design>,
    stock: Option<Stock>,
    grid: Option<IgnoredAny>,
}

#[wasm_bindgen]
pub fn generate(request: &str, seed: u64) -> Result<Floor> {
    let Request { design: Some(design), stock, grid: None } = tapiti_json::read(request)? else {
        return Err(Kind::Request.of("tapiti/lite takes a `design`; for a `grid`, import tapiti"));
    };
    let mut floor = design.generate(seed)?;
    if let Some(stock) = &stock {
        floor = floor.stocked(stock).map_err(Error::from)?;
    }
    let notes = StockNotes::new(stock.as_ref(), [&floor]);
    Ok(Floor::new(floor, notes))
}
