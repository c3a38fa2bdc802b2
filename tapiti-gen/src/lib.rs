// The README ends with its links into the repository. Markdown takes these first ones in their place.
//! [a roguelike]: guide::roguelike
//! [a quest]: guide::quest
//! [an adventure]: guide::adventure
//! [my own rooms]: guide::own_rooms
//! [another engine]: guide::another_engine
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod best;
pub mod blueprint;
pub mod build;
mod campaign;
pub mod design;
mod error;
pub mod export;
mod floor;
mod grid;
#[cfg(doc)]
pub mod guide;
#[cfg(feature = "ldtk")]
pub mod ldtk;
pub mod look;
pub mod mission;
pub mod notes;
mod recipe;
pub mod stock;

pub use campaign::{
    Campaign, CampaignItem, CampaignParams, CampaignPart, CampaignPlan, CarriedItem, KeyParams,
    LiftParams, Link, LinkKind, PlannedFloor, PlannedStairs, Spot, generate_campaign,
};
#[cfg(feature = "serde")]
pub use campaign::{CampaignFile, WrittenPart};
pub use error::{Error, Exhausted};
pub use floor::Floor;
pub use grid::{best_of, generate};
#[doc(no_inline)]
pub use rand_core;
pub use recipe::Recipe;
#[doc(inline)]
pub use tapiti_core::{Edition, ParamsError, Role, SeedError, Stream, UnknownName, parse_seed};
#[cfg(feature = "svg")]
#[doc(inline)]
pub use tapiti_export::Svg;
#[cfg(feature = "mesh")]
#[doc(inline)]
pub use tapiti_floor::Mesh;
#[doc(inline)]
pub use tapiti_floor::{
    Corridor, CorridorId, Doorway, DoorwayId, Entrance, Furniture, FurnitureKind, Junction,
    JunctionId, Lookup, Objective, Part, PlaceId, Region, Report, Room, RoomId, Rule, Tally, Tile,
    TileKind, Tiles, ViewError, Violation,
};
#[doc(no_inline)]
pub use tapiti_geom::{Alphabet, Direction, IVec2, Polygon, ShapeClass, glam, glam::Vec2};
#[doc(no_inline)]
pub use tapiti_graph::{Measure, Stretch, Target};
#[doc(inline)]
pub use tapiti_grid::{
    ContentParams, CorridorParams, DoorParams, Pairing, Params, Profile, ProgressionParams,
    RouteParams, RouteWeights, ScaffoldParams, ShapeMix, ShapeParams, ShapeQuotas, ShapeWeights,
    Size, StairsParams, Style, TopologyParams,
};
#[doc(no_inline)]
pub use tapiti_progression::ItemId;
pub use {tapiti_geom as geom, tapiti_graph as graph, tapiti_progression as progression};

/// What a [`Room`] holds besides its shape: terrain, markers, pickups.
pub mod room {
    #[doc(inline)]
    pub use tapiti_core::{Footing, Terrain};
    #[doc(inline)]
    pub use tapiti_floor::{Marker, Patch, Pickup, TemplateCopy};
}

/// How rooms are joined besides by a plain [`Corridor`]: portals, and the gates on every link.
pub mod link {
    #[doc(inline)]
    pub use tapiti_floor::{GateKind, LinkId, Lock, Portal, PortalId, Way};
}

/// What [`Tiles`] give a tile game: distances, wall masks and the tiles of items.
pub mod tiles {
    #[doc(inline)]
    pub use tapiti_floor::{Distances, ItemTile, WallMask};
}

/// A player on the tiles of a floor or a campaign, from [`Floor::player`]
/// or [`Campaign::player`].
pub mod play {
    #[doc(inline)]
    pub use tapiti_play::{
        Action, Event, Exit, ExitKind, Hindrance, HindranceKind, Player, Save, SaveError, World,
        WorldFloor,
    };
}

/// A floor as one flat value, from [`Floor::scene`](tapiti_floor::Floor::scene).
pub mod scene {
    #[doc(inline)]
    pub use tapiti_floor::{
        Data, Scene, SceneCampaign, SceneDoor, SceneDoorway, SceneExit, SceneItem, SceneMarker,
        SceneRoom, SceneTerrain,
    };
}
