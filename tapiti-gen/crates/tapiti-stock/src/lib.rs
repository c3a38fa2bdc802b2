#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod before;
mod builder;
mod error;
mod fill;
mod ground;
mod group;
mod kind;
mod notes;
mod rule;
#[cfg(feature = "serde")]
mod spelling;
mod spot;
mod stock;
mod storey;
mod tables;

pub use builder::StockBuilder;
pub use error::StockError;
pub use kind::Kind;
pub use rule::{Per, Rule};
pub use stock::Stock;
pub use storey::Storey;
pub use tapiti_floor as floor;
#[doc(no_inline)]
pub use tapiti_floor::{Data, Thing};
