//! The two ways in which a graph is read as a flow network.

use alloc::vec::Vec;

use crate::VertexId;
use crate::adjacency::{Adjacency, Link};

/// Nodes joined by pairs of arcs, where `arc ^ 1` is the way back.
pub(crate) trait Network: Copy {
    fn node_count(self) -> usize;

    /// One of the arcs that leave a node.
    fn link(self, node: u32, index: usize) -> Option<Link>;

    /// The arcs that leave a node, in order. Those with nothing to spare may be left out.
    fn for_each_link(self, node: u32, spare: &[u8], visit: impl FnMut(Link));
}

/// The graph as it is: routes may share vertices.
impl Network for &Adjacency {
    fn node_count(self) -> usize {
        self.vertex_count()
    }

    #[inline]
    fn link(self, node: u32, index: usize) -> Option<Link> {
        self.of(node).get(index).copied()
    }

    #[inline]
    fn for_each_link(self, node: u32, _: &[u8], visit: impl FnMut(Link)) {
        self.of(node).iter().copied().for_each(visit);
    }
}

/// Each vertex as a way in and a way out, with an inner arc between them that carries one route.
///
/// Arc `a` of the graph is arc `2 * a` here. The inner arcs follow, in order of vertex.
#[derive(Clone, Copy)]
pub(crate) struct Split<'a> {
    links: &'a Adjacency,
    first_inner: u32,
}

impl<'a> Split<'a> {
    pub(crate) fn new(links: &'a Adjacency, edge_count: usize) -> Self {
        Self { links, first_inner: 4 * edge_count as u32 }
    }

    pub(crate) fn way_in(vertex: VertexId) -> u32 {
        2 * vertex.0
    }

    pub(crate) fn way_out(vertex: VertexId) -> u32 {
        2 * vertex.0 + 1
    }

    /// Only an edge straight from `from` to `to` can fill up, so the rest of a cut is vertices.
    pub(crate) fn capacities(self, from: VertexId, to: VertexId) -> Vec<u8> {
        let mut capacities = [2, 0].repeat(self.first_inner as usize / 2);
        capacities.extend([1, 0].repeat(self.links.vertex_count()));
        for link in self.links.of(from.0).iter().filter(|link| link.to == to.0) {
            capacities[2 * link.arc as usize] = 1;
        }
        capacities
    }

    /// Whether a route runs along this arc of the graph.
    pub(crate) fn carries(spare: &[u8], link: Link) -> bool {
        spare[2 * link.arc as usize + 1] > 0
    }

    #[inline]
    fn inner(self, node: u32) -> Link {
        Link { to: node ^ 1, arc: self.first_inner + node }
    }

    #[inline]
    fn outer(node: u32, link: Link) -> Link {
        if node % 2 == 1 {
            Link { to: 2 * link.to, arc: 2 * link.arc }
        } else {
            Link { to: 2 * link.to + 1, arc: 2 * (link.arc ^ 1) + 1 }
        }
    }
}

impl Network for Split<'_> {
    fn node_count(self) -> usize {
        2 * self.links.vertex_count()
    }

    #[inline]
    fn link(self, node: u32, index: usize) -> Option<Link> {
        let links = self.links.of(node / 2);
        match links.get(index) {
            Some(&link) => Some(Self::outer(node, link)),
            None => (index == links.len()).then(|| self.inner(node)),
        }
    }

    #[inline]
    fn for_each_link(self, node: u32, spare: &[u8], mut visit: impl FnMut(Link)) {
        let inner = self.inner(node);
        // Where no route passes through a vertex, none can be turned back from its way in.
        if node % 2 == 1 || spare[inner.arc as usize] == 0 {
            self.links.of(node / 2).iter().for_each(|&link| visit(Self::outer(node, link)));
        }
        visit(inner);
    }
}
