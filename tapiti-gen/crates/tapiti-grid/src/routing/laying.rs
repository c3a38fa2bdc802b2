//! Tests a proposed corridor against all that is in place, and lays it if it fits.

use smallvec::SmallVec;
use tapiti_floor::{JunctionId, Passage, PlaceId, RoomId};
use tapiti_geom::{Route, ShapeClass};

use super::adjacency::Slot;
use super::junctions::arm_steps;
use super::network::{Host, Network, Obstacle};
use super::router::Router;
use crate::site::Site;

/// A corridor that was drawn. It holds only until the network next changes.
pub(crate) struct Proposal<'a> {
    pub(super) from: RoomId,
    pub(super) course: Course,
    pub(super) route: &'a Route,
}

/// Where a proposed corridor goes.
#[derive(Clone, Copy)]
pub(super) enum Course {
    /// To another room.
    Direct(RoomId),
    /// To a new junction on the side of a passage.
    Tee(Host),
    /// To another room, through a new junction on a passage.
    Cross(Host, RoomId),
}

/// The places that a proposal would bring together.
pub(crate) struct Joined {
    /// Its own one or two rooms, and then the ends of the passage that it splits, if any.
    pub(crate) slots: SmallVec<[Slot; 4]>,
    pub(crate) own_rooms: usize,
}

impl Joined {
    pub(crate) fn has_junction(&self) -> bool {
        self.slots.len() > self.own_rooms
    }
}

impl Proposal<'_> {
    /// How many cycles it would add to a connected network.
    pub(crate) fn new_cycles(&self) -> u32 {
        if matches!(self.course, Course::Cross(..)) { 2 } else { 1 }
    }

    pub(crate) fn joined(&self, network: &Network) -> Joined {
        let ends = |host: Host| {
            network.passages()[host.passage as usize].ends.map(|end| network.adjacency().slot(end))
        };
        let from = self.from.index();
        let (slots, own_rooms) = match self.course {
            Course::Direct(to) => (SmallVec::from_slice(&[from, to.index()]), 2),
            Course::Tee(host) => {
                let [near, far] = ends(host);
                (SmallVec::from_slice(&[from, near, far]), 1)
            }
            Course::Cross(host, to) => {
                let [near, far] = ends(host);
                (SmallVec::from_slice(&[from, to.index(), near, far]), 2)
            }
        };
        Joined { slots, own_rooms }
    }

    /// Lays it if it fits, and otherwise changes nothing. Tells which.
    pub(crate) fn lay(&self, network: &mut Network, sites: &[Site], router: &Router) -> bool {
        let (host, to) = match self.course {
            Course::Direct(to) => {
                let ends = [self.from.into(), to.into()];
                let passage = Passage::new(ends, *self.route, &router.gauge);
                let is_clear = fits(&passage, None, network, sites, router);
                if is_clear {
                    network.add_passage(passage);
                }
                return is_clear;
            }
            Course::Tee(host) => (host, None),
            Course::Cross(host, to) => (host, Some(to)),
        };
        let Some(mut arms) = self.fitted_arms(host, to, network, sites, router) else {
            return false;
        };
        network.add_junction(host, arms.remove(arms.len() - 1));
        for arm in arms {
            network.add_passage(arm);
        }
        true
    }

    /// The three or four arms of its junction, if all of them fit. The host's first half is last.
    fn fitted_arms(
        &self,
        host: Host,
        to: Option<RoomId>,
        network: &Network,
        sites: &[Site],
        router: &Router,
    ) -> Option<SmallVec<[Passage; 4]>> {
        let (gauge, split) = (&router.gauge, &network.passages()[host.passage as usize]);
        for newcomer in [Some(self.from), to].into_iter().flatten() {
            for room in split.ends.iter().filter_map(|end| end.room()) {
                let (a, b) = (&sites[newcomer.index()], &sites[room.index()]);
                if room == newcomer || router.weights.of_pair(a, b).is_none() {
                    return None;
                }
            }
        }

        let junction = PlaceId::from(JunctionId(network.junctions().len() as u32));
        let mut arms = SmallVec::<[([PlaceId; 2], Route); 4]>::new();
        match to {
            None => arms.push(([self.from.into(), junction], *self.route)),
            Some(to) => {
                let [before, after] = self.route.split_at(host.at)?;
                arms.push(([self.from.into(), junction], before));
                arms.push(([junction, to.into()], after));
            }
        }
        let ([near, far], [first, second]) = (split.ends, split.route.split_at(host.at)?);
        arms.push(([junction, far], second));
        arms.push(([near, junction], first));
        for (ends, route) in &arms {
            let at_junction = if ends[0] == junction { 0 } else { route.bends() };
            let (along, steps) = route.segments().nth(at_junction)?;
            if steps < arm_steps(along, gauge) {
                return None;
            }
        }

        let mut fitted = SmallVec::<[Passage; 4]>::new();
        for &(ends, route) in &arms {
            let arm = Passage::new(ends, route, gauge);
            if !fits(&arm, Some(host.passage), network, sites, router)
                || fitted.iter().any(|other| arm.crowds(other, gauge))
            {
                return None;
            }
            fitted.push(arm);
        }
        Some(fitted)
    }
}

/// Whether a passage keeps clear of everything but the one that it `replaces`.
fn fits(
    new: &Passage,
    replaces: Option<u32>,
    network: &Network,
    sites: &[Site],
    router: &Router,
) -> bool {
    let (gauge, bounds) = (&router.gauge, new.outline.bounds());
    // Rock all round, so that a tile map has space for its outer wall.
    if !router.area.encloses(bounds.grown(gauge.clearance())) {
        return false;
    }
    let blocks = |obstacle| match obstacle {
        Obstacle::Room(room) => {
            !new.ends.contains(&room.into())
                && new.crowds_room(room, &sites[room.index()].outline, gauge)
        }
        Obstacle::Passage(old) => {
            replaces != Some(old) && new.crowds(&network.passages()[old as usize], gauge)
        }
    };
    if network.is_blocked(bounds.grown(gauge.clearance() - 1), blocks) {
        return false;
    }
    // Its own rooms are tested apart, as a leaf chamber is no obstacle until it has its corridor.
    for room in new.ends.iter().filter_map(|end| end.room()) {
        let site = &sites[room.index()];
        // Only a notch can lie beside a corridor that runs straight out.
        let may_come_near = new.route.bends() > 0 || site.shape.class() == ShapeClass::L;
        if may_come_near && new.crowds_room(room, &site.outline, gauge) {
            return false;
        }
    }
    true
}

/// Whether a room could be added without crowding any corridor.
pub(crate) fn has_space_for(room: RoomId, site: &Site, network: &Network, router: &Router) -> bool {
    let gauge = &router.gauge;
    let blocks = |obstacle| match obstacle {
        Obstacle::Passage(id) => {
            network.passages()[id as usize].crowds_room(room, &site.outline, gauge)
        }
        Obstacle::Room(_) => false,
    };
    !network.is_blocked(site.outline.bounds().grown(gauge.clearance()), blocks)
}
