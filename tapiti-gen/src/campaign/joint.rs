//! A campaign as one graph and one level.

use alloc::format;
use alloc::vec::Vec;

use tapiti_floor::{Corridor, CorridorId, JunctionId, PlaceId, RoomId};
use tapiti_graph::{Edge, EdgeId, Graph, VertexId};
use tapiti_progression::named::Need;
use tapiti_progression::{ItemId, ItemKind, Level, LevelBuilder};

use super::structure::all;
use super::{Campaign, CampaignItem, Spot};
use crate::floor::Floor;

/// Where each floor's rooms and junctions begin among the joint graph's vertices.
pub(super) struct Numbering {
    first: Vec<[u32; 2]>,
    pub(super) rooms: u32,
    pub(super) vertices: u32,
}

impl Numbering {
    pub(super) fn new(floors: &[Floor]) -> Self {
        let rooms = floors.iter().map(|floor| floor.rooms().len() as u32).sum();
        let mut next = [0, rooms];
        let advance = |floor: &Floor| {
            let after =
                [next[0] + floor.rooms().len() as u32, next[1] + floor.junctions().len() as u32];
            core::mem::replace(&mut next, after)
        };
        Self { first: floors.iter().map(advance).collect(), rooms, vertices: next[1] }
    }

    pub(super) fn place(&self, floor: u32, place: PlaceId) -> VertexId {
        let [rooms, junctions] = self.first[floor as usize];
        VertexId(match place {
            PlaceId::Room(room) => rooms + room.0,
            PlaceId::Junction(junction) => junctions + junction.0,
        })
    }

    pub(super) fn spot(&self, spot: Spot) -> VertexId {
        self.place(spot.floor, spot.room.into())
    }
}

impl Campaign {
    /// The joint graph of all floors.
    ///
    /// Its vertices are the rooms, floor by floor, then the junctions likewise. Its edges are each
    /// floor's [ways](tapiti_floor::Floor::ways) in turn, then the [links](Self::links), which have no length.
    pub fn graph(&self) -> Graph {
        let numbering = Numbering::new(&self.floors);
        let mut edges: Vec<Edge> = Vec::new();
        for (index, floor) in (0..).zip(&self.floors) {
            edges.extend(floor.ways().iter().map(|way| {
                let [from, to] = way.ends().map(|place| numbering.place(index, place));
                let corridor = way.link().corridor().and_then(|id| floor.corridor(id));
                Edge::from((from, to, corridor.map_or(0.0, Corridor::length)))
            }));
        }
        edges.extend(
            self.links
                .iter()
                .map(|it| Edge::from((numbering.spot(it.from), numbering.spot(it.to), 0.0))),
        );
        let (rooms, junctions) =
            (numbering.rooms as usize, (numbering.vertices - numbering.rooms) as usize);
        Graph::new(rooms, junctions, edges)
            .expect("a campaign's ids are checked when it is made or loaded")
    }

    /// The vertex of a place in [`graph`](Self::graph) and [`level`](Self::level), if there is one.
    pub fn vertex(&self, floor: u32, place: impl Into<PlaceId>) -> Option<VertexId> {
        let (on, place) = (self.floors.get(floor as usize)?, place.into());
        on.vertex(place).map(|_| Numbering::new(&self.floors).place(floor, place))
    }

    /// The floor and the place that a vertex stands for, if there is one.
    pub fn place(&self, vertex: VertexId) -> Option<(u32, PlaceId)> {
        (0..).zip(&self.floors).zip(Numbering::new(&self.floors).first).find_map(
            |((index, floor), [rooms, junctions])| {
                let room = vertex.0.checked_sub(rooms).map(|at| RoomId(at).into());
                let junction = vertex.0.checked_sub(junctions).map(|at| JunctionId(at).into());
                Some((
                    index,
                    room.into_iter()
                        .chain(junction)
                        .find(|&place| floor.vertex(place).is_some())?,
                ))
            },
        )
    }

    /// The edge of one floor's corridor in the joint [graph](Self::graph), if there is one.
    pub fn corridor_edge(&self, floor: u32, corridor: CorridorId) -> Option<EdgeId> {
        self.floors.get(floor as usize)?.corridor(corridor)?;
        Some(EdgeId(self.edges_before(floor as usize) + corridor.0))
    }

