//! The rooms and links of an earlier layout, on their way into a new one.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_arrange::index::{LinkIndex, PlaceIndex, Position, StencilIndex};
use tapiti_arrange::{Candidate, Cut, LinkBy, Plan};
use tapiti_core::{Note, Odds, OrdMap, OrdSet, Quoted, Sort};
use tapiti_flow::Place;
use tapiti_geom::{Alphabet, Bounds, IVec2, neighbours};
use tapiti_rooms::Pose;
use tapiti_rooms::stencil::{Class, Stencil};

use super::stencil::{set_of, stencil};
use crate::doors::{self, Routes};
use crate::layout::{LaidLink, LaidPickup, LaidRoom, Layout, RoomSource};
use crate::look::basins;
use crate::looks::Source;
use crate::params::LayoutParams;

/// A rerolled place takes the hand-made room that it had only where no other fits.
const AGAIN: Odds = Odds::times(1e-6);
/// From this many failures on, a crossing need not begin where it did.
const FAILURES_TO_LEAVE_A_BRINK: usize = 8;

/// An earlier layout, by the places and links of the new flow.
pub(crate) struct Earlier<'a> {
    layout: &'a Layout,
    routes: Routes<'a>,
    /// Each place that it had too.
    rooms: OrdMap<PlaceIndex, OldRoom<'a>>,
    /// Each link that is still built as it was, and so can stay if both its rooms do.
    links: OrdMap<LinkIndex, Cut>,
}

struct OldRoom<'a> {
    room: &'a LaidRoom,
    /// Of its floor.
    bounds: Bounds,
    /// `None` if it no longer suits its place.
    form: Option<Form>,
}

enum Form {
    HandMade(StencilIndex, Pose),
    Generated {
        stencil: Stencil,
        /// The links whose crossings spill into it, each with the class of the site there.
        brinks: Vec<(LinkIndex, Class)>,
        /// For each of the place's pickups, its tile if it lies on an island.
        spots: Vec<Option<IVec2>>,
    },
}

pub(super) fn bounds_of(tiles: &[IVec2]) -> Bounds {
    let corners = tiles.iter().map(|&tile| (tile, tile));
    let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    Bounds::new(min, max)
}

/// A link's tiles as doors and corridor, with its ends in this order.
fn cut_of(link: &LaidLink, ends: [&LaidRoom; 2]) -> Cut {
    let doors = ends.map(|room| {
        let floor = set_of(&room.tiles);
        let is_door = |&tile: &IVec2| {
            neighbours(tile, Alphabet::Four).any(|it| floor.contains(&it.to_array()))
        };
        let doors = set_of(&link.tiles).into_iter().map(IVec2::from).filter(is_door);
        Vec::from_iter(doors)
    });
    let corridor = link.tiles.iter().filter(|tile| !doors.iter().any(|it| it.contains(tile)));
    Cut { corridor: corridor.copied().collect(), doors }
}

