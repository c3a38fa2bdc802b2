//! What an attempt at a mission may find no place for.

use alloc::format;
use alloc::string::String;

use super::quota::Quota;
use crate::mission::{Mission, MissionError};

/// In the order in which they are placed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wish {
    Rooms,
    BossKey,
    KeptItems,
    Carried,
    SmallKeys,
    Secrets,
    Special(usize),
}

impl Wish {
    pub(super) fn unmet(self, mission: &Mission, quota: &Quota, seed: u64) -> MissionError {
        let mut wish = match self {
            Self::Rooms => "the way to the goal".into(),
            Self::BossKey => "the boss key".into(),
            Self::KeptItems => format!("its kept items ({})", quota.kept_items),
            Self::Carried => "the items of the whole game".into(),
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
        // Rooms are set aside for these from the first, so they may be what crowds a wish out.
        if self < Self::Secrets && quota.secrets > 0 {
            wish += &format!(", beside its secrets ({})", quota.secrets);
        }
        if self <= Self::Secrets {
            for same in quota.specials.chunk_by(PartialEq::eq) {
                let tag = &mission.specials[same[0]].tag;
                wish += &format!(", beside the special {tag:?} ({})", same.len());
            }
        }
        MissionError { seed, rooms: *mission.rooms.end(), wish, way_out: String::new() }
    }
}
