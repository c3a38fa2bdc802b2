//! What each room of a mission is for, and what the blueprint then says of it.

use tapiti_core::Role;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// None yet. If it gets none, it is a quiet room.
    Plain,
    Start,
    /// The rest before the boss.
    Foyer,
    Boss,
    Goal,
    Hub,
    /// Quiet on purpose.
    Calm,
    Rest,
    Fight,
    /// A fight that a game should make harder than its neighbours.
    Guardian,
    Trap,
    /// A key, a switch or a lever lies here.
    Key,
    /// A kept item lies here.
    Shrine,
    FalseGoal,
    Prize,
    /// A prize behind a lock.
    Vault,
    /// A prize behind a secret door.
    Cache,
    /// One of the mission's specials, by position.
    Special(usize),
}

impl Purpose {
    /// All but the specials.
    pub(super) const ALL: [Self; 17] = {
        use Purpose::*;
        [
            Plain, Start, Foyer, Boss, Goal, Hub, Calm, Rest, Fight, Guardian, Trap, Key, Shrine,
            FalseGoal, Prize, Vault, Cache,
        ]
    };

    /// The stem of a room's name, its role, and its tag.
    pub(super) fn labels(self) -> (&'static str, Role, Option<&'static str>) {
        match self {
            Self::Plain | Self::Special(_) => ("chamber", Role::Empty, None),
            Self::Start => ("entrance", Role::Start, None),
            Self::Foyer => ("foyer", Role::Rest, Some("foyer")),
            Self::Boss => ("lair", Role::Boss, None),
            Self::Goal => ("exit", Role::Stairs, None),
            Self::Hub => ("hall", Role::Empty, Some("hub")),
            Self::Calm => ("gallery", Role::Empty, None),
            Self::Rest => ("refuge", Role::Rest, None),
            Self::Fight => ("guardroom", Role::Ambush, None),
            Self::Guardian => ("arena", Role::Ambush, Some("guardian")),
            Self::Trap => ("snare", Role::Trap, None),
            Self::Key => ("study", Role::Empty, None),
            Self::Shrine => ("sanctum", Role::Prize, Some("sanctum")),
            Self::FalseGoal => ("throne room", Role::Ambush, Some("false_goal")),
            Self::Prize => ("treasury", Role::Prize, None),
            Self::Vault => ("strongroom", Role::Prize, Some("locked")),
            Self::Cache => ("cache", Role::Prize, Some("secret")),
        }
    }

    pub(super) fn is_dangerous(self) -> bool {
        matches!(self.labels().1, Role::Ambush | Role::Trap | Role::Boss)
    }

    /// Whether it is part of the last stretch.
    pub(super) fn is_finale(self) -> bool {
        matches!(self, Self::Foyer | Self::Boss | Self::Goal)
    }
}
