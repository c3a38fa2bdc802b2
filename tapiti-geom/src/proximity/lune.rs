//! Finds out whether any site is closer to both ends of a pair than they are to each other.

use alloc::vec::Vec;
use glam::IVec2;

use super::distance::distance_squared;
use super::sites::{Site, split};
use crate::exact::dot;

/// Testing this many sites costs about as much as testing their boxes.
const LEAF_SIZE: usize = 16;

/// A tree of bounding boxes, in depth-first order.
pub(super) struct LuneIndex<'a>(Vec<Node<'a>>);

struct Node<'a> {
    sites: &'a [Site],
    min: IVec2,
    max: IVec2,
    slanted: SlantedBox,
    /// The first node that is not below this one.
    end: usize,
}

impl<'a> LuneIndex<'a> {
    pub(super) fn new(sites: &'a [Site]) -> Self {
        let mut index = Self(Vec::new());
        // Two sites have no third to come between them.
        if sites.len() > 2 {
            index.add(sites);
        }
        index
    }

    fn add(&mut self, sites: &'a [Site]) {
        let node = self.0.len();
        let grow = |(min, max): (IVec2, IVec2), site: &Site| (min.min(site.at), max.max(site.at));
        let (min, max) = sites.iter().fold((IVec2::MAX, IVec2::MIN), grow);
        self.0.push(Node { sites, min, max, slanted: SlantedBox::around(sites), end: 0 });
        if sites.len() > LEAF_SIZE {
            let (low, high, _) = split(sites);
            self.add(low);
            self.add(high);
        }
        self.0[node].end = self.0.len();
    }

    /// Whether no site is strictly closer to both `a` and `b` than they are to each other.
    pub(super) fn is_empty(&self, a: IVec2, b: IVec2) -> bool {
        let limit = distance_squared(a, b);
        let in_lune =
            |site: &Site| distance_squared(site.at, a).max(distance_squared(site.at, b)) < limit;
        let mut next = 0;
        while let Some(node) = self.0.get(next) {
            if !(node.may_reach(a, limit) && node.may_reach(b, limit)) {
                next = node.end;
            } else if node.sites.len() <= LEAF_SIZE && node.sites.iter().any(in_lune) {
                return false;
            } else {
                next += 1;
            }
        }
        true
    }
}

impl Node<'_> {
    /// False only if every site is at a squared distance of `limit` or more from `point`.
    fn may_reach(&self, point: IVec2, limit: i64) -> bool {
        let gap = distance_squared(point, point.clamp(self.min, self.max));
        gap == 0 || gap < limit && self.slanted.is_closer(point, limit)
    }
}

/// A box along the line from the first site to the last. Where sites follow a slanting line or
/// a curve, thousands of upright boxes can poke into a long lune that none of their sites is in.
struct SlantedBox {
    axis: IVec2,
    /// The least and greatest product of a site with the axis, then with its normal.
    spans: [(i64, i64); 2],
}

impl SlantedBox {
    fn around(sites: &[Site]) -> Self {
        let chord = sites[sites.len() - 1].at - sites[0].at;
        let axis = if chord == IVec2::ZERO { IVec2::X } else { chord };
        let spans = [axis, axis.perp()].map(|axis| {
            let products = sites.iter().map(|site| dot(site.at, axis));
            products.fold((i64::MAX, i64::MIN), |(min, max), next| (min.min(next), max.max(next)))
        });
        Self { axis, spans }
    }

    /// Whether the squared distance to `point` is below `limit`.
    fn is_closer(&self, point: IVec2, limit: i64) -> bool {
        let gap = |axis, (min, max): (i64, i64)| {
            let product = dot(point, axis);
            i128::from(product - product.max(min).min(max)).pow(2)
        };
        let scale = i128::from(dot(self.axis, self.axis));
        gap(self.axis, self.spans[0]) + gap(self.axis.perp(), self.spans[1])
            < i128::from(limit) * scale
    }
}
