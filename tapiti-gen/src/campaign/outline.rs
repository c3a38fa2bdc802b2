//! The names of a campaign's floors and items, and which floor lies below which.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use tapiti_progression::named::Need;

use super::{Campaign, Link, LinkKind};

/// What a campaign keeps of its plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Outline {
    /// One for each floor.
    pub(super) floors: Vec<Chapter>,
    /// The name of each key.
    pub(super) items: Vec<String>,
    /// The floor on which it ends.
    pub(super) goal: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Chapter {
    pub(super) name: String,
    /// What it takes to enter the floor.
    pub(super) requires: Need,
    /// What its stairs take, besides what the floor itself asks.
    pub(super) bars: Need,
}

impl Campaign {
    /// The name of a floor: the one that its plan gave it, or else one such as `floor 0`.
    pub fn floor_name(&self, floor: u32) -> String {
        self.chapter(floor).map_or_else(|| format!("floor {floor}"), |it| it.name.clone())
    }

    /// The position of the floor that has this [name](Self::floor_name).
    pub fn floor_named(&self, name: &str) -> Option<u32> {
        (0..self.floors.len() as u32).find(|&floor| self.floor_name(floor) == name)
    }

    /// How deep a floor lies: 1 for the first, and one more for each flight of stairs.
    pub fn depth(&self, floor: u32) -> u32 {
        1 + self.ways_down_to(floor).count() as u32
    }

    pub(super) fn chapter(&self, floor: u32) -> Option<&Chapter> {
        self.outline.as_ref()?.floors.get(floor as usize)
    }

    pub(super) fn key_name(&self, key: u32) -> String {
        let name = self.outline.as_ref().and_then(|outline| outline.items.get(key as usize));
        name.cloned().unwrap_or_else(|| format!("campaign key {key}"))
    }

    /// The key that a floor's item of this name is, if it is one.
    pub(super) fn key_named(&self, name: &str) -> Option<u32> {
        self.outline.as_ref()?.items.iter().position(|it| it == name).map(|key| key as u32)
    }

    /// Whether a key lies in a room without being among its floor's items.
    pub(super) fn is_loose(&self, key: u32) -> bool {
        let floor = &self.floors[self.keys[key as usize].floor as usize];
        let item = floor.item_named(&self.key_name(key)).filter(|_| self.outline.is_some());
        floor.items().all(|(other, _)| Some(other) != item)
    }

    /// The name in the whole campaign of one floor's item.
    pub(super) fn name_in_whole(&self, floor: u32, name: &str) -> String {
        match self.key_named(name) {
            Some(_) => name.into(),
            None => format!("{name} of {}", self.floor_name(floor)),
        }
    }

    /// The links from a floor back up to the first, with their positions.
    pub(super) fn ways_down_to(&self, floor: u32) -> impl Iterator<Item = (usize, &Link)> {
        let way_in = |floor: u32| {
            let is_it = |link: &Link| link.leads_down() && link.to.floor == floor;
            self.links.iter().enumerate().find(|(_, link)| is_it(link) && link.from.floor < floor)
        };
        iter::successors(way_in(floor), move |(_, link)| way_in(link.from.floor))
    }

    /// For a way back, the links down the branch that it ends, from the last to the first.
    pub(super) fn branch_of(&self, back: &Link) -> Option<Vec<(usize, &Link)>> {
        let mut links = Vec::new();
        for (position, link) in self.ways_down_to(back.from.floor) {
            links.push((position, link));
            if link.from == back.to {
                return Some(links);
            } else if link.kind == LinkKind::Branch {
                break;
            }
        }
        None
    }
}
