#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod proximity;

pub use proximity::{Proximity, ProximityError};

mod bounds;
mod contact;
mod direction;
mod door;
mod error;
mod exact;
mod gauge;
mod grid;
mod neighbours;
mod outline;
mod polygon;
mod raster;
mod rectangles;
mod route;
mod shape;
mod triangles;

#[doc(no_inline)]
pub use glam::{self, IVec2, UVec2};

pub use bounds::Bounds;
pub use direction::{Alphabet, Direction};
pub use door::{Door, DoorSpan};
pub use error::GeometryError;
pub use gauge::Gauge;
pub use grid::SpatialGrid;
pub use neighbours::{groups_around, neighbours};
pub use outline::{MergeError, Outline};
pub use polygon::Polygon;
pub use rectangles::rectangles;
pub use route::Route;
pub use shape::{Fit, Form, Shape, ShapeClass};

/// The largest coordinate, either side of zero. It keeps every coordinate exact as an `f32`.
pub const MAX_COORDINATE: i32 = 1 << 24;

/// The largest width, clearance or dimension of a shape. It keeps every product exact in an `i64`.
pub const MAX_LENGTH: u32 = 1 << 16;
