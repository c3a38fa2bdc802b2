//! A floor as a graph.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_graph::{EdgeId, Graph, Measure, Path, Target, VertexId};

use super::Floor;
use crate::model::{Corridor, CorridorId, JunctionId, LinkId, PlaceId, RoomId, Way};

fn vertex(rooms: usize, place: PlaceId) -> VertexId {
    match place {
        PlaceId::Room(room) => VertexId(room.0),
        PlaceId::Junction(junction) => VertexId(junction.0.saturating_add(rooms as u32)),
    }
}

impl Corridor {
    /// The graph of some corridors among so many rooms and junctions, numbered as a
    /// [floor's](Floor::graph) is.
    ///
    /// # Errors
    ///
    /// If one ends at a vertex beyond those, or there are too many for a graph.
    pub fn graph(
        corridors: &[Self],
        rooms: usize,
        junctions: usize,
    ) -> Result<Graph, tapiti_graph::Error> {
        let edge = |it: &Self| (vertex(rooms, it.from), vertex(rooms, it.to), it.length());
        Graph::new(rooms, junctions, corridors.iter().map(edge))
    }
}

impl Floor {
    /// Its network: the rooms as the first vertices, then the junctions, and an edge for each
    /// [way](Self::ways). So a corridor's number is its edge's. An edge is as long as its
    /// corridor, and a portal has no length.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let graph = floor.graph();
    /// assert_eq!(graph.cycle_count(), floor.report().cycles().delivered());
    /// assert!(graph.dead_ends().contains(&floor.vertex(floor.stairs()).unwrap()));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn graph(&self) -> Graph {
        let edges = self.play.ways.iter().map(|way| {
            let length = way.link.corridor().map_or(0.0, |id| self.corridors[id.index()].length());
            (self.own_vertex(way.ends[0]), self.own_vertex(way.ends[1]), length)
        });
        Graph::new(self.rooms.len(), self.junctions.len(), edges)
            .expect("a floor's ids are checked when it is made or loaded")
    }

    /// The corridors that a path of its graph goes through.
    pub(crate) fn corridors_along(&self, path: &Path) -> Vec<CorridorId> {
        let links = path.edges().iter().map(|edge| self.play.ways[edge.index()].link);
        links.filter_map(LinkId::corridor).collect()
    }

    /// The vertex of a room or junction in [`graph`](Self::graph) and [`level`](Self::level), if the
    /// floor has that place.
    pub fn vertex(&self, place: impl Into<PlaceId>) -> Option<VertexId> {
        let place = place.into();
        self.has(place).then(|| self.own_vertex(place))
    }

    pub(crate) fn own_vertex(&self, place: PlaceId) -> VertexId {
        vertex(self.rooms.len(), place)
    }

    /// The room or junction that a vertex stands for, if there is one.
    pub fn place(&self, vertex: VertexId) -> Option<PlaceId> {
        match vertex.0.checked_sub(self.rooms.len() as u32) {
            None => Some(RoomId(vertex.0).into()),
            Some(past) => {
                ((past as usize) < self.junctions.len()).then_some(JunctionId(past).into())
            }
        }
    }

    /// One measure of its network, from the start to the stairs, or of its play.
    ///
    /// Those of the network, such as [`Measure::Hops`], take every door as open both ways. Those of
    /// play, such as [`Measure::WinHops`], follow the [shortest
    /// win](tapiti_progression::Level::shortest_walkthrough), with secret doors found. Where that takes
    /// over [62,500 states](tapiti_progression::Budget::for_shortest) to find, they follow a
    /// walkthrough, which may change between releases.
    ///
    /// # Errors
    ///
    /// If the floor is not connected or cannot be won, or is too vast for the diameter or λ2.
    pub fn measure(&self, measure: Measure) -> Result<f64, tapiti_graph::Error> {
        self.measure_in(&self.graph(), measure)
    }

    /// How far it is from some targets: Σ weight · |measure − value| / max(|value|, 1).
    ///
    /// # Errors
    ///
    /// As [`measure`](Self::measure), and if a target is not finite or has a negative weight.
    pub fn score(&self, targets: &[Target]) -> Result<f64, tapiti_graph::Error> {
        let mut profile = self.rules.topology.clone();
        profile.targets = targets.into();
        let graph = self.graph();
        profile.score_by(|measure| self.measure_in(&graph, measure))
    }

    /// Its network in Graphviz's DOT language, with names, roles, items and gates as labels.
    pub fn to_dot(&self) -> String {
        let room_label = |vertex: VertexId| {
            let room = &self.rooms[vertex.index()];
            let mut label = room.name().map_or_else(|| vertex.to_string(), String::from);
            if room.role != Role::Empty {
                label += &format!(" {}", room.role);
            }
            for pickup in room.pickups() {
                label += &format!("\n{}", self.item_name(pickup.item));
            }
            label
        };
        let edge_label = |edge: EdgeId| {
            let Way { ends, gate, .. } = &self.play.ways[edge.index()];
            if gate.is_open() {
                String::new()
            } else if gate.one_way || gate.shortcut || gate.back_requires.is_some() {
                format!("from {}: {gate}", self.place_name(ends[0]))
            } else {
                gate.to_string()
            }
        };
        self.graph().to_dot_with(room_label, edge_label)
    }
}
