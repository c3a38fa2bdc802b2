//! Bridges, articulations and biconnected blocks, from one depth-first search.

use alloc::vec;
use alloc::vec::Vec;

use crate::adjacency::Adjacency;
use crate::ids::NONE;
use crate::{EdgeId, Graph, VertexId};

/// A vertex's place in the depth-first forest.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// How many vertices were found before it.
    pub(crate) rank: u32,
    /// The lowest rank that its subtree touches without using `edge`.
    low: u32,
    pub(crate) parent: u32,
    /// The edge from its parent.
    pub(crate) edge: u32,
}

pub(crate) struct Forest {
    pub(crate) nodes: Vec<Node>,
    /// The vertices by rank.
    pub(crate) order: Vec<u32>,
}

impl Forest {
    pub(crate) fn new(links: &Adjacency) -> Self {
        let count = links.vertex_count();
        let mut nodes = vec![Node { rank: NONE, low: NONE, parent: NONE, edge: NONE }; count];
        let mut order = Vec::with_capacity(count);
        let mut stack = Vec::new();
        for root in 0..count as u32 {
            if nodes[root as usize].rank != NONE {
                continue;
            }
            let rank = order.len() as u32;
            nodes[root as usize] = Node { rank, low: rank, parent: NONE, edge: NONE };
            order.push(root);
            let (mut vertex, mut rest) = (root, links.of(root).iter());
            loop {
                let here = nodes[vertex as usize];
                let touched = if let Some(link) = rest.next() {
                    let seen = nodes[link.to as usize].rank;
                    if seen == NONE {
                        let rank = order.len() as u32;
                        nodes[link.to as usize] =
                            Node { rank, low: rank, parent: vertex, edge: link.edge() };
                        order.push(link.to);
                        stack.push(rest);
                        (vertex, rest) = (link.to, links.of(link.to).iter());
                        continue;
                    }
                    if link.edge() == here.edge { NONE } else { seen }
                } else if let Some(above) = stack.pop() {
                    (vertex, rest) = (here.parent, above);
                    here.low
                } else {
                    break;
                };
                let low = &mut nodes[vertex as usize].low;
                *low = touched.min(*low);
            }
        }
        Self { nodes, order }
    }

    /// Whether the subtree under `node` hangs on its parent alone.
    fn opens_block(&self, node: &Node) -> bool {
        node.parent != NONE && node.low >= self.nodes[node.parent as usize].rank
    }
}

impl Graph {
    /// The edges whose removal would split a component, in ascending order.
    ///
    /// Neither of two parallel edges is a bridge, nor is a self-loop.
    pub fn bridges(&self) -> Vec<EdgeId> {
        // One bit an edge sorts them faster than comparing would.
        let mut words = vec![0u64; self.edges().len().div_ceil(64)];
        for node in Forest::new(&self.links).nodes.iter().filter(|node| node.parent != NONE) {
            words[node.edge as usize / 64] |= u64::from(node.low == node.rank) << (node.edge % 64);
        }
        let mut bridges =
            Vec::with_capacity(words.iter().map(|word| word.count_ones() as usize).sum());
        for (index, mut word) in (0..).zip(words) {
            while word != 0 {
                bridges.push(EdgeId(64 * index + word.trailing_zeros()));
                word &= word - 1;
            }
        }
        bridges
    }

    /// The vertices whose removal would split a component, in ascending order.
    pub fn articulations(&self) -> Vec<VertexId> {
        let forest = Forest::new(&self.links);
        let mut sides: Vec<_> = forest.nodes.iter().map(|n| u32::from(n.parent != NONE)).collect();
        for node in forest.nodes.iter().filter(|node| forest.opens_block(node)) {
            sides[node.parent as usize] += 1;
        }
        self.vertices().filter(|vertex| sides[vertex.index()] > 1).collect()
    }

    /// The edges of each biconnected block that has a cycle, self-loops left out.
    ///
    /// Edges are in ascending order, and blocks in the order that a depth-first search enters them.
    pub fn cyclic_blocks(&self) -> Vec<Vec<EdgeId>> {
        let forest = Forest::new(&self.links);
        let mut block_of = vec![NONE; self.vertex_count()];
        let mut blocks = Vec::new();
        for &vertex in &forest.order {
            let node = &forest.nodes[vertex as usize];
            if node.low == node.rank {
                continue;
            }
            block_of[vertex as usize] = if forest.opens_block(node) {
                blocks.push(Vec::new());
                blocks.len() as u32 - 1
            } else {
                block_of[node.parent as usize]
            };
        }
        let rank = |vertex: VertexId| forest.nodes[vertex.index()].rank;
        for (id, edge) in (0..).zip(self.edges()).filter(|(_, edge)| edge.from != edge.to) {
            let deeper = if rank(edge.from) > rank(edge.to) { edge.from } else { edge.to };
            if let Some(block) = blocks.get_mut(block_of[deeper.index()] as usize) {
                block.push(EdgeId(id));
            }
        }
        blocks
    }
}
