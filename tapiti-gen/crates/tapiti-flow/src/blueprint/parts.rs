//! The places and doors of a blueprint.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::{Role, named};
use tapiti_progression::named::Gate;

named! {
    /// How two rooms are joined on the map.
    #[derive(Default)]
    "link" LinkBy {
        /// By a door or by a corridor, whichever fits.
        #[default]
        Any = "any",
        /// By a door in a wall that they share.
        Door = "door",
        /// By a corridor.
        Corridor = "corridor",
        /// By a tile in each room, such as stairs or a teleporter. It takes no space.
        Portal = "portal",
    }
}

/// A room of a blueprint. In a file, one with nothing but a name is written as that name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// What doors and items call it.
    pub name: String,
    /// What it is for. The start and the first goal keep theirs as a tag.
    pub role: Role,
    /// Any words of the game's own.
    pub tags: Vec<String>,
    /// The names or tags of the rooms that it may be. With none, it is any room that has no tags.
    pub rooms: Vec<String>,
    /// The share of floors that have it, from 0 to 1. It must be a dead end, or the one way into
    /// a wing, which then comes and goes with it.
    pub chance: Option<f64>,
    /// How hard it should be. Missions count from 0 at the start to 100 at the end.
    pub difficulty: Option<u32>,
    /// The items that it takes to get here.
    pub zone: Vec<String>,
    /// The pattern of a mission that it belongs to.
    pub pattern: Option<String>,
    /// Its column and row in a sketch on squared paper. Cells are a hint for the layout, which
    /// counts only if each place has its own and each door joins two that share a side.
    pub cell: Option<[i32; 2]>,
}

impl Place {
    /// All that it answers to, from the most particular to the least: its name, its tags, its role,
    /// its pattern, and the items of its zone from the last.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let own = [&self.name].into_iter().chain(&self.tags).map(String::as_str);
        let shared = self.pattern.iter().chain(self.zone.iter().rev()).map(String::as_str);
        own.chain([self.role.name()]).chain(shared)
    }

    /// A place with a name and nothing else.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Sets what it is for.
    pub fn role(&mut self, role: Role) -> &mut Self {
        self.role = role;
        self
    }

    /// Adds a word of the game's own.
    pub fn tag(&mut self, tag: impl Into<String>) -> &mut Self {
        self.tags.push(tag.into());
        self
    }

    /// Adds the name or tag of a room that it may be.
    pub fn room(&mut self, name_or_tag: impl Into<String>) -> &mut Self {
        self.rooms.push(name_or_tag.into());
        self
    }

    /// Puts it on only this share of floors, from 0 to 1.
    pub fn chance(&mut self, share: f64) -> &mut Self {
        self.chance = Some(share);
        self
    }
}

/// A way between two places. In a file, the fields of its gate stand beside its own.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The place from which a one-way door or a shortcut opens.
    pub from: String,
    /// The other place.
    pub to: String,
    /// Its rules.
    pub gate: Gate,
    /// How the two are joined, in place of the blueprint's `links`.
    pub link: Option<LinkBy>,
    /// Any words of the game's own.
    pub tags: Vec<String>,
    /// The least and the most plain rooms to put between the two. The gate stays beside `from`.
    pub between: Option<[u32; 2]>,
    /// The pattern of a mission that it belongs to.
    pub pattern: Option<String>,
    /// The length that a level file gave it. The layout takes no notice of it.
    pub length: Option<f64>,
}

impl Door {
    /// An open door.
    pub fn new(from: impl Into<String>, to: impl Into<String>) -> Self {
        Self { from: from.into(), to: to.into(), ..Self::default() }
    }

    /// Sets its rules.
    pub fn gate(&mut self, gate: Gate) -> &mut Self {
        self.gate = gate;
        self
    }

    /// Sets how its ends are joined.
    pub fn link(&mut self, link: LinkBy) -> &mut Self {
        self.link = Some(link);
        self
    }

    /// Adds a word of the game's own.
    pub fn tag(&mut self, tag: impl Into<String>) -> &mut Self {
        self.tags.push(tag.into());
        self
    }

    /// Puts some plain rooms between its ends. The seed picks how many.
    pub fn between(&mut self, rooms: RangeInclusive<u32>) -> &mut Self {
        self.between = Some([*rooms.start(), *rooms.end()]);
        self
    }
}
