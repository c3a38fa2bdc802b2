#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod build;
mod canvas;
mod flood;
mod floor;
mod model;
mod passage;
mod rules;
mod validate;
mod view;

pub use build::{Area, BuildError, FloorBuilder, LinkDraft, RoomDraft};
#[cfg(feature = "serde")]
pub use floor::Origin;
pub use floor::{Doorway, Floor, ListedItem};
pub use model::{
    Corridor, CorridorId, Data, DoorwayId, Entrance, Furniture, FurnitureKind, GateKind, Junction,
    JunctionId, LinkId, Lock, Marker, Objective, Patch, Pickup, PlaceId, Portal, PortalId, Region,
    Report, Room, RoomId, Tally, TemplateCopy, Thing, Way, Wishes, square,
};
pub use passage::Passage;
pub use rules::{RouteRules, Rules, Spacing};
#[doc(no_inline)]
pub use tapiti_core::{Footing, Role, Terrain};
#[doc(no_inline)]
pub use tapiti_progression::named::{Gate, Need};
#[doc(no_inline)]
pub use tapiti_progression::{ItemId, ItemKind};
pub use validate::{Part, Rule, Violation};
#[cfg(feature = "mesh")]
pub use view::Mesh;
pub use view::scene::{
    ExitKind, Scene, SceneCampaign, SceneDoor, SceneDoorway, SceneExit, SceneItem, SceneMarker,
    SceneRoom, SceneTerrain,
};
pub use view::{Distances, ItemTile, Lookup, Tile, TileKind, Tiles, ViewError, WallMask};
pub use {tapiti_geom as geom, tapiti_graph as graph, tapiti_progression as progression};
