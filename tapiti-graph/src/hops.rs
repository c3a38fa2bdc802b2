//! Distance in rooms: entering a room costs one hop, entering a junction none.

use alloc::vec;
use alloc::vec::Vec;

use crate::ids::NONE;
use crate::{Error, Graph, Path, VertexId};

/// A breadth-first search that can be run again at the cost of what it visits.
pub(crate) struct HopSearch {
    pub(crate) hops: Vec<u32>,
    /// The sources and the rooms reached, nearest first.
    queue: Vec<u32>,
    junctions: Vec<u32>,
}

impl HopSearch {
    pub(crate) fn new(graph: &Graph) -> Self {
        Self {
            hops: vec![NONE; graph.vertex_count()],
            queue: Vec::with_capacity(graph.room_count()),
            junctions: Vec::with_capacity(graph.junction_count()),
        }
    }

    /// Fills in `hops`, and returns the greatest. The sources must be in range.
    pub(crate) fn run(&mut self, graph: &Graph, sources: &[VertexId]) -> u32 {
        let Self { hops, queue, junctions } = self;
        for vertex in queue.drain(..).chain(junctions.drain(..)) {
            hops[vertex as usize] = NONE;
        }
        for source in sources {
            if core::mem::replace(&mut hops[source.index()], 0) == NONE {
                queue.push(source.0);
            }
        }
        let (mut next_room, mut next_junction, mut here) = (0, 0, 0);
        loop {
            // A junction is as near as the vertex that found it, so it goes before any room.
            let (list, next) = if next_junction < junctions.len() {
                (&*junctions, &mut next_junction)
            } else {
                (&*queue, &mut next_room)
            };
            let Some(&vertex) = list.get(*next) else { return here };
            *next += 1;
            here = hops[vertex as usize];
            for link in graph.links.of(vertex) {
                if hops[link.to as usize] == NONE {
                    let is_room = graph.is_room(link.to);
                    hops[link.to as usize] = here + u32::from(is_room);
                    if is_room { queue.push(link.to) } else { junctions.push(link.to) }
                }
            }
        }
    }
}

impl Graph {
    /// The room hops from one vertex to each vertex, or `None` where no path leads.
    ///
    /// Entering a room costs one hop, and entering a junction none.
    ///
    /// # Errors
    ///
    /// If there is no such vertex.
    pub fn hops_from(&self, from: impl Into<VertexId>) -> Result<Vec<Option<u32>>, Error> {
        self.hops_from_nearest(&[from.into()])
    }

    /// The room hops to each vertex from the nearest of several, such as those of a path.
    ///
    /// # Errors
    ///
    /// If an id is out of range.
    pub fn hops_from_nearest(&self, sources: &[VertexId]) -> Result<Vec<Option<u32>>, Error> {
        for &source in sources {
            self.vertex(source)?;
        }
        Ok(self.raw_hops(sources).iter().map(|&hops| (hops != NONE).then_some(hops)).collect())
    }

    pub(crate) fn raw_hops(&self, sources: &[VertexId]) -> Vec<u32> {
        let mut search = HopSearch::new(self);
        search.run(self, sources);
        search.hops
    }

    /// The path with the fewest room hops.
    ///
    /// Of several it is the one with the fewest edges, and of those the one whose edge ids, read
    /// from the start, come first in dictionary order.
    ///
    /// # Errors
    ///
    /// If an id is out of range, or no path joins the two.
    pub fn path_by_hops(
        &self,
        from: impl Into<VertexId>,
        to: impl Into<VertexId>,
    ) -> Result<Path, Error> {
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        if self.junction_count() == 0 {
            return self.first_path(from, to, |_, _| true);
        }
        let hops = self.raw_hops(&[from]);
        self.first_path(from, to, |a, b| {
            hops[b as usize] == hops[a as usize] + u32::from(self.is_room(b))
        })
    }

    /// The first path that a breadth-first search finds, taking only the steps allowed.
    fn first_path(
        &self,
        from: VertexId,
        to: VertexId,
        allowed: impl Fn(u32, u32) -> bool,
    ) -> Result<Path, Error> {
        let mut entered_by = vec![NONE; self.vertex_count()];
        entered_by[from.index()] = 0;
        let mut queue = Vec::with_capacity(self.vertex_count());
        queue.push(from.0);
        let mut next = 0;
        while entered_by[to.index()] == NONE {
            let &vertex = queue.get(next).ok_or(Error::NoPath { from, to })?;
            next += 1;
            for link in self.links.of(vertex) {
                if entered_by[link.to as usize] == NONE && allowed(vertex, link.to) {
                    entered_by[link.to as usize] = link.edge();
                    queue.push(link.to);
                }
            }
        }
        Ok(self.trace_back(from, to, &entered_by))
    }
}
