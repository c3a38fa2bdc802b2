//! Pictures. Their bytes are not frozen.

mod card;
mod chart;
mod markup;
mod palette;
mod sprites;

pub use self::card::ShareCard;
pub use self::chart::{Chart, ChartError};
pub use self::palette::Palette;
