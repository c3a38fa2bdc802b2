//! Proximity graphs: which pairs of points count as neighbours.
//!
//! All but `Near` filter one Delaunay triangulation: `sites` orders the points, `delaunay` joins
//! them in a `mesh`, and `lune` makes the one test that looks beyond an edge's two triangles.

mod delaunay;
mod distance;
mod lune;
mod mesh;
mod near;
mod sites;

use alloc::{vec, vec::Vec};
use glam::IVec2;

use self::{delaunay::triangulate, distance::is_within, lune::LuneIndex, mesh::Quad, sites::Sites};
use crate::MAX_COORDINATE;

/// Keeps every working buffer within what a 32-bit target can address.
const MAX_POINTS: usize = 1 << 24;

/// A rule for which pairs of points are neighbours.
///
/// Each rule is exact and looks at positions alone, so reordering, moving or mirroring the
/// points, or turning them by a right angle, gives the same graph. The definitions hold in every
/// release.
///
/// The first three rules are nested: a relative neighbour is a Gabriel neighbour, and a Gabriel
/// neighbour within the radius is a Delaunay neighbour. The first two always connect all points,
/// and in none of the three do two pairs of distinct points cross.
///
/// An *other point* below is one at a different position from both ends of the pair. So under
/// every rule, duplicates are paired with each other and have the same neighbours.
///
/// ```
/// use glam::IVec2;
/// use tapiti_geom::Proximity;
///
/// let square = [[0, 0], [30, 0], [0, 40], [30, 40]].map(IVec2::from);
/// assert_eq!(Proximity::Gabriel.pairs(&square)?, [[0, 1], [0, 2], [1, 3], [2, 3]]);
/// assert_eq!(Proximity::Near { radius: 30 }.pairs(&square)?, [[0, 1], [2, 3]]);
/// # Ok::<(), tapiti_geom::ProximityError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Proximity {
    /// No other point is strictly closer to both ends than they are to each other.
    RelativeNeighborhood,
    /// No other point lies inside or on the circle that has the pair as its diameter.
    Gabriel,
    /// The ends are at most `radius` apart, and some circle through both has no other point
    /// inside or on it.
    ///
    /// These are the edges that all Delaunay triangulations share: where four or more points lie
    /// on an empty circle, the sides of their polygon are kept and none of its diagonals.
    Delaunay {
        /// The longest distance kept; `u32::MAX` keeps all.
        radius: u32,
    },
    /// The ends are at most `radius` apart.
    Near {
        /// The longest distance kept.
        radius: u32,
    },
}

impl Proximity {
    /// The neighbouring pairs, each as `[low, high]` indices into `points`, in ascending order.
    ///
    /// Time and memory are close to linear in the number of points and pairs. Mind that `k`
    /// duplicates, or `k` points all [`Near`](Self::Near) each other, make `k(k − 1)/2` pairs.
    ///
    /// # Errors
    ///
    /// If a coordinate is beyond ±[`MAX_COORDINATE`], or there are more than 2²⁴ points.
    ///
    /// ```
    /// use glam::IVec2;
    /// use tapiti_geom::Proximity;
    ///
    /// let error = Proximity::Gabriel.pairs(&[IVec2::ZERO, IVec2::new(20_000_000, 5)]).unwrap_err();
    /// assert_eq!(
    ///     error.to_string(),
    ///     "point 1 is at [20000000, 5], but coordinates must be within ±16777216"
    /// );
    /// ```
    pub fn pairs(self, points: &[IVec2]) -> Result<Vec<[u32; 2]>, ProximityError> {
        check(points)?;
        let mut pairs = match self {
            Self::RelativeNeighborhood => {
                let sites = Sites::new(points);
                let lunes = LuneIndex::new(sites.distinct());
                delaunay_pairs(&sites, |quad| {
                    quad.is_gabriel() && lunes.is_empty(quad.from, quad.to)
                })
            }
            Self::Gabriel => delaunay_pairs(&Sites::new(points), Quad::is_gabriel),
            Self::Delaunay { radius } => delaunay_pairs(&Sites::new(points), |quad| {
                is_within(quad.from, quad.to, radius) && !quad.is_ambiguous()
            }),
            Self::Near { radius } => near::pairs(points, radius),
        };
        sort_pairs(&mut pairs, points.len());
        Ok(pairs)
    }
}

/// Why [`Proximity::pairs`] refused its points.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProximityError {
    /// A coordinate is beyond ±[`MAX_COORDINATE`].
    #[error("point {index} is at {point}, but coordinates must be within ±{MAX_COORDINATE}")]
    #[non_exhaustive]
    OutOfRange {
        /// The index of the first such point.
        index: usize,
        /// Where it is.
        point: IVec2,
    },
    /// There are more than 2²⁴ points.
    #[error("there are {count} points, but a proximity graph takes at most {MAX_POINTS}")]
    #[non_exhaustive]
    TooManyPoints {
        /// How many there are.
        count: usize,
    },
}

fn check(points: &[IVec2]) -> Result<(), ProximityError> {
    if points.len() > MAX_POINTS {
        return Err(ProximityError::TooManyPoints { count: points.len() });
    }
    let range = -MAX_COORDINATE..=MAX_COORDINATE;
    match points.iter().position(|point| !range.contains(&point.x) || !range.contains(&point.y)) {
        Some(index) => Err(ProximityError::OutOfRange { index, point: points[index] }),
        None => Ok(()),
    }
}

/// The pairs of points along the Delaunay edges that `keep` accepts, in no set order.
fn delaunay_pairs(sites: &Sites, keep: impl Fn(&Quad) -> bool) -> Vec<[u32; 2]> {
    sites.with_duplicates(triangulate(sites.distinct()).pairs(keep))
}

/// Puts the low index first in each pair, then sorts by counting: on the high index, then the low.
fn sort_pairs(pairs: &mut [[u32; 2]], point_count: usize) {
    let mut slots = vec![[0_usize; 2]; point_count];
    for pair in pairs.iter_mut() {
        *pair = [pair[0].min(pair[1]), pair[0].max(pair[1])];
        slots[pair[0] as usize][0] += 1;
        slots[pair[1] as usize][1] += 1;
    }
    let mut total = [0; 2];
    for slot in &mut slots {
        (*slot, total) = (total, [total[0] + slot[0], total[1] + slot[1]]);
    }
    let mut scatter = |from: &[[u32; 2]], to: &mut [[u32; 2]], end: usize| {
        for &pair in from {
            let slot = &mut slots[pair[end] as usize][end];
            to[*slot] = pair;
            *slot += 1;
        }
    };
    let by_low = pairs;
    let mut by_high = by_low.to_vec();
    scatter(by_low, &mut by_high, 1);
    scatter(&by_high, by_low, 0);
}
