//! Junctions and corridors.

use smallvec::SmallVec;
use tapiti_geom::{IVec2, Polygon, Route, UVec2};

use super::ids::PlaceId;

/// A point where three or four corridors meet at right angles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Junction {
    pub(crate) position: IVec2,
}

impl Junction {
    /// Where the centre lines meet.
    pub const fn position(&self) -> IVec2 {
        self.position
    }
}

/// A corridor of a [`Floor`](crate::Floor). A door in a shared wall is a corridor one wall long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corridor {
    pub(crate) from: PlaceId,
    pub(crate) to: PlaceId,
    pub(crate) path: SmallVec<[IVec2; 4]>,
    pub(crate) outline: Polygon,
}

impl Corridor {
    /// The places at the first and at the last point of its [path](Self::path).
    #[inline]
    pub const fn ends(&self) -> [PlaceId; 2] {
        [self.from, self.to]
    }

    /// Its centre line, from the middle of a door or a junction to another: two points or more.
    /// Through a corridor of tiles that varies in width, it is one way of several.
    pub fn path(&self) -> &[IVec2] {
        &self.path
    }

    /// Its centre line with its directions, length and doors. It is `None` only in an invalid
    /// floor, or for a corridor of tiles that bends more often than a [`Route`] can.
    pub fn route(&self) -> Option<Route> {
        Route::new(&self.path).ok()
    }

    /// The length of its centre line in pixels.
    pub fn length(&self) -> f64 {
        let (mut straight, mut diagonal) = (0.0, 0.0);
        for pair in self.path.windows(2) {
            let span = UVec2::new(pair[0].x.abs_diff(pair[1].x), pair[0].y.abs_diff(pair[1].y));
            straight += f64::from(span.max_element() - span.min_element());
            diagonal += f64::from(span.min_element());
        }
        straight + diagonal * core::f64::consts::SQRT_2
    }

    /// The region that it covers, flat at both ends. Arms overlap at a junction.
    pub const fn outline(&self) -> &Polygon {
        &self.outline
    }
}
