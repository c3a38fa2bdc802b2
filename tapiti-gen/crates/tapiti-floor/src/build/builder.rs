//! Collects a floor's parts, and validates the whole.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{OrdMap, Sort};
use tapiti_geom::{IVec2, UVec2};
use tapiti_progression::named::{NamedItem, Need};
use tapiti_progression::{ItemId, ItemKind};

use super::error::BuildError;
use super::link::LinkDraft;
use super::room::RoomDraft;
use crate::floor::{Floor, Format, MAX_PARTS, Network, Validated};
use crate::model::{
    CorridorId, Entrance, Junction, JunctionId, LinkId, Play, PortalId, Report, RoomId, Wishes,
};
use crate::rules::Rules;
use crate::validate::{Derived, Rule, Violation};

/// A [`Floor`] in the making. The module `build` of `tapiti-gen` has an example.
///
/// Nothing is checked until [`build`](Self::build). Rooms, junctions, corridors and portals are each
/// numbered in the order in which they are added.
#[derive(Clone, Debug)]
pub struct FloorBuilder {
    /// What needs no converting, or why the rules are unsound.
    floor: Result<Floor, String>,
    items: Vec<NamedItem>,
    rooms: Vec<RoomDraft>,
    links: Vec<LinkDraft>,
    wishes: Option<Wishes>,
}

impl Floor {
    /// Begins a floor of your own, which must keep these rules.
    pub fn builder(rules: Rules) -> FloorBuilder {
        let (items, rooms, links, wishes) = Default::default();
        FloorBuilder { floor: Self::empty(rules), items, rooms, links, wishes }
    }

    /// A builder that holds all of this floor, things too, for a game's own last touches. Every
    /// id stays as it is.
    pub fn to_builder(&self) -> FloorBuilder {
        let Play { items, more_goals, goal_requires, restart, .. } = self.play.clone();
        let rest = Self {
            seed: self.seed,
            junctions: self.junctions.clone(),
            play: Play { more_goals, goal_requires, restart, ..Play::default() },
            long_loop: self.long_loop.clone(),
            things: self.things.clone(),
            entrance: self.entrance,
            ..Self::empty(self.rules.clone()).expect("a floor's rules are sound")
        };
        let rooms = self.rooms.iter().map(|room| RoomDraft::of(room, self)).collect();
        let links = LinkDraft::all_of(self).collect();
        FloorBuilder { floor: Ok(rest), items, rooms, links, wishes: None }
    }
}

impl FloorBuilder {
    fn edit(&mut self, change: impl FnOnce(&mut Floor)) -> &mut Self {
        if let Ok(floor) = &mut self.floor {
            change(floor);
        }
        self
    }

    /// Sets the seed of the floor's [streams](Floor::stream), spawn points and free tiles. The
    /// default is 0.
    pub fn seed(&mut self, seed: u64) -> &mut Self {
        self.edit(|floor| floor.seed = seed)
    }

    /// Makes space for so many more rooms and links, which spares moving them as they are added.
    pub fn reserve(&mut self, rooms: usize, links: usize) -> &mut Self {
        self.rooms.reserve(rooms.min(MAX_PARTS));
        self.links.reserve(links.min(MAX_PARTS));
        self
    }

    /// Declares an item. One that lies in a room without being declared is a
    /// [key](ItemKind::Key), kept for good.
    pub fn item(&mut self, name: impl Into<String>, kind: ItemKind) -> &mut Self {
        self.items.push(NamedItem::new(name, kind));
        self
    }

    /// Declares an item that cannot be missed: the game hands it over as the player enters its
    /// room. Any other may be left lying, and the floor must be safe even so.
    pub fn given_item(&mut self, name: impl Into<String>, kind: ItemKind) -> &mut Self {
        let mut item = NamedItem::new(name, kind);
        item.given = true;
        self.items.push(item);
        self
    }

    /// Adds a room.
    #[inline]
    pub fn room(&mut self, room: RoomDraft) -> RoomId {
        self.rooms.push(room);
        RoomId(self.rooms.len() as u32 - 1)
    }

    /// Adds a point where three or four corridors meet at right angles. A floor of tiles has none.
    pub fn junction(&mut self, position: impl Into<IVec2>) -> JunctionId {
        let id = JunctionId(self.floor.as_ref().map_or(0, |floor| floor.junctions.len() as u32));
        self.edit(|floor| floor.junctions.push(Junction { position: position.into() }));
        id
    }

    /// Adds a door, a corridor or a portal.
    #[inline]
    pub fn link(&mut self, link: LinkDraft) -> &mut Self {
        self.links.push(link);
        self
    }

    /// Changes a room that has been added.
    pub fn edit_room(
        &mut self,
        id: RoomId,
        change: impl FnOnce(RoomDraft) -> RoomDraft,
    ) -> &mut Self {
        match self.rooms.get_mut(id.index()) {
            Some(room) => *room = change(room.clone()),
            None => self.floor = Err(format!("there is no {id} to edit")),
        }
        self
    }

    /// Changes a corridor or a portal that has been added. Its further ways stay as they are.
    pub fn edit_link(
        &mut self,
        id: impl Into<LinkId>,
        change: impl FnOnce(LinkDraft) -> LinkDraft,
    ) -> &mut Self {
        let id = id.into();
        let (LinkId::Corridor(CorridorId(nth)) | LinkId::Portal(PortalId(nth))) = id;
        match self.links.iter_mut().filter(|link| link.adds_one_like(id)).nth(nth as usize) {
            Some(link) => *link = change(link.clone()),
            None => self.floor = Err(format!("there is no {id} to edit")),
        }
        self
    }

