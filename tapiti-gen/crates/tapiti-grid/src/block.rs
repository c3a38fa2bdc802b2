//! The cells that one room may use.

use tapiti_geom::{Bounds, IVec2};

/// A rectangle of cells. No two overlap, and their frames are far enough apart for a corridor.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Its first and its last cell.
    pub(super) cells: Bounds,
    /// The pixels inside its margin.
    pub(super) frame: Bounds,
}

impl Block {
    pub(super) fn cell_count(&self) -> u32 {
        (self.cells.size() + 1).element_product()
    }

    /// The steps between cells from this block to another along each axis: 0 where they overlap.
    pub(super) fn cells_to(&self, other: &Self) -> IVec2 {
        let (a, b) = (self.cells, other.cells);
        (a.min() - b.max()).max(b.min() - a.max()).max(IVec2::ZERO)
    }

    pub(super) fn shares_a_side(&self, other: &Self) -> bool {
        self.cells_to(other).element_sum() == 1
    }

    pub(super) fn is_long(&self) -> bool {
        self.cells.size().x != self.cells.size().y
    }
}
