//! Seeded random levels, small enough for the naive search.

use std::ops::Range;

use tapiti_progression::ItemKind::{self, Key, Objective, SmallKey, Switch, Toggle};

use crate::naive::{ITEMS, Passage, Rule, Sketch, Spot};

/// What a random level may contain. Chances are in percent.
#[derive(Clone)]
pub(crate) struct Features {
    pub(crate) kinds: [ItemKind; ITEMS],
    pub(crate) places: Range<u32>,
    /// The edges beyond those of a tree.
    pub(crate) loops: Range<u32>,
    /// The copies of each item.
    pub(crate) copies: Range<u32>,
    /// That a place hangs from the start.
    pub(crate) hub: u32,
    pub(crate) one_way: u32,
    pub(crate) rule: u32,
    /// That a door spends a key, and that one lies right behind it.
    pub(crate) spends: u32,
    pub(crate) refund: u32,
    /// That a term may name a small key, and that one on a toggle asks for it to be off.
    pub(crate) counts_keys: u32,
    pub(crate) off: u32,
    /// Of each of a shortcut, a secret, a rule for the way back, a further key, a copy with a rule,
    /// a second goal and a restart.
    pub(crate) rare: u32,
}

pub(crate) const EVERYTHING: Features = Features {
    kinds: [Key, SmallKey, Toggle, Switch, SmallKey],
    places: 3..10,
    loops: 0..6,
    copies: 0..4,
    hub: 0,
    one_way: 15,
    rule: 35,
    spends: 28,
    refund: 0,
    counts_keys: 100,
    off: 40,
    rare: 15,
};

pub(crate) const KEPT: [ItemKind; ITEMS] = [Key, Key, Switch, Objective, Key];

/// `SplitMix64`, so that a level is told by one number.
struct Dice(u64);

impl Dice {
    fn within(&mut self, range: Range<u32>) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start + (mixed >> 32) as u32 % (range.end - range.start)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.within(0..100) < percent
    }
}

impl Features {
    pub(crate) fn sketch(&self, seed: u64) -> Sketch {
        let dice = &mut Dice(seed);
        let places = dice.within(self.places.clone());
        let (mut passages, mut spots) = (Vec::new(), Vec::new());
        for nth in 1..places + dice.within(self.loops.clone()) {
            // The first passages form a tree, so that most levels hang together.
            let ends = match nth < places {
                true if dice.chance(self.hub) => (0, nth),
                true => (dice.within(0..nth), nth),
                false => (dice.within(0..places), dice.within(0..places)),
            };
            let passage = self.passage(dice, ends);
            let refund = passage.spends.first().filter(|_| dice.chance(self.refund));
            spots.extend(refund.map(|&item| Spot { item, place: ends.1, rule: None }));
            // A lock by direction, written as two one-way doors.
            if passage.one_way && dice.chance(25) {
                let rule = self.maybe_rule(dice, 20);
                passages.push(Passage {
                    ends: (ends.1, ends.0),
                    rule,
                    one_way: true,
                    ..Passage::default()
                });
            }
            passages.push(passage);
        }
        for item in 0..ITEMS {
            for _ in 0..dice.within(self.copies.clone()) {
                let place = dice.within(0..places - 1);
                spots.push(Spot { item, place, rule: self.maybe_rule(dice, self.rare) });
            }
        }
        let mut goals = vec![places - 1];
        goals.extend(dice.chance(self.rare).then(|| dice.within(0..places)));
        let (goal_rule, restart) = (self.maybe_rule(dice, 20), dice.chance(self.rare));
        let given = self.kinds.map(|kind| kind != Toggle && dice.chance(25));
        Sketch { places, passages, kinds: self.kinds, given, spots, goals, goal_rule, restart }
    }

    fn passage(&self, dice: &mut Dice, ends: (u32, u32)) -> Passage {
        let keys: Vec<_> = (0..ITEMS).filter(|&item| self.kinds[item] == SmallKey).collect();
        let mut spends = Vec::new();
        while !keys.is_empty()
            && dice.chance(if spends.is_empty() { self.spends } else { self.rare })
        {
            spends.push(keys[dice.within(0..keys.len() as u32) as usize]);
        }
        let free = dice.chance(self.rare / 2).then_some(Rule::AtLeast(0, Vec::new()));
        Passage {
            ends,
            rule: self.maybe_rule(dice, self.rule),
            back_rule: self.maybe_rule(dice, self.rare / 2).or(free),
            spends,
            one_way: dice.chance(self.one_way),
            shortcut: dice.chance(self.rare),
            secret: dice.chance(self.rare),
        }
    }

    fn maybe_rule(&self, dice: &mut Dice, percent: u32) -> Option<Rule> {
        dice.chance(percent).then(|| self.rule(dice, 0))
    }

    fn rule(&self, dice: &mut Dice, depth: u32) -> Rule {
        if depth < 2 && dice.chance(30) {
            let parts = (0..dice.within(0..4)).map(|_| self.rule(dice, depth + 1)).collect();
            return Rule::AtLeast(dice.within(0..3), parts);
        }
        let item = dice.within(0..ITEMS as u32) as usize;
        match self.kinds[item] {
            SmallKey if !dice.chance(self.counts_keys) => self.rule(dice, depth),
            Toggle if dice.chance(self.off) => Rule::Off(item),
            Toggle => Rule::Count(item, 1),
            _ => Rule::Count(item, [0, 2, 2, 1][dice.within(0..12).min(3) as usize]),
        }
    }
}
