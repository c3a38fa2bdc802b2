//! The `--stock` option.

use std::path::PathBuf;

use anyhow::Result;
use tapiti_gen::stock::Stock;

use super::source::Dungeon;
use crate::files;

#[derive(clap::Args)]
pub(super) struct StockOption {
    /// Fill it with the monsters, loot and props of a .toml or .json file
    #[arg(long, value_name = "FILE")]
    stock: Option<PathBuf>,
}

impl StockOption {
    pub(super) fn read(&self) -> Result<Option<Stock>> {
        self.stock.as_deref().map(files::read_document).transpose()
    }
}

/// The dungeon with the stock's things, or what to say of the count that this seed cannot keep.
pub(super) fn fill(dungeon: Dungeon, stock: Option<&Stock>, seed: u64) -> Result<Dungeon, String> {
    let Some(stock) = stock else { return Ok(dungeon) };
    let stocked = match dungeon {
        Dungeon::Floor(floor) => floor.stocked(stock).map(Dungeon::from),
        Dungeon::Campaign(campaign) => campaign.stocked(stock).map(Dungeon::from),
    };
    stocked.map_err(|error| format!("seed {seed}: {error}"))
}
