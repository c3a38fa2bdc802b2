//! Items that belong to a whole game, and what one floor does with them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{OrdSet, ParamsError, Stream, named, require};

use super::purpose::Purpose;
use super::sketch::{DoorId, KeyId, KeyKind, Rule, Sketch};
use super::{locks, sides};

named! {
    /// Where a [`Carried`] item lies, as one floor sees it.
    "found" Found {
        /// On this floor.
        Here = "here",
        /// On another, which the player can get to without anything from this one.
        Earlier = "earlier",
        /// On any other. Nothing that is found here lies behind its locks.
        Later = "later",
    }
}

/// What a mission does with an item that is kept for a whole game. A campaign fills these in.
///
/// The mission's own items skip its name. If it is found elsewhere, the floor alone counts it as
/// [brought along](crate::Blueprint::bring).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Carried {
    /// Its name.
    pub name: String,
    /// Where it lies.
    pub found: Found,
    /// Whether the floor cannot be finished without it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub bars: bool,
    /// Whether an optional prize lies behind it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub opens: bool,
}

/// A guardian's room, and then the item's.
const WING: u32 = 2;

impl Carried {
    /// One that bars and opens nothing.
    pub fn new(name: impl Into<String>, found: Found) -> Self {
        Self { name: name.into(), found, bars: false, opens: false }
    }

    /// About how many rooms it takes up.
    pub fn rooms(&self) -> u32 {
        WING * u32::from(self.found == Found::Here) + u32::from(self.bars) + u32::from(self.opens)
    }

    /// Whether it is placed just as one of the mission's own kept items is.
    pub(super) fn is_kept_item(&self) -> bool {
        self.found == Found::Here && self.bars
    }
}

pub(super) fn check(carried: &[Carried]) -> Result<(), ParamsError> {
    const OWN: [&str; 6] = ["key", "boss key", "seal", "switch", "lever", "item"];
    let mut names = OrdSet::new();
    for Carried { name, .. } in carried {
        let (field, quoted) = ("items.name", || format!("{name:?}"));
        require!(!name.is_empty() && names.insert(name), field, quoted(), "each needs its own");
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
        require!(!OWN.contains(&stem), field, quoted(), "missions call their own items so");
    }
    Ok(())
}

/// The rooms that [`place`] adds.
pub(super) fn rooms_to_come(carried: &[Carried]) -> u32 {
    let wing = |it: &Carried| if it.found == Found::Here && !it.bars { WING } else { 0 };
    carried.iter().map(|it| wing(it) + u32::from(it.opens)).sum()
}

/// Gives each its key, its lock and its prize. Those that are kept items take the first of these.
pub(super) fn place(sketch: &mut Sketch, carried: &[Carried], dice: &mut Stream) -> Option<()> {
    let kept = sketch.keys.indices().filter(|&key| sketch.keys[key].kind == KeyKind::Kept);
    let (mut kept, mut keys) = (Vec::from_iter(kept).into_iter(), Vec::new());
    for (position, item) in carried.iter().enumerate().filter(|(_, item)| item.rooms() > 0) {
        let key = match item.found {
            Found::Here if item.bars => kept.next()?,
            Found::Here => in_a_wing(sketch, dice)?,
            Found::Earlier | Found::Later => sketch.add_key(KeyKind::Carried, &[]),
        };
        sketch.keys[key].carried = Some(position);
        keys.push((key, item));
    }
    let to_finds = ways_to_finds(sketch);
    for (key, item) in keys {
        if item.bars && item.found != Found::Here {
            let is_allowed = |door| item.found == Found::Earlier || !to_finds.contains(&door);
            let weight = |door| locks::solitude(sketch, door) * u32::from(is_allowed(door));
            let door = sketch.pick_door(dice, weight)?;
            sketch.set_rule(door, Rule::Lock(key));
        }
        if item.opens {
            let vault = sides::dead_end(sketch, sides::host(sketch, dice)?, Purpose::Vault, dice)?;
            sketch.guard(vault, Rule::Lock(key));
        }
    }
    Some(())
}

fn in_a_wing(sketch: &mut Sketch, dice: &mut Stream) -> Option<KeyId> {
    let wing = sketch.wing(sides::host(sketch, dice)?, WING, dice)?;
    sketch.assign(wing[0], Purpose::Guardian)?;
    sketch.close(wing[1], Purpose::Shrine)?;
    Some(sketch.add_key(KeyKind::Carried, &wing[1..]))
}

/// The doors on the way to each carried item that lies here, and to the keys that those ways need.
fn ways_to_finds(sketch: &Sketch) -> OrdSet<DoorId> {
    let finds = sketch.keys.iter().filter(|key| key.carried.is_some());
    let mut rooms = Vec::from_iter(finds.flat_map(|key| key.rooms.iter().copied()));
    let mut doors = OrdSet::new();
    while let Some(room) = rooms.pop() {
        let Some(door) = sketch.rooms[room].way_in.filter(|&door| doors.insert(door)) else {
            continue;
        };
        rooms.push(sketch.doors[door].from);
        if let Rule::Lock(key) = sketch.doors[door].rule {
            rooms.extend(&sketch.keys[key].rooms);
        }
    }
    doors
}
