//! What the shape of the map alone says: what may matter to an aim, and what must.
//!
//! A *bridge* is all the edges between two places, if no other way joins them. Without its bridges
//! a map falls into *blocks*, which hang from the start's in a tree. A *zone* is a set of places
//! joined by edges that have no door.

use alloc::vec;
use alloc::vec::Vec;

use super::aim::Ban;
use super::lists::Lists;
use crate::terms::Term;
use crate::{Condition, EdgeId, Graph, ItemId, Level, NONE, VertexId};

/// For each place, the lowest place of its zone.
pub(super) fn zones(level: &Level) -> Vec<u32> {
    let mut zones = vec![NONE; level.graph().vertex_count()];
    let mut queue = Vec::new();
    for first in level.graph().vertices() {
        queue.push(first);
        while let Some(place) = queue.pop() {
            if zones[place.index()] == NONE {
                zones[place.index()] = first.0;
                let ways = level.graph().neighbors(place);
                queue.extend(ways.filter(|way| level.door(way.0).is_none()).map(|way| way.1));
            }
        }
    }
    zones
}

/// The tree of blocks. A block goes by the number of the place at which it is entered.
pub(crate) struct Outline {
    /// By place. [`NONE`] where no edges lead from the start.
    blocks: Vec<u32>,
    /// By block: the place at the near end of the bridge to it, and that bridge's edges.
    approaches: Vec<Option<VertexId>>,
    bridges: Lists,
    is_on_bridge: Vec<bool>,
    /// By block: the doors within it, and on the bridge to it.
    doors: Lists,
}

/// What every way to finish includes. It may include more.
pub(crate) struct Essentials {
    pub(crate) items: Vec<bool>,
    pub(super) pickups: Vec<bool>,
    pub(super) edges: Vec<bool>,
}

impl Outline {
    pub(super) fn new(level: &Level) -> Self {
        let graph = level.graph();
        let is_on_bridge = on_bridges(graph);
        let mut blocks = vec![NONE; graph.vertex_count()];
        let mut approaches = vec![None; graph.vertex_count()];
        let (mut bridges, mut doors) =
            (Vec::with_capacity(blocks.len()), Vec::with_capacity(2 * level.doors().len()));
        blocks[level.start().index()] = level.start().0;
        let mut queue = Vec::with_capacity(blocks.len());
        queue.push(level.start());
        while let Some(place) = queue.pop() {
            for (edge, beyond) in graph.neighbors(place) {
                let (is_bridge, at) = (is_on_bridge[edge.index()], beyond.index());
                if blocks[at] == NONE {
                    blocks[at] = if is_bridge { beyond.0 } else { blocks[place.index()] };
                    approaches[at] = is_bridge.then_some(place);
                    queue.push(beyond);
                }
                let leads_down = approaches[at] == Some(place);
                bridges.extend(leads_down.then_some((beyond.0, edge.0)));
                if leads_down || !is_bridge {
                    doors.extend(level.door_index(edge).map(|door| (blocks[at], door as u32)));
                }
            }
        }
        let [bridges, doors] = [bridges, doors].map(|it| Lists::new(blocks.len(), it.into_iter()));
        Self { blocks, approaches, bridges, is_on_bridge, doors }
    }

    /// Whether this edge is the only way from the start to this end of it.
    pub(crate) fn is_entrance(&self, edge: EdgeId, end: VertexId) -> bool {
        self.bridges.of(end.0) == [edge.0]
    }

    /// The place across the bridge, for the place at which a block is entered.
    pub(super) fn approach(&self, place: VertexId) -> Option<VertexId> {
        self.approaches[place.index()]
    }

    /// Visits the blocks from that of a place up to the start's, until one that was visited.
    fn climb(&self, place: VertexId, is_visited: &mut [bool], mut visit: impl FnMut(u32)) {
        let mut block = self.blocks[place.index()];
        while block != NONE && !core::mem::replace(&mut is_visited[block as usize], true) {
            visit(block);
            block = self.approaches[block as usize].map_or(NONE, |near| self.blocks[near.index()]);
        }
    }

    /// Bans all that cannot help a player from the start to these places and items.
    ///
    /// What helps is the blocks on the way, the items that their doors name, the blocks on the way
    /// to those, and so on. A visit to any other block ends where it began or at the start, with
    /// nothing gained that a helpful door names. So leaving it out makes any play shorter.
    pub(super) fn all_but(
        &self,
        level: &Level,
        places: impl IntoIterator<Item = VertexId>,
        items: impl IntoIterator<Item = ItemId>,
    ) -> Ban {
        let pickups = vec![true; level.parts.pickups.len()];
        let mut ban = Ban { pickups, edges: self.is_on_bridge.clone() };
        let mut places: Vec<_> = places.into_iter().chain([level.start()]).collect();
        let mut items = Vec::from_iter(items);
        let mut is_visited = vec![false; self.blocks.len()];
        loop {
            if let Some(item) = items.pop() {
                for pickup in level.layout.pickups_of(item) {
                    if !core::mem::take(&mut ban.pickups[pickup]) {
                        break;
                    }
                    places.push(level.parts.pickups[pickup].place);
                    items.extend(level.parts.pickups[pickup].requires.items());
                }
            } else if let Some(place) = places.pop() {
                self.climb(place, &mut is_visited, |block| {
                    self.bridges
                        .of(block)
                        .iter()
                        .for_each(|&edge| ban.edges[edge as usize] = false);
                    for &door in self.doors.of(block) {
                        items.extend(level.doors()[door as usize].items());
                    }
                });
            } else {
                return ban;
            }
        }
    }

