//! The multigraph, and what can be read straight off it.

use alloc::vec;
use alloc::vec::Vec;

use crate::adjacency::Adjacency;
use crate::{EdgeId, Error, VertexId};

/// A passage between two vertices, made from `(from, to)` or `(from, to, length)`.
///
/// Every measure here takes it to lead both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// The end that was named first.
    pub from: VertexId,
    /// The end that was named second.
    pub to: VertexId,
    /// How far it is to walk, in any unit. It is 1 where none is given.
    pub length: f64,
}

impl Edge {
    /// The end opposite `end`, or `None` if the edge does not touch `end`.
    #[inline]
    pub fn other_end(&self, end: VertexId) -> Option<VertexId> {
        if end == self.from { Some(self.to) } else { (end == self.to).then_some(self.from) }
    }
}

impl<V: Into<VertexId>> From<(V, V)> for Edge {
    fn from((from, to): (V, V)) -> Self {
        (from, to, 1.0).into()
    }
}

impl<V: Into<VertexId>, L: Into<f64>> From<(V, V, L)> for Edge {
    fn from((from, to, length): (V, V, L)) -> Self {
        Self { from: from.into(), to: to.into(), length: length.into() }
    }
}

impl<V: Into<VertexId> + Copy> From<&(V, V)> for Edge {
    fn from(ends: &(V, V)) -> Self {
        (*ends).into()
    }
}

impl<V: Into<VertexId> + Copy, L: Into<f64> + Copy> From<&(V, V, L)> for Edge {
    fn from(edge: &(V, V, L)) -> Self {
        (*edge).into()
    }
}

impl From<&Self> for Edge {
    fn from(edge: &Self) -> Self {
        *edge
    }
}

/// Rooms and junctions, joined by edges. Parallel edges and self-loops are allowed.
///
/// A junction is where corridors meet. It is a vertex like any other, except that passing through
/// it costs no room hop.
///
/// ```
/// # use tapiti_graph::Graph;
/// // Three rooms around one junction, which is vertex 3.
/// let tee = Graph::new(3, 1, [(0, 3, 120), (1, 3, 80), (2, 3, 200)])?;
/// assert_eq!(tee.cycle_count(), 0);
/// let path = tee.path_by_hops(0, 2)?;
/// assert_eq!((path.hops(), path.length()), (1, 320.0));
/// # Ok::<(), tapiti_graph::Error>(())
/// ```
///
/// # Stored form
///
/// With the `serde` feature, each edge is stored as its two ends and its length. Loading makes the
/// checks of [`Graph::new`], and refuses a newer format or an unknown field.
///
/// ```json
/// { "format": 1, "rooms": 3, "junctions": 1, "edges": [[0, 3, 120.0], [1, 3, 80.0], [2, 3, 200.0]] }
/// ```
#[derive(Clone, PartialEq)]
pub struct Graph {
    rooms: u32,
    edges: Vec<Edge>,
    pub(crate) links: Adjacency,
}

impl Graph {
    /// The most vertices, so that one mistyped id cannot claim gigabytes.
    pub const MAX_VERTICES: usize = 1 << 22;
    /// The most edges: four for each vertex, more than any planar map has.
    pub const MAX_EDGES: usize = 1 << 24;
    /// The greatest length of an edge, which keeps every sum finite.
    pub const MAX_LENGTH: f64 = 1e15;
    /// The most visits to vertices and edges that the diameter, λ2 or a search for a loop may
    /// take: some seconds' work.
    pub const MAX_STEPS: u64 = 1 << 31;

    /// A graph whose vertices `0..rooms` are rooms, and whose next `junctions` are junctions.
    ///
    /// # Errors
    ///
    /// If an edge names a vertex that is not there or has a bad length, or a limit is passed.
    pub fn new(
        rooms: usize,
        junctions: usize,
        edges: impl IntoIterator<Item: Into<Edge>>,
    ) -> Result<Self, Error> {
        Self::assemble(rooms, junctions, collect(edges)?)
    }

    /// A graph of rooms alone, numbered from 0 to the highest that an edge names.
    ///
    /// # Errors
    ///
    /// If an edge has a bad length, or a limit is passed.
    pub fn from_edges(edges: impl IntoIterator<Item: Into<Edge>>) -> Result<Self, Error> {
        let edges = collect(edges)?;
        let highest = edges.iter().map(|edge| edge.from.max(edge.to)).max();
        Self::assemble(highest.map_or(0, |id| id.index().saturating_add(1)), 0, edges)
    }

    fn assemble(rooms: usize, junctions: usize, edges: Vec<Edge>) -> Result<Self, Error> {
        let count = rooms.saturating_add(junctions);
        if count > Self::MAX_VERTICES {
            return Err(Error::TooManyVertices);
        }
        for (id, edge) in (0..).zip(&edges) {
            let vertex = edge.from.max(edge.to);
            if vertex.index() >= count {
                return Err(Error::UnknownVertex { vertex, count });
            }
            if !(0.0..=Self::MAX_LENGTH).contains(&edge.length) {
                return Err(Error::BadLength { edge: EdgeId(id), length: edge.length });
            }
        }
        let links = Adjacency::new(count, edges.iter().map(|edge| [edge.from.0, edge.to.0]));
        Ok(Self { rooms: rooms as u32, edges, links })
    }

