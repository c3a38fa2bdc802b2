//! Ear clipping that keeps every corner, so that neighbouring polygons' triangles fit together.

use alloc::vec::Vec;

use glam::IVec2;

use crate::Polygon;
use crate::exact::{cross, dot};

impl Polygon {
    /// Triangles that fill it exactly, as positions in [`corners`](Self::corners), clockwise.
    ///
    /// Every corner is used, even one in the middle of a straight edge, and no triangle is flat.
    /// Which triangles are chosen may change between releases. An outline that crosses or touches
    /// itself gives `None`, or triangles that mean nothing.
    ///
    /// ```
    /// use tapiti_geom::{IVec2, Polygon};
    ///
    /// let room = Polygon::new([[0, 0], [5, 0], [9, 0], [9, 9], [0, 9]].map(IVec2::from))?;
    /// assert_eq!(room.triangles().unwrap().len(), 3);
    /// # Ok::<(), tapiti_geom::GeometryError>(())
    /// ```
    pub fn triangles(&self) -> Option<Vec<[usize; 3]>> {
        let corners = self.corners();
        let around = |ring: &[usize], at: usize| {
            [ring.len() - 1, 0, 1].map(|step| ring[(at + step) % ring.len()])
        };
        let is_convex = |[a, b, c]: [IVec2; 3]| cross(b - a, c - b) > 0;
        let points = |triangle: [usize; 3]| triangle.map(|i| corners[i]);

        let mut ring: Vec<usize> = (0..corners.len()).collect();
        // If any corner is in the way of an ear, one of these is.
        let dents: Vec<usize> =
            ring.iter().copied().filter(|&i| !is_convex(points(around(&ring, i)))).collect();
        // The squared length of the cut that takes an ear off. Short cuts make plump triangles.
        let cut = |ear: [usize; 3]| {
            let [a, b, c] = points(ear);
            let holds =
                |p: IVec2| [[a, b], [b, c], [c, a]].iter().all(|&[u, v]| cross(v - u, p - u) >= 0);
            let is_ear = is_convex([a, b, c])
                && !dents.iter().any(|dent| !ear.contains(dent) && holds(corners[*dent]));
            is_ear.then(|| dot(c - a, c - a))
        };
        let mut cuts: Vec<_> = (0..ring.len()).map(|at| cut(around(&ring, at))).collect();

        let mut triangles = Vec::with_capacity(corners.len() - 2);
        while ring.len() > 2 {
            let (_, at) = cuts.iter().zip(0..).filter_map(|(&cut, at)| Some((cut?, at))).min()?;
            triangles.push(around(&ring, at));
            ring.remove(at);
            cuts.remove(at);
            for beside in [at + ring.len() - 1, at].map(|at| at % ring.len()) {
                cuts[beside] = cut(around(&ring, beside));
            }
        }
        Some(triangles)
    }
}
