//! A generated room where the layout put it.

use tapiti_arrange::index::{ByPlace, PlaceIndex};
use tapiti_geom::{Bounds, IVec2};

use super::brief::Brief;
use super::ground::Owner;
use super::shape::RoomShape;
use crate::look::params::LookKind;

/// For each place, unless its room is hand-made.
pub(crate) type Sites<'a> = ByPlace<Option<Site<'a>>>;

#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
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

    /// Along its heading, and across that.
    pub(super) fn size(&self) -> IVec2 {
        let size = self.bounds.size().as_ivec2() + 1;
        if self.heading.x == 0 { IVec2::new(size.y, size.x) } else { size }
    }

    /// Whether its shape has a tile, if that is symmetric about its heading.
    pub(super) fn has_floor(&self, tile: IVec2) -> bool {
        let corner =
            if self.heading.element_sum() > 0 { self.bounds.min() } else { self.bounds.max() };
        let point = [self.heading, IVec2::new(self.heading.y, self.heading.x)]
            .map(|it| (tile - corner).dot(it));
        self.shape.contains(self.size(), point.into())
    }

    pub(super) fn is(&self, kind: LookKind) -> bool {
        self.brief.look.kind == kind
    }
}
