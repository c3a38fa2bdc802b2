//! Finds out whether any site is closer to both ends of a pair than they are to each other.

use alloc::vec::Vec;
use glam::IVec2;

use super::distance_squared;
use super::sites::{Site, split};

/// A tree of bounding boxes in depth-first order, with one site in each leaf.
pub(super) struct LuneIndex(Vec<Node>);

struct Node {
    min: IVec2,
    max: IVec2,
    /// The first node that is not below this one.
    end: usize,
}

impl LuneIndex {
    pub(super) fn new(sites: &[Site]) -> Self {
        let mut index = Self(Vec::with_capacity(2 * sites.len()));
        if !sites.is_empty() {
            index.add(sites);
        }
        index
    }

    fn add(&mut self, sites: &[Site]) -> (IVec2, IVec2) {
        let node = self.0.len();
        let (mut min, mut max) = (sites[0].at, sites[0].at);
        self.0.push(Node { min, max, end: node + 1 });
        if sites.len() > 1 {
            let (low, high, _) = split(sites);
            let (low, high) = (self.add(low), self.add(high));
            (min, max) = (low.0.min(high.0), low.1.max(high.1));
            self.0[node] = Node { min, max, end: self.0.len() };
        }
        (min, max)
    }

    /// Whether no site is strictly closer to both `a` and `b` than they are to each other.
    pub(super) fn is_empty(&self, a: IVec2, b: IVec2) -> bool {
        let limit = distance_squared(a, b);
        let mut next = 0;
        while let Some(node) = self.0.get(next) {
            let reaches = |end: IVec2| distance_squared(end, end.clamp(node.min, node.max)) < limit;
            if !(reaches(a) && reaches(b)) {
                next = node.end;
            } else if node.min == node.max {
                return false;
            } else {
                next += 1;
            }
        }
        true
    }
}
