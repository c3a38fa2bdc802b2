//! A finished floor.

mod doorway;
mod fingerprint;
mod graph;
mod play;
mod points;
#[cfg(feature = "serde")]
mod stored;
mod structure;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::{Bounds, Gauge};

pub use self::doorway::Doorway;
pub(crate) use self::doorway::Opening;
pub(crate) use self::graph::graph_of;
pub(crate) use self::points::Point;
pub(crate) use self::structure::{MAX_ITEMS, check_counts};
use crate::model::{
    Corridor, CorridorId, Item, Junction, JunctionId, LinkId, Place, Play, Portal, PortalId,
    Report, Role, Room, RoomId,
};
use crate::random::Stream;
use crate::recipe::Recipe;
use crate::recipe::grid::Params;
use crate::rules::Rules;

/// One level of a dungeon: rooms, the corridors between them, and what is where.
///
/// A floor that a generator or the [builder](crate::build) returns as `Ok` is valid. One that was
/// loaded, or that came in an error, is only known to be well formed: no method panics on it, and
/// [`validate`](Self::validate) says whether it is valid.
///
/// ```
/// use tapiti_gen::{Params, Role};
///
/// let floor = tapiti_gen::generate(&Params::default(), 7)?;
/// assert_eq!(floor.room(floor.start()).unwrap().role(), Role::Start);
/// for corridor in floor.corridors() {
///     let [from, to] = corridor.ends();
///     println!("{from} to {to}, by {:?}", corridor.path());
/// }
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
///
/// # Saving
///
/// The [seed](Self::seed) and the [recipe](Self::recipe) make a generated floor again. With the
/// `serde` feature it can also be stored whole. The seed is then written as text, because JavaScript
/// and TOML cannot hold every `u64`.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let loaded: tapiti_gen::Floor = serde_json::from_str(&serde_json::to_string(&floor)?)?;
/// assert_eq!(loaded, floor);
/// assert_eq!(loaded.validate(), []);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub(crate) seed: u64,
    pub(crate) recipe: Recipe,
    /// Those of the recipe, or the stand-in that [`params`](Self::params) must be able to lend.
    params: Params,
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
}

impl Floor {
    /// A floor with no parts yet, under a game's rules if those are sound.
    pub(crate) fn empty(rules: Rules) -> Result<Self, String> {
        let (gauge, stand_in) = (rules.sound_gauge()?, Params { attempts: 0, ..Params::default() });
        Ok(Self::without_parts(Recipe::Built, stand_in, rules, gauge))
    }

    /// A floor with no parts yet, for well-formed parameters and their gauge.
    pub(crate) fn empty_grid(params: Params, gauge: Gauge) -> Self {
        let rules = params.rules(gauge);
        Self::without_parts(Recipe::Grid(Box::new(params.clone())), params, rules, gauge)
    }

    fn without_parts(recipe: Recipe, params: Params, rules: Rules, gauge: Gauge) -> Self {
        let (rooms, junctions, corridors, play, main_path, long_loop, report) = Default::default();
        Self {
            seed: 0,
            recipe,
            params,
            rules,
            gauge,
            rooms,
            junctions,
            corridors,
            play,
            main_path,
            long_loop,
            report,
        }
    }

    /// The seed that, with the [recipe](Self::recipe), makes this floor again.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// What it was made from.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub(crate) const fn is_from_grid(&self) -> bool {
        matches!(self.recipe, Recipe::Grid(_))
    }

    /// The grid generator's parameters for it, with real numbers rounded to six decimal places.
    ///
    /// For a floor of any other [recipe](Self::recipe) they are the defaults with no `attempts`,
    /// which [`generate`](crate::generate) refuses.
    pub const fn params(&self) -> &Params {
        &self.params
    }

    /// The rules that it is [validated](Self::validate) against.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The dimensions of its corridors, as the geometry's functions take them. On a floor of
    /// [tiles](crate::build::Spacing::Tiles), where corridors may be wider, each is one tile.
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

    /// The rooms that have a role, in order.
    pub fn rooms_with(&self, role: Role) -> impl Iterator<Item = RoomId> {
        self.numbered_rooms().filter(move |(_, room)| room.role == role).map(|(id, _)| id)
    }

    /// Each room's [items](Room::items) with that room, in the order of the rooms.
    pub fn items(&self) -> impl Iterator<Item = (Item, RoomId)> {
        self.numbered_rooms().flat_map(|(id, room)| room.items.iter().map(move |&item| (item, id)))
    }

    /// The corridors of a shortest way from the start to the stairs, counted in rooms entered.
    /// It takes no account of gates, and leaves out the portals on that way.
    pub fn main_path(&self) -> &[CorridorId] {
        &self.main_path
    }

    /// The corridors of the ring that was built for
    /// [`min_loop`](crate::TopologyParams::min_loop), in order around it; otherwise none.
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
    pub(crate) fn ends_of(&self, link: LinkId) -> Option<[Place; 2]> {
        match link {
            LinkId::Corridor(id) => Some(self.corridor(id)?.ends()),
            LinkId::Portal(id) => Some(self.portals().get(id.index())?.rooms.map(Place::from)),
        }
    }

    pub(crate) fn has(&self, place: Place) -> bool {
        match place {
            Place::Room(room) => room.index() < self.rooms.len(),
            Place::Junction(junction) => junction.index() < self.junctions.len(),
        }
    }
}
