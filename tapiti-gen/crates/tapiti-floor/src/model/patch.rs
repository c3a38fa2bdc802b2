//! Terrain where it lies.

use alloc::vec::Vec;

use tapiti_core::Terrain;
use tapiti_geom::{IVec2, Polygon};

/// Some ground of one [`Terrain`] in a room or a corridor. Of patches that overlap, the last counts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Patch {
    pub(crate) terrain: Terrain,
    pub(crate) polygons: Vec<Polygon>,
}

impl Patch {
    /// What it is.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The polygons that together make it up.
    pub fn polygons(&self) -> &[Polygon] {
        &self.polygons
    }

    pub(crate) fn covers(&self, pixel: IVec2) -> bool {
        self.polygons.iter().any(|it| it.bounds().contains(pixel) && it.covers_tile(pixel, 1))
    }
}
