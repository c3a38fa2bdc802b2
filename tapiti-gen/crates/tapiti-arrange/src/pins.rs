//! Arranging around places that are told where to lie.
//!
//! What lies on a way from one pin to another is the *core*. It is laid first, each room toward a
//! target. All else hangs from a single place of the core, and is laid as if nothing were pinned.

use alloc::vec::Vec;

use tapiti_core::{OrdMap, Seed};
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::Pose;

use super::arrangement::{Arrangement, Cut};
use super::draft::{Frame, Spot};
use super::obstruction::Obstruction;
use super::plan::{LinkBy, Offer, Plan, graph_of};
use super::rect::Rect;
use super::sketch::{FINE, length};
use super::supply::Supply;
use super::task::Task;
use crate::index::{ByPlace, LinkIndex, PlaceIndex, Position, StencilIndex};

/// How many layouts without pins are compared, for the one whose places lie most nearly on them.
const TRIALS: u64 = 6;

/// What is settled before the search.
#[derive(Clone, Debug, Default)]
pub struct Pins {
    /// Places, each with a tile that must be its floor. The plan's `start` is one of them.
    pub tiles: OrdMap<PlaceIndex, IVec2>,
    /// Places that lie there already, as these rooms, whatever they are offered.
    pub rooms: OrdMap<PlaceIndex, (StencilIndex, Pose)>,
    /// Links between those that are made already.
    pub links: OrdMap<LinkIndex, Cut>,
    /// The tile of the entrance, if it is in one of those.
    pub entrance: Option<IVec2>,
    /// The middles of places in an earlier layout, whose shape the ways between pins follow.
    pub hints: OrdMap<PlaceIndex, IVec2>,
}

impl<'a> Plan<'a> {
    /// Whether more is settled than one place, from which all the others could grow.
    pub fn is_pinned(&self) -> bool {
        let is_apart = self.start.zip(self.entrance).is_some_and(|(a, b)| a.0 != b.0);
        !self.pins.rooms.is_empty() || self.pins.tiles.len() > 1 || is_apart
    }

    /// Where a place lies from the outset, if it does.
    pub(crate) fn pinned_spot(&self, place: PlaceIndex) -> Option<Spot<'a>> {
        let &(stencil, pose) = self.pins.rooms.get(&place)?;
        let mut facings = self.stencil(stencil).facings().iter();
        let facing = facings.find(|it| it.poses.contains(&Pose { origin: IVec2::ZERO, ..pose }))?;
        Some(Spot { stencil, facing, origin: pose.origin })
    }
}

/// The pinned places and those between them.
#[derive(Default)]
pub(crate) struct Core {
    /// In the order of laying.
    pub(crate) places: Vec<PlaceIndex>,
    /// Where the middle of each should lie.
    pub(crate) targets: OrdMap<PlaceIndex, IVec2>,
}

pub(crate) fn arrange(whole: &Plan<'_>, seed: Seed) -> Result<Arrangement, Obstruction> {
    let mut plan = whole.clone();
    // Like a portal, a link that is made asks nothing of the search.
    whole.pins.links.keys().for_each(|&link| plan.links[link].kind = LinkBy::Portal);
    for (&place, &(stencil, _)) in &whole.pins.rooms {
        plan.offers[place] = [Offer { stencil, odds: Offer::FIRST_CHOICE }].into();
    }
    let gave_up = |places| Obstruction::GaveUp { places };
    let mut task = Task::new(&plan);
    if let Some(place) = task.offers.indices().find(|&place| task.offers[place].is_empty()) {
        return Err(gave_up([place].into()));
    }
    Supply::new(&task, 0, seed).map_err(gave_up)?;

    let places = core_places(&task);
    let hints = match &whole.pins.hints {
        hints if hints.is_empty() => nearest_trial(whole, seed.key(u64::MAX))?,
        hints => hints.clone(),
    };
    task.core = Core { targets: targets(&task, &places, &hints), places };
    let is_in_core = |link: LinkIndex| task.core.has(&plan, link);
    task.cycles.retain(|links| !is_in_core(links[0]));
    let draft = crate::search(&task, false, seed).map_err(gave_up)?;
    Arrangement::of(&draft, false, &mut seed.key(0).stream()).ok_or(gave_up(Vec::new()))
}

impl Core {
    pub(crate) fn has(&self, plan: &Plan<'_>, link: LinkIndex) -> bool {
        plan.links[link].ends.iter().all(|end| self.targets.contains_key(end))
    }
}

