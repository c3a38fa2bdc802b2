//! The border of a region that is made of polygons laid edge to edge.

use alloc::vec;
use alloc::vec::Vec;

use glam::IVec2;

use crate::exact::cross;
use crate::{MAX_COORDINATE, Polygon};

/// Why polygons could not be [merged](Outline::merge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// The border passes a point more than once.
    #[error("the polygons meet at {point} without sharing a whole edge")]
    #[non_exhaustive]
    Pinch {
        /// That point.
        point: IVec2,
    },
    /// The polygons do not make one region.
    #[error("the polygons make {count} regions, but must make one")]
    #[non_exhaustive]
    Regions {
        /// How many they make.
        count: usize,
    },
    /// A tile has no size, or lies beyond [`MAX_COORDINATE`].
    #[error("the tile {tile} has no size, or lies beyond ±{MAX_COORDINATE} pixels")]
    #[non_exhaustive]
    OutOfRange {
        /// That tile.
        tile: IVec2,
    },
}

/// The border of one region: a boundary, and the holes in it.
///
/// Its form is canonical, so the same region always gives the same corners in the same order:
///
/// - The region is on the right of every edge on a screen (y down). So the boundary runs clockwise,
///   with a positive shoelace sum, and holes run anticlockwise.
/// - A ring starts at its first corner in reading order (least y, then least x), which is not
///   repeated at the end. Rings are in the reading order of those corners.
/// - No corner lies on a straight line between its neighbours.
///
/// ```
/// use tapiti_geom::{IVec2, Outline, Polygon};
///
/// let upper = Polygon::new([[0, 0], [8, 0], [8, 8]].map(IVec2::from))?;
/// let lower = Polygon::new([[8, 8], [0, 8], [0, 0]].map(IVec2::from))?;
///
/// let square = Outline::merge([&upper, &lower])?;
/// assert_eq!(square.boundary(), [[0, 0], [8, 0], [8, 8], [0, 8]].map(IVec2::from));
/// assert_eq!(square.holes().len(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The boundary, then the holes.
    rings: Vec<Vec<IVec2>>,
}

impl Outline {
    /// Joins polygons by taking out the edges that two of them share from end to end.
    ///
    /// They must not overlap, nor touch along part of an edge: where a narrow one meets a wide one,
    /// give the wide one [corners](Polygon::with_corners) there too. Neither is looked for, and
    /// the rings then overlap.
    ///
    /// # Errors
    ///
    /// If the border passes a corner twice, or the polygons do not make one region.
    pub fn merge<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Result<Self, MergeError> {
        let edges = unshared_edges(polygons);
        if let Some(pair) = edges.windows(2).find(|pair| pair[0][0] == pair[1][0]) {
            return Err(MergeError::Pinch { point: point(pair[0][0]) });
        }
        // As many edges end at a corner as start there, so the nth end is the nth start.
        let mut by_end: Vec<(u64, usize)> = edges.iter().map(|edge| edge[1]).zip(0..).collect();
        by_end.sort_unstable();
        let mut next = vec![None; edges.len()];
        by_end.into_iter().zip(0..).for_each(|((_, edge), after)| next[edge] = Some(after));

        Self::follow(&edges, next)
    }

    /// The border of some square tiles, each `size` pixels wide, in any order.
    ///
    /// Tiles are joined by their sides. Where two touch only at a corner, the border passes that
    /// corner twice and keeps them apart.
    ///
    /// ```
    /// use tapiti_geom::{IVec2, Outline};
    ///
    /// let ring = (0..9).filter(|&i| i != 4).map(|i| IVec2::new(i % 3, i / 3));
    /// let outline = Outline::of_tiles(ring, 10)?;
    /// assert_eq!(outline.boundary(), [[0, 0], [30, 0], [30, 30], [0, 30]].map(IVec2::from));
    /// assert_eq!(outline.holes().len(), 1);
    /// # Ok::<(), tapiti_geom::MergeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tiles do not make one region, or one has no size or lies beyond
    /// [`MAX_COORDINATE`].
    pub fn of_tiles(tiles: impl IntoIterator<Item = IVec2>, size: u32) -> Result<Self, MergeError> {
        let reach = (MAX_COORDINATE as u32).checked_div(size).unwrap_or(0) as i32;
        let mut keys = Vec::new();
        for tile in tiles {
            if !(-reach..reach).contains(&tile.x) || !(-reach..reach).contains(&tile.y) {
                return Err(MergeError::OutOfRange { tile });
            }
            keys.push(key(tile));
        }
        keys.sort_unstable();
        keys.dedup();
        let edges = open_sides(&keys, size as i32);
        let heading = |edge: [u64; 2]| point(edge[1]) - point(edge[0]);
        let next = edges.iter().map(|&edge| {
            let first = edges.partition_point(|other| other[0] < edge[1]);
            // Where two edges go on, the right turn stays with the same tile.
            let is_fork = edges.get(first + 1).is_some_and(|other| other[0] == edge[1]);
            Some(first + usize::from(is_fork && cross(heading(edge), heading(edges[first])) < 0))
        });
        Self::follow(&edges, next.collect())
    }

