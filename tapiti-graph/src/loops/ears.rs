//! Grows a cycle by swapping stretches of it for longer side paths, called ears.

use alloc::vec;
use alloc::vec::Vec;

use super::Steps;
use crate::adjacency::{Adjacency, Link};
use crate::blocks::Forest;
use crate::ids::NONE;

/// How many vertices a search for an ear visits at first. Most ears are one face of the map.
const FIRST_REACH: usize = 16;

/// A cycle of a block, lengthened until it has `wanted` edges, no ear helps or the steps run out.
pub(super) fn grow(links: &Adjacency, wanted: usize, steps: &mut Steps) -> Vec<Link> {
    let mut ring = Ring::new(links, first_cycle(links));
    ring.grow(wanted.min(links.vertex_count()), steps);
    ring.cycle
}

/// The longest cycle that one edge closes in the depth-first tree.
fn first_cycle(links: &Adjacency) -> Vec<Link> {
    let Forest { nodes, order } = Forest::new(links);
    let mut depths = vec![0u32; nodes.len()];
    for &vertex in &order[1..] {
        depths[vertex as usize] = depths[nodes[vertex as usize].parent as usize] + 1;
    }
    let (mut longest, mut top, mut closing) = (0, 0, Link::default());
    for &vertex in &order {
        for &link in links.of(vertex) {
            let span = depths[link.to as usize].saturating_sub(depths[vertex as usize]);
            if span > longest && link.edge() != nodes[link.to as usize].edge {
                (longest, top, closing) = (span, vertex, link);
            }
        }
    }
    let (mut cycle, mut vertex) = (vec![closing], closing.to);
    while vertex != top {
        let node = nodes[vertex as usize];
        cycle.push(Link { to: node.parent, arc: 2 * node.edge });
        vertex = node.parent;
    }
    cycle
}

struct Ring<'a> {
    links: &'a Adjacency,
    /// Each vertex of the cycle, with the edge that leads into it.
    cycle: Vec<Link>,
    positions: Vec<u32>,
    /// The last search that visited each vertex.
    visits: Vec<u64>,
    searches: u64,
}

impl<'a> Ring<'a> {
    fn new(links: &'a Adjacency, cycle: Vec<Link>) -> Self {
        let count = links.vertex_count();
        let (positions, visits) = (vec![NONE; count], vec![0; count]);
        let mut ring = Self { links, cycle: Vec::new(), positions, visits, searches: 0 };
        ring.replace(cycle);
        ring
    }

    fn replace(&mut self, cycle: Vec<Link>) {
        for link in core::mem::replace(&mut self.cycle, cycle) {
            self.positions[link.to as usize] = NONE;
        }
        for (position, link) in (0..).zip(&self.cycle) {
            self.positions[link.to as usize] = position;
        }
    }

    fn grow(&mut self, wanted: usize, steps: &mut Steps) -> Option<()> {
        let (mut reach, mut at, mut failures) = (FIRST_REACH, 0, 0);
        while self.cycle.len() < wanted {
            let ear = self.best_ear(at, reach, steps)?;
            if let Some(last) = ear.last() {
                // Copying the cycle is far cheaper for each edge than searching is.
                steps.take(self.cycle.len() / 16)?;
                let end = self.positions[last.to as usize] as usize;
                let after = self.cycle.iter().cycle().skip(end + 1);
                let kept = after.take(self.cycle.len() - self.distance(at, end));
                self.replace(ear.iter().chain(kept).copied().collect());
                (at, failures) = (self.cycle.len() - 1, 0);
                continue;
            }
            (at, failures) = ((at + 1) % self.cycle.len(), failures + 1);
            if failures == self.cycle.len() {
                if reach >= self.links.vertex_count() {
                    break;
                }
                (reach, failures) = (4 * reach, 0);
            }
        }
        Some(())
    }

    /// The number of edges forward along the cycle from one position to another.
    fn distance(&self, from: usize, to: usize) -> usize {
        (to + self.cycle.len() - from) % self.cycle.len()
    }

    /// The ear from position `at` that gains most on the stretch it skips. Empty if none gains.
    fn best_ear(&mut self, at: usize, reach: usize, steps: &mut Steps) -> Option<Vec<Link>> {
        self.searches += 1;
        let (mut best, mut best_gain, mut visited) = (Vec::new(), 0, 0);
        let mut trail = Vec::new();
        let mut stack = vec![self.links.of(self.cycle[at].to).iter()];
        while let Some(rest) = stack.last_mut() {
            let Some(&link) = rest.next() else {
                stack.pop();
                trail.pop();
                continue;
            };
            steps.take(1)?;
            let position = self.positions[link.to as usize];
            if position != NONE {
                let skipped = self.distance(at, position as usize);
                if skipped > 0 && trail.len() + 1 > skipped + best_gain {
                    steps.take(trail.len())?;
                    best_gain = trail.len() + 1 - skipped;
                    best.clone_from(&trail);
                    best.push(link);
                }
            } else if visited < reach && self.visits[link.to as usize] != self.searches {
                self.visits[link.to as usize] = self.searches;
                visited += 1;
                trail.push(link);
                stack.push(self.links.of(link.to).iter());
            }
        }
        Some(best)
    }
}
