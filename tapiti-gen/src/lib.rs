#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod campaign;
mod error;
mod floor;
mod generate;
mod layout;
mod odds;
mod params;
mod passage;
mod random;
mod stages;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "svg")]
mod svg;
mod validate;
mod view;

pub use campaign::{
    Campaign, CampaignItem, CampaignParams, KeyParams, LiftParams, Link, LinkKind, Spot,
    generate_campaign,
};
pub use error::{Error, Exhausted};
pub use floor::{
    Corridor, CorridorId, Doorway, DoorwayId, Floor, Furniture, FurnitureKind, Item, Junction,
    JunctionId, Objective, Place, Report, Role, Room, RoomId, Tally,
};
pub use generate::{best_of, generate};
pub use params::{
    ContentParams, CorridorParams, DoorParams, Edition, Pairing, Params, ParamsError, Profile,
    ProgressionParams, RouteParams, RouteWeights, ScaffoldParams, ShapeMix, ShapeParams,
    ShapeQuotas, ShapeWeights, Size, StairsParams, Style, TopologyParams, UnknownName,
};
#[doc(no_inline)]
pub use rand_core;
pub use random::Stream;
#[cfg(feature = "svg")]
pub use svg::Svg;
#[doc(no_inline)]
pub use tapiti_geom::{Alphabet, Direction, IVec2, Polygon, ShapeClass, glam, glam::Vec2};
#[doc(no_inline)]
pub use tapiti_graph::{Measure, Stretch, Target};
pub use validate::{Part, Rule, Violation};
#[cfg(feature = "mesh")]
pub use view::Mesh;
#[cfg(feature = "tiled")]
pub use view::TiledMap;
pub use view::{Lookup, Region, Tile, TileKind, Tiles, ViewError};
pub use {tapiti_geom as geom, tapiti_graph as graph, tapiti_progression as progression};