    /// Whether a place is left open by a ban from [`all_but`](Self::all_but).
    pub(super) fn is_within(&self, ban: &Ban, place: VertexId) -> bool {
        let block = self.blocks[place.index()];
        block != NONE && self.bridges.of(block).iter().all(|&edge| !ban.edges[edge as usize])
    }

    /// The edge to a block and whether it is crossed from its second end, if no other leads there.
    fn only_way_down(&self, level: &Level, block: u32) -> Option<(EdgeId, bool)> {
        let is_back = |edge: u32| level.graph().edges()[edge as usize].from.0 == block;
        let ways = self.bridges.of(block).iter().map(|&edge| (EdgeId(edge), is_back(edge)));
        let mut ways = ways
            .filter(|&(edge, is_back)| !is_back || level.door(edge).is_none_or(|it| !it.one_way));
        ways.next().filter(|_| ways.next().is_none())
    }

    /// The bridges on the way to the goal, the items that those cannot be crossed without, the
    /// copies of any item that has none to spare, the bridges on the way to those, and so on.
    pub(crate) fn essentials(&self, level: &Level) -> Essentials {
        let Ban { pickups, edges } = Ban::nothing(level);
        let mut found = Essentials { items: vec![false; level.items().len()], pickups, edges };
        let mut places = if let &[goal] = level.goals() { vec![goal] } else { Vec::new() };
        let mut needs = Vec::new();
        add_essential_terms(level.goal_requires(), &mut needs);
        let mut paid = vec![0; level.items().len()];
        let mut is_visited = vec![false; self.blocks.len()];
        loop {
            if let Some((item, count)) = needs.pop() {
                found.items[item.index()] = true;
                let copies = level.layout.pickups_of(item);
                if count as usize >= copies.len() {
                    for pickup in copies {
                        if core::mem::replace(&mut found.pickups[pickup], true) {
                            break;
                        }
                        places.push(level.parts.pickups[pickup].place);
                        add_essential_terms(&level.parts.pickups[pickup].requires, &mut needs);
                    }
                }
            } else if let Some(place) = places.pop() {
                self.climb(place, &mut is_visited, |block| {
                    let Some((bridge, is_back)) = self.only_way_down(level, block) else { return };
                    found.edges[bridge.index()] = true;
                    let Some(door) = level.door(bridge) else { return };
                    let rule = if is_back { door.requires_back() } else { &door.requires };
                    add_essential_terms(rule, &mut needs);
                    for key in door.price() {
                        paid[key.index()] += 1;
                        needs.push((key, paid[key.index()]));
                    }
                });
            } else {
                return found;
            }
        }
    }
}

/// For each edge, whether it is part of a bridge.
fn on_bridges(graph: &Graph) -> Vec<bool> {
    // For each edge, the first between its two ends, and for each place, the last found to it.
    let mut firsts: Vec<_> = (0..graph.edges().len()).collect();
    let mut last_to = vec![(NONE, 0); graph.vertex_count()];
    for place in graph.vertices() {
        for (edge, beyond) in graph.neighbors(place) {
            match last_to[beyond.index()] {
                (from, first) if from == place.0 => firsts[edge.index()] = first,
                _ => last_to[beyond.index()] = (place.0, edge.index()),
            }
        }
    }
    let mut kept = Vec::from_iter(0..firsts.len());
    kept.retain(|&edge| firsts[edge] == edge);
    let bridges = if kept.len() == firsts.len() {
        graph.bridges()
    } else {
        let simple = Graph::new(graph.vertex_count(), 0, kept.iter().map(|&it| graph.edges()[it]));
        simple.map(|simple| simple.bridges()).unwrap_or_default()
    };
    let mut is_bridge = vec![false; firsts.len()];
    bridges.into_iter().for_each(|edge| is_bridge[kept[edge.index()]] = true);
    firsts.into_iter().map(|first| is_bridge[first]).collect()
}

/// Adds each item that a condition cannot hold without, with the count that it needs.
fn add_essential_terms(condition: &Condition, needs: &mut Vec<(ItemId, u32)>) {
    // Read backwards, each term finds on top of this stack whether its group needs it.
    let mut is_needed = Vec::new();
    for &term in condition.terms.iter().rev() {
        match (term, is_needed.pop().unwrap_or(true)) {
            (Term::Has { item, count: count @ 1.. }, true) => needs.push((item, count)),
            (Term::AtLeast { count, of }, is_group_needed) => {
                is_needed.extend(core::iter::repeat_n(is_group_needed && count >= of, of as usize));
            }
            _ => {}
        }
    }
}
