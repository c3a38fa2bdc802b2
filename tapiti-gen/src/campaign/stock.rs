//! Stocks a whole campaign.

use alloc::format;
use alloc::vec::Vec;

use tapiti_stock::{Stock, StockError, Storey};

use super::Campaign;

impl Campaign {
    /// The same campaign with the things of a [stock](crate::stock) on all its floors, in place of
    /// any that they had.
    ///
    /// A thing's `floors` go by [depth](Self::depth). Nothing stands on stairs or a lift, and
    /// nothing hostile sees a tile on which the player can arrive by those.
    ///
    /// # Errors
    ///
    /// As [`Stock::things`].
    pub fn stocked(mut self, stock: &Stock) -> Result<Self, StockError> {
        let storeys = (0..self.floors.len() as u32).map(|floor| self.storey(floor));
        let things = stock.things_of_all(&storeys.collect::<Result<Vec<_>, _>>()?)?;
        for (floor, things) in self.floors.iter_mut().zip(things) {
            floor.set_things(things)?;
        }
        Ok(self)
    }

    fn storey(&self, index: u32) -> Result<Storey<'_>, StockError> {
        let floor = &self.floors[index as usize];
        let name = format!("{:?}", self.floor_name(index));
        let mut storey = Storey::new(floor, name, self.depth(index));
        let fixtures = self.fixtures(index, &floor.tiles()?);
        for (link, [from, to]) in self.links.iter().zip(fixtures.ends) {
            storey.exits.extend(from);
            storey.arrivals.extend(to.into_iter().chain(from.filter(|_| !link.is_one_way())));
        }
        storey.items.extend(fixtures.keys.into_iter().map(|(_, tile)| tile));
        Ok(storey)
    }
}
