//! Build a [`Floor`](crate::Floor) of your own, from your own placer, editor or file.
//!
//! It is validated as a generated one is, and then has every view and export.
//!
//! ```
//! use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, RoomDraft, Rules};
//! use tapiti_gen::{Floor, Role};
//!
//! let mut floor = Floor::builder(Rules::tiles(16, 5));
//! floor.item("key", ItemKind::SmallKey);
//! let hall = floor.room(RoomDraft::new(Area::rect([1, 1], [5, 3])).role(Role::Start));
//! let crypt = floor.room(RoomDraft::new(Area::rect([7, 1], [3, 3])).item("key"));
//! let vault = floor.room(RoomDraft::new(Area::rect([12, 1], [3, 3])).role(Role::Stairs));
//! floor.link(LinkDraft::door(hall, crypt, [6, 2]));
//! floor.link(LinkDraft::corridor(crypt, vault, [[10, 1], [11, 1]]).gate(Gate::OPEN.spends("key")));
//!
//! let map = [
//!     "################",
//!     "#.....#...K+...#",
//!     "#..<..+.k.##.>.#",
//!     "#.....#...##...#",
//!     "################",
//! ];
//! assert!(floor.build()?.tiles()?.to_string().lines().eq(map));
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! # Tiles or pixels
//!
//! The [`Rules`] say what positions mean. Under [`Rules::tiles`] they are tiles, and you give only
//! what is open: walls follow. Under [`Rules::routes`] they are pixels, rooms are any simple
//! polygons, and corridors follow routes as in [`geom`](crate::geom). The finished floor is in
//! pixels either way.

mod area;
mod builder;
mod centre_line;
mod error;
mod link;
mod room;

#[doc(no_inline)]
pub use tapiti_progression::ItemKind;
#[doc(no_inline)]
pub use tapiti_progression::named::{Gate, Need};

pub use self::area::Area;
pub use self::builder::FloorBuilder;
pub use self::error::BuildError;
pub use self::link::LinkDraft;
pub use self::room::RoomDraft;
pub use crate::rules::{RouteRules, Rules, Spacing};
