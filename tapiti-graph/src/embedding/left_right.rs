//! The left-right planarity test of de Fraysseix and Rosenstiehl.
//!
//! A depth-first search directs tree edges down and all others back up. The graph is planar if
//! each back edge can be given a side of the tree such that no two of one side cross. All three
//! walks keep their own stack, so a long chain cannot overflow the caller's.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::swap;

use crate::adjacency::{Adjacency, Link};
use crate::ids::NONE;

/// What is known of an edge. Depths count from the root of its tree.
#[derive(Clone, Copy)]
struct Directed {
    /// Its direction as an arc, or `NONE` for a self-loop.
    arc: u32,
    from: u32,
    to: u32,
    /// The two least depths to which it, or a back edge under it, returns.
    low: [u32; 2],
    /// The back edge that returns to `low[0]`.
    lowest: u32,
    /// The edge to whose side its own is relative.
    leader: u32,
    is_opposite: bool,
    /// How many conflicts were open when the walk reached it.
    conflicts_before: usize,
}

/// Back edges that must share a side, chained by `leader` from `high` down to `low`.
#[derive(Clone, Copy)]
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const EMPTY: Self = Self { low: NONE, high: NONE };

    fn is_empty(self) -> bool {
        self.high == NONE
    }
}

/// Two intervals that must lie on opposite sides.
type Conflict = [Interval; 2];

/// A depth-first forest whose back edges all have a side on which they cross nothing.
pub(super) struct Sides<'a> {
    links: &'a Adjacency,
    depths: Vec<u32>,
    /// The edge down to each vertex, or `NONE` at a root.
    entries: Vec<u32>,
    edges: Vec<Directed>,
    conflicts: Vec<Conflict>,
}

impl<'a> Sides<'a> {
    pub(super) fn find(links: &'a Adjacency, edge_count: usize) -> Option<Self> {
        let undirected = Directed {
            arc: NONE,
            from: NONE,
            to: NONE,
            low: [0; 2],
            lowest: NONE,
            leader: NONE,
            is_opposite: false,
            conflicts_before: 0,
        };
        let mut sides = Self {
            links,
            depths: vec![NONE; links.vertex_count()],
            entries: vec![NONE; links.vertex_count()],
            edges: vec![undirected; edge_count],
            conflicts: Vec::new(),
        };
        for root in 0..links.vertex_count() as u32 {
            if sides.depths[root as usize] == NONE {
                sides.direct_from(root);
            }
        }
        let outgoing = sides.outgoing_by(&|edge| sides.nesting(edge));
        for visit in sides.tour(&outgoing) {
            match visit {
                Visit::Enter(edge) => sides.enter(edge),
                Visit::Leave(edge) => {
                    let first = outgoing.of(sides.edge(edge).from)[0];
                    sides.leave(edge, first == edge)?;
                }
            }
        }
        Some(sides)
    }

    fn edge(&self, edge: u32) -> &Directed {
        &self.edges[edge as usize]
    }

    fn is_tree_edge(&self, edge: u32) -> bool {
        self.entries[self.edge(edge).to as usize] == edge
    }

    fn direct_from(&mut self, root: u32) {
        self.depths[root as usize] = 0;
        let mut stack = vec![(root, self.links.of(root).iter())];
        while let Some((from, rest)) = stack.last_mut() {
            let (from, depth) = (*from, self.depths[*from as usize]);
            let Some(&Link { to, arc }) = rest.next() else {
                stack.pop();
                if from != root {
                    self.pass_up(self.entries[from as usize]);
                }
                continue;
            };
            let edge = &mut self.edges[arc as usize >> 1];
            if edge.arc != NONE || to == from {
                continue;
            }
            (edge.arc, edge.from, edge.to, edge.low) = (arc, from, to, [depth; 2]);
            if self.depths[to as usize] == NONE {
                self.depths[to as usize] = depth + 1;
                self.entries[to as usize] = arc >> 1;
                stack.push((to, self.links.of(to).iter()));
            } else {
                edge.low[0] = self.depths[to as usize];
                self.pass_up(arc >> 1);
            }
        }
    }

    /// Merges a finished edge's two least depths into those of the tree edge above it.
    fn pass_up(&mut self, edge: u32) {
        let Directed { from, low: [least, second], .. } = *self.edge(edge);
        let Some(above) = self.edges.get_mut(self.entries[from as usize] as usize) else { return };
        for depth in [least, second] {
            if depth < above.low[0] {
                above.low = [depth, above.low[0]];
            } else if depth > above.low[0] {
                above.low[1] = above.low[1].min(depth);
            }
        }
    }

