//! What an attempt at a mission may find no place for.

use alloc::format;

use super::quota::Quota;
use crate::recipe::mission::{Mission, MissionError};

/// In the order in which they are placed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wish {
    Rooms,
    BossKey,
    KeptItems,
    SmallKeys,
    Secrets,
    Special(usize),
}

impl Wish {
    pub(super) fn unmet(self, mission: &Mission, quota: &Quota, seed: u64) -> MissionError {
        let wish = match self {
            Self::Rooms => "the way to the goal".into(),
            Self::BossKey => "the boss key".into(),
            Self::KeptItems => format!("its kept items ({})", quota.kept_items),
            Self::SmallKeys => format!("its small keys ({})", quota.small_keys),
            Self::Secrets => format!("its secrets ({})", quota.secrets),
            Self::Special(wish) => {
                let count = quota.specials.iter().filter(|&&other| other == wish).count();
                let special = &mission.specials[wish];
                let (least, most) = special.depth.clone().into_inner();
                let (tag, at) = (&special.tag, special.at);
                format!("the special {tag:?} (count {count}, at {at}, depth {least} to {most})")
            }
        };
        MissionError { seed, rooms: *mission.rooms.end(), wish }
    }
}
