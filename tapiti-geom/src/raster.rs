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
        let mut edges = SmallVec::<[Edge; 4]>::new();
        self.sides().filter_map(Edge::new).for_each(|edge| edges.push(edge));
        edges.sort_unstable_by_key(|edge| edge.top.y);
        // A scan line's active edges: those that have begun, and have not ended.
        let mut active = 0..0;
        rows.flat_map(move |row| {
            let (line, edges) = (ScanLine::new(row, size), &mut edges[..]);
            while edges.get(active.end).is_some_and(|edge| edge.top.y <= line.level) {
                active.end += 1;
            }
            let mut columns = SmallVec::<[i32; 8]>::new();
            for at in active.clone() {
                if edges[at].bottom.y > line.level {
                    columns.push(line.crossing(edges[at]));
                } else {
                    edges.swap(active.start, at);
                    active.start += 1;
                }
            }
            columns.sort_unstable();
            let runs = (0..columns.len() / 2).map(move |i| columns[2 * i]..columns[2 * i + 1]);
            runs.filter(|run| !run.is_empty()).map(move |run| (row, run))
        })
    }

    /// Whether one tile is among its [`tile_runs`](Self::tile_runs).
    pub fn covers_tile(&self, tile: IVec2, size: u32) -> bool {
        if size == 0 {
            return false;
        }
        let line = ScanLine::new(tile.y, size.into());
        let edges = self.sides().filter(|[a, b]| (a.y > line.level) != (b.y > line.level));
        edges.filter_map(Edge::new).filter(|&edge| line.crossing(edge) <= tile.x).count() % 2 == 1
    }
}

/// One that is not horizontal.
#[derive(Clone, Copy)]
struct Edge {
    top: IVec2,
    bottom: IVec2,
}

impl Edge {
    #[inline]
    fn new([a, b]: [IVec2; 2]) -> Option<Self> {
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        (a.y != b.y).then_some(Self { top, bottom })
    }
}

/// The line through the middles of a row of tiles.
#[derive(Clone, Copy)]
struct ScanLine {
    size: i64,
    /// Its height in half pixels, which makes it whole.
    middle: i64,
    /// The row of pixels that it runs through, or along the top of.
    level: i32,
}

impl ScanLine {
    #[inline]
    fn new(row: i32, size: i64) -> Self {
        let middle = (2 * i64::from(row) + 1).saturating_mul(size);
        Self { size, middle, level: (middle >> 1).clamp(i32::MIN.into(), i32::MAX.into()) as i32 }
    }

    /// The first column that is not west of an edge which the line passes.
    #[inline]
    fn crossing(self, Edge { top, bottom }: Edge) -> i32 {
        let (x, y) = (i64::from(top.x), i64::from(top.y));
        let (run, rise) = (i64::from(bottom.x - top.x), i64::from(bottom.y - top.y));
        first_tile(2 * x * rise + (self.middle - 2 * y) * run, rise, self.size)
    }
}

/// The first tile whose middle is at `halves / divisor` half pixels or beyond.
#[inline]
fn first_tile(halves: i64, divisor: i64, size: i64) -> i32 {
    (halves + size * divisor - 1).div_euclid(2 * size * divisor) as i32
}
