//! Long loops. Every simple cycle lies in one biconnected block, so each is searched alone.

mod ears;
mod exhaustive;

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::adjacency::{Adjacency, Link};
use crate::ids::NONE;
use crate::{EdgeId, Graph, Path};

/// How a search for a long loop ended.
#[derive(Clone, Debug, PartialEq)]
pub enum LoopSearch {
    /// A loop that is long enough. It need not be the longest.
    Found(Path),
    /// It is proved that no loop is long enough.
    #[non_exhaustive]
    Absent {
        /// The edges in the longest loop that the search met, or 0.
        longest_seen: u32,
    },
    /// The budget ran out.
    #[non_exhaustive]
    Unknown {
        /// The edges in the longest loop that the search met, or 0.
        longest_seen: u32,
    },
}

/// The steps that a search may still take.
struct Steps(u64);

impl Steps {
    /// `None` once they have run out.
    fn take(&mut self, count: usize) -> Option<()> {
        let left = self.0.checked_sub(count as u64);
        self.0 = left.unwrap_or(0);
        left.map(|_| ())
    }
}

/// A block as a graph of its own.
struct Block {
    links: Adjacency,
    /// What its edges are called in the whole graph.
    edges: Vec<EdgeId>,
}

impl Block {
    /// `numbers` is all `NONE`, before and after.
    fn new(graph: &Graph, edges: Vec<EdgeId>, numbers: &mut [u32]) -> Self {
        let ends = edges.iter().map(|id| graph.edges()[id.index()]);
        let ends = ends.map(|edge| [edge.from.index(), edge.to.index()]);
        let mut count = 0;
        for end in ends.clone().flatten() {
            if numbers[end] == NONE {
                numbers[end] = count;
                count += 1;
            }
        }
        let links = Adjacency::new(count as usize, ends.clone().map(|e| e.map(|end| numbers[end])));
        ends.flatten().for_each(|end| numbers[end] = NONE);
        Self { links, edges }
    }

    fn keep_if_longer(&self, cycle: &[Link], longest: &mut Vec<EdgeId>) {
        if cycle.len() > longest.len() {
            *longest = cycle.iter().map(|link| self.edges[link.edge() as usize]).collect();
        }
    }
}

impl Graph {
    /// Looks for a simple cycle of at least `min_edges` edges.
    ///
    /// The problem is NP-hard, so beyond one pass over the graph the search takes at most `budget`
    /// steps, each a look at one edge; a million take some milliseconds. It lengthens a cycle by
    /// side paths for as long as it can, which settles most levels, and then tries every cycle.
    /// Larger blocks go first, and edges in order of id. A budget above [`Graph::MAX_STEPS`]
    /// counts as that.
    ///
    /// ```
    /// # use tapiti_graph::{Graph, LoopSearch};
    /// let graph = Graph::from_edges([(0, 1), (1, 2), (2, 0), (2, 3), (3, 0)])?;
    /// assert!(matches!(graph.find_loop(4, 10_000), LoopSearch::Found(_)));
    /// assert!(matches!(graph.find_loop(5, 10_000), LoopSearch::Absent { .. }));
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    pub fn find_loop(&self, min_edges: u32, budget: u64) -> LoopSearch {
        let wanted = min_edges.max(1) as usize;
        let mut numbers = vec![NONE; self.vertex_count()];
        let blocks = self.cyclic_blocks().into_iter();
        let mut blocks: Vec<_> =
            blocks.map(|edges| Block::new(self, edges, &mut numbers)).collect();
        blocks.sort_by_key(|block| Reverse(block.links.vertex_count()));

        let self_loop = self.edges().iter().position(|edge| edge.from == edge.to);
        let mut longest: Vec<_> = self_loop.map(|id| EdgeId(id as u32)).into_iter().collect();
        let (mut steps, mut proved) = (Steps(budget.min(Self::MAX_STEPS)), true);
        for block in &blocks {
            if longest.len() < wanted.min(block.links.vertex_count()) {
                block.keep_if_longer(&ears::grow(&block.links, wanted, &mut steps), &mut longest);
            }
        }
        for block in blocks.iter().filter(|block| block.links.vertex_count() >= wanted) {
            if longest.len() < wanted {
                match exhaustive::search(&block.links, wanted, &mut steps) {
                    Some(cycle) => block.keep_if_longer(&cycle, &mut longest),
                    None => proved = false,
                }
            }
        }
        let longest_seen = longest.len() as u32;
        match self.loop_along(&longest) {
            Ok(path) if longest.len() >= wanted => LoopSearch::Found(path),
            _ if proved => LoopSearch::Absent { longest_seen },
            _ => LoopSearch::Unknown { longest_seen },
        }
    }
}
