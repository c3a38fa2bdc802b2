//! A finished floor.

mod course;
mod doorway;
mod fingerprint;
mod graph;
mod lists;
mod play;
mod points;
#[cfg(feature = "serde")]
mod stored;
mod structure;
mod things;

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Role, Stream};
use tapiti_geom::{Bounds, Gauge, Polygon};
use tapiti_progression::ItemId;

pub use self::doorway::Doorway;
pub(crate) use self::doorway::Opening;
pub(crate) use self::lists::Format;
pub use self::lists::ListedItem;
pub(crate) use self::points::{Access, Point};
#[cfg(feature = "serde")]
pub use self::stored::Origin;
#[cfg(feature = "serde")]
pub(crate) use self::stored::named_item;
pub(crate) use self::structure::{MAX_PARTS, Network};
use crate::model::{
    Corridor, CorridorId, Entrance, Junction, JunctionId, LinkId, Patch, PlaceId, Play, Portal,
    PortalId, Region, Report, Room, RoomId, Thing,
};
use crate::rules::Rules;

/// One level of a dungeon: rooms, the corridors between them, and what is where.
///
/// A floor that a generator or the [builder](Self::builder) returns as `Ok` is valid. One that was
/// loaded, or that came in an error, is only known to be well formed: no method panics on it, and
/// [`validate`](Self::validate) says whether it is valid.
///
/// It does not know what made it. The `Floor` of `tapiti-gen` is this and its recipe.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub(crate) seed: u64,
    /// Only its stored form and its fingerprints depend on this.
    pub(crate) format: Format,
    /// Sound, and with this gauge.
    pub(crate) rules: Rules,
    pub(crate) gauge: Gauge,
    /// Never empty.
    pub(crate) rooms: Vec<Room>,
    pub(crate) junctions: Vec<Junction>,
    pub(crate) corridors: Vec<Corridor>,
    pub(crate) play: Play,
    pub(crate) main_path: Vec<CorridorId>,
    pub(crate) long_loop: Vec<CorridorId>,
    pub(crate) report: Report,
    pub(crate) things: Vec<Thing>,
    pub(crate) entrance: Option<Entrance>,
    pub(crate) validated: Validated,
}

/// Whether the builder has passed a floor, so that its views need not check it again. This is no
/// part of its value: a floor equals its loaded copy.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Validated(pub(crate) bool);

impl PartialEq for Validated {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Floor {
    /// A floor with no parts yet, if the rules are sound.
    pub(crate) fn empty(rules: Rules) -> Result<Self, String> {
        let (seed, format, gauge) = (0, Format::Two, rules.sound_gauge()?);
        let (rooms, junctions, corridors, play, main_path, long_loop, report) = Default::default();
        Ok(Self {
            seed,
            format,
            rules,
            gauge,
            rooms,
            junctions,
            corridors,
            play,
            main_path,
            long_loop,
            report,
            things: Vec::new(),
            entrance: None,
            validated: Validated(false),
        })
    }

    /// The seed that it was made from, which is also that of its [streams](Self::stream).
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The rules that it is [validated](Self::validate) against.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The dimensions of its corridors, as the geometry's functions take them. On a floor of
    /// [tiles](crate::Spacing::Tiles), where corridors may be wider, each is one tile.
    pub const fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    /// The rectangle in pixels that starts at (0, 0) and holds everything.
    pub fn bounds(&self) -> Bounds {
        self.rules.bounds()
    }

    /// Its rooms. The grid generator's are row by row, then the leaf chambers.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The points where corridors meet.
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions
    }

    /// Its corridors.
    pub fn corridors(&self) -> &[Corridor] {
        &self.corridors
    }

    /// Its portals.
    pub fn portals(&self) -> &[Portal] {
        &self.play.portals
    }

