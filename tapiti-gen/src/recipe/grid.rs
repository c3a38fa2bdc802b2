//! What a designer asks of the grid generator.

pub(crate) mod causes;
pub(crate) mod changes;
mod content;
pub(crate) mod feasible;
pub(crate) mod fields;
mod geometry;
mod intent;
mod mix;
mod params;
mod presets;
mod ranges;
mod routes;
mod well_formed;

pub use self::content::ContentParams;
pub use self::geometry::{
    CorridorParams, DoorParams, ScaffoldParams, ShapeParams, ShapeQuotas, ShapeWeights,
};
pub use self::intent::{Pairing, ProgressionParams, StairsParams, TopologyParams};
pub(crate) use self::mix::CLASSES;
pub use self::mix::ShapeMix;
pub use self::params::Params;
pub use self::presets::{Profile, Size, Style};
pub use self::routes::{RouteParams, RouteWeights};
