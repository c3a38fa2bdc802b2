//! A finished floor.

mod doorway;
mod fingerprint;
mod network;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use tapiti_geom::{Bounds, Gauge};

pub use self::doorway::Doorway;
pub(crate) use self::network::graph_of;
use crate::model::{
    Corridor, CorridorId, Item, Junction, JunctionId, Place, Report, Role, Room, RoomId,
};
use crate::random::Stream;
use crate::random::{Seed, Stage};
use crate::recipe::grid::Params;

/// One level of a dungeon: rooms, the corridors between them, and what is where.
///
/// A floor that [`generate`](crate::generate) returns as `Ok` is valid. One that was loaded, or that
/// came in an error, is only known to be well formed: no method panics on it, and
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
/// The [seed](Self::seed) and the [parameters](Self::params) are enough to make it again. With the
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
    pub(crate) params: Params,
    pub(crate) gauge: Gauge,
    /// Never empty.
    pub(crate) rooms: Vec<Room>,
    pub(crate) junctions: Vec<Junction>,
    pub(crate) corridors: Vec<Corridor>,
    pub(crate) main_path: Vec<CorridorId>,
    pub(crate) long_loop: Vec<CorridorId>,
    pub(crate) report: Report,
}

impl Floor {
    /// The seed that, with [`params`](Self::params), makes this floor again.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The parameters that it was made from, with real numbers rounded to six decimal places.
    pub const fn params(&self) -> &Params {
        &self.params
    }

    /// The dimensions of its corridors, as the geometry's functions take them.
    pub const fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    /// The scaffold's rectangle, which starts at (0, 0) and holds everything.
    pub fn bounds(&self) -> Bounds {
        self.params.area()
    }

    /// Its rooms: row by row, then the leaf chambers.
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

    /// Every item and the room that it lies in, in the order of the rooms.
    pub fn items(&self) -> impl Iterator<Item = (Item, RoomId)> {
        self.numbered_rooms().flat_map(|(id, room)| room.items.iter().map(move |&item| (item, id)))
    }

    /// The corridors of a shortest way from the start to the stairs, counted in rooms entered.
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
    ///     let mut luck = floor.stream(id.0.into());
    ///     println!("{id}: {} {:?}", luck.between(1, 6), luck.pick(&["coins", "arrows", "rats"]));
    /// }
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn stream(&self, key: u64) -> Stream {
        Seed::new(self.seed, 0).stage(Stage::Game).key(key).stream()
    }

    pub(crate) fn has(&self, place: Place) -> bool {
        match place {
            Place::Room(room) => room.index() < self.rooms.len(),
            Place::Junction(junction) => junction.index() < self.junctions.len(),
        }
    }
}
