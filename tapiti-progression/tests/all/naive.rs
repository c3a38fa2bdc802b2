//! The rules of play written out once more, and searched with no cleverness.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use tapiti_progression::{Condition, EdgeId, Graph, ItemId, ItemKind, Level, Move};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    Count(usize, u32),
    Off(usize),
    AtLeast(u32, Vec<Rule>),
}

#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) ends: (u32, u32),
    pub(crate) rule: Option<Rule>,
    pub(crate) spends: Option<usize>,
    one_way: bool,
}

/// The start is place 0, and the goal the last.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) places: u32,
    pub(crate) passages: Vec<Passage>,
    pub(crate) items: Vec<(ItemKind, Vec<u32>)>,
    goal_rule: Option<Rule>,
}

/// What a random level may contain.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    pub(crate) one_way: f64,
    pub(crate) kinds: [ItemKind; 5],
}

pub(crate) fn sketch(Features { one_way, kinds }: Features) -> impl Strategy<Value = Sketch> {
    let of_kind = move |item: usize, kind| kinds[item] == kind;
    let leaf = (0..5usize, 0..12u32).prop_map(move |(item, roll)| match roll {
        0..5 if of_kind(item, ItemKind::Toggle) => Rule::Off(item),
        0 | 5 if !of_kind(item, ItemKind::Toggle) => Rule::Count(item, 2),
        1 => Rule::Count(item, 0),
        _ => Rule::Count(item, 1),
    });
    let rule = leaf.prop_recursive(2, 4, 2, |part| {
        (0..3u32, prop::collection::vec(part, 0..4))
            .prop_map(|(count, of)| Rule::AtLeast(count, of))
    });
    (3..10u32).prop_flat_map(move |places| {
        let is_one_way = (0.0..1.0).prop_map(move |roll| roll < one_way);
        let passage = (
            0..places,
            0..places,
            prop::option::weighted(0.35, rule.clone()),
            0..7usize,
            is_one_way,
        );
        let passages = prop::collection::vec(passage, places as usize - 1..places as usize + 5);
        let spots = prop::array::uniform5(prop::collection::vec(0..places - 1, 0..4));
        (passages, spots, prop::option::weighted(0.2, rule.clone())).prop_map(
            move |(passages, spots, goal_rule)| {
                let passages =
                    (1..).zip(passages).map(|(nth, (a, b, rule, key, one_way))| Passage {
                        // The first passages form a tree, so that most levels hang together.
                        ends: if nth < places { (a % nth, nth) } else { (a, b) },
                        rule,
                        spends: (key < 5 && of_kind(key, ItemKind::SmallKey)).then_some(key),
                        one_way,
                    });
                Sketch {
                    places,
                    passages: passages.collect(),
                    items: kinds.into_iter().zip(spots).collect(),
                    goal_rule,
                }
            },
        )
    })
}

impl Rule {
    pub(crate) fn condition(&self) -> Condition {
        match self {
            Self::Count(item, count) => Condition::count(ItemId(*item as u32), *count),
            Self::Off(item) => Condition::off(ItemId(*item as u32)),
            Self::AtLeast(count, of) => Condition::at_least(*count, of.iter().map(Self::condition)),
        }
    }

    fn holds(&self, held: &[u32]) -> bool {
        match self {
            Self::Count(item, count) => held[*item] >= *count,
            Self::Off(item) => held[*item] == 0,
            Self::AtLeast(count, of) => {
                of.iter().filter(|rule| rule.holds(held)).count() as u32 >= *count
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Player {
    place: u32,
    held: [u32; 5],
    emptied: u32,
    unlocked: u32,
}

/// Every state, in the order that a breadth-first search meets them.
pub(crate) struct Space {
    /// With the first of the shortest ways to each.
    pub(crate) players: Vec<(Player, Vec<Move>)>,
    pub(crate) can_finish: Vec<bool>,
}

impl Space {
    pub(crate) fn places(&self) -> BTreeSet<u32> {
        self.players.iter().map(|(player, _)| player.place).collect()
    }
}

impl Sketch {
    pub(crate) fn level(&self) -> Level {
        let graph = Graph::from_edges(self.passages.iter().map(|passage| passage.ends)).unwrap();
        let mut level = Level::builder(graph, 0, self.places - 1);
        for (kind, places) in &self.items {
            let item = level.add_item(*kind, "");
            places.iter().for_each(|&place| _ = level.put(item, place));
        }
        for (edge, passage) in (0..).zip(&self.passages) {
            passage.rule.iter().for_each(|rule| _ = level.require(edge, rule.condition()));
            passage.spends.iter().for_each(|&key| _ = level.spend(edge, ItemId(key as u32)));
            if passage.one_way {
                level.one_way(edge);
            }
        }
        self.goal_rule.iter().for_each(|rule| _ = level.require_at_goal(rule.condition()));
        level.build().unwrap()
    }

    fn enter(&self, mut player: Player, place: u32) -> Player {
        for (item, (kind, places)) in self.items.iter().enumerate() {
            if *kind != ItemKind::Toggle && player.emptied >> place & 1 == 0 {
                player.held[item] += places.iter().filter(|&&spot| spot == place).count() as u32;
            }
        }
        let has_items = self.items.iter().any(|(_, places)| places.contains(&place));
        Player { place, emptied: player.emptied | u32::from(has_items) << place, ..player }
    }

    fn successors(&self, player: &Player) -> Vec<(Move, Player)> {
        let mut successors = Vec::new();
        for (edge, passage) in (0..).zip(&self.passages) {
            let beyond = match passage.ends {
                (from, to) if from == player.place => to,
                (from, to) if to == player.place && !passage.one_way => from,
                _ => continue,
            };
            let mut next = player.clone();
            if let Some(key) = passage.spends.filter(|_| player.unlocked >> edge & 1 == 0) {
                let Some(left) = player.held[key].checked_sub(1) else { continue };
                (next.held[key], next.unlocked) = (left, player.unlocked | 1 << edge);
            }
            if passage.rule.iter().all(|rule| rule.holds(&player.held)) {
                successors.push((Move::Cross(EdgeId(edge)), self.enter(next, beyond)));
            }
        }
        for (item, (kind, places)) in self.items.iter().enumerate() {
            if *kind == ItemKind::Toggle && places.contains(&player.place) {
                let mut next = player.clone();
                next.held[item] ^= 1;
                successors.push((Move::Flip(ItemId(item as u32)), next));
            }
        }
        successors
    }

    pub(crate) fn explore(&self, stops_at_goal: bool) -> Space {
        let first = self.enter(Player::default(), 0);
        let mut numbers = BTreeMap::from([(first.clone(), 0)]);
        let (mut players, mut can_finish, mut arrows) = (vec![(first, vec![])], vec![], vec![]);
        while let Some((player, moves)) = players.get(can_finish.len()).cloned() {
            let is_done = player.place == self.places - 1
                && self.goal_rule.iter().all(|rule| rule.holds(&player.held));
            for (action, next) in
                self.successors(&player).into_iter().filter(|_| !(is_done && stops_at_goal))
            {
                let number = *numbers.entry(next.clone()).or_insert_with(|| {
                    players.push((next, [&moves[..], &[action]].concat()));
                    players.len() - 1
                });
                arrows.push((can_finish.len(), number));
            }
            can_finish.push(is_done);
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &(from, to) in arrows.iter().rev() {
                has_changed |= can_finish[to] && !std::mem::replace(&mut can_finish[from], true);
            }
        }
        Space { players, can_finish }
    }
}
