//! How far a player gets on foot while one item is withheld, which is what a lift must not exceed.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::{ItemId, Level};

/// What is reached by corridors and stairs alone.
pub(super) struct Walk {
    reached: Vec<bool>,
    held: Vec<bool>,
}

impl Walk {
    /// `is_lift` tells the edges to leave out. Every other must be two-way and need all its items.
    pub(super) fn without(
        withheld: ItemId,
        level: &Level,
        is_lift: impl Fn(EdgeId) -> bool,
    ) -> Self {
        let graph = level.graph();
        let mut walk = Self {
            reached: vec![false; graph.vertex_count()],
            held: vec![false; level.items().len()],
        };
        let mut waiting: Vec<Vec<(EdgeId, VertexId)>> = vec![Vec::new(); walk.held.len()];
        let mut open = vec![(None, level.start())];
        while let Some((edge, place)) = open.pop() {
            let needs = edge
                .and_then(|edge| level.door(edge))
                .into_iter()
                .flat_map(|door| door.requires.items());
            if let Some((item, edge)) = { needs }.find(|&item| !walk.holds(item)).zip(edge) {
                waiting[item.index()].push((edge, place));
            } else if !core::mem::replace(&mut walk.reached[place.index()], true) {
                for item in level.items_at(place).filter(|&item| item != withheld) {
                    walk.held[item.index()] = true;
                    open.extend(
                        waiting[item.index()].drain(..).map(|(edge, place)| (Some(edge), place)),
                    );
                }
                let onward = graph
                    .neighbors(place)
                    .filter(|&(edge, next)| !is_lift(edge) && !walk.reaches(next));
                open.extend(onward.map(|(edge, next)| (Some(edge), next)));
            }
        }
        walk
    }

    pub(super) fn reaches(&self, place: VertexId) -> bool {
        self.reached[place.index()]
    }

    pub(super) fn holds(&self, item: ItemId) -> bool {
        self.held[item.index()]
    }

    /// Whether riding a lift between two places would get further than this walk.
    pub(super) fn is_outrun_by(&self, [from, to]: [VertexId; 2], one_way: bool) -> bool {
        self.reaches(from) != self.reaches(to) && (self.reaches(from) || !one_way)
    }
}
