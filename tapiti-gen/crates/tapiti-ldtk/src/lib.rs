#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod error;
mod fields;
mod json;
mod level;
mod limits;
mod names;
mod noise;
mod paint;
mod project;
mod rooms;
mod rules;
mod schema;
mod table;
mod write;

pub use error::LdtkError;
pub use level::{Entity, Field, Layer, Level, Sprite, Tile};
pub use paint::Painting;
pub use project::Project;
pub use table::{OwnTerrain, Table};
pub use tapiti_floor as floor;
pub use write::Files;

/// A tiny project to try things on: walls, three rules and a `Player`.
pub const SAMPLE: &str = include_str!("../sample.ldtk");
