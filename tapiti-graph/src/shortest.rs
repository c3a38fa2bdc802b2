//! Distance by length: Dijkstra's algorithm.

use alloc::collections::BinaryHeap;
use alloc::vec;
use core::cmp::Reverse;

use crate::ids::NONE;
use crate::{Error, Graph, Path, VertexId};

impl Graph {
    /// The path with the least sum of lengths.
    ///
    /// Vertices are settled nearest first, then by lowest id. Where two ways into a vertex are
    /// equally long, the one from the vertex settled first is kept, and then the lowest edge.
    ///
    /// # Errors
    ///
    /// If an id is out of range, or no path joins the two.
    pub fn path_by_length(
        &self,
        from: impl Into<VertexId>,
        to: impl Into<VertexId>,
    ) -> Result<Path, Error> {
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        let mut distances = vec![f64::INFINITY; self.vertex_count()];
        let mut entered_by = vec![NONE; self.vertex_count()];
        distances[from.index()] = 0.0;
        // Doubles that are not negative sort as their bits do, so one integer holds the order.
        let key = |distance: f64, id: u32| u128::from(distance.to_bits()) << 64 | u128::from(id);
        let mut frontier = BinaryHeap::from([Reverse(key(0.0, from.0))]);
        while let Some(Reverse(nearest)) = frontier.pop() {
            let (here, vertex) = (f64::from_bits((nearest >> 64) as u64), nearest as u32);
            if vertex == to.0 {
                return Ok(self.trace_back(from, to, &entered_by));
            }
            if here > distances[vertex as usize] {
                continue;
            }
            for link in self.links.of(vertex) {
                let there = here + self.edges()[link.edge() as usize].length;
                if there < distances[link.to as usize] {
                    distances[link.to as usize] = there;
                    entered_by[link.to as usize] = link.edge();
                    frontier.push(Reverse(key(there, link.to)));
                }
            }
        }
        Err(Error::NoPath { from, to })
    }
}
