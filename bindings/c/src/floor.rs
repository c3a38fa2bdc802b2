//! Floors, as JSON and as plain arrays.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tapiti_gen::scene::Scene;
use tapiti_gen::{Floor, IVec2};
use tapiti_json::{read, FloorRequest, StockNotes};

use crate::arguments::{require, text};
use crate::status::{guard, Failure, TapitiStatus};
use crate::text::owned_json;

/// One floor of a dungeon.
pub struct TapitiFloor {
    pub(crate) floor: Floor,
    fingerprint: u64,
    pub(crate) scene: Scene,
    notes: Vec<String>,
    /// The scene's rows in one piece, for a `TapitiMap` to point to.
    tiles: Vec<u8>,
    wall_pieces: Vec<u8>,
}

impl TapitiFloor {
    pub(crate) fn new(floor: &Floor, notes: &StockNotes) -> Result<Box<Self>, Failure> {
        let scene = floor.scene()?;
        let (tiles, wall_pieces) = (scene.tiles.concat().into_bytes(), scene.wall_pieces.concat());
        let notes = notes.with_those_of(floor);
        let (fingerprint, floor) = (floor.fingerprint(), floor.clone());
        Ok(Box::new(Self { floor, fingerprint, scene, notes, tiles, wall_pieces }))
    }
}

/// What a tile is. The values are characters, so a row can be printed.
#[repr(C)]
pub enum TapitiTile {
    /// A space: solid, and beside no floor.
    Rock = 32,
    /// `#`: solid.
    Wall = 35,
    /// `+`: a doorway, which may have a gate.
    Door = 43,
    /// `.`: floor.
    Floor = 46,
    /// `o`: open but not walkable, such as a pillar or a chasm.
    Obstacle = 111,
}

/// A tile's column and row, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TapitiPosition {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl From<IVec2> for TapitiPosition {
    fn from(IVec2 { x, y }: IVec2) -> Self {
        Self { x, y }
    }
}

impl From<TapitiPosition> for IVec2 {
    fn from(TapitiPosition { x, y }: TapitiPosition) -> Self {
        Self { x, y }
    }
}

/// What it takes to draw a floor and stand in it. Rooms, items and gates are in its scene.
///
/// The arrays are the floor's, and last until it is freed. Tile (x, y) is at `y * width + x`.
#[repr(C)]
pub struct TapitiMap {
    /// A digest of the floor that is the same on every platform, to compare or to pin in a test.
    pub fingerprint: u64,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Where the player begins.
    pub start: TapitiPosition,
    /// Where the floor ends.
    pub stairs: TapitiPosition,
    /// A `TapitiTile` for each tile. No zero follows the last.
    pub tiles: *const u8,
    /// For each wall, its sprite in a sheet of 47. Other tiles have 46.
    pub wall_pieces: *const u8,
}

/// Makes the floor of a request, such as `{"grid": {"preset": {"roguelike": [80, 50]}}}`.
#[no_mangle]
pub unsafe extern "C" fn tapiti_floor_generate(
    request: *const c_char,
    seed: u64,
    floor: Option<&mut MaybeUninit<Box<TapitiFloor>>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor);
        // SAFETY: The header's rules.
        let request: FloorRequest = read(unsafe { text(request, "request") }?)?;
        let made = request.generate(seed)?;
        floor.write(TapitiFloor::new(&made, &StockNotes::new(request.stock(), [&made]))?);
        Ok(())
    })
}

/// Frees a floor, and with it the arrays of its map.
#[no_mangle]
pub extern "C" fn tapiti_floor_free(floor: Option<Box<TapitiFloor>>) {
    drop(floor);
}

/// The floor's tiles. This copies nothing.
#[no_mangle]
pub extern "C" fn tapiti_floor_map(
    floor: Option<&TapitiFloor>,
    map: Option<&mut MaybeUninit<TapitiMap>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor, map);
        map.write(TapitiMap {
            fingerprint: floor.fingerprint,
            width: floor.scene.width,
            height: floor.scene.height,
            start: floor.scene.start.into(),
            stairs: floor.scene.stairs.into(),
            tiles: floor.tiles.as_ptr(),
            wall_pieces: floor.wall_pieces.as_ptr(),
        });
        Ok(())
    })
}

/// All of the floor as JSON: tiles, terrain, rooms, doors and their gates, items and markers.
#[no_mangle]
pub extern "C" fn tapiti_floor_scene(
    floor: Option<&TapitiFloor>,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor, json);
        json.write(owned_json(&floor.scene)?);
        Ok(())
    })
}

/// A sentence for each wish of its request that had no effect or was not met, as a JSON list.
#[no_mangle]
pub extern "C" fn tapiti_floor_notes(
    floor: Option<&TapitiFloor>,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor, json);
        json.write(owned_json(&floor.notes)?);
        Ok(())
    })
}
