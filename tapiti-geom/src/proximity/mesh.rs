//! A plane graph as rings of directed edges around each site, and the tests on its edges.
//!
//! "Left" and "anticlockwise" here and in the triangulation are as seen with y up.

use alloc::vec::Vec;
use glam::IVec2;

use super::sites::Site;
use crate::exact::{cross, dot};

/// A directed edge. Its reverse is `edge ^ 1`.
pub(super) type Edge = u32;

/// A directed edge in the ring around its origin.
#[derive(Clone, Copy, Default)]
struct Spoke {
    origin: IVec2,
    /// The index of the point at `origin`.
    index: u32,
    next: Edge,
    previous: Edge,
}

/// Each edge is two spokes side by side, and each ring runs anticlockwise.
pub(super) struct Mesh {
    spokes: Vec<Spoke>,
    /// Removed edges, whose places are used again.
    free: Vec<Edge>,
}

impl Mesh {
    pub(super) fn new(site_count: usize) -> Self {
        // A plane graph has under three edges a site, and removed ones are soon used again.
        Self { spokes: Vec::with_capacity(6 * site_count), free: Vec::with_capacity(32) }
    }

    pub(super) fn origin(&self, edge: Edge) -> IVec2 {
        self.spokes[edge as usize].origin
    }

    pub(super) fn target(&self, edge: Edge) -> IVec2 {
        self.origin(edge ^ 1)
    }

    /// The next edge anticlockwise around the same origin.
    pub(super) fn next(&self, edge: Edge) -> Edge {
        self.spokes[edge as usize].next
    }

    /// The next edge clockwise around the same origin.
    pub(super) fn previous(&self, edge: Edge) -> Edge {
        self.spokes[edge as usize].previous
    }

    /// Adds an edge between two sites that have none yet.
    pub(super) fn segment(&mut self, from: Site, to: Site) -> Edge {
        let edge = self.allocate();
        for (edge, Site { at: origin, index, .. }) in [(edge, from), (edge ^ 1, to)] {
            self.spokes[edge as usize] = Spoke { origin, index, next: edge, previous: edge };
        }
        edge
    }

    /// Adds an edge from the origin of `from` to that of `to`, next anticlockwise after each.
    pub(super) fn connect(&mut self, from: Edge, to: Edge) -> Edge {
        let edge = self.allocate();
        for (edge, previous) in [(edge, from), (edge ^ 1, to)] {
            let spoke = Spoke { previous, ..self.spokes[previous as usize] };
            self.spokes[edge as usize] = spoke;
            self.spokes[previous as usize].next = edge;
            self.spokes[spoke.next as usize].previous = edge;
        }
        edge
    }

    pub(super) fn remove(&mut self, edge: Edge) {
        for edge in [edge, edge ^ 1] {
            let Spoke { next, previous, .. } = self.spokes[edge as usize];
            self.spokes[previous as usize].next = next;
            self.spokes[next as usize].previous = previous;
            self.spokes[edge as usize] = Spoke::default();
        }
        self.free.push(edge);
    }

    fn allocate(&mut self) -> Edge {
        self.free.pop().unwrap_or_else(|| {
            self.spokes.extend([Spoke::default(); 2]);
            self.spokes.len() as Edge - 2
        })
    }

    /// The indices at the ends of each edge that `keep` accepts.
    pub(super) fn pairs(&self, keep: impl Fn(&Quad) -> bool) -> Vec<[u32; 2]> {
        let mut pairs = Vec::with_capacity(self.spokes.len() / 2);
        // A removed edge has the same index at both ends.
        for ends in self.spokes.chunks_exact(2).filter(|ends| ends[0].index != ends[1].index) {
            let quad = Quad {
                from: ends[0].origin,
                to: ends[1].origin,
                left: self.target(ends[0].next),
                right: self.target(ends[0].previous),
            };
            pairs.push([ends[0].index, ends[1].index]);
            pairs.truncate(pairs.len() - usize::from(!keep(&quad)));
        }
        pairs
    }
}

/// A Delaunay edge, with the far corner of the triangle on each side. Where a side has no
/// triangle, its corner is `to` or another site that is not on that side.
pub(super) struct Quad {
    pub(super) from: IVec2,
    pub(super) to: IVec2,
    left: IVec2,
    right: IVec2,
}

impl Quad {
    /// No site on a side sees the edge under a wider angle than the corner does, so two tests do.
    pub(super) fn is_gabriel(&self) -> bool {
        let is_clear =
            |corner| (corner == self.to) | (dot(self.from - corner, self.to - corner) > 0);
        is_clear(self.left) & is_clear(self.right)
    }

    /// Whether both triangles share a circle, so that the other diagonal would do as well.
    pub(super) fn is_ambiguous(&self) -> bool {
        let Self { from, to, left, right } = *self;
        turn(from, to, left) > 0
            && turn(from, to, right) < 0
            && in_circle(from, to, left, right) == 0
    }
}

/// Positive if `c` is left of the line from `a` to `b`, zero if on it.
pub(super) fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    cross(b - a, c - a)
}

/// Positive if `d` is inside the circle through the anticlockwise `a`, `b`, `c`, zero if on it.
pub(super) fn in_circle(a: IVec2, b: IVec2, c: IVec2, d: IVec2) -> i128 {
    // Compares the cotangents of the angles under which `c` and `d` see the chord.
    let (c_dot, d_dot) = (dot(a - c, b - c), dot(a - d, b - d));
    i128::from(c_dot) * i128::from(turn(a, b, d)) - i128::from(d_dot) * i128::from(turn(a, b, c))
}
