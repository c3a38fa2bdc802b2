//! Tries every simple cycle of a block, but for those that cannot grow long enough.

use alloc::vec;
use alloc::vec::Vec;

use super::Steps;
use crate::adjacency::{Adjacency, Link};

/// A cycle of at least `wanted` edges, which is empty if there is none. `None` if steps run out.
pub(super) fn search(links: &Adjacency, wanted: usize, steps: &mut Steps) -> Option<Vec<Link>> {
    let count = links.vertex_count();
    let mut search =
        Search { links, taken: vec![false; count], seen: vec![false; count], queue: Vec::new() };
    // A root stays taken: every cycle through it has been tried.
    for root in 0..=(count - wanted) as u32 {
        search.taken[root as usize] = true;
        let mut trail: Vec<Link> = Vec::new();
        let mut stack = vec![links.of(root).iter()];
        while let Some(rest) = stack.last_mut() {
            let Some(&link) = rest.next() else {
                stack.pop();
                if let Some(last) = trail.pop() {
                    search.taken[last.to as usize] = false;
                }
                continue;
            };
            steps.take(1)?;
            let is_way_back = trail.last().is_some_and(|last| last.edge() == link.edge());
            if link.to == root && !is_way_back && trail.len() + 1 >= wanted {
                trail.push(link);
                return Some(trail);
            }
            let missing = wanted.saturating_sub(trail.len() + 1);
            // Along a corridor there is no choice to rule out.
            let is_fork = links.of(link.to).len() > 2;
            if !search.taken[link.to as usize]
                && (!is_fork || search.can_close(link.to, root, missing, steps)?)
            {
                search.taken[link.to as usize] = true;
                trail.push(link);
                stack.push(links.of(link.to).iter());
            }
        }
    }
    Some(Vec::new())
}

struct Search<'a> {
    links: &'a Adjacency,
    taken: Vec<bool>,
    seen: Vec<bool>,
    queue: Vec<u32>,
}

impl Search<'_> {
    /// Whether `from` reaches the root, and `missing` free vertices that are no dead ends.
    fn can_close(
        &mut self,
        from: u32,
        root: u32,
        missing: usize,
        steps: &mut Steps,
    ) -> Option<bool> {
        self.seen[from as usize] = true;
        self.queue.push(from);
        let (mut next, mut usable, mut closes) = (0, 0, false);
        while let Some(&vertex) = self.queue.get(next).filter(|_| !closes || usable < missing) {
            next += 1;
            steps.take(self.links.of(vertex).len())?;
            let mut ways = u32::from(vertex == from);
            for link in self.links.of(vertex) {
                let is_free = !self.taken[link.to as usize];
                closes |= link.to == root;
                ways += u32::from(is_free || link.to == root);
                if is_free && !core::mem::replace(&mut self.seen[link.to as usize], true) {
                    self.queue.push(link.to);
                }
            }
            usable += usize::from(ways >= 2);
        }
        for vertex in self.queue.drain(..) {
            self.seen[vertex as usize] = false;
        }
        Some(closes && usable >= missing)
    }
}