    /// Strings edges, which are in the reading order of their starts, into rings.
    fn follow(edges: &[[u64; 2]], mut next: Vec<Option<usize>>) -> Result<Self, MergeError> {
        let mut rings = Vec::new();
        for first in 0..edges.len() {
            let (mut ring, mut at) = (Vec::new(), first);
            let mut heading = None;
            while let Some(after) = next[at].take() {
                let [from, to] = edges[at].map(point);
                if heading.is_none_or(|heading| cross(heading, to - from) != 0) {
                    ring.push(from);
                }
                (at, heading) = (after, Some(to - from));
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
        match rings.iter().filter(|ring| doubled_area(ring) > 0).count() {
            1 => Ok(Self { rings }),
            count => Err(MergeError::Regions { count }),
        }
    }

    /// The corners of the outer ring.
    pub fn boundary(&self) -> &[IVec2] {
        &self.rings[0]
    }

    /// The corners of each hole.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = &[IVec2]> + Clone {
        self.rings().skip(1)
    }

    /// The boundary, then the holes.
    pub fn rings(&self) -> impl ExactSizeIterator<Item = &[IVec2]> + Clone {
        self.rings.iter().map(Vec::as_slice)
    }

    /// Every edge of every ring, in order.
    pub fn edges(&self) -> impl Iterator<Item = [IVec2; 2]> + Clone {
        self.rings().flat_map(ring_edges)
    }

    /// The area inside the boundary and outside the holes, in square pixels.
    pub fn area(&self) -> f64 {
        self.rings().map(doubled_area).sum::<i128>() as f64 / 2.0
    }
}

/// The edges that no opposite edge cancels, in the reading order of their starts.
fn unshared_edges<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Vec<[u64; 2]> {
    let edges = polygons.into_iter().flat_map(Polygon::edges).map(|edge| edge.map(key));
    let mut lines: Vec<_> =
        edges.filter(|[a, b]| a != b).map(|[a, b]| ([a.min(b), a.max(b)], a < b)).collect();
    lines.sort_unstable_by_key(|&(ends, _)| ends);
    let mut edges = Vec::with_capacity(lines.len());
    for same in lines.chunk_by(|one, other| one.0 == other.0) {
        let [a, b] = same[0].0;
        let forward = same.iter().filter(|&&(_, is_forward)| is_forward).count();
        let edge = if 2 * forward > same.len() { [a, b] } else { [b, a] };
        edges.extend(core::iter::repeat_n(edge, (2 * forward).abs_diff(same.len())));
    }
    edges.sort_unstable_by_key(|edge| edge[0]);
    edges
}

/// The sides that no other tile shares, clockwise, in the reading order of their starts.
fn open_sides(tiles: &[u64], size: i32) -> Vec<[u64; 2]> {
    // Each stretch of tiles in a row, as the keys of its first and of the one after its last.
    let rows = tiles.chunk_by(|left, right| left + 1 == *right);
    let runs = Vec::from_iter(rows.map(|run| [run[0], run[run.len() - 1] + 1]));
    let mut edges = Vec::with_capacity(4 * runs.len());
    let mut add = |from: u64, to: u64| edges.push([from, to].map(|it| key(point(it) * size)));
    for &[start, end] in &runs {
        add(start + ROW, start);
        add(end, end + ROW);
    }
    for_each_bare(&runs, |key| key - ROW, &mut add);
    for_each_bare(&runs, |key| key + ROW, |start, end| add(end + ROW, start + ROW));
    edges.sort_unstable();
    edges
}

/// Visits the parts of these runs that no other lies `beside`.
fn for_each_bare(runs: &[[u64; 2]], beside: fn(u64) -> u64, mut visit: impl FnMut(u64, u64)) {
    // The neighbours come in reading order too, so one pass finds them all.
    let mut others = runs;
    for &[start, end] in runs {
        let (first, last) = (beside(start), beside(end));
        while others.first().is_some_and(|other| other[1] <= first) {
            others = &others[1..];
        }
        let mut bare = first;
        for other in others.iter().take_while(|other| other[0] < last).chain([&[last; 2]]) {
            if bare < other[0] {
                visit(start + (bare - first), start + (other[0] - first));
            }
            bare = other[1];
        }
    }
}

const SIGNS: u64 = 1 << 63 | 1 << 31;
/// From the key of a point to that of the one below it.
const ROW: u64 = 1 << 32;

/// A number that sorts points in reading order.
fn key(point: IVec2) -> u64 {
    (u64::from(point.y as u32) << 32 | u64::from(point.x as u32)) ^ SIGNS
}

fn point(key: u64) -> IVec2 {
    IVec2::new((key ^ SIGNS) as i32, ((key ^ SIGNS) >> 32) as i32)
}

fn ring_edges(ring: &[IVec2]) -> impl Iterator<Item = [IVec2; 2]> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

fn doubled_area(ring: &[IVec2]) -> i128 {
    ring_edges(ring).map(|[a, b]| i128::from(cross(a, b))).sum()
}
