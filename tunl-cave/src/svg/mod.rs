//! Pictures. Their bytes are not frozen.

mod card;
mod chart;
mod markup;
mod sprites;

pub use self::card::ShareCard;
pub use self::chart::{Chart, ChartError};