/// The pinned places and the entrance's, and then breadth first all that lie between those.
fn core_places(task: &Task<'_>) -> Vec<PlaceIndex> {
    let (plan, mut is_listed) = (task.plan, task.offers.filled(false));
    let pinned = plan.pins.rooms.keys().chain(plan.pins.tiles.keys()).copied();
    let mut places = Vec::from_iter(pinned.chain(plan.entrance.map(|it| it.0)));
    places.retain(|&place| !core::mem::replace(&mut is_listed[place], true));

    // With one more vertex that joins all pins, a way from one to another is a loop through that.
    let (links, hub) = (Vec::from_iter(plan.solid_links()), task.offers.len());
    let edges = links.iter().map(|&link| plan.links[link].ends.map(Position::index));
    let graph = graph_of(hub + 1, edges.chain(places.iter().map(|place| [place.index(), hub])));
    let mut blocks = graph.cyclic_blocks();
    blocks.retain(|edges| edges.iter().any(|edge| edge.index() >= links.len()));
    let mut is_between = plan.links.filled(false);
    let between = blocks.iter().flatten().filter_map(|edge| links.get(edge.index()));
    between.for_each(|&link| is_between[link] = true);

    let mut next = 0;
    while let Some(&place) = places.get(next) {
        next += 1;
        for &link in task.links_at[place].iter().filter(|&&link| is_between[link]) {
            let other = plan.links[link].other_end(place);
            if !core::mem::replace(&mut is_listed[other], true) {
                places.push(other);
            }
        }
    }
    places
}

/// The middles of a layout without pins, turned and moved to miss them least and stay on the map.
fn nearest_trial(plan: &Plan<'_>, seed: Seed) -> Result<OrdMap<PlaceIndex, IVec2>, Obstruction> {
    let (tiles, map) = (&plan.pins.tiles, Bounds::at(IVec2::ZERO, Frame::of(plan).span));
    let free =
        Plan { pins: Pins::default(), start: None, budget: plan.budget / 64, ..plan.clone() };
    let mut trials = Vec::new();
    for trial in 0..TRIALS {
        let Arrangement { rooms, is_fallback, .. } = crate::arrange(&free, seed.key(trial))?;
        for way in 0..8 {
            let pose = Pose { origin: IVec2::ZERO, mirrored: way >= 4, turns: way % 4 };
            let turned = |tile| pose.apply(IVec2::ONE, tile);
            if plan.entrance.is_some_and(|(_, out)| turned(out) != out) {
                continue;
            }
            let misses = tiles.iter().map(|(&place, &tile)| tile - turned(rooms[place].center));
            let shift = misses.clone().sum::<IVec2>() / tiles.len() as i32;
            let middles = ByPlace::from_iter(rooms.iter().map(|it| turned(it.center) + shift));
            let outside = middles.iter().map(|&middle| length(middle - map.nearest(middle)));
            let cost: i32 = misses.map(|miss| length(miss - shift)).chain(outside).sum();
            trials.push((cost, middles));
        }
        if is_fallback {
            break;
        }
    }
    let best = trials.into_iter().min_by_key(|trial| trial.0).unwrap_or_default().1;
    Ok(best.indices().zip(best).collect())
}

/// The hints, drawn like a rubber sheet onto the pins. A place without one lies amid its neighbours.
fn targets(
    task: &Task<'_>,
    core: &[PlaceIndex],
    hints: &OrdMap<PlaceIndex, IVec2>,
) -> OrdMap<PlaceIndex, IVec2> {
    let Pins { tiles, rooms, .. } = &task.plan.pins;
    let middles = relaxed(task, core, |place| hints.get(&place).or(tiles.get(&place)).copied());
    let shifts = relaxed(task, core, |place| match tiles.get(&place) {
        _ if rooms.contains_key(&place) => Some(IVec2::ZERO),
        tile => Some(tile? - middles[&place]),
    });
    let map = Frame::of(task.plan).area;
    let target = |(&place, &middle): (&PlaceIndex, &IVec2)| {
        let tile = middle + shifts[&place];
        (place, map.map_or(tile, |map| map.nearest(tile)))
    };
    OrdMap::from_iter(middles.iter().map(target))
}

/// For each place of the core its given value, or else the mean of its neighbours' there.
fn relaxed(
    task: &Task<'_>,
    core: &[PlaceIndex],
    given: impl Fn(PlaceIndex) -> Option<IVec2>,
) -> OrdMap<PlaceIndex, IVec2> {
    let mut values = task.offers.filled(None);
    core.iter().for_each(|&place| values[place] = given(place).map(|it| it * FINE));
    let free = Vec::from_iter(core.iter().copied().filter(|&place| values[place].is_none()));
    // A change takes about the square of a row's length in rounds to spread along it.
    for _ in 0..free.len().pow(2).min(1024) {
        for &place in &free {
            let links = task.links_at[place].iter().map(|&link| task.plan.links[link]);
            let known = links.filter_map(|link| values[link.other_end(place)]);
            let count = known.clone().count() as i32;
            values[place] = (count > 0).then(|| known.map(|it| it / count).sum());
        }
    }
    OrdMap::from_iter(core.iter().map(|&place| (place, values[place].unwrap_or_default() / FINE)))
}
