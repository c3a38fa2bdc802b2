//! A player on tiles.

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use tapiti_floor::{Floor, LinkId, RoomId, Tiles, ViewError, Way};
use tapiti_geom::IVec2;
use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::{ItemId, ItemKind, State};

use crate::event::{Event, Hindrance, HindranceKind};
use crate::passage::Passage;
use crate::save::Progress;
use crate::world::{Pickup, World, WorldFloor};

/// One thing that a [`Player`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// [Steps](Player::step) to this tile.
    Step(IVec2),
    /// [Uses](Player::act) what is at hand.
    Act,
    /// [Goes back](Player::restart) to the start.
    Restart,
}

/// A player on the tiles of a floor or a campaign, who is held to all its rules.
///
/// Each action tells what happened, or else what is in the way, and then changes nothing. A clone
/// shares the floors, and copies only the progress.
///
/// ```
/// use tapiti_gen::design::Design;
/// use tapiti_gen::mission::{Mission, Preset};
///
/// let floor = Design::new(Mission::new(Preset::Quest, 12..=12)).generate(7)?;
/// let mut player = floor.player()?;
///
/// // Your game does this for each press of a key.
/// match player.step(player.tile() + tapiti_gen::IVec2::X) {
///     Ok(events) => events.iter().for_each(|event| println!("{event}")),
///     Err(hindrance) => println!("{hindrance}"),
/// }
///
/// for action in player.walkthrough().unwrap() {
///     player.play(action)?;
/// }
/// assert!(player.has_finished());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Player {
    pub(crate) world: Arc<World>,
    pub(crate) progress: Progress,
}

type Outcome = Result<Vec<Event>, Hindrance>;

impl Player {
    /// A player on the start of a floor that is played by itself. Of the items that are
    /// [brought](Floor::brought_items) to it, the player holds those whose name `brings` accepts.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`].
    pub fn on(floor: &Floor, brings: impl Fn(&str) -> bool) -> Result<Self, ViewError> {
        World::alone(floor, brings).map(Self::new)
    }

    /// A player on the start of a world's first floor.
    pub fn new(world: impl Into<Arc<World>>) -> Self {
        let world: Arc<World> = world.into();
        let (first, state) = (&world.floors[0], State::new(&world.level));
        let (tile, room) = (first.tiles.start(), first.floor.start());
        let (taken, found) = (BTreeSet::new(), BTreeSet::new());
        let mut player =
            Self { progress: Progress { floor: 0, tile, room, state, taken, found }, world };
        player.gather(&mut Vec::new());
        player
    }

    /// All the floors.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The position of the player's floor among those, from 0.
    pub const fn floor_index(&self) -> u32 {
        self.progress.floor
    }

    /// That floor, with its name and its exits.
    pub fn floor(&self) -> &WorldFloor {
        &self.world.floors[self.progress.floor as usize]
    }

    /// That floor's tiles.
    pub fn tiles(&self) -> &Tiles {
        &self.floor().tiles
    }

    /// Where the player stands.
    pub const fn tile(&self) -> IVec2 {
        self.progress.tile
    }

    /// The room that was entered last.
    pub const fn room(&self) -> RoomId {
        self.progress.room
    }

    /// Whether the player stands on the last stairs, or in another goal, with what that requires.
    pub fn has_finished(&self) -> bool {
        let (level, state) = (&self.world.level, &self.progress.state);
        state.has_finished(level)
            && (state.place() != level.goal() || self.tile() == self.tiles().stairs())
    }

    /// The name and count of each item that is held or on: the whole game's, and this floor's own.
    pub fn inventory(&self) -> impl Iterator<Item = (&str, u32)> {
        self.progress.state.inventory().filter_map(|(item, count)| {
            let (name, floor) = &self.world.items[item.index()];
            floor.is_none_or(|it| it == self.progress.floor).then_some((name.as_str(), count))
        })
    }

    /// Whether the [inventory](Self::inventory) has an item.
    pub fn has(&self, item: &str) -> bool {
        self.inventory().any(|(name, _)| name == item)
    }

