//! What a place asks of its room.

use tapiti_core::Role;
use tapiti_flow::Place;

use crate::look::params::{Look, LookKind};

/// How grand a room should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Closet,
    Plain,
    Great,
    Boss,
}

impl Rank {
    pub(super) fn of(place: &Place, doors: u32) -> Self {
        if place.role == Role::Boss || has_tag(place, &["boss"]) {
            Self::Boss
        } else if has_tag(place, &["small", "secret", "locked", "foyer"]) {
            Self::Closet
        } else if has_tag(place, &["large", "hub", "guardian", "false_goal", "sanctum"])
            || doors > 3
        {
            Self::Great
        } else if doors == 1 && place.role != Role::Start && !has_tag(place, &["shop"]) {
            Self::Closet
        } else {
            Self::Plain
        }
    }
}

fn has_tag(place: &Place, tags: &[&str]) -> bool {
    place.tags.iter().any(|tag| tags.contains(&tag.as_str()))
}

/// The purpose of one place, and the look that it has.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'a> {
    pub(super) look: &'a Look,
    pub(super) role: Role,
    pub(super) rank: Rank,
    /// Whether it is built round one thing: a boss, a prize or the stairs.
    pub(super) is_shrine: bool,
    /// Portals apart.
    pub(super) doors: u32,
    /// How many things in it need a tile of their own.
    pub(super) things: u32,
    pub(super) has_island: bool,
    /// The percentage of its usual size that it has, which is less in a tight spot.
    pub(super) scale: i32,
}

impl<'a> Brief<'a> {
    pub(crate) fn new(
        look: &'a Look,
        place: &Place,
        doors: u32,
        things: u32,
        has_island: bool,
    ) -> Self {
        let rank = Rank::of(place, doors);
        let is_shrine = rank == Rank::Boss
            || matches!(place.role, Role::Prize | Role::Stairs)
            || has_tag(place, &["false_goal"]);
        Self { look, role: place.role, rank, is_shrine, doors, things, has_island, scale: 100 }
    }

    pub(crate) const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub(super) fn is_temple(&self) -> bool {
        self.look.kind == LookKind::Temple
    }

    pub(crate) fn is_screens(&self) -> bool {
        self.look.kind == LookKind::Screens
    }
}
