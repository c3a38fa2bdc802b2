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

        Self::of_rings(follow(&edges, next))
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
        // Each stretch of tiles in a row, as the keys of its first and of the one after its last.
        let mut runs: Vec<[u64; 2]> = Vec::with_capacity(16);
        for tile in tiles {
            if !(-reach..reach).contains(&tile.x) || !(-reach..reach).contains(&tile.y) {
                return Err(MergeError::OutOfRange { tile });
            }
            match runs.last_mut() {
                Some([_, end]) if *end == key(tile) => *end += 1,
                _ => runs.push([key(tile), key(tile) + 1]),
            }
        }
        runs.sort_unstable_by_key(|run| run[0]);
        runs.dedup_by(|later, run| {
            let joins = later[0] <= run[1];
            if joins {
                run[1] = run[1].max(later[1]);
            }
            joins
        });
        Self::of_rings(rings_around(runs.as_flattened(), size as i32))
    }

    fn of_rings(rings: Vec<Vec<IVec2>>) -> Result<Self, MergeError> {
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

/// Strings edges, which are in the reading order of their starts, into rings.
fn follow(edges: &[[u64; 2]], mut next: Vec<Option<usize>>) -> Vec<Vec<IVec2>> {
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
    rings
}

/// The rings round some runs of tiles. `sides` has the top of each run's left side and of its right
/// side, in reading order. A ring goes up the left sides, and down the right ones.
fn rings_around(sides: &[u64], size: i32) -> Vec<Vec<IVec2>> {
    let is_left = |side: usize| side.is_multiple_of(2);
    // The tops and bottoms of all sides, in reading order, each with whether a ring ends its side
    // there. Where two tiles meet at a corner, taking the right side first keeps them apart.
    let (mut top, mut bottom) = (0, 0);
    let mut next_end = || {
        let rank = |side: usize, down: u64| (sides[side] + down, is_left(side));
        let is_top = top < sides.len() && rank(top, 0) < rank(bottom, ROW);
        let side = if is_top { &mut top } else { &mut bottom };
        *side += 1;
        (*side - 1, is_left(*side - 1) == is_top)
    };
    // They come in pairs, each joined by a level edge or lying on one point.
    let mut next = vec![None; sides.len()];
    for _ in sides {
        let ((one, arrives), (other, _)) = (next_end(), next_end());
        let (from, to) = if arrives { (one, other) } else { (other, one) };
        next[from] = Some(to);
    }

    let end = |side: usize, is_bottom: bool| point(sides[side] + u64::from(is_bottom) * ROW) * size;
    let (mut rings, mut ring) = (Vec::new(), Vec::with_capacity(2 * sides.len()));
    for first in 0..sides.len() {
        let mut at = first;
        while let Some(after) = next[at].take() {
            let (from, to) = (end(at, !is_left(at)), end(after, is_left(after)));
            if from != to {
                ring.extend([from, to]);
            }
            at = after;
        }
        if !ring.is_empty() {
            // A hole begins with a right side, whose top is the last corner that was met.
            ring.rotate_right(usize::from(!is_left(first)));
            rings.push(ring.clone());
            ring.clear();
        }
    }
    rings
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
