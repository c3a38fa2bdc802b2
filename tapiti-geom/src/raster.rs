//! The square tiles that a polygon covers.

use core::ops::Range;

use glam::IVec2;
use smallvec::SmallVec;

use crate::Polygon;

impl Polygon {
    /// The tiles whose middles it holds, as a row and a range of columns, in reading order.
    ///
    /// Tiles are `size` pixels wide, and tile (0, 0) starts at (0, 0). A middle that is on the
    /// outline counts as lying just to the east of it, or just to the south of a horizontal edge.
    /// So of polygons that share an edge, exactly one gets each tile. Size 0 gives none.
    ///
    /// ```
    /// use tapiti_geom::{IVec2, Polygon};
    ///
    /// let wedge = Polygon::new([[0, 0], [40, 0], [0, 40]].map(IVec2::from))?;
    /// assert!(wedge.tile_runs(10).eq([(0, 0..3), (1, 0..2), (2, 0..1)]));
    /// # Ok::<(), tapiti_geom::GeometryError>(())
    /// ```
    pub fn tile_runs(&self, size: u32) -> impl Iterator<Item = (i32, Range<i32>)> {
        let (size, bounds) = (i64::from(size), self.bounds());
        let first_row = |y: i32| first_tile(2 * i64::from(y), 1, size);
        let rows =
            if size == 0 { 0..0 } else { first_row(bounds.min().y)..first_row(bounds.max().y) };
        rows.flat_map(move |row| {
            let mut columns = SmallVec::<[i32; 8]>::new();
            self.crossings(row, size).for_each(|column| columns.push(column));
            columns.sort_unstable();
            let runs = (0..columns.len() / 2).map(move |i| columns[2 * i]..columns[2 * i + 1]);
            runs.filter(|run| !run.is_empty()).map(move |run| (row, run))
        })
    }

    /// Whether one tile is among its [`tile_runs`](Self::tile_runs).
    pub fn covers_tile(&self, tile: IVec2, size: u32) -> bool {
        let passed = self.crossings(tile.y, size.into()).filter(|&column| column <= tile.x);
        size > 0 && passed.count() % 2 == 1
    }

    /// For each edge that passes the middles of a row, the first column that is not west of it.
    #[inline]
    fn crossings(&self, row: i32, size: i64) -> impl Iterator<Item = i32> {
        // In half pixels, which makes every middle whole.
        let middle = (2 * i64::from(row) + 1).saturating_mul(size);
        let level = (middle >> 1).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        self.sides().filter(move |[a, b]| (a.y > level) != (b.y > level)).map(move |[a, b]| {
            let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
            let (x, y) = (i64::from(top.x), i64::from(top.y));
            let (run, rise) = (i64::from(bottom.x - top.x), i64::from(bottom.y - top.y));
            first_tile(2 * x * rise + (middle - 2 * y) * run, rise, size)
        })
    }
}

/// The first tile whose middle is at `halves / divisor` half pixels or beyond.
#[inline]
fn first_tile(halves: i64, divisor: i64, size: i64) -> i32 {
    (halves + size * divisor - 1).div_euclid(2 * size * divisor) as i32
}
