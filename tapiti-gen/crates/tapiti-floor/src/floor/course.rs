//! How a floor plays: the order of its rooms, the way on, and the measures of its win.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_core::{OrdSet, Role};
use tapiti_graph::{Error, Graph, Measure, VertexId};
use tapiti_progression::{Budget, Level, State};

use super::Floor;
use crate::model::{LinkId, RoomId, Way};

impl Floor {
    /// Its rooms in the order in which a thorough player first enters them.
    ///
    /// Unlike hops, this passes a door only the way that it opens, and only with what it takes. A
    /// boss, its `foyer` and the stairs come when nothing else is open.
    /// [`Level::order_of_play`] has the rules.
    ///
    /// ```
    /// use tapiti_gen::design::Design;
    /// use tapiti_gen::mission::{Mission, Preset};
    ///
    /// let floor = Design::new(Mission::new(Preset::Cycles, 18..=30)).generate(7)?;
    /// let order = floor.order_of_play();
    /// assert_eq!([order[0], order[order.len() - 1]], [floor.start(), floor.stairs()]);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn order_of_play(&self) -> Vec<RoomId> {
        self.order_in(&self.level())
    }

    /// The level must be its own.
    pub(crate) fn order_in(&self, level: &Level) -> Vec<RoomId> {
        let last = self.numbered_rooms().filter(|(_, room)| {
            room.role == Role::Boss || room.tags().iter().any(|tag| tag == "foyer")
        });
        let order = level.order_of_play(&Vec::from_iter(last.map(|(id, _)| id.into())));
        order.into_iter().filter_map(|vertex| self.place(vertex)?.room()).collect()
    }

    /// Each link with the end from which it begins a shortest way to the stairs: one that passes no
    /// door against the way that it opens, and as few secret ones as it can.
    pub(super) fn ways_on(&self, graph: &Graph) -> OrdSet<(LinkId, VertexId)> {
        let opens_from = |way: &Way, end: VertexId| {
            self.own_vertex(way.ends[0]) == end || !(way.gate.one_way || way.gate.shortcut)
        };
        // Each cost is the secret doors and the rooms that lie ahead.
        let mut queue = BinaryHeap::from([Reverse(((0, 0), VertexId::from(self.stairs()), None))]);
        let (mut costs, mut ways_on) = (vec![None; graph.vertex_count()], OrdSet::new());
        while let Some(Reverse((cost @ (secrets, hops), place, link))) = queue.pop() {
            let is_new = costs[place.index()].is_none();
            if *costs[place.index()].get_or_insert(cost) == cost {
                ways_on.extend(link.map(|link| (link, place)));
            }
            for (edge, from) in graph.neighbors(place).filter(|_| is_new) {
                let way = &self.play.ways[edge.index()];
                let cost =
                    (secrets + u32::from(way.gate.secret), hops + u32::from(graph.is_room(from)));
                queue.extend(opens_from(way, from).then_some(Reverse((
                    cost,
                    from,
                    Some(way.link),
                ))));
            }
        }
        ways_on
    }

    /// One of the measures of play, or of the network.
    pub(super) fn measure_in(&self, graph: &Graph, measure: Measure) -> Result<f64, Error> {
        if !measure.is_of_play() {
            return self.rules.topology.measure(measure, graph, self.start(), self.stairs());
        }
        let win = self.win().ok_or(Error::NoWin)?;
        Ok(measure.of_win(graph, &win))
    }

    /// The places along the shortest win, or along another where that is too costly to find.
    fn win(&self) -> Option<Vec<VertexId>> {
        let (level, budget) = (self.level(), Budget::default());
        let shortest = level.shortest_walkthrough(budget.for_shortest());
        let (mut state, mut places) = (State::new(&level), vec![level.start()]);
        for step in shortest.or_else(|_| level.walkthrough(budget)).ok()?? {
            state.play(&level, step).ok()?;
            places.push(state.place());
        }
        // Pulling a lever is a move too.
        places.dedup();
        Some(places)
    }
}
