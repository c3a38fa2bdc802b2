//! The flow of a floor: which rooms, joined how.

mod builder;
mod chance;
mod check;
mod error;
mod pace;
mod parts;
#[cfg(feature = "serde")]
mod spelling;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_progression::Level;
use tapiti_progression::named::{DoorEntry, ItemEntry, LevelFile, Need};

pub use self::error::BlueprintError;
pub(crate) use self::pace::difficulties;
pub use self::parts::{Door, LinkBy, Place};

/// The places of a floor, the doors between them and the items in them, all by name.
///
/// The module `blueprint` of `tapiti-gen` shows how to write one, in Rust or in a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blueprint {
    /// The place where the player begins.
    pub start: String,
    /// The places at any of which the floor is finished. The first holds the stairs.
    pub goal: Vec<String>,
    /// What must hold at a goal for the floor to be finished.
    pub goal_requires: Need,
    /// Whether the player may return to the start at any time, keeping everything.
    pub restart: bool,
    /// How places are joined where a door does not say.
    pub links: LinkBy,
    /// The rooms.
    pub places: Vec<Place>,
    /// The places of a level file where corridors meet. A blueprint that has any is not laid out.
    pub junctions: Vec<String>,
    /// What can be found, and where.
    pub items: Vec<ItemEntry>,
    /// The ways between places. Doors between the same two share a link, and any of them admits.
    pub doors: Vec<Door>,
    /// The terrain that each of some kept items crosses, such as `chasm` for a `hookshot`.
    ///
    /// A door that requires such an item and nothing else is built as a gap of that terrain, and a
    /// copy of an item that requires it lies on an island.
    pub crosses: BTreeMap<String, String>,
    /// Whether [`settle`](Self::settle) works out each place's `difficulty` and `zone` as a mission
    /// does, in place of those that it has.
    pub paced: bool,
    /// Whether the rooms lie apart, all over the map, much as their `cell`s do. In a cavern, lakes
    /// and chasms then run on through the rock between them.
    pub spread: bool,
}

impl Blueprint {
    /// The most places, counting all that `between` may add. The largest dungeons of shipped games
    /// have a few hundred.
    pub const MAX_PLACES: usize = 4096;

    /// The most doors: a door each way on every link of the densest map that can be drawn flat.
    pub const MAX_DOORS: usize = 6 * Self::MAX_PLACES;

    /// How the ends of one of its doors are joined: by the door's `link`, or else by `links`.
    pub fn link_of(&self, door: &Door) -> LinkBy {
        door.link.unwrap_or(self.links)
    }

    /// Its rules of play, unproved. Place `i` is vertex `i`, and door `i` is edge `i`.
    ///
    /// Every place with a `chance` is there, and no room `between` others is.
    ///
    /// # Errors
    ///
    /// As [`LevelFile::to_level`]: mostly, if a name is unknown or listed twice.
    pub fn to_level(&self) -> Result<Level, tapiti_progression::Error> {
        let entry = |door: &Door| {
            let mut entry = DoorEntry::new(&door.from, &door.to, door.gate.clone());
            entry.length = door.length;
            entry
        };
        let mut file = LevelFile::new(&self.start, "");
        file.goal = self.goal.clone();
        file.goal_requires = self.goal_requires.clone();
        file.restart = self.restart;
        file.places = self.places.iter().map(|place| place.name.clone()).collect();
        file.junctions = self.junctions.clone();
        file.items = self.items.clone();
        for brought in file.items.iter_mut().filter(|item| item.given && item.at.is_empty()) {
            brought.at.push(self.start.as_str().into());
        }
        file.doors = self.doors.iter().map(entry).collect();
        file.to_level()
    }
}

impl From<LevelFile> for Blueprint {
    fn from(file: LevelFile) -> Self {
        let door = |entry: DoorEntry| Door {
            gate: entry.gate,
            length: entry.length,
            ..Door::new(entry.from, entry.to)
        };
        Self {
            start: file.start,
            goal: file.goal,
            goal_requires: file.goal_requires,
            restart: file.restart,
            links: LinkBy::Any,
            places: file.places.into_iter().map(Place::new).collect(),
            junctions: file.junctions,
            items: file.items,
            doors: file.doors.into_iter().map(door).collect(),
            crosses: BTreeMap::new(),
            paced: false,
            spread: false,
        }
    }
}
