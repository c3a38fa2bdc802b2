//! Items and gates as plain lists, which is how stored floors and fingerprints spell them.
//!
//! Format 1 has nothing else, so its floors are read from their lists. Format 2 has them beside its
//! pickups and ways.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_progression::named::{Gate, NamedItem, Need};
use tapiti_progression::{ItemId, ItemKind};

use super::Floor;
use crate::model::{Lock, Objective, Pickup, Room, Way};

/// How a floor is stored and fingerprinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    One = 1,
    Two = 2,
}

/// An item as stored floors and campaigns list it, and as their fingerprints count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Item", rename_all = "snake_case"))]
pub enum ListedItem {
    /// In format 1, the key named `key 0` and so on.
    Key(u8),
    /// In format 1, the switch named `switch 0` and so on.
    Switch(u8),
    /// In format 1, `objective boss` or `objective prize`.
    Objective(Objective),
    /// In format 2, the item with this id.
    Named(u16),
    /// In format 2, a rule that is more than a list.
    #[cfg_attr(feature = "serde", serde(rename = "gate"))]
    Unlisted,
}

impl ListedItem {
    /// A number that no other has.
    pub const fn code(self) -> u32 {
        match self {
            Self::Key(number) => number as u32,
            Self::Switch(number) => 256 + number as u32,
            Self::Objective(objective) => 512 + objective as u32,
            Self::Unlisted => 768,
            Self::Named(number) => 1024 + number as u32,
        }
    }

    /// The name and the kind of one of format 1.
    pub fn declaration(self) -> Option<(String, ItemKind)> {
        match self {
            Self::Key(number) => Some((format!("key {number}"), ItemKind::Key)),
            Self::Switch(number) => Some((format!("switch {number}"), ItemKind::Switch)),
            Self::Objective(it) => Some((format!("objective {it}"), ItemKind::Objective)),
            Self::Named(_) | Self::Unlisted => None,
        }
    }

    pub(crate) const fn named(item: ItemId) -> Self {
        Self::Named(item.0 as u16)
    }

    fn of_format_1(NamedItem { name, kind, .. }: &NamedItem) -> Option<Self> {
        let is_plain = |text: &&str| *text == "0" || !text.starts_with(['0', '+']);
        let number = |text| Some(text).filter(is_plain)?.parse().ok();
        match (kind, name.split_once(' ')?) {
            (ItemKind::Key, ("key", text)) => number(text).map(Self::Key),
            (ItemKind::Switch, ("switch", text)) => number(text).map(Self::Switch),
            (ItemKind::Objective, ("objective", "boss")) => Some(Self::Objective(Objective::Boss)),
            (ItemKind::Objective, ("objective", "prize")) => {
                Some(Self::Objective(Objective::Prize))
            }
            _ => None,
        }
    }
}

#[derive(PartialEq)]
pub(super) struct Lists {
    /// What each room gives with no condition, levers aside.
    pub(super) rooms: Vec<Vec<ListedItem>>,
    /// What each corridor requires.
    pub(super) corridors: Vec<Vec<ListedItem>>,
}

impl Floor {
    /// How one of its items is listed.
    pub fn listed_item(&self, item: ItemId) -> ListedItem {
        let declared = self.play.items.get(item.index()).filter(|_| self.format == Format::One);
        declared.and_then(ListedItem::of_format_1).unwrap_or(ListedItem::named(item))
    }

    /// The item that is listed so, if the floor has it.
    pub fn item_listed_as(&self, listed: ListedItem) -> Option<ItemId> {
        let item = match listed {
            ListedItem::Named(number) => self.item_ids().nth(number.into()),
            _ => self.item_named(&listed.declaration()?.0),
        };
        item.filter(|&item| self.listed_item(item) == listed)
    }

    /// How [what finishing it requires](Self::goal_requires) is listed.
    pub fn listed_goal(&self) -> Vec<ListedItem> {
        let items = self.items_by_name();
        self.listed_need(&self.play.goal_requires, |name| items.get(name).copied())
    }

    pub(super) fn lists(&self) -> Lists {
        let is_listed =
            |it: &&Pickup| it.requires.is_always() && self.item_kind(it.item) != ItemKind::Toggle;
        let of_room = |room: &Room| {
            room.pickups().filter(is_listed).map(|it| self.listed_item(it.item)).collect()
        };
        let mut corridors = vec![Vec::new(); self.corridors.len()];
        for (link, lock) in self.locks() {
            if let Some(corridor) = link.corridor() {
                corridors[corridor.index()] = self.listed_lock(&lock);
            }
        }
        Lists { rooms: self.rooms.iter().map(of_room).collect(), corridors }
    }

    pub(crate) fn listed_lock(&self, lock: &Lock) -> Vec<ListedItem> {
        let is_a_need_alone = |Way { gate, .. }: &&Way| {
            let differs = gate.back_requires.as_ref().is_some_and(|back| *back != gate.requires);
            !(differs || gate.one_way || gate.shortcut) && gate.spends.is_empty()
        };
        let mut listed = if lock.is_empty() { Vec::new() } else { vec![ListedItem::Unlisted] };
        for way in lock.ways().iter().filter(is_a_need_alone) {
            let list = self.listed_need(&way.gate.requires, |name| lock.item(name));
            if list.is_empty() || listed == [ListedItem::Unlisted] {
                listed = list;
            }
        }
        listed
    }

    fn listed_need(
        &self,
        need: &Need,
        item: impl Fn(&str) -> Option<(ItemId, ItemKind)>,
    ) -> Vec<ListedItem> {
        let kept = |name| match item(name)? {
            (_, ItemKind::SmallKey | ItemKind::Toggle) => None,
            (item, _) => Some(self.listed_item(item)),
        };
        let items: Option<Vec<_>> = need.items().map(kept).collect();
        items.filter(|_| *need == Need::all(need.items())).unwrap_or(vec![ListedItem::Unlisted])
    }

    /// Whether its lists say all that there is to say of its rooms, items and gates.
    pub(crate) fn fits_format_1(&self) -> bool {
        let play = &self.play;
        let is_plain_pickup = |it: &Pickup| *it == Pickup::of(it.item);
        let is_plain_room = |room: &Room| {
            room.shape.is_some()
                && (room.center.is_none() && room.labels.is_none())
                && (room.markers.is_empty() && room.patches.is_empty())
                && room.pickups.iter().all(is_plain_pickup)
        };
        let is_plain_way = |way: &Way| {
            let is_bare = way.gate.is_open() && way.gate.back_requires.is_none();
            let is_a_list =
                || way.gate == Gate::OPEN.requires(Need::all(way.gate.requires.items()));
            way.tags.is_empty() && way.pattern.is_none() && (is_bare || is_a_list())
        };
        let listed = play.items.iter().map(ListedItem::of_format_1);
        listed.clone().next().is_none_or(|first| first.is_some())
            && listed.is_sorted()
            && self.item_ids().all(|item| self.items().any(|(it, _)| it == item))
            && play.items.iter().all(|item| !item.given)
            && self.rooms.iter().all(is_plain_room)
            && play.ways.len() == self.corridors.len()
            && play.ways.iter().all(is_plain_way)
            && (play.more_goals.is_empty() && play.goal_requires.is_always() && !play.restart)
    }
}