    /// The number of rooms and junctions together.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.links.vertex_count()
    }

    /// The number of rooms.
    #[inline]
    pub fn room_count(&self) -> usize {
        self.rooms as usize
    }

    /// The number of junctions.
    pub fn junction_count(&self) -> usize {
        self.vertex_count() - self.room_count()
    }

    /// Every vertex, in ascending order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = VertexId> + Clone + use<> {
        (0..self.vertex_count() as u32).map(VertexId)
    }

    /// The edges as they were given. An [`EdgeId`] is a position in this list.
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// One edge.
    ///
    /// # Errors
    ///
    /// If there is no such edge.
    #[inline]
    pub fn edge(&self, edge: impl Into<EdgeId>) -> Result<Edge, Error> {
        let (edge, count) = (edge.into(), self.edges.len());
        self.edges.get(edge.index()).copied().ok_or(Error::UnknownEdge { edge, count })
    }

    /// The same id, once it is known to be a vertex of this graph.
    ///
    /// # Errors
    ///
    /// If there is no such vertex.
    #[inline]
    pub fn vertex(&self, vertex: impl Into<VertexId>) -> Result<VertexId, Error> {
        let (vertex, count) = (vertex.into(), self.vertex_count());
        if vertex.index() < count {
            Ok(vertex)
        } else {
            Err(Error::UnknownVertex { vertex, count })
        }
    }

    /// Whether this is a room: not a junction, and not an id out of range.
    #[inline]
    pub fn is_room(&self, vertex: impl Into<VertexId>) -> bool {
        vertex.into().0 < self.rooms
    }

    /// Each edge at a vertex with the vertex that it leads to, in order of edge id.
    ///
    /// A self-loop comes twice. An id out of range has no neighbours.
    #[inline]
    pub fn neighbors(
        &self,
        vertex: impl Into<VertexId>,
    ) -> impl ExactSizeIterator<Item = (EdgeId, VertexId)> + Clone {
        let vertex = vertex.into();
        let links =
            if vertex.index() < self.vertex_count() { self.links.of(vertex.0) } else { &[] };
        links.iter().map(|link| (EdgeId(link.edge()), VertexId(link.to)))
    }

    /// The number of edge ends at a vertex, of which a self-loop has two.
    ///
    /// # Errors
    ///
    /// If there is no such vertex.
    pub fn degree(&self, vertex: impl Into<VertexId>) -> Result<u32, Error> {
        Ok(self.links.of(self.vertex(vertex)?.0).len() as u32)
    }

    /// The degree of every vertex, in order of id.
    pub fn degrees(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.vertices().map(|vertex| self.links.of(vertex.0).len() as u32)
    }

    /// The degree of the busiest room or junction, or 0 in an empty graph.
    pub fn max_degree(&self) -> u32 {
        self.degrees().max().unwrap_or(0)
    }

    /// The mean degree of rooms and junctions, or 0 in an empty graph.
    pub fn average_degree(&self) -> f64 {
        2.0 * self.edges.len() as f64 / self.vertex_count().max(1) as f64
    }

    /// The vertices of degree 1, in ascending order.
    pub fn dead_ends(&self) -> Vec<VertexId> {
        self.vertices().filter(|vertex| self.links.of(vertex.0).len() == 1).collect()
    }

    /// The connected components, each in ascending order, ordered by their lowest vertex.
    pub fn components(&self) -> Vec<Vec<VertexId>> {
        let mut components = Vec::new();
        self.for_each_component(|members| {
            let mut members: Vec<_> = members.iter().copied().map(VertexId).collect();
            members.sort_unstable();
            components.push(members);
        });
        components
    }

    /// The number of connected components, which is 0 for an empty graph.
    pub fn component_count(&self) -> u32 {
        let mut count = 0;
        self.for_each_component(|_| count += 1);
        count
    }

    /// Whether there is exactly one component.
    pub fn is_connected(&self) -> bool {
        self.component_count() == 1
    }

    /// The number of independent cycles (β): edges − vertices + components.
    pub fn cycle_count(&self) -> u32 {
        self.edges.len() as u32 + self.component_count() - self.vertex_count() as u32
    }

    pub(crate) fn for_each_component(&self, mut visit: impl FnMut(&[u32])) {
        let mut seen = vec![false; self.vertex_count()];
        let mut members = Vec::with_capacity(seen.len());
        for root in self.vertices() {
            if core::mem::replace(&mut seen[root.index()], true) {
                continue;
            }
            members.clear();
            members.push(root.0);
            let mut next = 0;
            while let Some(&vertex) = members.get(next) {
                next += 1;
                for link in self.links.of(vertex) {
                    if !core::mem::replace(&mut seen[link.to as usize], true) {
                        members.push(link.to);
                    }
                }
            }
            visit(&members);
        }
    }
}

impl core::fmt::Debug for Graph {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Graph")
            .field("rooms", &self.rooms)
            .field("junctions", &self.junction_count())
            .field("edges", &self.edges)
            .finish()
    }
}

fn collect(edges: impl IntoIterator<Item: Into<Edge>>) -> Result<Vec<Edge>, Error> {
    let edges: Vec<Edge> = edges.into_iter().take(Graph::MAX_EDGES + 1).map(Into::into).collect();
    if edges.len() > Graph::MAX_EDGES { Err(Error::TooManyEdges) } else { Ok(edges) }
}
