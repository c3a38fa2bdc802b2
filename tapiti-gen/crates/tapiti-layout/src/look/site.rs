//! A generated room where the layout put it.

use tapiti_arrange::index::{ByPlace, PlaceIndex};
use tapiti_geom::{Bounds, IVec2};

use super::brief::Brief;
use super::ground::Owner;
use super::shape::RoomShape;
use crate::look::params::LookKind;

/// For each place, unless its room is hand-made.
pub(super) type Sites<'a> = ByPlace<Option<Site<'a>>>;

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) place: PlaceIndex,
    pub(super) brief: Brief<'a>,
    pub(super) shape: RoomShape,
    /// Of the floor that the layout gave it.
    pub(super) bounds: Bounds,
    /// The step that its shape's x has become.
    pub(super) heading: IVec2,
    /// The tile that the design fixes for the start, if that is here.
    pub(super) start: Option<IVec2>,
}

impl Site<'_> {
    pub(super) fn owner(&self) -> Owner {
        Owner::Room(self.place)
    }

    pub(super) fn is(&self, kind: LookKind) -> bool {
        self.brief.look.kind == kind
    }
}