    /// The edge of the link at this position in [`links`](Self::links), if there is one.
    pub fn link_edge(&self, link: usize) -> Option<EdgeId> {
        self.links.get(link)?;
        Some(EdgeId(self.edges_before(self.floors.len()) + link as u32))
    }

    fn edges_before(&self, floor: usize) -> u32 {
        self.floors[..floor].iter().map(|floor| floor.ways().len() as u32).sum()
    }

    /// The whole campaign as one level on the joint [graph](Self::graph), for walkthroughs and for
    /// a game without tiles. Places have names such as `crypt 2/hall`. Items have names such as
    /// `key 1 of floor 3` and `campaign key 0`, or those that a plan gave them.
    pub fn level(&self) -> Level {
        let named = self.rules().and_then(|mut level| {
            let numbering = Numbering::new(&self.floors);
            for (index, floor) in (0..).zip(&self.floors) {
                let name = self.floor_name(index);
                for place in (0..).map_while(|vertex| floor.place(VertexId(vertex))) {
                    let vertex = numbering.place(index, place);
                    level.name_place(vertex, format!("{name}/{}", floor.place_name(place)));
                }
            }
            level.build()
        });
        named.expect("a campaign's ids and items are checked when it is made or loaded")
    }

    pub(super) fn rules(&self) -> Result<LevelBuilder, tapiti_progression::Error> {
        let numbering = Numbering::new(&self.floors);
        let [start, goal] = [self.start(), self.goal()].map(|spot| numbering.spot(spot));
        let mut level = Level::builder(self.graph(), start, goal);
        for item in self.distinct_items() {
            let id = level.add_item(self.item_kind(item), self.item_name(item));
            if let CampaignItem::Key(key) = item
                && self.is_loose(key)
            {
                level.put(id, numbering.spot(self.keys[key as usize]));
            }
        }
        let mut first_edge = 0;
        for (index, floor) in (0..).zip(&self.floors) {
            let place = &mut |room: RoomId, _: &_| numbering.place(index, room.into());
            floor.add_to_level(
                &mut level,
                first_edge,
                &|it| self.name_in_whole(index, it),
                place,
            )?;
            first_edge += floor.ways().len() as u32;
        }
        for (link, edge) in self.links.iter().zip(first_edge..) {
            level.require(edge, level.resolve(&link.requires)?);
            if link.one_way {
                level.one_way(edge);
            }
        }
        let to_finish = level.resolve(&self.to_finish(self.goal().floor))?;
        level.require_at_goal(to_finish);
        Ok(level)
    }

    /// What finishing a floor requires, by the campaign's names.
    pub(super) fn to_finish(&self, floor: u32) -> Need {
        let own = self.floors[floor as usize].goal_requires();
        let bars = self.chapter(floor).map(|chapter| chapter.bars.clone());
        all([own.renamed(|name| self.name_in_whole(floor, name)), bars.unwrap_or_default()])
    }

    fn item_kind(&self, item: CampaignItem) -> ItemKind {
        match item {
            CampaignItem::OnFloor { floor, item } => self.floors[floor as usize].item_kind(item),
            CampaignItem::Key(_) => ItemKind::Key,
        }
    }

    /// The id of an item in [`level`](Self::level), if the campaign has it.
    pub fn item_id(&self, item: CampaignItem) -> Option<ItemId> {
        self.distinct_items().binary_search(&item).ok().map(|at| ItemId(at as u32))
    }

    /// The item that an id of [`level`](Self::level) stands for, if there is one.
    pub fn item(&self, id: ItemId) -> Option<CampaignItem> {
        self.distinct_items().get(id.index()).copied()
    }

    /// Every item that a floor has or names, then the campaign's keys: in ascending order.
    pub(super) fn distinct_items(&self) -> Vec<CampaignItem> {
        let of_floors = (0..).zip(&self.floors).flat_map(|(floor, on)| {
            let own = on.item_ids().filter(|&item| self.key_named(&on.item_name(item)).is_none());
            own.map(move |item| CampaignItem::OnFloor { floor, item })
        });
        of_floors.chain((0..self.keys.len() as u32).map(CampaignItem::Key)).collect()
    }
}
