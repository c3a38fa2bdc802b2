//! One floor of a plan, with what a game needs to join it to the others.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_progression::named::Need;
use tapiti_stock::{Stock, StockError, Storey};

use crate::floor::Floor;

/// One floor of a [`CampaignPlan`](super::CampaignPlan), made [by itself](super::CampaignPlan::generate_floor).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlannedFloor {
    /// Such as `crypt 2`.
    pub name: String,
    /// Its [depth](crate::Campaign::depth), from 1.
    pub depth: u32,
    /// The same floor that the whole campaign has.
    pub floor: Floor,
    /// Its stairs to floors further on. Each of those has stairs back on its start.
    pub stairs: Vec<PlannedStairs>,
    /// If it ends a branch, the floor to which its last stairs lead back.
    pub leads_back_to: Option<u32>,
    /// Whether its last stairs end the game.
    pub is_goal: bool,
    /// What its last stairs take of the campaign's items, besides what the floor itself asks.
    pub bars: Need,
    /// The campaign's items that lie here without being among the floor's own, with their tiles.
    pub items: Vec<(String, IVec2)>,
}

/// Stairs from a [`PlannedFloor`] to a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedStairs {
    /// Where they are.
    pub tile: IVec2,
    /// The floor that they lead to.
    pub to: u32,
    /// What they take, of the campaign's items.
    pub requires: Need,
}

impl PlannedFloor {
    /// The same floor with the things that it has in the [stocked campaign](crate::Campaign::stocked).
    ///
    /// # Errors
    ///
    /// As [`Stock::things_of_one`], which refuses a count `per` campaign.
    pub fn stocked(mut self, stock: &Stock) -> Result<Self, StockError> {
        let mut storey = Storey::new(&self.floor, format!("{:?}", self.name), self.depth);
        storey.arrivals.extend(self.stairs.iter().map(|stairs| stairs.tile));
        storey.items.extend(self.items.iter().map(|&(_, tile)| tile));
        let things = stock.things_of_one(storey)?;
        self.floor.set_things(things)?;
        Ok(self)
    }
}
