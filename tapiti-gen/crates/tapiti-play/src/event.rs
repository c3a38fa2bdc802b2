//! What happens to a player and what stops them, as data and in words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::{OrdSet, named};
use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::{Condition, ItemId, ItemKind, State};

use crate::world::World;

/// Something that an action brought about. It displays as a sentence for the player, whose wording
/// may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// The player came to another floor.
    Arrived {
        /// Its name.
        floor: String,
    },
    /// The player came into another room.
    Entered {
        /// Its name.
        room: String,
    },
    /// The player took a copy of an item.
    Took {
        /// Its name.
        item: String,
    },
    /// The player threw a switch, which stays on.
    Switched {
        /// Its name.
        item: String,
    },
    /// The player stands on an item, but lacks what it takes to get it.
    Missed {
        /// Its name.
        item: String,
        /// What is lacking.
        missing: Vec<String>,
    },
    /// The player pulled a lever.
    Pulled {
        /// The name of its toggle.
        item: String,
        /// Whether that is now on.
        is_on: bool,
    },
    /// The player spent small keys on a door, which stays open.
    Unlocked {
        /// A name for each.
        keys: Vec<String>,
    },
    /// The player opened a shortcut.
    Unbarred,
    /// The player passed a door that leads one way.
    Dropped,
    /// The player found a secret passage.
    Discovered,
    /// The player set out over terrain that an item crosses.
    Crossed {
        /// Its name.
        terrain: String,
        /// The item's.
        item: String,
    },
    /// The game is won.
    Finished,
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrived { floor } => write!(out, "You come to {floor}."),
            Self::Entered { room } => write!(out, "You enter {room}."),
            Self::Took { item } => write!(out, "You take the {item}."),
            Self::Switched { item } => write!(out, "You throw the {item}."),
            Self::Missed { item, missing } => {
                write!(out, "You cannot get the {item} without the {}.", missing.join(" and the "))
            }
            Self::Pulled { item, is_on } => {
                write!(out, "You turn the {item} {}.", if *is_on { "on" } else { "off" })
            }
            Self::Unlocked { keys } => match &keys[..] {
                [key] => write!(out, "You unlock the door with the {key}."),
                keys => write!(out, "You unlock the door with {} keys.", keys.len()),
            },
            Self::Unbarred => out.write_str("You unbar a shortcut."),
            Self::Dropped => out.write_str("There is no way back through here."),
            Self::Discovered => out.write_str("The wall gives way: a secret door!"),
            Self::Crossed { terrain, item } => {
                write!(out, "You cross the {} with the {item}.", terrain.replace('_', " "))
            }
            Self::Finished => out.write_str("You have found the way out."),
        }
    }
}

named! {
    /// What kind of thing a [`Hindrance`] is.
    "hindrance" HindranceKind {
        /// A wall or an obstacle is in the way, or the tile is not within a step.
        Blocked = "blocked",
        /// It takes an item, or a lever's other setting.
        Locked = "locked",
        /// It does not open from this side.
        WrongSide = "wrong_side",
        /// There is nothing of the kind here.
        Nothing = "nothing",
    }
}

/// Why an action cannot be done. It displays as a sentence for the player, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("{text}")]
pub struct Hindrance {
    kind: HindranceKind,
    missing: Vec<String>,
    text: String,
}

impl Hindrance {
    /// What kind of thing it is.
    pub const fn kind(&self) -> HindranceKind {
        self.kind
    }

    /// The names of the items that are lacking, and of the levers that are set wrongly.
    pub fn missing(&self) -> &[String] {
        &self.missing
    }

    pub(crate) fn new(kind: HindranceKind, text: &str) -> Self {
        Self { kind, missing: Vec::new(), text: text.into() }
    }

    pub(crate) fn uncrossed(terrain: &str, item: &str) -> Self {
        let text = format!("You need the {item} to cross the {}.", terrain.replace('_', " "));
        Self { kind: HindranceKind::Locked, missing: [item.into()].into(), text }
    }
}

impl World {
    /// What a player on a floor calls an item.
    pub(crate) fn name_on(&self, floor: u32, item: ItemId) -> String {
        match &self.items[item.index()] {
            (name, owner) if owner.is_none_or(|owner| owner == floor) => name.clone(),
            _ => self.level.item_name(item),
        }
    }

