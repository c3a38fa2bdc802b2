//! A floor as one flat value, for engines that want data and not calls.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Role, named};
use tapiti_geom::{Bounds, Direction, IVec2, rectangles};
use tapiti_progression::ItemKind;
use tapiti_progression::named::{DoorEntry, LevelFile, Need};

use crate::model::{Data, TemplateCopy, Thing};

/// All that an engine needs to build a level, from any floor. Positions are tiles, with y down.
///
/// It owns everything and refers to rooms and items by name. With the `serde` feature it can be
/// written to JSON and the like, for an engine in any language. Later releases may add members.
/// To store a floor and load it again, store the [`Floor`](crate::Floor).
///
/// ```
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
/// let scene = floor.scene()?;
/// assert_eq!(scene.tiles[scene.start.y as usize].as_bytes()[scene.start.x as usize], b'.');
/// for door in scene.doors.iter().filter(|it| !it.door.gate.is_open()) {
///     println!("at {:?}: {}", door.tiles, door.door.gate);
/// }
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Scene {
    /// The version of this form: 1.
    pub format: u32,
    /// The floor's seed. It is written as text, because JavaScript cannot hold every `u64`.
    #[cfg_attr(
        feature = "serde",
        serde(serialize_with = "tapiti_core::stored::decimal::serialize")
    )]
    pub seed: u64,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// How many of the floor's pixels a tile is wide.
    pub tile_size: u32,
    /// The rows, each `width` long. A space is rock, `#` wall, `.` floor, `+` door, and `o` what is
    /// open but cannot be walked. Door tiles and crossings part every room
    /// from all else.
    pub tiles: Vec<String>,
    /// For each row and column, the [piece](crate::WallMask::piece) of a wall there: 0 to 46.
    /// Other tiles have 46, as rock does.
    pub wall_pieces: Vec<Vec<u8>>,
    /// Each kind of terrain and of furniture that the floor has, in the order of their names.
    pub terrain: Vec<SceneTerrain>,
    /// Where the player begins.
    pub start: IVec2,
    /// Where the floor ends.
    pub stairs: IVec2,
    /// The wall tile of its [way in from outside](crate::Entrance). A file leaves it out if there is none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub entrance: Option<IVec2>,
    /// The rooms, in the floor's order.
    pub rooms: Vec<SceneRoom>,
    /// Every opening in a room's wall, in the floor's order.
    pub doorways: Vec<SceneDoorway>,
    /// Each door of the level that leads through a doorway, on the tiles where its gate stands.
    pub doors: Vec<SceneDoor>,
    /// Each door of the level that is a portal, with its tile in `from` and its tile in `to`.
    pub portals: Vec<SceneDoor>,
    /// Each copy of an item, and each lever.
    pub items: Vec<SceneItem>,
    /// The rooms' named points.
    pub markers: Vec<SceneMarker>,
    /// The monsters, loot and props of a stocked floor. A file leaves out an empty list.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub things: Vec<Thing<String>>,
    /// The floor's level, whose places are the rooms.
    pub level: LevelFile,
    /// Its place in a campaign, if it is one's. A file has those members beside the others here.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub campaign: Option<SceneCampaign>,
}

/// What a [`Scene`] has as one floor of a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneCampaign {
    /// The floor's name.
    pub floor: String,
    /// Whether its stairs end the game.
    pub is_goal: bool,
    /// The items that it names and that belong to the whole game. All others are its own.
    pub carried: Vec<String>,
    /// Its ways to other floors. One that leads both ways is listed on both.
    pub exits: Vec<SceneExit>,
}

impl SceneCampaign {
    /// The place of the floor with this name.
    pub const fn new(
        floor: String,
        is_goal: bool,
        carried: Vec<String>,
        exits: Vec<SceneExit>,
    ) -> Self {
        Self { floor, is_goal, carried, exits }
    }
}

/// A way to another floor, in a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneExit {
    /// What it is.
    pub kind: ExitKind,
    /// Where it is.
    pub tile: IVec2,
    /// The name of the floor that it leads to.
    pub floor: String,
    /// The tile that it leads to.
    pub to: IVec2,
    /// What it takes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Need::is_always"))]
    pub requires: Need,
}

impl SceneExit {
    /// A way from `tile` to the tile `to` of the floor with this name.
    pub const fn new(
        kind: ExitKind,
        tile: IVec2,
        floor: String,
        to: IVec2,
        requires: Need,
    ) -> Self {
        Self { kind, tile, floor, to, requires }
    }
}

