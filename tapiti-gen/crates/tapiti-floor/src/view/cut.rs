//! Cuts a floor into tiles that have its own connections.
//!
//! A floor of tiles is only painted. Any other is painted, tiles that touch where the floor does not
//! are shaved off, and what is left is checked against the floor's own connections.

mod contacts;
mod faithful;

use alloc::vec::Vec;
use core::iter;

use tapiti_core::Sort;
use tapiti_geom::{IVec2, Polygon};

use self::contacts::Contacts;
use super::error::ViewError;
use super::pieces::pieces;
use crate::canvas::{Canvas, Covered, FIRST_REGION, ROCK};
use crate::floor::{Doorway, Floor};
use crate::model::{DoorwayId, Region};
use crate::rules::Spacing;
use crate::validate::Lattice;

/// Regions touch only at the doors here and at junctions.
pub(super) struct Cut<'a> {
    /// What cannot be walked is rock here.
    pub(super) canvas: Canvas,
    pub(super) terrain: Vec<Covered<'a>>,
    /// The floor that cannot be walked to from its room's centre.
    pub(super) apart: Vec<IVec2>,
    pub(super) doorways: Vec<Doorway>,
    /// By doorway and then in reading order. A tile in a shared wall is in both its doorways.
    pub(super) doors: Vec<(DoorwayId, IVec2)>,
}

impl<'a> Cut<'a> {
    /// In tiles of this size, or without one in the largest that works.
    pub(super) fn new(floor: &'a Floor, size: Option<u32>) -> Result<Self, ViewError> {
        let mut cut = match floor.rules.spacing {
            Spacing::Tiles(own) => of_lattice(floor, size.unwrap_or(own), own)?,
            Spacing::Routes(_) => of_routes(floor, size)?,
        };
        cut.doors.order_by(|&(doorway, tile)| (doorway, tile.y, tile.x));
        cut.doors.dedup();
        Ok(cut)
    }
}

fn of_lattice(floor: &Floor, size: u32, own: u32) -> Result<Cut<'_>, ViewError> {
    if own.checked_rem(size) != Some(0) {
        return Err(ViewError::TileSize { size, works: own });
    }
    Canvas::counts(floor.bounds().size(), size)
        .map_err(|count| ViewError::TooManyTiles { size, count })?;
    let Lattice { canvas, terrain, apart, doors } = floor.lattice(size)?;
    let doorways = floor.doorways();
    // By now every corridor has a doorway at both ends.
    let doors = doors.into_iter().map(|(corridor, room, tile)| {
        let side = u32::from(floor.corridors[corridor.index()].to == room.into());
        (DoorwayId(2 * corridor.0 + side), tile)
    });
    if doorways.len() != 2 * floor.corridors.len() {
        return Err(ViewError::TooFine);
    }
    Ok(Cut { canvas, terrain, apart, doorways, doors: doors.collect() })
}

fn of_routes(floor: &Floor, size: Option<u32>) -> Result<Cut<'_>, ViewError> {
    let pieces = pieces(floor)?;
    let any_size = || {
        iter::successors(Some(floor.usual_tile_size()), |&size| (size > 1).then_some(size / 2))
            .find_map(|size| of_size(floor, &pieces, size).transpose())
            .unwrap_or(Err(ViewError::TooFine))
    };
    let Some(size) = size else { return any_size() };
    match of_size(floor, &pieces, size)? {
        Some(cut) => Ok(cut),
        None => Err(ViewError::TileSize { size, works: any_size()?.canvas.size }),
    }
}

/// Gives `None` if tiles of this size would not be faithful.
fn of_size<'a>(
    floor: &'a Floor,
    pieces: &[(Region, Polygon)],
    size: u32,
) -> Result<Option<Cut<'a>>, ViewError> {
    if size == 0 || size > floor.bounds().size().min_element() {
        return Ok(None);
    }
    let mut canvas = Canvas::new(floor.bounds().size(), size)
        .map_err(|count| ViewError::TooManyTiles { size, count })?;
    for ((_, piece), code) in pieces.iter().zip(FIRST_REGION..) {
        canvas.paint(piece, code);
    }
    let terrain = canvas.apply_terrain(floor);
    let contacts = Contacts::new(floor, size);
    let mut pairs = canvas.touching(&canvas.runs());
    if !contacts.shave(&mut canvas, &pairs) {
        return Ok(None);
    }
    canvas.keep_one_piece(&canvas.runs(), &[]);
    pairs.retain(|pair| pair.iter().all(|&tile| canvas.code(tile) != ROCK));
    let doors = faithful::doors(floor, &contacts, &canvas, &pairs);
    Ok(doors.map(|doors| Cut {
        canvas,
        terrain,
        apart: Vec::new(),
        doorways: contacts.doorways,
        doors,
    }))
}
