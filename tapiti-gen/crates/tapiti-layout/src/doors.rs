//! The doors of hand-made rooms: which sites a place's links take, and the opening of each.

use alloc::sync::Arc;
use alloc::vec::Vec;

use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex, Position, StencilIndex};
use tapiti_arrange::{Arrangement, PlacedRoom, Plan};
use tapiti_flow::{Blueprint, LinkBy};
use tapiti_geom::IVec2;
use tapiti_rooms::prepared::{Prepared, Reach, Service};
use tapiti_rooms::stencil::{Class, Pose, Run};

use crate::crossings::Crossings;
use crate::entries::Entry;
use crate::joins::Joins;

/// A flow, with all that decides which door sites serve its links.
#[derive(Clone, Copy)]
pub(crate) struct Routes<'a> {
    pub(crate) blueprint: &'a Arc<Blueprint>,
    pub(crate) joins: &'a Joins,
    pub(crate) entries: &'a ByPlace<Entry>,
    pub(crate) crossings: &'a Crossings,
}

impl Routes<'_> {
    /// The class of site that each link of a place takes in a room, if that has sites for them all.
    ///
    /// A link takes the most particular class that serves it and has a site left. Only the `in` of a
    /// room has no stand-in.
    pub(crate) fn assign(
        self,
        place: PlaceIndex,
        room: &Prepared,
    ) -> Option<Vec<(LinkIndex, Class)>> {
        let classes = (0..room.services.len()).map(|class| class as Class);
        let mut left = Vec::from_iter(classes.clone().map(|class| room.stencil.capacity_of(class)));
        let is_in = |service: &Service| service.kind.as_deref() == Some("in");
        let has_in = room.services.iter().any(is_in);
        let links = self
            .joins
            .links
            .indexed()
            .filter(|(_, it)| it.kind != LinkBy::Portal && it.ends.contains(&place));
        let assigned = links.map(|(link, _)| {
            let must_be_in = has_in && self.entries[place].link == Some(link);
            let fit = |class: Class| {
                let service = &room.services[usize::from(class)];
                let is_free = left[usize::from(class)] > 0 && is_in(service) == must_be_in;
                let is_reached = service.reach == Reach::MAIN
                    || self.crossings.needs[link].is_some_and(|it| {
                        room.shores.is_over(service.reach, &self.crossings.terrains[it])
                    });
                let rank = self
                    .rank(service.kind.as_deref(), place, link)
                    .filter(|_| is_free && is_reached)?;
                Some((rank, service.reach != Reach::MAIN, service.width, class))
            };
            let (.., class) = classes.clone().filter_map(fit).max()?;
            left[usize::from(class)] -= 1;
            Some((link, class))
        });
        assigned.collect()
    }

    /// How particular a kind of site is, if it serves a link.
    fn rank(self, kind: Option<&str>, place: PlaceIndex, link: LinkIndex) -> Option<u8> {
        let (join, is_entry) = (&self.joins.links[link], self.entries[place].link == Some(link));
        let other = &self.blueprint.places[join.ends[usize::from(join.ends[0] == place)].index()];
        let doors = join.doors.iter().map(|&(door, _)| &self.blueprint.doors[door]);
        let mut tags = doors.flat_map(|door| &door.tags).chain(&other.tags);
        match kind {
            None => Some(0),
            Some("in") => is_entry.then_some(1),
            Some("out") => (!is_entry).then_some(1),
            Some(word) => (other.role.name() == word || tags.any(|tag| tag == word)).then_some(2),
        }
    }
}

/// The door sites of a place's hand-made room among which a finished door lies, if they serve its link.
pub(crate) fn site_of(
    plan: &Plan<'_>,
    (place, stencil, pose): (PlaceIndex, StencilIndex, Pose),
    link: LinkIndex,
    door: &[IVec2],
) -> Option<Run> {
    let runs = plan.stencil(stencil).runs(pose).filter(|_| !plan.stencils[stencil].is_generated);
    runs.filter(|run| run.site.class == plan.class(place, stencil, link)).find(|run| {
        run.sites().flat_map(|site| run.opening(site, plan.door_width)).any(|it| door.contains(&it))
    })
}

/// Gives each door of a hand-made room the width of its site, and digs through to the floor behind it.
pub(crate) fn open(plan: &Plan<'_>, arrangement: &mut Arrangement) {
    let Arrangement { rooms, links, .. } = arrangement;
    for ((index, link), cut) in plan.links.indexed().zip(links.iter_mut()) {
        let Some(cut) = cut else { continue };
        let openings = [0, 1].map(|end| {
            let (place, door) = (link.ends[end], *cut.doors[end].first()?);
            let PlacedRoom { stencil, pose, .. } = rooms[place];
            if plan.pins.links.contains_key(&index) {
                let site = site_of(plan, (place, stencil, pose), index, &cut.doors[end]);
                return site.map(|run| (cut.doors[end].clone(), run.out));
            }
            if plan.stencils[stencil].is_generated {
                return None;
            }
            let (class, mut runs) =
                (plan.class(place, stencil, index), plan.stencil(stencil).runs(pose));
            let leads_out =
                |out: IVec2| cut.corridor.is_empty() || cut.corridor.contains(&(door + out));
            let run = runs.find(|it| {
                it.site.class == class && it.doors.contains(door) && leads_out(it.out)
            })?;
            Some((Vec::from_iter(run.opening(door, plan.door_width)), run.out))
        });
        for (end, opening) in openings.iter().enumerate() {
            match opening {
                Some((tiles, _)) if cut.corridor.is_empty() => {
                    cut.doors.iter_mut().for_each(|door| door.retain(|it| tiles.contains(it)));
                }
                Some((tiles, _)) => cut.doors[end].clone_from(tiles),
                None => {}
            }
        }
        for ((opening, door), place) in openings.iter().zip(&cut.doors).zip(link.ends) {
            let (Some((_, out)), room) = (opening, &mut rooms[place]) else { continue };
            let stencil = plan.stencil(room.stencil);
            if stencil.open_count() == stencil.floor_count() && !plan.is_pinned() {
                continue;
            }
            let depth = stencil.size().max_element();
            for &tile in door {
                let is_wall = |it: &IVec2| !room.floor.contains(it) && !room.obstacles.contains(it);
                let shaft =
                    Vec::from_iter((1..depth).map(|it| tile - *out * it).take_while(is_wall));
                room.obstacles.extend(shaft);
            }
        }
    }
}
