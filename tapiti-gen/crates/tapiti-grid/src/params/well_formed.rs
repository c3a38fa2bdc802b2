//! What follows from parameters that are each in range.

use tapiti_core::ParamsError;
use tapiti_geom::{Bounds, Gauge, GeometryError, IVec2, UVec2};

use super::{Params, feasible, ranges};

impl Params {
    /// A copy with real numbers rounded to the six decimal places that count.
    ///
    /// # Errors
    ///
    /// If a value is out of range.
    pub fn rounded(&self) -> Result<Self, ParamsError> {
        ranges::in_range(self)
    }

    /// A rounded copy and its gauge, if each value is in range. A stored floor needs no more.
    pub(crate) fn well_formed(&self) -> Result<(Self, Gauge), ParamsError> {
        let params = ranges::in_range(self)?;
        feasible::lattice(&params)?;
        let gauge =
            gauge(&params).map_err(|error| ParamsError::new("corridors", "unsound", error))?;
        Ok((params, gauge))
    }

    /// The rectangle that the whole floor stays inside.
    pub(crate) fn area(&self) -> Bounds {
        let grid = &self.scaffold;
        let size = UVec2::new(grid.cols * grid.cell_width, grid.rows * grid.cell_height);
        Bounds::new(IVec2::ZERO, size.as_ivec2())
    }
}

fn gauge(Params { scaffold, corridors, .. }: &Params) -> Result<Gauge, GeometryError> {
    let gauge = Gauge::new(corridors.width, corridors.clearance)?
        .with_exit(corridors.exit)?
        .with_min_segment(corridors.min_segment)?;
    scaffold.snap.map_or(Ok(gauge), |tile| gauge.with_snap(tile))
}
