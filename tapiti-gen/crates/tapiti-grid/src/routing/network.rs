//! The rooms and corridors in place, and what lies where.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::Sort;
use tapiti_floor::{Passage, RoomId};
use tapiti_geom::{Bounds, Door, IVec2, Route, SpatialGrid};

use super::adjacency::Adjacency;
use crate::settings::Settings;
use crate::site::Site;

/// A passage in place, and the point of its centre line at which a junction would split it.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub(super) passage: u32,
    pub(super) at: IVec2,
}

/// What a new corridor must keep clear of.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Room(RoomId),
    Passage(u32),
}

/// The corridors so far. Each keeps its clearance from all else, and each is in the adjacency and
/// among the obstacles under its own number.
pub(crate) struct Network {
    passages: Vec<Passage>,
    junctions: Vec<IVec2>,
    adjacency: Adjacency,
    obstacles: SpatialGrid<Obstacle>,
    /// The first so many passages are never split.
    whole: u32,
}

impl Network {
    /// No corridors yet, with slots for so many more rooms.
    pub(crate) fn new(sites: &[Site], spare_rooms: usize, settings: &Settings) -> Self {
        let room_slots = sites.len() + spare_rooms;
        // The index rounds this down to a power of two, which leaves squares of about one cell.
        let square = 3 * settings.cell_side() as u32 / 2;
        let mut obstacles = SpatialGrid::new(settings.params.area(), square);
        obstacles.reserve(3 * room_slots);
        let mut network = Self {
            passages: Vec::with_capacity(2 * room_slots),
            junctions: Vec::new(),
            adjacency: Adjacency::new(room_slots),
            obstacles,
            whole: 0,
        };
        for (room, site) in (0..).map(RoomId).zip(sites) {
            network.add_room(room, site);
        }
        network
    }

    /// A copy with space for `more` passages, so that filling it copies nothing again.
    pub(crate) fn copy_for(&self, more: usize) -> Self {
        let mut passages = Vec::with_capacity(self.passages.len() + more);
        passages.extend_from_slice(&self.passages);
        Self {
            passages,
            junctions: self.junctions.clone(),
            adjacency: self.adjacency.clone(),
            obstacles: self.obstacles.clone(),
            whole: self.whole,
        }
    }

    pub(crate) fn passages(&self) -> &[Passage] {
        &self.passages
    }

    pub(crate) fn junctions(&self) -> &[IVec2] {
        &self.junctions
    }

    pub(crate) fn into_passages(self) -> Vec<Passage> {
        self.passages
    }

    pub(crate) fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    pub(crate) fn doors(&self, room: RoomId) -> impl Iterator<Item = Door> {
        self.adjacency.passages_at(room).map(move |id| {
            let passage = &self.passages[id as usize];
            passage.route.ends()[usize::from(passage.ends[0] != room.into())]
        })
    }

    /// Keeps junctions off the passages so far, so that what was planned stays as it was.
    pub(crate) fn keep_whole(&mut self) {
        self.whole = self.passages.len() as u32;
    }

    pub(crate) fn add_room(&mut self, room: RoomId, site: &Site) {
        self.obstacles.insert(site.outline.bounds(), Obstacle::Room(room));
    }

    #[inline]
    pub(super) fn add_passage(&mut self, passage: Passage) {
        let id = self.passages.len() as u32;
        self.adjacency.join(passage.ends, id);
        self.obstacles.insert(passage.outline.bounds(), Obstacle::Passage(id));
        self.passages.push(passage);
    }

    /// Adds a junction on a host, of which only `first_half` is left. That keeps the host's number,
    /// and the host's place among the obstacles still covers it.
    pub(super) fn add_junction(&mut self, host: Host, first_half: Passage) {
        let passage = &mut self.passages[host.passage as usize];
        self.adjacency.cut_short(passage.ends, host.passage);
        *passage = first_half;
        self.junctions.push(host.at);
    }

    /// Whether any obstacle whose box touches `bounds` is in the way.
    #[inline]
    pub(super) fn is_blocked(&self, bounds: Bounds, blocks: impl Fn(Obstacle) -> bool) -> bool {
        self.obstacles.find(bounds, |&obstacle| blocks(obstacle).then_some(())).is_some()
    }

    /// The routes that touch `bounds` and that a T from `room` may end on, oldest first.
    pub(super) fn hosts_near(&self, bounds: Bounds, room: RoomId) -> impl Iterator<Item = &Route> {
        let mut found = SmallVec::<[u32; 16]>::new();
        self.obstacles.for_each(bounds, |&obstacle| match obstacle {
            Obstacle::Passage(id) if id >= self.whole => found.push(id),
            _ => {}
        });
        found.order_by(|&it| it);
        let hosts = found.into_iter().map(|id| &self.passages[id as usize]);
        hosts.filter(move |host| !host.ends.contains(&room.into())).map(|host| &host.route)
    }

    /// The passage whose centre line passes through a point.
    pub(super) fn host_at(&self, at: IVec2) -> Option<Host> {
        self.obstacles.find(Bounds::new(at, at), |&obstacle| match obstacle {
            Obstacle::Passage(passage) => {
                self.passages[passage as usize].route.split_at(at).map(|_| Host { passage, at })
            }
            Obstacle::Room(_) => None,
        })
    }

    /// A passage that `route` crosses squarely. If there are several, no X can be laid on any.
    pub(super) fn crossed_by(&self, route: &Route) -> Option<Host> {
        self.obstacles.find(route.bounds(), |&obstacle| match obstacle {
            Obstacle::Passage(passage) if passage >= self.whole => {
                self.passages[passage as usize].route.crossing(route).map(|at| Host { passage, at })
            }
            _ => None,
        })
    }
}
