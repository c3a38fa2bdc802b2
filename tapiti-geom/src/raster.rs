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
    #[inline]
    pub fn tile_runs(&self, size: u32) -> impl Iterator<Item = (i32, Range<i32>)> {
        TileRuns::new(self, size.into())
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

/// A scan line on its way down a polygon.
struct TileRuns {
    size: i64,
    /// Those that are still to come.
    rows: Range<i32>,
    /// By their tops.
    edges: SmallVec<[Edge; 8]>,
    /// The edges that have begun, and have not ended.
    active: Range<usize>,
    /// Where the line crosses those, from west to east, and how many of them this row has given.
    columns: SmallVec<[i32; 8]>,
    given: usize,
    /// The columns stay the same above this level, as they do between upright edges.
    steady_until: i32,
}

impl TileRuns {
    #[inline]
    fn new(polygon: &Polygon, size: i64) -> Self {
        let (mut edges, mut columns) = (SmallVec::<[Edge; 8]>::new(), SmallVec::new());
        let (min, max) = (polygon.bounds().min(), polygon.bounds().max());
        let first = |at: i32| if size == 0 { 0 } else { first_tile(2 * i64::from(at), 1, size) };
        let steady_until = if polygon.is_box() {
            columns.extend_from_slice(&[first(min.x), first(max.x)]);
            i32::MAX
        } else {
            polygon.sides().filter_map(Edge::new).for_each(|edge| edges.push(edge));
            edges.sort_unstable_by_key(|edge| edge.top.y);
            i32::MIN
        };
        let (rows, given) = (first(min.y)..first(max.y), columns.len());
        Self { size, rows, edges, active: 0..0, columns, given, steady_until }
    }

    fn scan(&mut self, line: ScanLine) {
        let (edges, active) = (&mut self.edges[..], &mut self.active);
        while edges.get(active.end).is_some_and(|edge| edge.top.y <= line.level) {
            active.end += 1;
        }
        self.steady_until = edges.get(active.end).map_or(i32::MAX, |edge| edge.top.y);
        self.columns.clear();
        for at in active.clone() {
            let edge @ Edge { top, bottom } = edges[at];
            if bottom.y > line.level {
                self.columns.push(line.crossing(edge));
                let change = if top.x == bottom.x { bottom.y } else { i32::MIN };
                self.steady_until = self.steady_until.min(change);
            } else {
                edges.swap(active.start, at);
                active.start += 1;
            }
        }
        self.columns.sort_unstable();
    }
}

impl Iterator for TileRuns {
    type Item = (i32, Range<i32>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(&[from, to]) = self.columns.get(self.given..self.given + 2) {
                self.given += 2;
                if from < to {
                    return Some((self.rows.start - 1, from..to));
                }
            }
            let line = ScanLine::new(self.rows.next()?, self.size);
            if line.level >= self.steady_until {
                self.scan(line);
            }
            self.given = 0;
        }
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