    /// The room with this id, if there is one.
    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get(id.index())
    }

    /// The junction with this id, if there is one.
    pub fn junction(&self, id: JunctionId) -> Option<&Junction> {
        self.junctions.get(id.index())
    }

    /// The corridor with this id, if there is one.
    pub fn corridor(&self, id: CorridorId) -> Option<&Corridor> {
        self.corridors.get(id.index())
    }

    /// Its rooms with their ids.
    pub fn numbered_rooms(&self) -> impl ExactSizeIterator<Item = (RoomId, &Room)> + Clone {
        (0..self.rooms.len() as u32).map(RoomId).zip(&self.rooms)
    }

    /// Its corridors with their ids.
    pub fn numbered_corridors(
        &self,
    ) -> impl ExactSizeIterator<Item = (CorridorId, &Corridor)> + Clone {
        (0..self.corridors.len() as u32).map(CorridorId).zip(&self.corridors)
    }

    /// Its portals with their ids.
    pub fn numbered_portals(&self) -> impl ExactSizeIterator<Item = (PortalId, &Portal)> + Clone {
        (0..self.play.portals.len() as u32).map(PortalId).zip(&self.play.portals)
    }

    /// Where the player begins; room 0 in an invalid floor that has no start.
    pub fn start(&self) -> RoomId {
        self.rooms_with(Role::Start).next().unwrap_or(RoomId(0))
    }

    /// Where the floor ends; room 0 in an invalid floor that has no stairs.
    pub fn stairs(&self) -> RoomId {
        self.rooms_with(Role::Stairs).next().unwrap_or(RoomId(0))
    }

    /// Its way in from outside, if it has one.
    pub const fn entrance(&self) -> Option<Entrance> {
        self.entrance
    }

    /// The rooms that have a role, in order.
    pub fn rooms_with(&self, role: Role) -> impl Iterator<Item = RoomId> {
        self.numbered_rooms().filter(move |(_, room)| room.role == role).map(|(id, _)| id)
    }

    /// The item of each room's [pickups](Room::pickups) with that room, in the order of the rooms.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, RoomId)> {
        self.numbered_rooms().flat_map(|(id, room)| room.items().map(move |item| (item, id)))
    }

    /// The corridors of a shortest way from the start to the stairs, counted in rooms entered.
    /// It takes no account of gates, and leaves out the portals on that way.
    pub fn main_path(&self) -> &[CorridorId] {
        &self.main_path
    }

    /// The corridors of the ring that was built for
    /// [`min_loop`](tapiti_graph::Profile::min_loop), in order around it; otherwise none.
    pub fn long_loop(&self) -> &[CorridorId] {
        &self.long_loop
    }

    /// What was wished for, against what it has.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// A generator for the game's own choices on this floor, such as loot. Each `key` gives its own.
    ///
    /// It depends on the seed and the key alone, and drawing from it changes nothing else.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// for (id, _) in floor.numbered_rooms() {
    ///     let mut dice = floor.stream(id.0.into());
    ///     println!("{id}: {} {:?}", dice.between(1, 6), dice.pick(&["coins", "arrows", "rats"]));
    /// }
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn stream(&self, key: u64) -> Stream {
        Stream::new(self.seed, key)
    }

    /// About how far one room's middle is from the next, for the cells of a spatial index.
    pub(crate) fn room_pitch(&self) -> u32 {
        let size = self.bounds().size();
        (u64::from(size.x) * u64::from(size.y) / self.rooms.len() as u64).isqrt() as u32
    }

    /// The places that a link joins, if the floor has that link.
    pub fn ends_of(&self, link: LinkId) -> Option<[PlaceId; 2]> {
        match link {
            LinkId::Corridor(id) => Some(self.corridor(id)?.ends()),
            LinkId::Portal(id) => Some(self.portals().get(id.index())?.rooms.map(PlaceId::from)),
        }
    }

    /// Each room and corridor that has terrain, with its outline and its patches from the bottom up.
    pub(crate) fn terrain(&self) -> impl Iterator<Item = (Region, &Polygon, &[Patch])> + Clone {
        let rooms = self.numbered_rooms().map(|(id, it)| (id.into(), &it.outline, it.patches()));
        let corridors = self.numbered_corridors().zip(&self.play.ways).map(|((id, it), way)| {
            (id.into(), &it.outline, way.crossing().map_or(&[][..], core::slice::from_ref))
        });
        rooms.chain(corridors).filter(|(.., patches)| !patches.is_empty())
    }

    pub(crate) fn has(&self, place: PlaceId) -> bool {
        match place {
            PlaceId::Room(room) => room.index() < self.rooms.len(),
            PlaceId::Junction(junction) => junction.index() < self.junctions.len(),
        }
    }
}