impl<'a> Earlier<'a> {
    pub(super) fn new(params: &LayoutParams, routes: Routes<'a>, layout: &'a Layout) -> Self {
        let old_places = &layout.blueprint.places;
        let by_name = OrdMap::from_iter(old_places.iter().map(|it| &it.name).zip(0..));
        let old_index =
            |place: PlaceIndex| by_name.get(&routes.blueprint.places[place.index()].name).copied();
        let in_order = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
        let by_ends = layout.links.iter().map(|link| (in_order(link.doors[0].1), link));
        let by_ends = OrdMap::from_iter(by_ends.filter(|it| !it.1.tiles.is_empty()));
        let door_width = params.door_width() as i32;

        // Of each place, the middle of each old doorway, with its link if that is the same crossing.
        let mut doorways = routes.joins.doors.filled(Vec::new());
        let mut links = OrdMap::new();
        for (index, join) in routes.joins.links.indexed() {
            let [Some(from), Some(to)] = join.ends.map(old_index) else { continue };
            let Some(old) = by_ends.get(&in_order([from, to])) else { continue };
            let cut = cut_of(old, [&layout.rooms[from], &layout.rooms[to]]);
            let terrain =
                routes.crossings.links[index].map(|it| &routes.crossings.terrains[it.kind]);
            let crosses_alike = terrain == old.crossing.as_ref().map(|it| &it.0);
            for (place, door) in join.ends.into_iter().zip(&cut.doors) {
                let margin = door.len().saturating_sub(door_width as usize) / 2;
                let middle = door.iter().skip(margin).take(door_width as usize).copied().collect();
                doorways[place].push((middle, terrain.filter(|_| crosses_alike).map(|_| index)));
            }
            let was_gated = old.doors.iter().any(|it| !layout.blueprint.doors[it.0].gate.is_open());
            let is_narrow = cut.doors.iter().all(|door| door.len() as i32 <= door_width);
            let other_kind = if cut.corridor.is_empty() { LinkBy::Corridor } else { LinkBy::Door };
            let holds_gate = was_gated || !join.is_gated || is_narrow;
            if crosses_alike && holds_gate && ![other_kind, LinkBy::Portal].contains(&join.kind) {
                links.insert(index, cut);
            }
        }
        let leaking = leaking(routes, layout, old_index);
        let rooms = doorways.indexed().filter_map(|(place, doorways)| {
            let old: usize = old_index(place)?;
            let room = &layout.rooms[old];
            let form = match &room.source {
                RoomSource::Template(name, pose) => {
                    let position = params.rooms.rooms().iter().position(|it| it.name == *name);
                    position.map(|it| Form::HandMade(StencilIndex::new(it), *pose))
                }
                _ if leaking.contains(&place) => None,
                RoomSource::Look(_) => generated(params, routes, place, layout, old, doorways),
            };
            Some((place, OldRoom { room, bounds: bounds_of(&room.tiles), form }))
        });
        Self { layout, routes, rooms: OrdMap::from_iter(rooms), links }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = PlaceIndex> {
        self.rooms.keys().copied()
    }

    /// Pins those of some places' rooms that the plan allows, and the links between them.
    pub(super) fn hold<'p>(
        &'p self,
        plan: &mut Plan<'p>,
        places: impl Iterator<Item = PlaceIndex>,
        failures_at: impl Fn(PlaceIndex) -> usize,
    ) {
        for place in places {
            let OldRoom { room, bounds, form } = &self.rooms[&place];
            let tile = plan.start_in(place);
            if tile.is_some_and(|it| !room.main_floor().contains(&it.to_array())) {
                continue;
            }
            match form {
                &Some(Form::HandMade(stencil, pose))
                    if plan.offers[place].iter().any(|it| it.stencil == stencil)
                        && plan.stencil(stencil).capacity() >= self.routes.joins.doors[place] =>
                {
                    plan.pins.rooms.insert(place, (stencil, pose));
                }
                Some(Form::Generated { stencil, brinks, .. }) => {
                    let pose = Pose { origin: bounds.min() - 1, ..Pose::default() };
                    let index = plan.stencils.next_index();
                    plan.stencils.push(Candidate::generated(stencil));
                    plan.pins.rooms.insert(place, (index, pose));
                    for &(link, class) in brinks {
                        let ends = plan.links[link].ends;
                        if ends.into_iter().all(|it| failures_at(it) < FAILURES_TO_LEAVE_A_BRINK) {
                            plan.classes.insert((place, index, link), class);
                        }
                    }
                }
                _ => {}
            }
        }
        for (&link, cut) in &self.links {
            let stays = |(place, door): (PlaceIndex, &Vec<IVec2>)| {
                plan.pins.rooms.get(&place).is_some_and(|&(stencil, pose)| {
                    plan.stencils[stencil].is_generated
                        || doors::site_of(plan, (place, stencil, pose), link, door).is_some()
                })
            };
            if plan.links[link].ends.into_iter().zip(&cut.doors).all(stays) {
                plan.pins.links.insert(link, cut.clone());
            }
        }
        for (&place, old) in &self.rooms {
            plan.pins.hints.insert(place, old.bounds.center());
            if let Some(Form::HandMade(stencil, _)) = old.form {
                let same = plan.offers[place].iter_mut().filter(|it| it.stencil == stencil);
                same.for_each(|offer| offer.odds += AGAIN);
            }
        }
        let is_start_kept = plan.pins.rooms.contains_key(&self.routes.joins.start);
        let is_same_start = self.layout.blueprint.start == self.routes.blueprint.start;
        plan.pins.entrance = self.layout.entrance.filter(|_| is_start_kept && is_same_start);
    }

