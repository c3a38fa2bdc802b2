//! What both modules of dungeons export. Each adds its own `generate`.

mod floor;
mod walk;

pub use floor::{Floor, parse_seed, titled};
pub use walk::Walk;
