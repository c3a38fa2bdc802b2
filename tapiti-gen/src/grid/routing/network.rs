//! The corridors in place, and the test that a new one must pass.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Bounds, Direction, Door, Gauge, IVec2, Route, ShapeClass, SpatialGrid};

use super::{Router, Site};
use crate::grid::settings::Settings;
use crate::model::{JunctionId, Place, RoomId};
use crate::passage::{Passage, junction_reach};

/// Far enough that it is never the least, and small enough that two can be added.
pub(crate) const UNREACHED: u32 = u32::MAX / 4;

/// A corridor that is proposed.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) from: RoomId,
    /// `None` for a T, which ends at its junction.
    pub(crate) to: Option<RoomId>,
    pub(crate) route: Route,
    pub(crate) junction: Option<Host>,
}

/// A corridor in place, and the point at which a junction would split it.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    pub(crate) passage: u32,
    at: IVec2,
}

#[derive(Clone, Copy)]
enum Part {
    Room(RoomId),
    Passage(u32),
}

/// A passage as one of its ends sees it. Walks read only these, which are small enough to stay in
/// the cache.
#[derive(Clone, Copy)]
struct Way {
    passage: u32,
    /// The slot at the other end.
    to: u32,
}

#[derive(Clone)]
pub(crate) struct Network {
    pub(crate) passages: Vec<Passage>,
    pub(crate) junctions: Vec<IVec2>,
    /// The first so many passages are never split, so that what was planned stays as it was.
    pub(crate) planned: u32,
    /// The passages at each place: rooms, then slots for leaf chambers, then junctions.
    meeting: Vec<SmallVec<[Way; 4]>>,
    room_slots: usize,
    grid: SpatialGrid<Part>,
}

impl Network {
    pub(crate) fn new(sites: &[Site], spare_rooms: usize, settings: &Settings) -> Self {
        let room_slots = sites.len() + spare_rooms;
        let mut grid =
            SpatialGrid::new(settings.params.area(), 3 * settings.cell().min_element() as u32 / 2);
        grid.reserve(3 * room_slots);
        let (passages, meeting) =
            (Vec::with_capacity(2 * room_slots), vec![SmallVec::new(); room_slots]);
        let mut network =
            Self { passages, junctions: Vec::new(), planned: 0, meeting, room_slots, grid };
        (0..).zip(sites).for_each(|(room, site)| network.add_room(RoomId(room), site));
        network
    }

    /// A copy with space for `more` passages, so that filling it copies nothing again.
    pub(crate) fn copy_for(&self, more: usize) -> Self {
        let mut passages = Vec::with_capacity(self.passages.len() + more);
        passages.extend_from_slice(&self.passages);
        let (junctions, meeting) = (self.junctions.clone(), self.meeting.clone());
        Self { passages, junctions, meeting, grid: self.grid.clone(), ..*self }
    }

    pub(crate) fn add_room(&mut self, room: RoomId, site: &Site) {
        self.grid.insert(site.outline.bounds(), Part::Room(room));
    }

    /// How many numbers [`slot`](Self::slot) can give.
    pub(crate) fn slots(&self) -> usize {
        self.meeting.len()
    }

    #[inline]
    pub(crate) fn slot(&self, place: impl Into<Place>) -> usize {
        match place.into() {
            Place::Room(room) => room.index(),
            Place::Junction(junction) => self.room_slots + junction.index(),
        }
    }

    pub(crate) fn degree(&self, place: impl Into<Place>) -> u32 {
        self.meeting[self.slot(place)].len() as u32
    }

    #[inline]
    pub(crate) fn neighbors(&self, place: impl Into<Place>) -> impl Iterator<Item = Place> {
        self.meeting[self.slot(place)].iter().map(|way| {
            match way.to.checked_sub(self.room_slots as u32) {
                None => RoomId(way.to).into(),
                Some(junction) => JunctionId(junction).into(),
            }
        })
    }

    pub(crate) fn doors(&self, room: RoomId) -> impl Iterator<Item = Door> {
        let passages =
            self.meeting[room.index()].iter().map(|way| &self.passages[way.passage as usize]);
        passages.map(move |it| it.route.ends()[usize::from(it.ends[0] != room.into())])
    }

