//! Routes that share nothing, and the cut that proves there are no more.

use alloc::vec;
use alloc::vec::Vec;

use crate::adjacency::{Adjacency, Link};
use crate::flow::Flow;
use crate::ids::NONE;
use crate::network::Split;
use crate::{EdgeId, Error, Graph, Path, VertexId};

/// As many independent routes as join two vertices, and a smallest cut between the two.
///
/// The cut has one member, an edge or a vertex, for each route. Of all smallest cuts it is the
/// one nearest the start. There are no routes between components, or from a vertex to itself.
///
/// ```
/// # use tapiti_graph::{Graph, VertexId};
/// // An hourglass, whose waist is room 2.
/// let graph = Graph::from_edges([(0, 1), (0, 2), (1, 2), (2, 3), (2, 4), (3, 4)])?;
/// assert_eq!(graph.edge_disjoint_routes(0, 4)?.count(), 2);
/// assert_eq!(graph.vertex_disjoint_routes(0, 4)?.cut_vertices(), [VertexId(2)]);
/// # Ok::<(), tapiti_graph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Routes {
    paths: Vec<Path>,
    cut_edges: Vec<EdgeId>,
    cut_vertices: Vec<VertexId>,
}

impl Routes {
    /// The number of routes.
    pub fn count(&self) -> u32 {
        self.paths.len() as u32
    }

    /// The routes, ordered by their first edge.
    ///
    /// They are those of Dinic's algorithm when every choice falls on the lowest edge id.
    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// The edges of the cut, in ascending order.
    ///
    /// For vertex-disjoint routes these are the edges that join the two ends directly.
    pub fn cut_edges(&self) -> &[EdgeId] {
        &self.cut_edges
    }

    /// The vertices of the cut, in ascending order. Edge-disjoint routes have none.
    pub fn cut_vertices(&self) -> &[VertexId] {
        &self.cut_vertices
    }
}

impl Graph {
    /// The most routes that share no edge (λ).
    ///
    /// # Errors
    ///
    /// If an id is out of range.
    pub fn edge_disjoint_routes(
        &self,
        from: impl Into<VertexId>,
        to: impl Into<VertexId>,
    ) -> Result<Routes, Error> {
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        let flow = self.edge_flow(from, to, u32::MAX);
        let paths = self.untangle(from, to, flow.value, |link| flow.spare[link.arc as usize] == 0);
        let cut_edges = self.edges_where(|a, b| flow.is_before_cut(a.0) != flow.is_before_cut(b.0));
        Ok(Routes { paths, cut_edges, cut_vertices: Vec::new() })
    }

    /// The most routes that share no edge, and no vertex but their ends.
    ///
    /// # Errors
    ///
    /// If an id is out of range.
    pub fn vertex_disjoint_routes(
        &self,
        from: impl Into<VertexId>,
        to: impl Into<VertexId>,
    ) -> Result<Routes, Error> {
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        if from == to {
            return self.edge_disjoint_routes(from, to);
        }
        let network = Split::new(&self.links, self.edges().len());
        let (way_in, way_out) = (Split::way_in, Split::way_out);
        let flow = Flow::send(
            network,
            network.capacities(from, to),
            [way_out(from), way_in(to)],
            u32::MAX,
        );
        let carries = |link| Split::carries(&flow.spare, link);
        let is_cut =
            |&v: &VertexId| flow.is_before_cut(way_in(v)) && !flow.is_before_cut(way_out(v));
        Ok(Routes {
            paths: self.untangle(from, to, flow.value, carries),
            cut_edges: self.edges_where(|a, b| (a, b) == (from, to) || (b, a) == (from, to)),
            cut_vertices: self.vertices().filter(is_cut).collect(),
        })
    }

    pub(crate) fn edge_flow(&self, from: VertexId, to: VertexId, enough: u32) -> Flow<&Adjacency> {
        Flow::send(&self.links, vec![1; 2 * self.edges().len()], [from.0, to.0], enough)
    }

    fn edges_where(&self, test: impl Fn(VertexId, VertexId) -> bool) -> Vec<EdgeId> {
        let found = (0..).zip(self.edges()).filter(|(_, edge)| test(edge.from, edge.to));
        found.map(|(id, _)| EdgeId(id)).collect()
    }

    /// Splits a flow into paths, dropping any circle that it runs in.
    fn untangle(
        &self,
        from: VertexId,
        to: VertexId,
        count: u32,
        carries: impl Fn(Link) -> bool,
    ) -> Vec<Path> {
        let mut tried = vec![0u32; self.vertex_count()];
        // The last edge by which a walk leaves each vertex skips every circle through it.
        let mut left_by = vec![Link { to: NONE, arc: NONE }; self.vertex_count()];
        let mut next_path = || {
            let mut vertex = from;
            while vertex != to {
                let link = self.links.of(vertex.0)[tried[vertex.index()] as usize];
                tried[vertex.index()] += 1;
                if carries(link) {
                    left_by[vertex.index()] = link;
                    vertex = VertexId(link.to);
                }
            }
            let (mut vertex, mut edges) = (from, Vec::new());
            while vertex != to {
                edges.push(EdgeId(left_by[vertex.index()].edge()));
                vertex = VertexId(left_by[vertex.index()].to);
            }
            Path::follow(self, from, edges)
        };
        (0..count).map(|_| next_path()).collect()
    }
}
