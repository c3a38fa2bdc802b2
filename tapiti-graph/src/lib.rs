#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod adjacency;
mod blocks;
mod diameter;
mod dot;
mod embedding;
mod error;
mod flow;
mod girth;
mod graph;
mod hops;
mod ids;
mod loops;
mod main_path;
mod measure;
mod network;
mod path;
mod profile;
mod routes;
mod shortest;
mod spectrum;
#[cfg(feature = "serde")]
mod stored;

pub use embedding::{Embedding, Face};
pub use error::Error;
pub use graph::{Edge, Graph};
pub use ids::{EdgeId, VertexId};
pub use loops::LoopSearch;
pub use main_path::{MainPath, Wing};
pub use measure::{Measure, Target};
pub use path::Path;
pub use profile::{Profile, Stretch, Unmet};
pub use routes::Routes;