    pub(crate) fn are_joined(&self, a: impl Into<Place>, b: impl Into<Place>) -> bool {
        let b = b.into();
        self.neighbors(a).any(|other| other == b)
    }

    /// The rooms entered on the shortest way from a room to each slot.
    pub(crate) fn hops_from(&self, room: RoomId) -> Vec<u32> {
        let mut hops = vec![UNREACHED; self.slots()];
        hops[room.index()] = 0;
        self.shorten(&mut hops, [room.into()], UNREACHED);
        hops
    }

    /// Lowers `hops` outward from some places, as far as they stay below `limit`.
    pub(crate) fn shorten(
        &self,
        hops: &mut [u32],
        from: impl IntoIterator<Item = Place>,
        limit: u32,
    ) {
        let mut queue: VecDeque<_> =
            from.into_iter().filter(|&at| hops[self.slot(at)] < limit).collect();
        while let Some(place) = queue.pop_front() {
            for next in self.neighbors(place) {
                let count = hops[self.slot(place)] + u32::from(matches!(next, Place::Room(_)));
                if count < hops[self.slot(next)].min(limit) {
                    hops[self.slot(next)] = count;
                    queue.push_back(next);
                }
            }
        }
    }

    /// The routes that touch `bounds` and that a T from `room` may end on, oldest first.
    pub(super) fn hosts_near(&self, bounds: Bounds, room: RoomId) -> impl Iterator<Item = &Route> {
        let mut found = SmallVec::<[u32; 16]>::new();
        self.grid.for_each(bounds, |&part| match part {
            Part::Passage(i) if i >= self.planned => found.push(i),
            _ => {}
        });
        found.sort_unstable();
        let hosts = found.into_iter().map(|i| &self.passages[i as usize]);
        hosts.filter(move |host| !host.ends.contains(&room.into())).map(|host| &host.route)
    }

    /// The passage whose centre line passes through a point.
    pub(super) fn host_at(&self, at: IVec2) -> Option<Host> {
        self.grid.find(Bounds::new(at, at), |&part| match part {
            Part::Passage(passage) => {
                self.passages[passage as usize].route.split_at(at).map(|_| Host { passage, at })
            }
            Part::Room(_) => None,
        })
    }

    /// A passage that `route` crosses squarely. If there are several, no X can be laid on any.
    pub(super) fn crossed_by(&self, route: &Route) -> Option<Host> {
        self.grid.find(route.bounds(), |&part| match part {
            Part::Passage(passage) if passage >= self.planned => {
                self.passages[passage as usize].route.crossing(route).map(|at| Host { passage, at })
            }
            _ => None,
        })
    }

    /// Whether a room could be added without crowding any corridor.
    pub(crate) fn has_space_for(&self, room: RoomId, site: &Site, gauge: &Gauge) -> bool {
        let crowds = |&part: &Part| match part {
            Part::Passage(i) => self.passages[i as usize].crowds_room(room, &site.outline, gauge),
            Part::Room(_) => false,
        };
        let reach = site.outline.bounds().grown(gauge.clearance());
        self.grid.find(reach, |part| crowds(part).then_some(())).is_none()
    }

    /// Lays a link if it fits, and otherwise changes nothing. Tells which.
    pub(crate) fn lay(&mut self, link: &Link, sites: &[Site], router: &Router) -> bool {
        let Some(host) = link.junction else {
            let direct = |to: RoomId| {
                Passage::new([link.from.into(), to.into()], link.route, router.gauge())
            };
            let fitting =
                link.to.map(direct).filter(|it| self.fits(it, None, sites, router.settings));
            return fitting.map(|passage| self.push(passage)).is_some();
        };
        self.lay_junction(link, host, sites, router).is_some()
    }