    /// Why none of these edges can be crossed from one end.
    pub(crate) fn shut(
        &self,
        (floor, state): (u32, &State),
        edges: impl Iterator<Item = EdgeId>,
        end: VertexId,
    ) -> Hindrance {
        for door in edges.filter_map(|edge| self.level.door(edge)) {
            let is_back = self.level.graph().edges()[door.edge.index()].from != end;
            let is_unlocked = state.has_unlocked(door.edge);
            if !is_back || !door.one_way && (is_unlocked || !door.shortcut) {
                let back = door.back_requires.as_ref().filter(|_| is_back);
                let price = Vec::from_iter(door.price().filter(|_| !is_unlocked));
                return self.locked((floor, state), back.unwrap_or(&door.requires), &price);
            }
        }
        Hindrance::new(HindranceKind::WrongSide, "It does not open from this side.")
    }

    /// What a player lacks to meet a condition and pay a price.
    pub(crate) fn locked(
        &self,
        (floor, state): (u32, &State),
        condition: &Condition,
        price: &[ItemId],
    ) -> Hindrance {
        let name = |item| self.name_on(floor, item);
        let is_lever = |item| self.level.item_kind(item) == Ok(ItemKind::Toggle);
        let (levers, others): (Vec<_>, Vec<_>) =
            OrdSet::from_iter(condition.items()).into_iter().partition(|&it| is_lever(it));
        let mut unmet = wrong_levers(condition, state, &levers);
        let setting = |item| if state.has(item) { "off" } else { "on" };
        let mut needs =
            Vec::from_iter(unmet.iter().map(|&it| format!("the {} {}", name(it), setting(it))));

        // Whether it would hold with the levers right, and plenty of all but some items.
        let holds_but_for = |some: &[ItemId]| {
            condition.holds(|item| match is_lever(item) {
                true => u32::from(state.has(item) != unmet.contains(&item)),
                false if some.contains(&item) => state.count(item),
                false => u32::MAX,
            })
        };
        let mut lacking =
            Vec::from_iter(others.iter().copied().filter(|&it| !holds_but_for(&[it])));
        let is_a_choice = lacking.is_empty() && !holds_but_for(&others);
        if is_a_choice {
            lacking.extend(others.iter().filter(|&&item| !state.has(item)));
        }
        if !lacking.is_empty() {
            let article = |item| if state.has(item) { "another" } else { "the" };
            let items =
                Vec::from_iter(lacking.iter().map(|&it| format!("{} {}", article(it), name(it))));
            needs.insert(0, items.join(if is_a_choice { " or " } else { " and " }));
        }
        unmet.splice(..0, lacking);
        for &key in price {
            let cost = price.iter().filter(|&&other| other == key).count() as u32;
            if state.count(key) < cost && !unmet.contains(&key) {
                unmet.push(key);
                needs.push(match cost {
                    1 => format!("a {}", name(key)),
                    _ => format!("{cost} of the {}", name(key)),
                });
            }
        }
        let text = match needs.is_empty() {
            true => "It is locked.".into(),
            false => format!("It is locked. You need {}.", needs.join(" and ")),
        };
        let missing = unmet.into_iter().map(name).collect();
        Hindrance { kind: HindranceKind::Locked, missing, text }
    }
}

/// The fewest levers that must be pulled for a condition to hold, given plenty of all else.
fn wrong_levers(condition: &Condition, state: &State, levers: &[ItemId]) -> Vec<ItemId> {
    /// Each doubles the settings to try.
    const MOST: usize = 8;
    let pulled = |set: u32| {
        let few = levers.iter().take(MOST).zip(0..);
        few.filter(move |(_, bit)| set >> bit & 1 == 1).map(|(&lever, _)| lever)
    };
    let works = |&set: &u32| {
        condition.holds(|item| match levers.contains(&item) {
            true => u32::from(state.has(item) != pulled(set).any(|lever| lever == item)),
            false => u32::MAX,
        })
    };
    let sets = (0..1 << levers.len().min(MOST)).filter(works);
    pulled(sets.min_by_key(|set| set.count_ones()).unwrap_or(0)).collect()
}
