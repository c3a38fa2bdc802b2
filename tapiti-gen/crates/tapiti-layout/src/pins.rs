//! The rooms that a layout should keep and the tiles that it should meet, and which of them give way.

mod entrance;
mod kept;
mod stencil;
mod wishes;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_arrange::Plan;
use tapiti_arrange::index::{PlaceIndex, Position};
use tapiti_core::{Note, OrdMap, OrdSet, ParamsError};
use tapiti_geom::{Direction, IVec2};

pub(crate) use self::kept::Earlier;
use self::wishes::{Wish, called};
use crate::doors::Routes;
use crate::edit::Edit;
use crate::error::{DesignError, DesignErrorKind};
use crate::layout::Layout;
use crate::params::LayoutParams;

/// The size in percent of a room at which the search is stuck, by how often it has been.
const SCALES: [i32; 8] = [100, 100, 85, 70, 55, 35, 85, 70];
/// From this many failures at a place, rooms near it give way: at first one each time, by turns.
const FAILURES_TO_RELEASE: usize = 6;
/// From this many, twice as many rooms give way each time.
const FAILURES_TO_WIDEN: usize = 14;
/// After this many a rerolled place gets its old room back, or a tile is given up.
const FAILURES_TO_YIELD: usize = 24;
/// After this many in all, whatever is left to give way does.
const MOST_FAILURES: usize = 160;
/// A failure counts once more for so many rooms that were to be laid, since it takes the longer.
const ROOMS_PER_FAILURE: usize = 32;

/// What one layout is held to. All of it is a wish, but for `start_at`.
pub(crate) struct Pins<'a> {
    params: &'a LayoutParams,
    routes: Routes<'a>,
    wishes: Vec<Wish<'a>>,
    /// Those that are not given up.
    tiles: OrdMap<PlaceIndex, IVec2>,
    entrance: Option<Direction>,
    pub(crate) earlier: Option<Earlier<'a>>,
    /// The earlier places that are meant to change.
    changing: OrdSet<PlaceIndex>,
    /// Those of them that found no other room.
    restored: OrdSet<PlaceIndex>,
    /// Whether any other room may move to make way, which it does not for a mere reroll.
    may_release: bool,
    /// How often the search was stuck at each place, or at one that gave way for it.
    failures: OrdMap<PlaceIndex, usize>,
    failure_count: usize,
    /// The rooms that give way at present, each with the place that it does that for.
    released: OrdMap<PlaceIndex, PlaceIndex>,
}