    /// The name, kind and tile of all that still lies on this floor, and of its levers.
    pub fn items(&self) -> impl Iterator<Item = (&str, ItemKind, IVec2)> {
        let lying = self.floor().pickups.iter().filter(|pickup| !self.has_taken(pickup));
        lying.map(|it| (self.world.items[it.item.index()].0.as_str(), self.kind(it.item), it.tile))
    }

    /// Whether a tile is part of a secret passage that has not been found, and so looks like wall.
    pub fn is_hidden(&self, tile: impl Into<IVec2>) -> bool {
        self.secret_at(tile.into()).is_some_and(|edge| !self.progress.found.contains(&edge))
    }

    /// Finds the secret passage on a tile, as a search or a spell would. Tells whether one was hidden.
    pub fn reveal(&mut self, tile: impl Into<IVec2>) -> bool {
        self.secret_at(tile.into()).is_some_and(|edge| self.progress.found.insert(edge))
    }

    /// Whether a tile holds a gate that does not stand open to both sides: one that would ask
    /// something, that leads one way, or that is [hidden](Self::is_hidden). Give it to
    /// [`Tiles::field_of_view`] for what the player sees.
    pub fn is_shut(&self, tile: impl Into<IVec2>) -> bool {
        let (on, tile) = (self.floor(), tile.into());
        self.is_hidden(tile)
            || on.tiles.get(tile).ways().first().is_some_and(|way| {
                let ends = way.ends().map(|end| on.place_vertex(end));
                !ends.into_iter().all(|end| self.is_free(Passage::Through(way.link(), end)))
            })
    }

    /// Whether the player, with what is held now, could step between two tiles of this floor.
    pub fn can_step(&self, from: impl Into<IVec2>, to: impl Into<IVec2>) -> bool {
        self.passage([from.into(), to.into()]).is_some_and(|passage| self.admits(passage))
    }

    /// Steps to one of the eight neighbouring tiles, or to the other end of a portal.
    ///
    /// Stepping onto a door passes it, which spends its keys or finds its secret. Stepping onto an
    /// item takes it.
    ///
    /// # Errors
    ///
    /// With what is in the way.
    pub fn step(&mut self, to: impl Into<IVec2>) -> Outcome {
        let (world, to, mut events) = (Arc::clone(&self.world), to.into(), Vec::new());
        let on = &world.floors[self.progress.floor as usize];
        let blocked = || Hindrance::new(HindranceKind::Blocked, "The way is blocked.");
        let (had_finished, walker) = (self.has_finished(), self.walker());
        match on.passage([self.tile(), to], Some(walker)).ok_or_else(blocked)? {
            Passage::Free => {}
            Passage::Over(terrain, item) if !self.has(item) => {
                return Err(Hindrance::uncrossed(terrain, item));
            }
            Passage::Over(..) if on.crossing(walker.0) == on.crossing(to) => {}
            Passage::Over(terrain, item) => {
                events.push(Event::Crossed { terrain: terrain.into(), item: item.into() });
            }
            Passage::Through(link, end) => {
                let ways = on.floor.ways().iter().zip(on.first_edge..);
                let edges = ways.filter(|(way, _)| way.link() == link).map(|(_, it)| EdgeId(it));
                let shut = || world.shut(self.standing(), edges, end);
                let edge = self.way_across(link, end).ok_or_else(shut)?;
                self.cross(edge, end, &mut events);
            }
        }
        if self.reveal(to) {
            events.insert(0, Event::Discovered);
        }
        Ok(self.arrive(to, had_finished, events))
    }

    /// Takes the stairs, the lift or the portal on the player's tile, or else pulls a lever that is
    /// on it or next to it.
    ///
    /// # Errors
    ///
    /// If there is none, or it is locked.
    pub fn act(&mut self) -> Outcome {
        let (world, tile) = (Arc::clone(&self.world), self.tile());
        let on = &world.floors[self.progress.floor as usize];
        if let Some(exit) = on.exits.iter().find(|exit| exit.tile == tile) {
            let place = self.progress.state.place();
            if self.progress.state.cross(&world.level, exit.edge).is_err() {
                return Err(world.shut(self.standing(), [exit.edge].into_iter(), place));
            }
            self.progress.floor = exit.floor;
            self.progress.room =
                self.floor().room_at(exit.to).unwrap_or(self.floor().floor.start());
            let arrived = Event::Arrived { floor: self.floor().name.clone() };
            return Ok(self.arrive(exit.to, false, [arrived].into()));
        }
        if let Some(beyond) = on.tiles.through_portal(tile) {
            return self.step(beyond);
        }
        let is_at_the_end = self.progress.floor == world.goal.0 && tile == on.tiles.stairs();
        if is_at_the_end && !self.has_finished() {
            return Err(world.locked(self.standing(), world.level.goal_requires(), &[]));
        }
        let near = self.levers().filter(|lever| lever.tile.chebyshev_distance(tile) <= 1);
        let lever = near.min_by_key(|lever| lever.tile.manhattan_distance(tile));
        self.flip(lever.map(|lever| lever.item))
    }

