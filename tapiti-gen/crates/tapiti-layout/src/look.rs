//! Generated rooms: plots for the layout to place, and their shapes and terrain once it has.

mod brief;
mod cavern;
mod cells;
mod finish;
mod furnish;
mod gaps;
mod ground;
mod hollow;
mod keep;
mod mouth;
mod nature;
mod noise;
mod params;
mod plot;
mod scheme;
mod screens;
mod shape;
mod sheet;
mod site;
mod style;
pub(crate) mod temple;
mod terrain_map;
mod waters;

pub(crate) use self::brief::Brief;
pub(crate) use self::finish::{Dressing, finish};
pub(crate) use self::gaps::OPENING;
pub use self::params::{Look, LookKind};
pub(crate) use self::scheme::{Scheme, Squeeze};
pub(crate) use self::waters::basins;
