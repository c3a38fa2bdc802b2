//! What a drawing is made from.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::{Floor, PlaceId, Region, RoomId, Spacing, Tiles, ViewError};
use tapiti_geom::glam::Vec2;
use tapiti_geom::{IVec2, Polygon};

use crate::meaning::is_natural;
use crate::page::{Mark, Page};

/// A floor whose geometry is valid, with all the views of it that could have failed.
#[derive(Clone, Debug)]
pub(super) struct Subject<'a> {
    pub(super) floor: &'a Floor,
    pub(super) tiles: Tiles,
    /// Polygons that meet along whole edges; none for a floor that is made of tiles.
    pub(super) pieces: Option<Vec<(Region, Polygon)>>,
    pub(super) heading: Option<String>,
    pub(super) is_secret: bool,
    /// What a campaign adds to the rooms, each with its words for the key.
    pub(super) marks: Vec<(RoomId, Mark, String)>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(
        Page { floor, heading, is_secret, marks }: Page<'a>,
    ) -> Result<Self, ViewError> {
        let is_of_tiles = matches!(floor.rules().spacing, Spacing::Tiles(_));
        let pieces = if is_of_tiles { None } else { Some(floor.pieces()?) };
        Ok(Self { floor, tiles: floor.tiles()?, pieces, heading, is_secret, marks })
    }

    /// How many pixels a square is wide.
    pub(super) fn square(&self) -> f32 {
        self.floor.gauge().width() as f32
    }

    pub(super) fn in_squares(&self, pixel: IVec2) -> Vec2 {
        pixel.as_vec2() / self.square()
    }

    /// In squares.
    pub(super) fn middle_of(&self, tile: IVec2) -> Vec2 {
        self.tiles.center_of(tile) / self.square()
    }

    /// How many times their usual size its rooms' numbers are, so that they can be read on a page.
    pub(super) fn number_scale(&self) -> f32 {
        let squares = self.floor.bounds().size().max_element() as f32 / self.square();
        (squares / 55.0).clamp(1.0, 2.0)
    }

    pub(super) fn is_natural(&self, place: PlaceId) -> bool {
        let room = place.room().and_then(|id| self.floor.room(id));
        room.is_some_and(is_natural)
    }
}
