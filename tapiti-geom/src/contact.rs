//! Where an outline meets another, a point, or itself.

use glam::IVec2;
use smallvec::SmallVec;

use crate::exact::{cross, dot};
use crate::polygon::may_touch;
use crate::{Bounds, GeometryError, Polygon};

impl Polygon {
    /// The same region with a corner at each of these points that lies on an edge.
    ///
    /// [`Outline::merge`](crate::Outline::merge) joins only whole edges, so a room needs a corner
    /// at each post of its doors.
    ///
    /// ```
    /// use tapiti_geom::{Bounds, IVec2, Outline, Polygon};
    ///
    /// let block = |a: [i32; 2], b: [i32; 2]| Polygon::try_from(Bounds::new(a.into(), b.into()));
    /// let (room, corridor) = (block([0, 0], [90, 90])?, block([90, 30], [150, 60])?);
    ///
    /// let room = room.with_corners(corridor.corners().iter().copied())?;
    /// assert_eq!(Outline::merge([&room, &corridor])?.boundary().len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that makes more than [`MAX_CORNERS`](Self::MAX_CORNERS).
    pub fn with_corners(
        &self,
        points: impl IntoIterator<Item = IVec2>,
    ) -> Result<Self, GeometryError> {
        let corners = self.corners();
        // Each corner with its edge, and how far along that it lies.
        let mut along: SmallVec<[(usize, i32, IVec2); 32]> =
            corners.iter().enumerate().map(|(edge, &corner)| (edge, 0, corner)).collect();
        for point in points.into_iter().filter(|point| !corners.contains(point)) {
            if let Some(edge) = self.edges().position(|edge| lies_on(point, edge)) {
                along.push((edge, (point - corners[edge]).abs().max_element(), point));
            }
        }
        along.sort_by_key(|&(edge, steps, _)| (edge, steps));
        along.dedup();
        Self::new(along.into_iter().map(|(_, _, corner)| corner))
    }

    /// The longest stretch along which `other` lies against one of its edges from outside,
    /// clockwise around this polygon. Of equals, it is the first.
    ///
    /// ```
    /// use tapiti_geom::{Bounds, IVec2, Polygon};
    ///
    /// let block = |a: [i32; 2], b: [i32; 2]| Polygon::try_from(Bounds::new(a.into(), b.into()));
    /// let (room, corridor) = (block([0, 0], [90, 90])?, block([90, 30], [150, 60])?);
    /// assert_eq!(room.shared_edge(&corridor), Some([[90, 30], [90, 60]].map(IVec2::from)));
    /// # Ok::<(), tapiti_geom::GeometryError>(())
    /// ```
    pub fn shared_edge(&self, other: &Self) -> Option<[IVec2; 2]> {
        let (mut longest, mut shared) = (0, None);
        for [a, b] in self.edges().filter(|&edge| may_touch(edge, other.bounds())) {
            let position = |point: IVec2| dot(b - a, point - a);
            let is_in_line = |point: IVec2| cross(b - a, point - a) == 0;
            for [c, d] in other.edges().filter(|&[c, d]| is_in_line(c) && is_in_line(d)) {
                // Both run clockwise, so an edge that faces this one runs against it.
                let from = if position(d) > 0 { d } else { a };
                let to = if position(c) < position(b) { c } else { b };
                if position(from) < position(to) && dot(to - from, to - from) > longest {
                    (longest, shared) = (dot(to - from, to - from), Some([from, to]));
                }
            }
        }
        shared
    }

    /// Whether its outline neither crosses nor touches itself.
    pub fn is_simple(&self) -> bool {
        let count = self.corners().len();
        self.edges().enumerate().all(|(i, edge)| {
            self.edges().enumerate().take(i).all(|(j, earlier)| {
                if i - j == 1 {
                    !folds(earlier, edge)
                } else if i - j == count - 1 {
                    !folds(edge, earlier)
                } else {
                    !meet(earlier, edge)
                }
            })
        })
    }
}

fn lies_on(point: IVec2, [a, b]: [IVec2; 2]) -> bool {
    Bounds::new(a, b).contains(point) && cross(b - a, point - a) == 0
}

/// Whether an edge runs back along the one before it, or either has no length.
fn folds([a, b]: [IVec2; 2], [_, c]: [IVec2; 2]) -> bool {
    cross(b - a, c - b) == 0 && dot(b - a, c - b) <= 0
}

fn meet([a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) -> bool {
    let straddles = |from: IVec2, to: IVec2, one: IVec2, other: IVec2| {
        cross(to - from, one - from).signum() * cross(to - from, other - from).signum() <= 0
    };
    Bounds::new(a, b).touches(Bounds::new(c, d)) && straddles(a, b, c, d) && straddles(c, d, a, b)
}
