//! The kinds of position in a plan, and the lists that they index.

use tapiti_core::positions;
pub use tapiti_core::{IndexVec, Position};

// The limits of blueprints and of sets of rooms keep each within a `u16`.
positions! {
    /// Of a place in its blueprint.
    pub PlaceIndex,
    /// Of a link, which all the doors between two places share.
    pub LinkIndex,
    /// Of a room that places may take: the hand-made ones, and then the looks' plots.
    pub StencilIndex,
    /// Of a unit in the order of laying.
    pub(crate) UnitIndex,
    /// Of a biconnected component, in the order of laying.
    pub(crate) BlockIndex,
}

/// One for each place.
pub type ByPlace<T> = IndexVec<PlaceIndex, T>;
/// One for each link.
pub type ByLink<T> = IndexVec<LinkIndex, T>;
/// One for each room that places may take.
pub type ByStencil<T> = IndexVec<StencilIndex, T>;
pub(crate) type ByUnit<T> = IndexVec<UnitIndex, T>;
pub(crate) type ByBlock<T> = IndexVec<BlockIndex, T>;
