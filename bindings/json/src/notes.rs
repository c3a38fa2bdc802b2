//! The notes that an engine gets with a floor.

use tapiti_gen::stock::Stock;
use tapiti_gen::{Floor, notes};

/// The notes on a request's stock. A floor does not hold its stock, so they are kept beside it.
#[derive(Clone, Debug)]
pub struct StockNotes(Vec<notes::Note>);

impl StockNotes {
    /// For all the floors of one request.
    pub fn new<'a>(stock: Option<&Stock>, floors: impl IntoIterator<Item = &'a Floor>) -> Self {
        Self(stock.map(|stock| notes::on_stock(stock, floors)).unwrap_or_default())
    }

    /// The sentences of one floor's own notes, and then these.
    pub fn with_those_of(&self, floor: &Floor) -> Vec<String> {
        notes::on_floor(floor).iter().chain(&self.0).map(ToString::to_string).collect()
    }
}