    /// Of the edges that leave a vertex, those with a lower value must be drawn outside the rest.
    fn nesting(&self, edge: u32) -> i64 {
        let Directed { from, low, .. } = *self.edge(edge);
        2 * i64::from(low[0]) + i64::from(low[1] < self.depths[from as usize]) + 1
    }

    fn outgoing_by(&self, key: &dyn Fn(u32) -> i64) -> Outgoing {
        let (mut starts, mut edges) = (vec![0], Vec::with_capacity(self.edges.len()));
        for vertex in 0..self.depths.len() as u32 {
            let start = edges.len();
            let links = self.links.of(vertex).iter();
            let leaving = links.filter(|link| self.edge(link.edge()).arc == link.arc);
            edges.extend(leaving.map(|link| link.edge()));
            edges[start..].sort_unstable_by_key(|&edge| (key(edge), edge));
            starts.push(edges.len());
        }
        Outgoing { starts, edges }
    }

    /// Every directed edge, entered and left in depth-first order.
    fn tour(&self, outgoing: &Outgoing) -> Vec<Visit> {
        let mut visits = Vec::with_capacity(2 * self.edges.len());
        let roots = (0..self.depths.len() as u32).filter(|&at| self.depths[at as usize] == 0);
        let mut stack: Vec<_> = roots.map(|root| (NONE, outgoing.of(root).iter())).collect();
        while let Some((entry, rest)) = stack.last_mut() {
            if let Some(&edge) = rest.next() {
                visits.push(Visit::Enter(edge));
                if self.is_tree_edge(edge) {
                    stack.push((edge, outgoing.of(self.edge(edge).to).iter()));
                } else {
                    visits.push(Visit::Leave(edge));
                }
            } else {
                if *entry != NONE {
                    visits.push(Visit::Leave(*entry));
                }
                stack.pop();
            }
        }
        visits
    }

    fn enter(&mut self, edge: u32) {
        self.edges[edge as usize].conflicts_before = self.conflicts.len();
        if !self.is_tree_edge(edge) {
            self.edges[edge as usize].lowest = edge;
            self.conflicts.push([Interval::EMPTY, Interval { low: edge, high: edge }]);
        }
    }

    fn leave(&mut self, edge: u32, is_first: bool) -> Option<()> {
        let Directed { from, low, lowest, .. } = *self.edge(edge);
        if self.is_tree_edge(edge) {
            self.close_back_edges(edge);
        }
        let above = self.entries[from as usize];
        if low[0] >= self.depths[from as usize] {
            return Some(());
        }
        if is_first {
            self.edges[above as usize].lowest = lowest;
            return Some(());
        }
        self.constrain(edge, above)
    }

    /// Puts the back edges under `edge` on one side, and those that they would cross on the other.
    fn constrain(&mut self, edge: u32, above: u32) -> Option<()> {
        let [mut others, mut own] = [Interval::EMPTY; 2];
        while self.conflicts.len() > self.edge(edge).conflicts_before {
            let [mut left, mut right] = self.conflicts.pop()?;
            if !left.is_empty() {
                swap(&mut left, &mut right);
            }
            if !left.is_empty() {
                return None;
            }
            if self.edge(right.low).low[0] > self.edge(above).low[0] {
                self.append(&mut own, right);
            } else {
                self.edges[right.low as usize].leader = self.edge(above).lowest;
            }
        }
        while let Some(&[mut left, mut right]) = self.conflicts.last() {
            match (self.crosses(left, edge), self.crosses(right, edge)) {
                (false, false) => break,
                (true, true) => return None,
                (false, true) => swap(&mut left, &mut right),
                (true, false) => {}
            }
            self.conflicts.pop();
            self.append(&mut own, right);
            self.append(&mut others, left);
        }
        if !(others.is_empty() && own.is_empty()) {
            self.conflicts.push([others, own]);
        }
        Some(())
    }

    fn crosses(&self, interval: Interval, edge: u32) -> bool {
        !interval.is_empty() && self.edge(interval.high).low[0] > self.edge(edge).low[0]
    }

    fn append(&mut self, interval: &mut Interval, lower: Interval) {
        if interval.is_empty() {
            *interval = lower;
        } else if !lower.is_empty() {
            self.edges[interval.low as usize].leader = lower.high;
            interval.low = lower.low;
        }
    }

