#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod advice;
mod assemble;
mod attempts;
mod block;
mod error;
mod generator;
mod items;
mod layout;
pub mod notes;
mod params;
mod routing;
mod settings;
mod site;
mod stages;

pub use error::{Error, Exhausted};
pub use generator::Generator;
pub use params::{
    ContentParams, CorridorParams, DoorParams, Pairing, Params, Profile, ProgressionParams,
    RouteParams, RouteWeights, ScaffoldParams, ShapeMix, ShapeParams, ShapeQuotas, ShapeWeights,
    Size, StairsParams, Style, TopologyParams,
};
pub use tapiti_floor as floor;
