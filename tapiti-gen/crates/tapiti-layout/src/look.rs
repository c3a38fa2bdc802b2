//! Generated rooms: plots for the layout to place, and their shapes and terrain once it has.

mod brief;
mod cavern;
mod finish;
mod form;
mod furnish;
mod ground;
mod hollow;
mod keep;
mod nature;
mod noise;
mod params;
mod plot;
mod scheme;
mod screens;
mod sheet;
mod site;
mod yard;

pub(crate) use self::brief::Brief;
pub(crate) use self::finish::{Dressing, finish};
pub use self::params::{Look, LookKind};
pub(crate) use self::scheme::{Scheme, Squeeze};