impl<'a> Pins<'a> {
    /// Those of a first layout, or of an edit to an earlier one.
    pub(crate) fn new(
        params: &'a LayoutParams,
        routes: Routes<'a>,
        edit: Option<(&'a Layout, &'a Edit)>,
    ) -> Result<Self, ParamsError> {
        let (old, edit) = edit.unzip();
        let changing = edit.map(|it| wishes::changed_by(it, routes.blueprint)).transpose()?;
        let moves = edit.map_or(Vec::new(), |it| Wish::of_pins(&it.pins, routes.blueprint));
        let mut wishes = Wish::of_design(params, routes);
        wishes.retain(|wish| moves.iter().all(|it| it.place != wish.place));

        // No room gives way for a wish that the earlier layout did not meet either.
        let was_met = |wish: &&Wish<'_>| {
            old.is_none_or(|old| old.rooms.iter().any(|it| it.center == wish.tile))
        };
        let tiles =
            wishes.iter().filter(was_met).chain(&moves).filter_map(|it| Some((it.place?, it.tile)));
        let tiles = OrdMap::from_iter(
            tiles.filter(|it| params.start_at.is_none() || it.0 != routes.joins.start),
        );
        wishes.extend(moves);
        Ok(Self {
            params,
            routes,
            wishes,
            tiles,
            entrance: params.entrance.filter(|_| old.is_none_or(|old| old.entrance.is_some())),
            earlier: old.map(|old| Earlier::new(params, routes, old)),
            changing: changing.unwrap_or_default(),
            restored: OrdSet::new(),
            may_release: edit.is_some_and(|it| it.blueprint.is_some() || !it.pins.is_empty()),
            failures: OrdMap::new(),
            failure_count: 0,
            released: OrdMap::new(),
        })
    }

    /// The earlier places that should keep their rooms on this try.
    fn held(&self) -> impl Iterator<Item = PlaceIndex> {
        self.earlier.iter().flat_map(Earlier::places).filter(|place| {
            (!self.changing.contains(place) || self.restored.contains(place))
                && !self.released.contains_key(place)
        })
    }

    /// Whether it asks nothing that could give way.
    pub(crate) fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.entrance.is_none() && self.held().next().is_none()
    }

    /// How often the search was stuck at a place.
    pub(crate) fn failures_at(&self, place: PlaceIndex) -> usize {
        let place = self.released.get(&place).unwrap_or(&place);
        self.failures.get(place).copied().unwrap_or(0)
    }

    /// The size of a place's room on this try, in percent.
    pub(crate) fn scale(&self, place: PlaceIndex) -> i32 {
        SCALES[self.failures_at(place) % SCALES.len()]
    }

    /// Puts it all in a plan that has its offers, and no generated stencil yet.
    pub(crate) fn hold<'p>(&'p self, plan: &mut Plan<'p>) {
        plan.pins.tiles = self.tiles.clone();
        plan.pins.tiles.extend(plan.start);
        plan.start = plan.start.or(self.tiles.iter().next().map(|(&place, &it)| (place, it)));
        plan.entrance = self.entrance.map(|side| (self.routes.joins.start, side.step()));
        if let Some(earlier) = &self.earlier {
            earlier.hold(plan, self.held(), |place| self.failures_at(place));
        }
    }

    /// Whether the error might go away if it asked for less.
    pub(crate) fn may_be_why(&self, error: &DesignError) -> bool {
        match error.kind {
            DesignErrorKind::GaveUp => !self.is_empty(),
            DesignErrorKind::DoesNotFit => !self.tiles.is_empty() && self.earlier.is_none(),
            _ => false,
        }
    }

    /// Asks for less, since the search was stuck at these places.
    pub(crate) fn give_way(&mut self, stuck: &[String]) {
        let stuck = stuck.iter().flat_map(|name| called(self.routes.blueprint, name));
        let stuck = stuck.map(|place| self.released.get(&place).copied().unwrap_or(place));
        let mut stuck = OrdSet::from_iter(stuck);
        stuck.extend(stuck.is_empty().then_some(self.routes.joins.start));
        let weight =
            1 + (self.routes.blueprint.places.len() - self.held().count()) / ROOMS_PER_FAILURE;
        self.failure_count += weight;
        stuck.iter().for_each(|&place| *self.failures.or_default(place) += weight);

        // With wishes for one place alone, the search has had all its steps already.
        let has_start = self.params.start_at.is_some() || self.entrance.is_some();
        let start = has_start.then_some(&self.routes.joins.start);
        let is_alone =
            self.earlier.is_none() && OrdSet::from_iter(self.tiles.keys().chain(start)).len() == 1;
        let is_over = self.failure_count >= MOST_FAILURES || is_alone;
        let stuck = stuck.filter(|&place| self.failures_at(place) >= FAILURES_TO_YIELD);
        if is_over || !stuck.is_empty() {
            self.yield_at(&stuck, is_over);
        }
        if self.may_release {
            self.release();
        }
    }

    /// Gives up what is most to blame for these places, or all that can be.
    fn yield_at(&mut self, stuck: &OrdSet<PlaceIndex>, is_over: bool) {
        if self.earlier.is_some() && !self.may_release && self.restored != self.changing {
            let count = self.restored.len();
            self.restored.extend(stuck.iter().copied().filter(|it| self.changing.contains(it)));
            if is_over || self.restored.len() == count {
                self.restored.clone_from(&self.changing);
            }
        } else if is_over {
            (self.tiles, self.entrance, self.may_release) = (OrdMap::new(), None, false);
            self.released = OrdMap::from_iter(
                self.held().chain(self.released.keys().copied()).map(|it| (it, it)),
            );
        } else if let Some(&last) = self.tiles.keys().last() {
            let place =
                stuck.iter().copied().find(|it| self.tiles.contains_key(it)).unwrap_or(last);
            self.tiles.remove(&place);
            self.restored.extend(self.changing.contains(&place).then_some(place));
            self.failures = OrdMap::new();
        } else if self.entrance.take().is_some() {
            self.failures = OrdMap::new();
        }
    }

    /// Chooses the rooms that give way on the next try.
    fn release(&mut self) {
        self.released = OrdMap::new();
        let Some(earlier) = &self.earlier else { return };
        let held = Vec::from_iter(self.held());
        for (&place, &failures) in self.failures.iter().filter(|it| *it.1 >= FAILURES_TO_RELEASE) {
            let nearest = earlier.in_the_way(place, self.tiles.get(&place).copied(), &held);
            let (skipped, count) = match failures.checked_sub(FAILURES_TO_WIDEN) {
                None => (failures - FAILURES_TO_RELEASE, 1),
                Some(more) => (0, 2 << (more / 2).min(16)),
            };
            self.released
                .extend(nearest.into_iter().skip(skipped).take(count).map(|it| (it, place)));
        }
    }

    /// Gives a finished layout its entrance and its notes. Tells how far it falls short: 0 is not at all.
    pub(crate) fn judge(&self, layout: &mut Layout) -> usize {
        /// A way in is worth more than any number of rooms that differ.
        const NO_ENTRANCE: usize = 1 << 20;
        let start = self.routes.joins.start;
        let old = self.earlier.as_ref().and_then(|it| it.entrance(layout));
        let find = |side| entrance::find(layout, start, side, &self.params.rooms, old);
        layout.entrance = self.params.entrance.and_then(find);
        layout.notes = self.unmet(layout);

        let rooms = self.changing.iter().map(|&place| (place, &layout.rooms[place.index()]));
        let likeness = rooms
            .filter_map(|(place, room)| Some(self.earlier.as_ref()?.likeness(place, room, layout)));
        let is_shut = self.entrance.is_some() && layout.entrance.is_none();
        likeness.sum::<usize>() + NO_ENTRANCE * usize::from(is_shut)
    }

    /// How many layouts are worth comparing. With many new rooms, each likeness shows less.
    pub(crate) fn tries(&self) -> usize {
        /// The most layouts, and the new rooms in all of them.
        const MOST: [usize; 2] = [12, 48];
        (MOST[1] / self.changing.len().max(1)).clamp(2, MOST[0])
    }

    fn unmet(&self, layout: &Layout) -> Vec<Note> {
        let mut notes = Wish::notes(&self.wishes, layout);
        if let (Some(side), None) = (self.params.entrance, layout.entrance) {
            let text = format!(
                "entrance is {side}, but no layout was found with only rock to the {side} of the \
                 start, so there is no way in; try another side or seed"
            );
            notes.push(Note::new("entrance", text));
        }
        notes.extend(self.earlier.iter().flat_map(|it| it.notes(layout, &self.changing)));
        notes
    }
}
