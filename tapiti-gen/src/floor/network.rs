//! A floor as a graph and as a level, for the crates that measure and prove those.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use tapiti_graph::{Graph, Measure, Target, VertexId};
use tapiti_progression::{ItemId, Level};

use crate::floor::Floor;
use crate::model::{Corridor, Item, JunctionId, Place, Role, RoomId};

fn vertex(rooms: usize, place: Place) -> VertexId {
    match place {
        Place::Room(room) => VertexId(room.0),
        Place::Junction(junction) => VertexId(junction.0.saturating_add(rooms as u32)),
    }
}

/// Ids must name parts that exist, and counts be within the limits of a stored floor.
pub(crate) fn graph_of(rooms: usize, junctions: usize, corridors: &[Corridor]) -> Graph {
    let edges =
        corridors.iter().map(|it| (vertex(rooms, it.from), vertex(rooms, it.to), it.length()));
    Graph::new(rooms, junctions, edges)
        .expect("a floor's ids are checked when it is made or loaded")
}

impl Floor {
    /// Its network: the rooms as the first vertices, then the junctions, and an edge for each
    /// corridor with that corridor's number and length.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let graph = floor.graph();
    /// assert_eq!(graph.cycle_count(), floor.report().cycles().delivered());
    /// assert!(graph.dead_ends().contains(&floor.vertex(floor.stairs()).unwrap()));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn graph(&self) -> Graph {
        graph_of(self.rooms.len(), self.junctions.len(), &self.corridors)
    }

    /// The vertex of a room or junction in [`graph`](Self::graph) and [`level`](Self::level), if the
    /// floor has that place.
    pub fn vertex(&self, place: impl Into<Place>) -> Option<VertexId> {
        let place = place.into();
        self.has(place).then(|| self.own_vertex(place))
    }

    pub(crate) fn own_vertex(&self, place: Place) -> VertexId {
        vertex(self.rooms.len(), place)
    }

    /// The room or junction that a vertex stands for, if there is one.
    pub fn place(&self, vertex: VertexId) -> Option<Place> {
        match vertex.0.checked_sub(self.rooms.len() as u32) {
            None => Some(RoomId(vertex.0).into()),
            Some(past) => {
                ((past as usize) < self.junctions.len()).then_some(JunctionId(past).into())
            }
        }
    }

    /// One measure of its network, from the start to the stairs.
    ///
    /// # Errors
    ///
    /// If the floor is not connected, or is too vast for the diameter or λ2.
    pub fn measure(&self, measure: Measure) -> Result<f64, tapiti_graph::Error> {
        self.params.requirements().measure(measure, &self.graph(), self.start().0, self.stairs().0)
    }

    /// How far it is from some targets: Σ weight · |measure − value| / max(|value|, 1).
    ///
    /// # Errors
    ///
    /// As [`measure`](Self::measure), and if a target is not finite or has a negative weight.
    pub fn score(&self, targets: &[Target]) -> Result<f64, tapiti_graph::Error> {
        let mut profile = self.params.requirements();
        profile.targets = targets.into();
        profile.score(&self.graph(), self.start().0, self.stairs().0)
    }

    /// Its keys and locks as a level, for walkthroughs and for the player's state in play.
    ///
    /// Each item is named as it displays, such as `key 0`; [`item_id`](Self::item_id) and
    /// [`item`](Self::item) go to and from its id, and a [`CorridorId`](crate::CorridorId) converts to
    /// its edge.
    ///
    /// ```
    /// use tapiti_gen::progression::{Budget, State};
    ///
    /// let mut params = tapiti_gen::Params::default();
    /// params.progression.keys = 2;
    /// let level = tapiti_gen::generate(&params, 7)?.level();
    ///
    /// let mut player = State::new(&level);
    /// for step in level.walkthrough(Budget::default())?.unwrap() {
    ///     player.play(&level, step)?;
    /// }
    /// assert!(player.has_finished(&level));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(&self) -> Level {
        self.level_on(self.graph())
    }

    pub(crate) fn level_on(&self, graph: Graph) -> Level {
        let mut level = Level::builder(graph, self.start().0, self.stairs().0);
        let items = self.distinct_items();
        let id = |item: Item| ItemId(items.partition_point(|&known| known < item) as u32);
        for item in &items {
            level.add_item(item.kind(), item.to_string());
        }
        for (item, room) in self.items() {
            level.put(id(item), room.0);
        }
        for (edge, corridor) in self.numbered_corridors() {
            corridor.requires.iter().for_each(|&item| _ = level.require(edge.0, id(item)));
        }
        level.build().expect("a floor's ids and items are checked when it is made or loaded")
    }

    /// The id of an item in [`level`](Self::level), if the floor has it.
    pub fn item_id(&self, item: Item) -> Option<ItemId> {
        self.distinct_items().binary_search(&item).ok().map(|at| ItemId(at as u32))
    }

    /// The item that an id of [`level`](Self::level) stands for, if there is one.
    pub fn item(&self, id: ItemId) -> Option<Item> {
        self.distinct_items().get(id.index()).copied()
    }

    /// What lies anywhere or is required anywhere, in order.
    pub(crate) fn distinct_items(&self) -> Vec<Item> {
        let required = self.corridors.iter().flat_map(|corridor| &corridor.requires).copied();
        let mut items: Vec<_> = self.items().map(|(item, _)| item).chain(required).collect();
        items.sort_unstable();
        items.dedup();
        items
    }

    /// Its network in Graphviz's DOT language, with roles, items and locks as labels.
    pub fn to_dot(&self) -> String {
        let list = |label: String, items: &[Item]| {
            items.iter().fold(label, |mut label, item| {
                let _ = write!(label, "{}{item}", if label.is_empty() { "" } else { "\n" });
                label
            })
        };
        let room_label = |vertex: VertexId| {
            let room = &self.rooms[vertex.index()];
            let role = if room.role == Role::Empty {
                String::new()
            } else {
                alloc::format!(" {}", room.role)
            };
            list(vertex.0.to_string() + &role, &room.items)
        };
        self.graph().to_dot_with(room_label, |edge| {
            list(String::new(), &self.corridors[edge.index()].requires)
        })
    }
}