    fn lay_junction(
        &mut self,
        link: &Link,
        host: Host,
        sites: &[Site],
        router: &Router,
    ) -> Option<()> {
        let gauge = router.gauge();
        let old = &self.passages[host.passage as usize];
        let (junction, [near, far]) = (JunctionId(self.junctions.len() as u32).into(), old.ends);
        let [first, second] = old.route.split_at(host.at)?;
        let mut arms = SmallVec::<[([Place; 2], Route); 4]>::new();
        match link.to {
            None => arms.push(([link.from.into(), junction], link.route)),
            Some(to) => {
                let [before, after] = link.route.split_at(host.at)?;
                arms.extend([
                    ([link.from.into(), junction], before),
                    ([junction, to.into()], after),
                ]);
            }
        }
        arms.extend([([junction, far], second), ([near, junction], first)]);

        let may_meet = |room: RoomId, other: Place| {
            other.room().is_none_or(|it| {
                it != room && router.affinity(&sites[room.index()], &sites[it.index()]).is_some()
            })
        };
        let is_long_enough = |(ends, route): &([Place; 2], Route)| {
            let at_junction = if ends[0] == junction { 0 } else { route.bends() };
            route
                .segments()
                .nth(at_junction)
                .is_some_and(|(along, steps)| steps >= arm_steps(along, gauge))
        };
        let mut newcomers = [Some(link.from), link.to].into_iter().flatten();
        if !newcomers.all(|room| may_meet(room, near) && may_meet(room, far))
            || !arms.iter().all(is_long_enough)
        {
            return None;
        }
        let mut fitted = SmallVec::<[Passage; 4]>::new();
        for (ends, route) in arms {
            let arm = Passage::new(ends, route, gauge);
            if !self.fits(&arm, Some(host.passage), sites, router.settings)
                || fitted.iter().any(|other| arm.crowds(other, gauge))
            {
                return None;
            }
            fitted.push(arm);
        }

        // The first half keeps the host's number, and its old place in the grid still covers it.
        self.passages[host.passage as usize] = fitted.pop()?;
        self.junctions.push(host.at);
        let [near, far, junction] = [near, far, junction].map(|place| self.slot(place));
        self.meeting.push(SmallVec::from_slice(&[Way { passage: host.passage, to: near as u32 }]));
        self.meeting[far].retain(|way| way.passage != host.passage);
        for way in self.meeting[near].iter_mut().filter(|way| way.passage == host.passage) {
            way.to = junction as u32;
        }
        fitted.into_iter().for_each(|arm| self.push(arm));
        Some(())
    }

    /// Whether a passage keeps clear of everything but the one that it `replaces`.
    fn fits(
        &self,
        new: &Passage,
        replaces: Option<u32>,
        sites: &[Site],
        settings: &Settings,
    ) -> bool {
        let gauge = &settings.gauge;
        let crowds = |&part: &Part| match part {
            Part::Room(room) => {
                !new.ends.contains(&room.into())
                    && new.crowds_room(room, &sites[room.index()].outline, gauge)
            }
            Part::Passage(old) => {
                replaces != Some(old) && new.crowds(&self.passages[old as usize], gauge)
            }
        };
        // A leaf chamber is not in the grid until it has its corridor.
        let crowds_own = |room: RoomId| {
            let site = &sites[room.index()];
            // Only a notch can lie beside a corridor that runs straight out.
            let is_safe = new.route.bends() == 0 && site.shape.class() != ShapeClass::L;
            !is_safe && new.crowds_room(room, &site.outline, gauge)
        };
        let reach = new.outline.bounds().grown(gauge.clearance() - 1);
        self.grid.find(reach, |part| crowds(part).then_some(())).is_none()
            // Rock all round, so that a tile map has space for its outer wall.
            && settings.params.area().encloses(new.outline.bounds().grown(gauge.clearance()))
            && !new.ends.iter().filter_map(|end| end.room()).any(crowds_own)
    }

    fn push(&mut self, passage: Passage) {
        let id = self.passages.len() as u32;
        let [a, b] = passage.ends.map(|end| self.slot(end));
        self.meeting[a].push(Way { passage: id, to: b as u32 });
        self.meeting[b].push(Way { passage: id, to: a as u32 });
        self.grid.insert(passage.outline.bounds(), Part::Passage(id));
        self.passages.push(passage);
    }
}

/// The shortest straight run from a junction, after which an arm may bend or end at a door.
pub(super) fn arm_steps(along: Direction, gauge: &Gauge) -> u32 {
    let clear_of_others = gauge.half_width(along) + along.steps(junction_reach(gauge));
    clear_of_others.max(along.steps(gauge.min_segment().max(gauge.exit())))
}
