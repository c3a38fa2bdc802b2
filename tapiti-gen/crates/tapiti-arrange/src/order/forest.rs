//! What hangs from what, once each component of the graph has a root.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Sort, Stream};

use crate::index::{ByLink, ByPlace, LinkIndex, PlaceIndex};
use crate::plan::Plan;

/// What hangs from a place that is in the order already.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Branch {
    Place(PlaceIndex),
    Loops { entry: PlaceIndex, cycles: usize },
}

/// A breadth-first forest, with what it tells of the blocks.
pub(super) struct BlockForest {
    /// For each link in a loop, which of `cycles` it is in.
    pub(super) cycles_of: ByLink<Option<usize>>,
    /// For each place, the link towards its root.
    pub(super) parent: ByPlace<Option<LinkIndex>>,
    /// For each place, how many lie under it, itself included.
    pub(super) size: ByPlace<u32>,
    /// For each place, whether a loop lies under it.
    leads_to_loop: ByPlace<bool>,
}

impl BlockForest {
    /// Also gives the root of each component: a place of the core, the plan's root, a place in the largest block,
    /// or else the middle of a tree.
    pub(super) fn new(
        plan: &Plan<'_>,
        links_at: &ByPlace<Vec<LinkIndex>>,
        cycles: &[Vec<LinkIndex>],
        core: &[PlaceIndex],
        stream: &mut Stream,
    ) -> (Self, Vec<PlaceIndex>) {
        let mut forest = Self {
            cycles_of: plan.links.filled(None),
            parent: links_at.filled(None),
            size: links_at.filled(0),
            leads_to_loop: links_at.filled(false),
        };
        let mut merit = links_at.filled((0, 0));
        for (which, links) in cycles.iter().enumerate() {
            for &link in links {
                forest.cycles_of[link] = Some(which);
                for end in plan.links[link].ends {
                    merit[end] = merit[end].max((links.len(), stream.below(1 << 16)));
                }
            }
        }
        plan.root().iter().chain(core).for_each(|&place| merit[place] = (usize::MAX, 0));

        let mut roots = Vec::new();
        for first in links_at.indices() {
            if forest.size[first] > 0 {
                continue;
            }
            let places = forest.grow(plan, links_at, first);
            let halves =
                places.iter().filter(|&&place| 2 * forest.size[place] > forest.size[first]);
            let middle = halves.min_by_key(|&&place| forest.size[place]).unwrap_or(&first);
            let root = places.iter().chain([middle]).max_by_key(|&&place| merit[place]);
            roots.push(*root.unwrap_or(middle));
        }
        for &root in &roots {
            forest.grow(plan, links_at, root);
        }
        let is_start = |root| plan.root() == Some(root);
        roots.order_by(|&root| core::cmp::Reverse((is_start(root), forest.size[root])));
        (forest, roots)
    }

    /// Roots the tree of one component anew, and gives its places.
    fn grow(
        &mut self,
        plan: &Plan<'_>,
        links_at: &ByPlace<Vec<LinkIndex>>,
        root: PlaceIndex,
    ) -> Vec<PlaceIndex> {
        let mut is_found = links_at.filled(false);
        let mut places = vec![root];
        (is_found[root], self.parent[root]) = (true, None);
        let mut next = 0;
        while let Some(&place) = places.get(next) {
            next += 1;
            (self.size[place], self.leads_to_loop[place]) = (1, false);
            for &link in &links_at[place] {
                let other = plan.links[link].other_end(place);
                if !core::mem::replace(&mut is_found[other], true) {
                    self.parent[other] = Some(link);
                    places.push(other);
                }
            }
        }
        for &place in places.iter().rev() {
            let Some(link) = self.parent[place] else { continue };
            let above = plan.links[link].other_end(place);
            self.size[above] += self.size[place];
            self.leads_to_loop[above] |=
                self.leads_to_loop[place] || self.cycles_of[link].is_some();
        }
        places
    }

    /// What hangs from a place outside the block that it was reached by: each branch with its
    /// number of places, and whether it has a loop.
    pub(super) fn branches(
        &self,
        plan: &Plan<'_>,
        links_at: &ByPlace<Vec<LinkIndex>>,
        place: PlaceIndex,
    ) -> Vec<(u32, bool, Branch)> {
        let own = self.parent[place].and_then(|link| self.cycles_of[link]);
        let mut branches: Vec<(u32, bool, Branch)> = Vec::new();
        for &link in &links_at[place] {
            let child = plan.links[link].other_end(place);
            if self.parent[child] != Some(link) {
                continue;
            }
            let size = self.size[child];
            match self.cycles_of[link] {
                None => branches.push((size, self.leads_to_loop[child], Branch::Place(child))),
                Some(cycles) if Some(cycles) != own => {
                    let branch = Branch::Loops { entry: place, cycles };
                    match branches.iter_mut().find(|known| known.2 == branch) {
                        Some(known) => known.0 += size,
                        None => branches.push((size, true, branch)),
                    }
                }
                Some(_) => {}
            }
        }
        branches
    }

    /// The places of a block from its entry on, and how many others hang from each but the entry.
    pub(super) fn members(
        &self,
        plan: &Plan<'_>,
        links_at: &ByPlace<Vec<LinkIndex>>,
        entry: PlaceIndex,
        cycles: usize,
    ) -> (Vec<PlaceIndex>, Vec<u32>) {
        let (mut places, mut hanging) = (vec![entry], Vec::new());
        while let Some(&place) = places.get(hanging.len()) {
            let mut outside = self.size[place] - 1;
            for &link in
                links_at[place].iter().filter(|&&link| self.cycles_of[link] == Some(cycles))
            {
                let child = plan.links[link].other_end(place);
                if self.parent[child] == Some(link) {
                    outside -= self.size[child];
                    places.push(child);
                }
            }
            hanging.push(if place == entry { 0 } else { outside });
        }
        (places, hanging)
    }
}