    /// Drops the back edges that end where a tree edge starts, and ties its side to the highest left.
    fn close_back_edges(&mut self, edge: u32) {
        let from = self.edge(edge).from;
        let depth = self.depths[from as usize];
        while let Some(mut conflict) = self.conflicts.pop() {
            let ends_here = |side: Interval| side.is_empty() || self.edge(side.low).low[0] == depth;
            if conflict.into_iter().all(ends_here) {
                if !conflict[0].is_empty() {
                    self.edges[conflict[0].low as usize].is_opposite = true;
                }
                continue;
            }
            for side in 0..2 {
                let Interval { low, mut high } = conflict[side];
                while high != NONE && self.edge(high).to == from {
                    high = self.edge(high).leader;
                }
                conflict[side].high = high;
                if high == NONE && low != NONE {
                    self.edges[low as usize].leader = conflict[1 - side].low;
                    self.edges[low as usize].is_opposite = true;
                    conflict[side] = Interval::EMPTY;
                }
            }
            self.conflicts.push(conflict);
            break;
        }
        if let (true, Some(&[left, right])) =
            (self.edge(edge).low[0] < depth, self.conflicts.last())
        {
            let is_left_higher = right.is_empty() || self.crosses(left, right.high);
            self.edges[edge as usize].leader = if is_left_higher { left.high } else { right.high };
        }
    }

    /// Makes each side absolute, so that `is_opposite` means the left.
    fn follow_leaders(&mut self) {
        let mut chain = Vec::new();
        for mut edge in 0..self.edges.len() as u32 {
            while self.edge(edge).leader != NONE {
                chain.push(edge);
                edge = self.edge(edge).leader;
            }
            let mut is_left = self.edge(edge).is_opposite;
            while let Some(follower) = chain.pop() {
                let follower = &mut self.edges[follower as usize];
                is_left ^= follower.is_opposite;
                (follower.leader, follower.is_opposite) = (NONE, is_left);
            }
        }
    }

    /// For each arc, the next one clockwise around the vertex that it leaves.
    pub(super) fn into_rotation(mut self) -> Vec<u32> {
        self.follow_leaders();
        let outgoing = self.outgoing_by(&|edge| {
            if self.edge(edge).is_opposite { -self.nesting(edge) } else { self.nesting(edge) }
        });
        let mut rings = Rings::new(2 * self.edges.len());
        for vertex in 0..self.depths.len() as u32 {
            let entry = self.edges.get(self.entries[vertex as usize] as usize);
            let leaving = outgoing.of(vertex).iter().map(|&edge| self.edge(edge).arc);
            let loops = self.links.of(vertex).iter().filter(|link| link.to == vertex);
            let mut arcs = (entry.map(|edge| edge.arc ^ 1).into_iter())
                .chain(leaving)
                .chain(loops.map(|link| link.arc));
            let Some(mut last) = arcs.next() else { continue };
            for arc in arcs {
                rings.insert_after(last, arc);
                last = arc;
            }
        }
        // At each vertex, the arcs beside which the next back edges come in: left, then right.
        let mut beside = vec![[NONE; 2]; self.depths.len()];
        for visit in self.tour(&outgoing) {
            let Visit::Enter(edge) = visit else { continue };
            let Directed { arc, from, to, is_opposite: is_left, .. } = *self.edge(edge);
            let [left, right] = beside[to as usize];
            if self.is_tree_edge(edge) {
                beside[from as usize] = [arc; 2];
            } else if is_left {
                rings.insert_after(rings.previous[left as usize], arc ^ 1);
                beside[to as usize][0] = arc ^ 1;
            } else {
                rings.insert_after(right, arc ^ 1);
            }
        }
        rings.next
    }
}

enum Visit {
    Enter(u32),
    Leave(u32),
}

/// The directed edges that leave each vertex, in the order in which a tour takes them.
struct Outgoing {
    starts: Vec<usize>,
    edges: Vec<u32>,
}

impl Outgoing {
    fn of(&self, vertex: u32) -> &[u32] {
        &self.edges[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }
}

/// Circular lists of arcs. Each arc starts in a list of its own.
struct Rings {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Rings {
    fn new(arcs: usize) -> Self {
        Self { next: (0..arcs as u32).collect(), previous: (0..arcs as u32).collect() }
    }

    fn insert_after(&mut self, before: u32, arc: u32) {
        let after = self.next[before as usize];
        (self.next[before as usize], self.next[arc as usize]) = (arc, after);
        (self.previous[after as usize], self.previous[arc as usize]) = (arc, before);
    }
}