/// The tiles of one kind of terrain or furniture in a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneTerrain {
    /// Such as `pillar`, `bridge` or `stone`.
    pub name: String,
    /// Whether its tiles are `.`, and not `o`. Those of `door`, within a room, are `+`.
    pub walkable: bool,
    /// The item whose holder may enter any of its tiles.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub crossed_with: Option<String>,
    /// Whether it cannot be seen through.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub blocks_sight: bool,
    /// In reading order.
    pub tiles: Vec<IVec2>,
}

/// A room of a [`Scene`]. A file leaves out the members that may be none or empty, but for `tags`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneRoom {
    /// Its place in the level.
    pub name: String,
    /// What it is for.
    pub role: Role,
    /// The game's own words for it.
    pub tags: Vec<String>,
    /// A tile of its floor.
    pub center: IVec2,
    /// Its floor as `[x, y, length]`: runs of tiles toward the east, in reading order.
    pub runs: Vec<[i32; 3]>,
    /// The tiles of that floor which nobody can get to.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub pockets: Vec<IVec2>,
    /// The door sites of its hand-made room that became wall. The `Floor` of `tapiti-gen` knows these
    /// from its recipe, as it does the `properties`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub unused_sites: Vec<IVec2>,
    /// The properties of its map, if it was drawn in Tiled.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "BTreeMap::is_empty"))]
    pub properties: BTreeMap<String, Data>,
    /// The fewest rooms entered on the way from the start, gates aside. So it is low for a
    /// room that lies behind a shortcut.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub depth: Option<u32>,
    /// How many rooms come before it in the [order of play](crate::Floor::order_of_play).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub order: Option<u32>,
    /// The hand-made room that it is a copy of.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub template: Option<TemplateCopy>,
    /// How hard it should be.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub difficulty: Option<u32>,
    /// The items that must be held to get to it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub zone: Vec<String>,
    /// The pattern of a mission that it belongs to.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub pattern: Option<String>,
    /// On a floor of screens, the cells of the lattice that it fills.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub cells: Vec<IVec2>,
}

/// An opening in a room's wall, in a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneDoorway {
    /// The room.
    pub room: String,
    /// The place that it leads to.
    pub to: String,
    /// The direction out of the room.
    pub facing: Direction,
    /// Whether it [leads on](crate::Doorway::leads_on) toward the stairs. A file has it only if so.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub leads_on: bool,
    /// Its door tiles. In a shared wall they are those of the doorway opposite too.
    pub tiles: Vec<IVec2>,
}

/// A door of the level with its tiles, in a [`Scene`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneDoor {
    /// Its ends and its gate. A file has those members beside the others here.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub door: DoorEntry,
    /// Where it is.
    pub tiles: Vec<IVec2>,
    /// If it is a crossing, the terrain that those tiles have in place of a door.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub terrain: Option<String>,
    /// Of a secret passage, the door tiles at its far end, which look like wall too until it is found.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub hidden_tiles: Vec<IVec2>,
    /// The game's own words for it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub tags: Vec<String>,
    /// The pattern of a mission that it belongs to.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub pattern: Option<String>,
}

impl SceneDoor {
    /// Where its gate stands, by the first and last tile: one area, or a few for an uneven crossing.
    pub fn areas(&self) -> Vec<Bounds> {
        let around = |a: Bounds, b: Bounds| Bounds::new(a.min().min(b.min()), a.max().max(b.max()));
        let parts = rectangles(&self.tiles);
        if self.terrain.is_some() {
            parts
        } else {
            Vec::from_iter(parts.into_iter().reduce(around))
        }
    }
}

/// A copy of an item, or a lever, in a [`Scene`]. The level says what taking it requires.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneItem {
    /// The item.
    pub name: String,
    /// How it behaves.
    pub kind: ItemKind,
    /// The room that it lies in.
    pub room: String,
    /// Where it lies.
    pub tile: IVec2,
    /// Whether the game must hand it over as the player enters the room.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub given: bool,
}

impl SceneItem {
    /// A copy that lies on a tile of the room with this name, and is not given.
    pub const fn new(name: String, kind: ItemKind, room: String, tile: IVec2) -> Self {
        Self { name, kind, room, tile, given: false }
    }
}

/// A named point in a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SceneMarker {
    /// Its name.
    pub name: String,
    /// The room that it is in.
    pub room: String,
    /// Where it is.
    pub tile: IVec2,
}

named! {
    /// What an [exit](SceneExit) is, to a game that picks a sprite for it.
    "exit" ExitKind {
        /// Stairs to a floor further on.
        Down = "down",
        /// The other end of those.
        Up = "up",
        /// The last stairs of a side branch, which lead back to where it began.
        Back = "back",
        /// A lift.
        Lift = "lift",
    }
}