    /// Some rooms in the order in which they should make way for a place: near it, and with few doors.
    pub(super) fn in_the_way(
        &self,
        place: PlaceIndex,
        tile: Option<IVec2>,
        rooms: &[PlaceIndex],
    ) -> Vec<PlaceIndex> {
        /// A door counts as so many tiles.
        const DOOR: u32 = 2;
        // A new place belongs beside the nearest old one that it is linked to.
        let mut near = OrdSet::from_iter([place]);
        while !near.iter().any(|it| self.rooms.contains_key(it)) {
            let links = self.routes.joins.links.iter().map(|link| link.ends);
            let more = links.filter(|ends| ends.iter().any(|end| near.contains(end))).flatten();
            let more = OrdSet::from_iter(more.chain(near.iter().copied()));
            if core::mem::replace(&mut near, more).len() == near.len() {
                break;
            }
        }
        let sites = match tile {
            Some(tile) => [Bounds::new(tile, tile)].into(),
            None => Vec::from_iter(near.iter().filter_map(|it| Some(self.rooms.get(it)?.bounds))),
        };
        let mut rooms = rooms.to_vec();
        rooms.order_by_cached(|place| {
            let own = self.rooms[place].bounds;
            let gap =
                |it: &Bounds| (own.min() - it.max()).max(it.min() - own.max()).max(IVec2::ZERO);
            let distance = sites.iter().map(|it| gap(it).element_sum() as u32).min().unwrap_or(0);
            distance + DOOR * self.routes.joins.doors[*place]
        });
        rooms
    }

    /// A room that a look made and that stays, now with its top left here, and its pickups' tiles.
    pub(crate) fn moved(
        &self,
        place: PlaceIndex,
        origin: IVec2,
    ) -> Option<(LaidRoom, Vec<Option<IVec2>>)> {
        let OldRoom { room, bounds, form: Some(Form::Generated { spots, .. }) } =
            &self.rooms[&place]
        else {
            return None;
        };
        let (mut room, mut spots) = (LaidRoom::clone(room), spots.clone());
        let terrain = room.terrain.iter_mut().flat_map(|it| &mut it.1);
        let points = room.markers.iter_mut().map(|it| &mut it.1).chain([&mut room.center]);
        let tiles = room.tiles.iter_mut().chain(&mut room.pockets).chain(terrain).chain(points);
        tiles.chain(spots.iter_mut().flatten()).for_each(|tile| *tile += origin + 1 - bounds.min());
        Some((room, spots))
    }

    /// The room that a place had.
    pub(crate) fn room(&self, place: PlaceIndex) -> &LaidRoom {
        self.rooms[&place].room
    }

    /// Where its entrance lies in a later layout.
    pub(super) fn entrance(&self, later: &Layout) -> Option<IVec2> {
        Some(self.layout.entrance? + later.shift)
    }

    /// How like its old room a place's new one is: 0 if a quarter of their floors differs, 1 if less,
    /// and much more if it is the very same.
    pub(super) fn likeness(&self, place: PlaceIndex, room: &LaidRoom, later: &Layout) -> usize {
        let Some(old) = self.rooms.get(&place) else { return 0 };
        let step = bounds_of(&room.tiles).min() - old.bounds.min();
        let moved = old.room.walkable().into_iter().map(|it| (IVec2::from(it) + step).into());
        let (before, after) = (OrdSet::<[i32; 2]>::from_iter(moved), room.walkable());
        let shared = before.iter().filter(|&tile| after.contains(tile)).count();
        let all = before.len() + after.len() - shared;
        match all - shared {
            0 if step == later.shift => SAME,
            differing => usize::from(4 * differing < all),
        }
    }

    /// On the rooms that should have stayed and did not, and the other way round.
    pub(super) fn notes(&self, later: &Layout, changing: &OrdSet<PlaceIndex>) -> Vec<Note> {
        let (mut lost, mut same) = (Vec::<String>::new(), Vec::<String>::new());
        for place in self.places() {
            let (room, name) =
                (&later.rooms[place.index()], &self.routes.blueprint.places[place.index()].name);
            match changing.contains(&place) {
                false if !room.is_kept => lost.push(name.clone()),
                true if self.likeness(place, room, later) == SAME => same.push(name.clone()),
                _ => {}
            }
        }
        // Every one is named, since the designer must look at each.
        let all = |names: &[String]| {
            Vec::from_iter(names.chunks(1).map(|it| format!("{}", Quoted(it)))).join(", ")
        };
        let texts = [
            (
                "edits.keep",
                &lost,
                "could not stay as before: a room gives way if it no longer suits its place, or leaves no space for what is new",
            ),
            (
                "edits.reroll",
                &same,
                "stayed as before, since no other room was found to fit there; reroll a neighbour too",
            ),
        ];
        let texts = texts.into_iter().filter(|(_, names, _)| !names.is_empty());
        texts
            .map(|(setting, names, text)| Note::new(setting, format!("{} {text}", all(names))))
            .collect()
    }
}

