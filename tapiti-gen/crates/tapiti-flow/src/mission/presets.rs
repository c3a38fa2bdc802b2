//! Kinds of dungeon, which differ only in their numbers.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::named;

use super::Pattern::{
    BlockedRetreat, FalseGoal, Gambit, Glimpse, HiddenShortcut, LockFirst, SmallLoop, Toggle,
    TreasureLoop, TwoKeys, TwoWays,
};
use super::{Ending, Mission, Placement, Special};

named! {
    /// A kind of dungeon.
    "mission" Preset {
        /// After Zelda: small keys, an item that opens much of the map, a boss key, drops, secrets.
        Quest = "quest",
        /// After Unexplored: one large cycle with smaller ones on it, each with a purpose.
        Cycles = "cycles",
        /// After Enter the Gungeon: fights between hubs, treasure on one-way loops, a shop, a
        /// secret, a foyer and the boss.
        Raid = "raid",
        /// After Rogue and Brogue: several small loops that fill the map, the stairs far from the
        /// start, no boss, and endings that vary.
        Delve = "delve",
    }
}

impl Preset {
    /// The rooms of a mission whose file or command gives no number: about half an hour of play.
    pub const ROOMS: RangeInclusive<u32> = 18..=30;
}

impl Mission {
    /// A preset, with counts of keys, items and secrets that suit so many rooms.
    pub fn new(preset: Preset, rooms: RangeInclusive<u32>) -> Self {
        // In fewer rooms than these, there is place for little but the boss.
        let is_roomy = *rooms.end() >= 8;
        let one_in = |share: u32, least: u32| {
            let least = if is_roomy { least } else { 0 };
            (rooms.start() / share).max(least)..=(rooms.end() / share).max(least)
        };
        let names = ["hookshot", "hammer", "lantern", "flippers", "bow", "gauntlet"];
        let quest = Self {
            rooms: rooms.clone(),
            small_keys: rooms.start().saturating_sub(3) / 7..=rooms.end().saturating_sub(3) / 7,
            kept_items: one_in(36, 1),
            item_names: names.map(String::from).into(),
            crosses: BTreeMap::new(),
            secrets: one_in(14, 0),
            boss: true,
            boss_key: is_roomy,
            endings: BTreeMap::new(),
            min_loops: 0,
            min_hops: 0,
            spread: false,
            danger: 0.5,
            patterns: [
                (LockFirst, 6),
                (TwoKeys, 2),
                (TwoWays, 4),
                (HiddenShortcut, 4),
                (Glimpse, 1),
                (BlockedRetreat, 3),
                (TreasureLoop, 1),
                (Gambit, 3),
                (FalseGoal, 1),
                (Toggle, 1),
            ]
            .into(),
            specials: Vec::new(),
            carried: Vec::new(),
        };
        match preset {
            Preset::Quest => quest,
            Preset::Cycles => Self {
                small_keys: one_in(20, 0),
                kept_items: one_in(32, 0),
                secrets: one_in(30, 0),
                boss_key: false,
                patterns: [
                    (LockFirst, 3),
                    (TwoKeys, 1),
                    (TwoWays, 4),
                    (HiddenShortcut, 3),
                    (Glimpse, 6),
                    (BlockedRetreat, 3),
                    (TreasureLoop, 2),
                    (Gambit, 1),
                    (FalseGoal, 2),
                    (Toggle, 1),
                ]
                .into(),
                ..quest
            },
            Preset::Raid => Self {
                small_keys: 0..=0,
                kept_items: 0..=0,
                secrets: one_in(30, 1),
                boss_key: false,
                danger: 0.9,
                patterns: [(TwoWays, 5), (BlockedRetreat, 1), (TreasureLoop, 14), (Gambit, 6)]
                    .into(),
                specials: vec![Special::new("shop").at(Placement::DeadEnd).depth(15..=85)],
                ..quest
            },
            Preset::Delve => Self {
                small_keys: 0..=0,
                kept_items: 0..=0,
                secrets: one_in(12, 0),
                boss: false,
                boss_key: false,
                endings: [
                    (Ending::Plain, 3),
                    (Ending::Open, 5),
                    (Ending::Guarded, 2),
                    (Ending::Sealed, 1),
                    (Ending::Hoard, 1),
                ]
                .into(),
                min_loops: (rooms.start() / 4).min(2),
                min_hops: rooms.start().isqrt() + u32::from(*rooms.start() >= 8),
                spread: true,
                danger: 0.6,
                patterns: [(SmallLoop, 12), (TwoWays, 2), (HiddenShortcut, 2), (Gambit, 2)].into(),
                ..quest
            },
        }
    }
}
