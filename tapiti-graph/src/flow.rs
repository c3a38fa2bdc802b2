//! Maximum flow in a network of small capacities: Dinic's algorithm.

use alloc::vec;
use alloc::vec::Vec;

use crate::adjacency::Link;
use crate::ids::NONE;
use crate::network::Network;

pub(crate) struct Flow<N> {
    network: N,
    /// What each arc can still carry.
    pub(crate) spare: Vec<u8>,
    levels: Vec<u32>,
    pub(crate) value: u32,
}

impl<N: Network> Flow<N> {
    /// Sends as much as the capacities allow, but stops at `enough`.
    pub(crate) fn send(
        network: N,
        capacities: Vec<u8>,
        [source, sink]: [u32; 2],
        enough: u32,
    ) -> Self {
        let count = network.node_count();
        let mut flow = Self { network, spare: capacities, levels: vec![NONE; count], value: 0 };
        let mut queue = Vec::with_capacity(count);
        let mut tried = vec![0; count];
        while source != sink && flow.value < enough && flow.layer(source, sink, &mut queue) {
            tried.fill(0);
            while flow.value < enough && flow.augment(source, sink, &mut tried) {
                flow.value += 1;
            }
        }
        flow
    }

    /// Once the flow is greatest: whether a vertex is on the source's side of the nearest cut.
    pub(crate) fn is_before_cut(&self, vertex: u32) -> bool {
        self.levels[vertex as usize] != NONE
    }

    /// Numbers vertices by their distance from the source. Returns whether the sink was reached.
    fn layer(&mut self, source: u32, sink: u32, queue: &mut Vec<u32>) -> bool {
        self.levels.fill(NONE);
        self.levels[source as usize] = 0;
        queue.clear();
        queue.push(source);
        let mut next = 0;
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            let level = self.levels[vertex as usize] + 1;
            self.network.for_each_link(vertex, &self.spare, |link| {
                if self.levels[link.to as usize] == NONE && self.spare[link.arc as usize] > 0 {
                    self.levels[link.to as usize] = level;
                    queue.push(link.to);
                }
            });
            if self.levels[sink as usize] != NONE {
                return true;
            }
        }
        false
    }

    /// Sends one unit through the layers. Searching back from the sink meets few dead ends.
    fn augment(&mut self, source: u32, sink: u32, tried: &mut [u32]) -> bool {
        let mut trail: Vec<Link> = Vec::new();
        loop {
            let vertex = trail.last().map_or(sink, |link| link.to);
            if vertex == source {
                for link in trail {
                    self.spare[link.arc as usize ^ 1] -= 1;
                    self.spare[link.arc as usize] += 1;
                }
                return true;
            }
            let below = self.levels[vertex as usize] - 1;
            match self.network.link(vertex, tried[vertex as usize] as usize) {
                Some(link)
                    if self.levels[link.to as usize] == below
                        && self.spare[link.arc as usize ^ 1] > 0 =>
                {
                    trail.push(link);
                }
                Some(_) => tried[vertex as usize] += 1,
                None if trail.pop().is_some() => self.levels[vertex as usize] = NONE,
                None => return false,
            }
        }
    }
}