/// The places whose old rooms meet another across a lake or a chasm, where that would now lead past a
/// gate or can now be crossed.
fn leaking(
    routes: Routes<'_>,
    layout: &Layout,
    old_index: impl Fn(PlaceIndex) -> Option<usize>,
) -> OrdSet<PlaceIndex> {
    let places = routes.joins.doors.indices().filter(|_| layout.blueprint.spread);
    let rooms = places.filter_map(|place| Some((place, &layout.rooms[old_index(place)?])));
    let tiles = rooms
        .clone()
        .flat_map(|(place, room)| room.tiles.iter().map(move |&it| (it.into(), place)));
    let owners = OrdMap::<[i32; 2], _>::from_iter(tiles);
    let open = routes.joins.links.iter().filter(|it| !it.is_gated).map(|it| it.ends);
    let basins = basins(&routes.joins.doors.filled(true), open);
    let leaks = |&(place, room): &(PlaceIndex, &LaidRoom)| {
        let mut blocked =
            room.terrain.iter().filter(|it| !it.0.is_walkable() && it.0.crossed_with().is_none());
        blocked.any(|(terrain, tiles)| {
            let is_crossed = routes.crossings.resolved(terrain.clone()).crossed_with().is_some();
            let around = tiles.iter().flat_map(|&tile| neighbours(tile, Alphabet::Eight));
            let mut others = around.filter_map(|tile| owners.get(&tile.to_array()));
            others.any(|&other| other != place && (is_crossed || basins[other] != basins[place]))
        })
    };
    OrdSet::from_iter(rooms.filter(leaks).map(|(place, _)| place))
}

/// The [likeness](Earlier::likeness) of a room to itself.
const SAME: usize = 16;

/// The form of the room that a look made for the place at `old` in a layout, if it suits a new place.
fn generated(
    params: &LayoutParams,
    routes: Routes<'_>,
    place: PlaceIndex,
    layout: &Layout,
    old: usize,
    doorways: &[(Vec<IVec2>, Option<LinkIndex>)],
) -> Option<Form> {
    let (room, Routes { blueprint, joins, crossings, .. }) = (&layout.rooms[old], routes);
    let source = |place: &Place| (place.rooms.clone(), Source::generating(params, place).look());
    let floor = room.main_floor().len();
    // Terrain may become crossable or cease to be, unless that strands floor or blocks it.
    let still_works = room.terrain.iter().all(|(terrain, _)| {
        let now = crossings.resolved(terrain.clone());
        now.is_walkable() == terrain.is_walkable()
            && (now.crossed_with().is_some()
                || terrain.crossed_with().is_none()
                || floor == room.walkable().len())
    });
    let is_suited = source(&blueprint.places[place.index()])
        == source(&layout.blueprint.places[old])
        && floor >= joins.things[place] as usize
        && still_works;

    let mut left = room.pickups.clone();
    let spot = |(&(item, copy), island): (&(usize, usize), &Option<_>)| {
        if island.is_none() {
            return Some(None);
        }
        let need = &blueprint.items[item].at[copy].requires;
        let is_alike =
            |it: &LaidPickup| layout.blueprint.items[it.item].at[it.copy].requires == *need;
        Some(left.remove(left.iter().position(is_alike)?).tile)
    };
    let spots = joins.pickups[place].iter().zip(&crossings.islands[place]).map(spot);
    let spots = spots.collect::<Option<_>>().filter(|_| is_suited)?;

    let tiles = Vec::from_iter(doorways.iter().map(|it| it.0.clone()));
    let stencil = stencil(room, &tiles, params.door_width() as i32);
    let brinks = doorways.iter().zip(1..=Class::MAX).filter_map(|(it, class)| Some((it.1?, class)));
    let brinks = brinks.filter(|&(_, class)| stencil.capacity_of(class) > 0).collect();
    Some(Form::Generated { stencil, brinks, spots })
}
