#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "svg")]
mod document;
#[cfg(feature = "svg")]
mod ink;
#[cfg(any(feature = "svg", feature = "tiled"))]
mod meaning;
#[cfg(feature = "svg")]
mod overview;
#[cfg(feature = "svg")]
mod page;
#[cfg(feature = "svg")]
mod sheet;
#[cfg(feature = "svg")]
mod svg;
#[cfg(any(feature = "svg", feature = "tiled"))]
mod text;
#[cfg(feature = "tiled")]
mod tiled;

#[cfg(feature = "svg")]
pub use ink::{BattleMap, Ink, KeyText, Paper, RoomNote, Symbol};
#[cfg(feature = "svg")]
pub use overview::{Overview, OverviewFloor};
#[cfg(feature = "svg")]
pub use page::{Mark, Page};
#[cfg(feature = "svg")]
pub use sheet::ContactSheet;
#[cfg(feature = "svg")]
pub use svg::Svg;
pub use tapiti_floor as floor;
#[cfg(feature = "tiled")]
pub use tiled::{Extras, TiledExport, property};
