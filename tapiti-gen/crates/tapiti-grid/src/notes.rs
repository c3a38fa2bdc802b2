//! The wishes in parameters and targets that have no effect or were not met.

mod floor;
mod list;
mod params;
mod targets;

pub use self::floor::on_floor;
pub use self::params::on_params;
pub use self::targets::on_targets;
