//! Each vertex's edges, in two flat arrays.

use alloc::vec;
use alloc::vec::Vec;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub(crate) to: u32,
    /// Twice the edge's id, plus one when seen from its second end. `arc ^ 1` is the way back.
    pub(crate) arc: u32,
}

impl Link {
    #[inline]
    pub(crate) fn edge(self) -> u32 {
        self.arc >> 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Adjacency {
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Adjacency {
    /// Every end must be below `vertices`.
    pub(crate) fn new(vertices: usize, edges: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        // Counted two places ahead, so that filling in leaves each start where it belongs.
        let mut starts = vec![0u32; vertices + 2];
        edges.clone().for_each(|[a, b]| {
            starts[a as usize + 2] += 1;
            starts[b as usize + 2] += 1;
        });
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut links = vec![Link::default(); total as usize];
        let mut arc = 0;
        edges.for_each(|[a, b]| {
            for (from, to) in [(a, b), (b, a)] {
                let next = &mut starts[from as usize + 1];
                links[*next as usize] = Link { to, arc };
                *next += 1;
                arc += 1;
            }
        });
        starts.pop();
        Self { starts, links }
    }

    #[inline]
    pub(crate) fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// In order of edge id. A self-loop stands twice.
    #[inline]
    pub(crate) fn of(&self, vertex: u32) -> &[Link] {
        let vertex = vertex as usize;
        &self.links[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }
}
