//! The shortest cycle, by shallow searches in a graph that shrinks as they go.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::Graph;
use crate::ids::NONE;

/// What is left of a graph when vertices go, and with them all that then lies on no cycle.
struct Core<'a> {
    graph: &'a Graph,
    /// Zero for a vertex that has gone.
    degrees: Vec<u32>,
    leaving: Vec<u32>,
}

impl<'a> Core<'a> {
    fn new(graph: &'a Graph) -> Self {
        let mut core = Self { graph, degrees: graph.degrees().collect(), leaving: Vec::new() };
        for vertex in graph.vertices() {
            if core.degrees[vertex.index()] == 1 {
                core.remove(vertex.0);
            }
        }
        core
    }

    fn contains(&self, vertex: u32) -> bool {
        self.degrees[vertex as usize] > 0
    }

    fn remove(&mut self, vertex: u32) {
        self.degrees[vertex as usize] = 0;
        self.leaving.push(vertex);
        while let Some(vertex) = self.leaving.pop() {
            for link in self.graph.links.of(vertex) {
                let degree = &mut self.degrees[link.to as usize];
                if *degree == 2 {
                    self.leaving.push(link.to);
                }
                *degree = if *degree > 2 { *degree - 1 } else { 0 };
            }
        }
    }
}

impl Graph {
    /// The number of edges in the shortest cycle, or `None` if there is no cycle.
    ///
    /// A self-loop is a cycle of 1, and two parallel edges are a cycle of 2.
    pub fn girth(&self) -> Option<u32> {
        self.girth_below(u32::MAX)
    }

    /// The girth if it is below `limit`. No search goes deeper than half of that.
    pub(crate) fn girth_below(&self, limit: u32) -> Option<u32> {
        if limit <= 1 {
            return None;
        }
        if self.edges().iter().any(|edge| edge.from == edge.to) {
            return Some(1);
        }
        let mut core = Core::new(self);
        let mut roots: Vec<_> =
            self.vertices().map(|v| v.0).filter(|&v| core.contains(v)).collect();
        // Hubs go first, or the search from each of their neighbours would cross them.
        roots.sort_by_key(|&root| Reverse(core.degrees[root as usize]));
        let mut depths = vec![NONE; self.vertex_count()];
        let mut queue = Vec::new();
        let mut shortest = limit;
        for root in roots {
            if !core.contains(root) {
                continue;
            }
            depths[root as usize] = 0;
            queue.push((root, NONE));
            let mut next = 0;
            while let Some(&(vertex, entered_by)) = queue.get(next) {
                next += 1;
                let depth = depths[vertex as usize];
                if 2 * depth + 1 >= shortest {
                    break;
                }
                for link in self.links.of(vertex) {
                    if link.edge() == entered_by || !core.contains(link.to) {
                        continue;
                    }
                    if depths[link.to as usize] == NONE {
                        depths[link.to as usize] = depth + 1;
                        queue.push((link.to, link.edge()));
                    } else {
                        shortest = shortest.min(depth + depths[link.to as usize] + 1);
                    }
                }
            }
            for (vertex, _) in queue.drain(..) {
                depths[vertex as usize] = NONE;
            }
            core.remove(root);
        }
        (shortest < limit).then_some(shortest)
    }
}