    /// Pulls a lever of this name anywhere in the player's room.
    ///
    /// # Errors
    ///
    /// If there is none, or it asks for something.
    pub fn pull(&mut self, lever: &str) -> Outcome {
        let mut toggles = self.levers().map(|lever| lever.item);
        let toggle = toggles.find(|item| self.world.items[item.index()].0 == lever);
        drop(toggles);
        self.flip(toggle)
    }

    /// Goes back to the start, keeping everything.
    ///
    /// # Errors
    ///
    /// Unless it is a lone floor that allows that.
    pub fn restart(&mut self) -> Outcome {
        let refusal = |_| Hindrance::new(HindranceKind::Nothing, "You cannot start over here.");
        self.progress.state.restart(&self.world.level).map_err(refusal)?;
        Ok(self.arrive(self.tiles().start(), false, Vec::new()))
    }

    /// Does one action, such as the next of a [walkthrough](Self::walkthrough).
    ///
    /// # Errors
    ///
    /// As [`step`](Self::step), [`act`](Self::act) or [`restart`](Self::restart).
    pub fn play(&mut self, action: Action) -> Outcome {
        match action {
            Action::Step(tile) => self.step(tile),
            Action::Act => self.act(),
            Action::Restart => self.restart(),
        }
    }

    pub(crate) fn passage(&self, step: [IVec2; 2]) -> Option<Passage<'_>> {
        self.floor().passage(step, Some(self.walker()))
    }

    pub(crate) fn admits(&self, passage: Passage<'_>) -> bool {
        match passage {
            Passage::Free => true,
            Passage::Over(_, item) => self.has(item),
            Passage::Through(link, end) => self.way_across(link, end).is_some(),
        }
    }

    /// Whether it admits the player without a key being spent.
    pub(crate) fn is_free(&self, passage: Passage<'_>) -> bool {
        let Passage::Through(link, end) = passage else { return self.admits(passage) };
        self.way_across(link, end).is_some_and(|edge| {
            let is_priced = self.world.level.door(edge).is_some_and(|door| door.spends.is_some());
            !is_priced || self.progress.state.has_unlocked(edge)
        })
    }

    fn way_across(&self, link: LinkId, end: VertexId) -> Option<EdgeId> {
        let (on, level) = (self.floor(), &self.world.level);
        let way = |edge: EdgeId| on.floor.ways().get(edge.0.checked_sub(on.first_edge)? as usize);
        self.progress.state.cheapest_edge(level, end, |it| way(it).map(Way::link) == Some(link))
    }

    fn walker(&self) -> (IVec2, VertexId) {
        (self.progress.tile, self.progress.state.place())
    }

    const fn standing(&self) -> (u32, &State) {
        (self.progress.floor, &self.progress.state)
    }

    fn kind(&self, item: ItemId) -> ItemKind {
        self.world.level.item_kind(item).unwrap_or_default()
    }

    fn has_taken(&self, pickup: &Pickup) -> bool {
        pickup.closet.is_some_and(|closet| self.progress.taken.contains(&closet))
    }

    fn levers(&self) -> impl Iterator<Item = &Pickup> {
        let room = self.floor().room_at(self.tile());
        self.floor().pickups.iter().filter(move |it| it.closet.is_none() && Some(it.room) == room)
    }

    /// The first edge of the secret corridor that a tile is in.
    fn secret_at(&self, tile: IVec2) -> Option<EdgeId> {
        let on = self.floor();
        let corridor = on.tiles.get(tile).region()?.corridor()?;
        on.secret.contains(&corridor).then_some(EdgeId(on.first_edge + corridor.0))
    }

    /// The edge must admit the player from that end.
    fn cross(&mut self, edge: EdgeId, end: VertexId, events: &mut Vec<Event>) {
        let (world, state) = (&*self.world, &mut self.progress.state);
        if let Some(door) = world.level.door(edge) {
            let is_new = !state.has_unlocked(edge);
            let keys = Vec::from_iter(door.price().map(|key| world.items[key.index()].0.clone()));
            events.extend((is_new && !keys.is_empty()).then_some(Event::Unlocked { keys }));
            events.extend((is_new && door.shortcut && !door.one_way).then_some(Event::Unbarred));
            events.extend(door.one_way.then_some(Event::Dropped));
        }
        let crossed = state.enter(&world.level, end).and_then(|_| state.cross(&world.level, edge));
        debug_assert!(crossed.is_ok());
    }

    fn flip(&mut self, toggle: Option<ItemId>) -> Outcome {
        let nothing = || Hindrance::new(HindranceKind::Nothing, "There is nothing to use here.");
        let (toggle, had_finished) = (toggle.ok_or_else(nothing)?, self.has_finished());
        let Ok(is_on) = self.progress.state.flip(&self.world.level, toggle) else {
            return Err(self.unmet(toggle, self.progress.state.place()));
        };
        let pulled = Event::Pulled { item: self.world.items[toggle.index()].0.clone(), is_on };
        Ok(self.arrive(self.tile(), had_finished, [pulled].into()))
    }

    /// What is lacking for the copy or the lever at a place.
    fn unmet(&self, item: ItemId, place: VertexId) -> Hindrance {
        let copy = self.world.level.copies_of(item).find(|&(at, _)| at == place);
        let condition = copy.map(|(_, condition)| condition.clone()).unwrap_or_default();
        self.world.locked(self.standing(), &condition, &[])
    }

    fn arrive(&mut self, tile: IVec2, had_finished: bool, mut events: Vec<Event>) -> Vec<Event> {
        self.progress.tile = tile;
        if let Some(room) = self.floor().room_at(tile) {
            if core::mem::replace(&mut self.progress.room, room) != room {
                events.push(Event::Entered { room: self.floor().floor.place_name(room) });
            }
            self.gather(&mut events);
        }
        events.extend((!had_finished && self.has_finished()).then_some(Event::Finished));
        events
    }

    /// Takes what is given in the player's room and what lies on their tile, which is in that room.
    fn gather(&mut self, events: &mut Vec<Event>) {
        let world = Arc::clone(&self.world);
        let (level, on) = (&world.level, &world.floors[self.progress.floor as usize]);
        let Progress { tile, room, .. } = self.progress;
        let is_at_hand =
            |it: &&Pickup| it.room == room && (it.tile == tile || level.is_given(it.item));
        let at_hand = on.pickups.iter().filter(is_at_hand).filter(|it| !self.has_taken(it));
        let mut at_hand = Vec::from_iter(at_hand.filter_map(|it| Some((it, it.closet?))));
        // Taking one may free another.
        while let Some(position) = at_hand
            .iter()
            .position(|&(_, closet)| !self.progress.state.gains_at(level, closet).is_empty())
        {
            let (pickup, closet) = at_hand.remove(position);
            _ = self.progress.state.enter(level, closet);
            self.progress.taken.insert(closet);
            let item = world.items[pickup.item.index()].0.clone();
            let is_switch = self.kind(pickup.item) == ItemKind::Switch;
            events.push(if is_switch { Event::Switched { item } } else { Event::Took { item } });
        }
        _ = self.progress.state.enter(level, on.vertex(room));
        for (pickup, closet) in at_hand.into_iter().filter(|(pickup, _)| pickup.tile == tile) {
            let item = world.items[pickup.item.index()].0.clone();
            let missing = self.unmet(pickup.item, closet).missing().into();
            events.push(Event::Missed { item, missing });
        }
    }
}

/// Leaves out the world.
impl fmt::Debug for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Player").field("progress", &self.progress).finish_non_exhaustive()
    }
}