    /// Sets the map's width and height, in the unit of its rules. Its top left stays in place.
    pub fn size(&mut self, size: impl Into<UVec2>) -> &mut Self {
        if let Ok(floor) = &mut self.floor {
            floor.rules.size = size.into();
            if let Err(why) = floor.rules.sound_gauge() {
                self.floor = Err(why);
            }
        }
        self
    }

    /// Lets the floor be finished in this room too, and not only at the stairs.
    pub fn add_goal(&mut self, room: RoomId) -> &mut Self {
        self.edit(|floor| floor.play.more_goals.push(room))
    }

    /// Sets what must hold for the floor to be finished.
    pub fn goal_requires(&mut self, need: impl Into<Need>) -> &mut Self {
        self.edit(|floor| floor.play.goal_requires = need.into())
    }

    /// Says that the player may return to the start at any time, keeping everything.
    pub fn allow_restart(&mut self) -> &mut Self {
        self.edit(|floor| floor.play.restart = true)
    }

    /// Gives a floor of tiles a way in from outside.
    pub fn entrance(&mut self, entrance: Entrance) -> &mut Self {
        self.edit(|floor| floor.entrance = Some(entrance))
    }

    /// Names the corridors of the ring that the rules' `topology.min_loop` asks for, in order.
    pub fn long_loop(&mut self, corridors: impl IntoIterator<Item = CorridorId>) -> &mut Self {
        self.edit(|floor| floor.long_loop = corridors.into_iter().take(MAX_PARTS).collect())
    }

    /// For the grid generator: sets the counts that it aimed at, and has the floor stored and
    /// fingerprinted in format 1.
    ///
    /// That holds only [shaped](RoomDraft::shaped) rooms without labels, corridors that require lists
    /// of items, and those items as [`ListedItem`](crate::ListedItem) declares and orders them.
    pub fn grid_wishes(&mut self, wishes: Wishes) -> &mut Self {
        self.wishes = Some(wishes);
        self.edit(|floor| floor.format = Format::One)
    }

    /// The floor, if it is valid.
    ///
    /// # Errors
    ///
    /// If a part is malformed, a name or an id is unknown, or the floor breaks a
    /// [rule](crate::Rule). That includes a floor on which the player can get stuck, and one that
    /// cannot be proved safe within the default budget.
    pub fn build(self) -> Result<Floor, BuildError> {
        let malformed = |why| BuildError::new(Violation::new(Rule::Form, why));
        let (mut floor, network) = self.assemble().map_err(malformed)?;
        let violations = floor.violations(&network, Derived::JustNow);
        floor.validated = Validated(violations.is_empty());
        BuildError::unless_valid(violations, floor)
    }

    fn assemble(self) -> Result<(Floor, Network), String> {
        let mut floor = self.floor?;
        add_rooms(&mut floor, self.rooms, self.items)?;
        add_links(&mut floor, self.links)?;
        let network = floor.check_structure()?;
        if self.wishes.is_some() && !floor.fits_format_1() {
            return Err("it has the grid generator's wishes, but more than format 1 holds".into());
        }
        let graph = network.graph();
        if let Ok(path) = graph.path_by_hops(floor.start(), floor.stairs()) {
            floor.main_path = floor.corridors_along(&path);
        }
        floor.report = Report::new(&floor.rooms, graph.cycle_count(), self.wishes.as_ref());
        Ok((floor, network))
    }
}

fn add_rooms(
    floor: &mut Floor,
    rooms: Vec<RoomDraft>,
    mut items: Vec<NamedItem>,
) -> Result<(), String> {
    let mut numbers = OrdMap::from_iter(items.iter().map(|it| it.name.clone()).zip(0..));
    floor.rooms.reserve_exact(rooms.len());
    for (mut draft, id) in rooms.into_iter().zip((0..).map(RoomId)) {
        let item = |name: String| {
            let number = *numbers.or_insert_with(name.clone(), || {
                items.push(NamedItem::new(&name, ItemKind::Key));
                items.len() - 1
            });
            ItemId(number as u32)
        };
        let mut labels = draft.take_labels();
        draft.add_to(floor, &mut labels, item).map_err(|why| {
            match labels.and_then(|it| it.name) {
                Some(name) => format!("in {name:?}, {why}"),
                None => format!("in {id}, {why}"),
            }
        })?;
    }
    floor.play.items = items;
    Ok(())
}

fn add_links(floor: &mut Floor, links: Vec<LinkDraft>) -> Result<(), String> {
    floor.play.ways.reserve(links.len());
    floor.corridors.reserve(links.len());
    let mut further = Vec::new();
    for draft in links {
        let [from, to] = draft.ends;
        if let Some(end) = draft.ends.into_iter().find(|&end| !floor.has(end)) {
            return Err(format!("a link ends at {end}, which the floor does not have"));
        }
        draft.add_to(floor, &mut further).map_err(|why| {
            format!(
                "in the link from {:?} to {:?}, {why}",
                floor.place_name(from),
                floor.place_name(to)
            )
        })?;
    }
    if !floor.play.portals.is_empty() {
        floor.play.ways.order_by(|way| way.link);
    }
    floor.play.ways.append(&mut further);
    Ok(())
}
