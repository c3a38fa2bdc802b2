//! A way through the graph.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::{EdgeId, Error, Graph, VertexId};

/// Fractions are rounded to millionths, so that 0.7 of 10 edges is 7 and not 6.99….
const MILLION: u64 = 1_000_000;

/// A walk that visits no vertex twice, except that a loop ends where it began, and so has its
/// start twice among its [`vertices`](Self::vertices).
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    vertices: Vec<VertexId>,
    edges: Vec<EdgeId>,
    hops: u32,
    length: f64,
}

impl Path {
    /// Follows edges that are known to join up.
    pub(crate) fn follow(graph: &Graph, start: VertexId, edges: Vec<EdgeId>) -> Self {
        let mut vertices = Vec::with_capacity(edges.len() + 1);
        vertices.push(start);
        let (mut at, mut hops, mut length) = (start, 0, 0.0);
        for id in &edges {
            let edge = graph.edges()[id.index()];
            at = if at == edge.from { edge.to } else { edge.from };
            vertices.push(at);
            hops += u32::from(graph.is_room(at));
            length += edge.length;
        }
        Self { vertices, edges, hops, length }
    }

    /// The first vertex.
    pub fn start(&self) -> VertexId {
        self.vertices[0]
    }

    /// The last vertex.
    pub fn end(&self) -> VertexId {
        self.vertices[self.edges.len()]
    }

    /// The vertices in walking order: one more than there are edges.
    pub fn vertices(&self) -> &[VertexId] {
        &self.vertices
    }

    /// The edges in walking order.
    pub fn edges(&self) -> &[EdgeId] {
        &self.edges
    }

    /// The number of rooms entered. The start does not count, nor do junctions.
    pub fn hops(&self) -> u32 {
        self.hops
    }

    /// The sum of the edges' lengths.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The position in [`vertices`](Self::vertices) that lies a fraction of the edges along,
    /// rounded down.
    ///
    /// The fraction is held to 0..=1 and rounded to millionths; NaN counts as 0.
    ///
    /// ```
    /// # use tapiti_graph::Graph;
    /// let path = Graph::from_edges((0..10).map(|i| (i, i + 1)))?.path_by_hops(0, 10)?;
    /// assert_eq!(path.position_at(0.7), 7);
    /// assert_eq!(path.positions_between(0.25, 0.75), 3..=7);
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    pub fn position_at(&self, fraction: f64) -> usize {
        (self.millionths(fraction) / MILLION) as usize
    }

    /// The positions between two such fractions, rounded inward. The range may be empty.
    pub fn positions_between(&self, from: f64, to: f64) -> RangeInclusive<usize> {
        self.millionths(from).div_ceil(MILLION) as usize..=self.position_at(to)
    }

    fn millionths(&self, fraction: f64) -> u64 {
        ((fraction * MILLION as f64 + 0.5) as u64).min(MILLION) * self.edges.len() as u64
    }
}

impl Graph {
    /// The path that takes these edges in turn, and visits no vertex twice.
    ///
    /// # Errors
    ///
    /// If an id is out of range, or an edge does not lead on to a new vertex.
    pub fn path_along(&self, start: impl Into<VertexId>, edges: &[EdgeId]) -> Result<Path, Error> {
        let start = self.vertex(start)?;
        let mut seen = vec![false; self.vertex_count()];
        let mut vertex = start;
        for &edge in edges {
            seen[vertex.index()] = true;
            let next = self.edge(edge)?.other_end(vertex).filter(|next| !seen[next.index()]);
            vertex = next.ok_or(Error::NotAPath { edge, vertex })?;
        }
        Ok(Path::follow(self, start, edges.to_vec()))
    }

    /// The loop that these edges form, given in any order.
    ///
    /// It starts at its lowest vertex and leaves by the lower of its two edges there, as does
    /// every loop that this crate returns.
    ///
    /// # Errors
    ///
    /// If an id is out of range, or the edges are not exactly one simple cycle.
    pub fn loop_along(&self, edges: &[EdgeId]) -> Result<Path, Error> {
        let mut unused = vec![false; self.edges().len()];
        let mut start = VertexId(u32::MAX);
        for &id in edges {
            let edge = self.edge(id)?;
            start = start.min(edge.from).min(edge.to);
            unused[id.index()] = true;
        }
        let mut seen = vec![false; self.vertex_count()];
        let (mut vertex, mut ordered) = (start, Vec::with_capacity(edges.len()));
        while let Some((edge, next)) = self.neighbors(vertex).find(|(edge, _)| unused[edge.index()])
        {
            if core::mem::replace(&mut seen[vertex.index()], true) {
                return Err(Error::NotALoop);
            }
            unused[edge.index()] = false;
            ordered.push(edge);
            vertex = next;
        }
        if edges.is_empty() || vertex != start || ordered.len() != edges.len() {
            return Err(Error::NotALoop);
        }
        Ok(Path::follow(self, start, ordered))
    }

    /// The path to `to`, given the edge by which a search from `from` entered each vertex.
    pub(crate) fn trace_back(&self, from: VertexId, to: VertexId, entered_by: &[u32]) -> Path {
        let (mut vertex, mut edges) = (to, Vec::new());
        while vertex != from {
            let id = EdgeId(entered_by[vertex.index()]);
            let edge = self.edges()[id.index()];
            vertex = if vertex == edge.to { edge.from } else { edge.to };
            edges.push(id);
        }
        edges.reverse();
        Path::follow(self, from, edges)
    }
}
