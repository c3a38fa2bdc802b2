// The README ends with its links into the repository. Markdown takes these first ones in their place.
//! [a roguelike]: guide::roguelike
//! [a quest]: guide::quest
//! [my own rooms]: guide::own_rooms
//! [another engine]: guide::another_engine
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod blueprint;
pub mod build;
mod campaign;
mod canvas;
pub mod design;
mod digest;
mod error;
pub mod export;
mod floor;
mod grid;
#[cfg(doc)]
pub mod guide;
mod layout;
pub mod look;
pub mod mission;
mod model;
mod names;
pub mod notes;
mod odds;
mod passage;
mod random;
mod recipe;
mod remake;
mod rules;
mod seed_text;
#[cfg(feature = "serde")]
mod stored;
mod validate;
mod view;

pub use campaign::{
    Campaign, CampaignItem, CampaignParams, KeyParams, LiftParams, Link, LinkKind, Spot,
    generate_campaign,
};
pub use error::{Error, Exhausted};
#[cfg(feature = "svg")]
pub use export::svg::Svg;
#[cfg(feature = "tiled")]
pub use export::tiled::TiledMap;
pub use floor::{Doorway, Floor};
pub use grid::{best_of, generate};
pub use model::{
    Corridor, CorridorId, DoorwayId, Furniture, FurnitureKind, Item, Junction, JunctionId,
    Objective, Place, Region, Report, Role, Room, RoomId, Tally,
};
pub use names::UnknownName;
#[doc(no_inline)]
pub use rand_core;
pub use random::Stream;
pub use recipe::grid::{
    ContentParams, CorridorParams, DoorParams, Pairing, Params, Profile, ProgressionParams,
    RouteParams, RouteWeights, ScaffoldParams, ShapeMix, ShapeParams, ShapeQuotas, ShapeWeights,
    Size, StairsParams, Style, TopologyParams,
};
pub use recipe::{Edition, ParamsError, Recipe};
pub use seed_text::{SeedError, parse_seed};
#[doc(no_inline)]
pub use tapiti_geom::{Alphabet, Direction, IVec2, Polygon, ShapeClass, glam, glam::Vec2};
#[doc(no_inline)]
pub use tapiti_graph::{Measure, Stretch, Target};
pub use validate::{Part, Rule, Violation};
#[cfg(feature = "mesh")]
pub use view::Mesh;
pub use view::{Lookup, Tile, TileKind, Tiles, ViewError};
pub use {tapiti_geom as geom, tapiti_graph as graph, tapiti_progression as progression};

/// What a [`Room`] holds besides its shape: terrain, markers, pickups.
pub mod room {
    pub use crate::model::{Footing, Marker, Patch, Pickup, TemplateCopy, Terrain};
}

/// How rooms are joined besides by a plain [`Corridor`]: portals, and the gates on every link.
pub mod link {
    pub use crate::model::{LinkId, Portal, PortalId, Way};
}

/// What [`Tiles`] give a tile game: distances, wall masks and the tiles of items.
pub mod tiles {
    pub use crate::view::{Distances, ItemTile, WallMask};
}

/// A floor as one flat value, from [`Floor::scene`].
pub mod scene {
    pub use crate::view::scene::{
        Scene, SceneDoor, SceneDoorway, SceneItem, SceneMarker, SceneRoom, SceneTerrain,
    };
}
