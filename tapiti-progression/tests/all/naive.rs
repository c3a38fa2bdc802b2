//! The rules of play written out once more, and searched with no cleverness.

use std::collections::{BTreeMap, BTreeSet};

use tapiti_progression::{Condition, EdgeId, Graph, ItemId, ItemKind, Level, Move};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    Count(usize, u32),
    Off(usize),
    AtLeast(u32, Vec<Rule>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Passage {
    pub(crate) ends: (u32, u32),
    pub(crate) rule: Option<Rule>,
    pub(crate) back_rule: Option<Rule>,
    pub(crate) spends: Vec<usize>,
    pub(crate) one_way: bool,
    pub(crate) shortcut: bool,
    pub(crate) secret: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) item: usize,
    pub(crate) place: u32,
    pub(crate) rule: Option<Rule>,
}

/// The start is place 0. There are at most 64 passages, and as many spots.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) places: u32,
    pub(crate) passages: Vec<Passage>,
    pub(crate) kinds: [ItemKind; ITEMS],
    pub(crate) spots: Vec<Spot>,
    pub(crate) goals: Vec<u32>,
    pub(crate) goal_rule: Option<Rule>,
    pub(crate) restart: bool,
}

pub(crate) const ITEMS: usize = 5;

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
    held: [u32; ITEMS],
    taken: u64,
    unlocked: u64,
}

/// Every state, in the order that a breadth-first search meets them.
pub(crate) struct Space {
    /// With the first of the shortest ways to each.
    pub(crate) players: Vec<(Player, Vec<Move>)>,
    pub(crate) can_finish: Vec<bool>,
    pub(crate) first_finish: Option<usize>,
}

impl Space {
    pub(crate) fn places(&self) -> BTreeSet<u32> {
        self.players.iter().map(|(player, _)| player.place).collect()
    }

    /// Whether anyone has taken a copy of the item, or could pull a lever of it.
    pub(crate) fn has_found(&self, sketch: &Sketch, item: usize) -> bool {
        sketch.spots.iter().filter(|spot| spot.item == item).any(|spot| {
            let is_there = |player: &Player| player.place == spot.place && player.meets(&spot.rule);
            self.players.iter().any(|(player, _)| is_there(player))
        })
    }
}

impl Player {
    fn meets(&self, rule: &Option<Rule>) -> bool {
        rule.iter().all(|rule| rule.holds(&self.held))
    }
}

impl Sketch {
    pub(crate) fn level(&self) -> Level {
        let graph = Graph::from_edges(self.passages.iter().map(|passage| passage.ends)).unwrap();
        let mut level = Level::builder(graph, 0, self.goals[0]);
        let id = |item: usize| ItemId(item as u32);
        self.kinds.iter().for_each(|&kind| _ = level.add_item(kind, ""));
        for spot in &self.spots {
            let condition = spot.rule.as_ref().map(Rule::condition).unwrap_or_default();
            level.put_if(id(spot.item), spot.place, condition);
        }
        for (edge, passage) in (0..).zip(&self.passages) {
            passage.rule.iter().for_each(|rule| _ = level.require(edge, rule.condition()));
            passage.back_rule.iter().for_each(|it| _ = level.require_back(edge, it.condition()));
            passage.spends.iter().for_each(|&key| _ = level.also_spend(edge, id(key)));
            if passage.one_way {
                level.one_way(edge);
            }
            if passage.shortcut {
                level.shortcut(edge);
            }
            if passage.secret {
                level.secret(edge);
            }
        }
        self.goals.iter().for_each(|&goal| _ = level.add_goal(goal));
        self.goal_rule.iter().for_each(|rule| _ = level.require_at_goal(rule.condition()));
        if self.restart {
            level.allow_restart();
        }
        level.build().unwrap()
    }

    fn enter(&self, mut player: Player, place: u32) -> Player {
        while let Some((nth, spot)) = self.spots.iter().enumerate().find(|&(nth, spot)| {
            let lies_here = spot.place == place && player.taken >> nth & 1 == 0;
            lies_here && self.kinds[spot.item] != ItemKind::Toggle && player.meets(&spot.rule)
        }) {
            player.held[spot.item] += 1;
            player.taken |= 1 << nth;
        }
        Player { place, ..player }
    }

    fn cross(&self, player: &Player, edge: u32, is_back: bool) -> Option<Player> {
        let (passage, mut next) = (&self.passages[edge as usize], player.clone());
        let (near, far) = if is_back { (passage.ends.1, passage.ends.0) } else { passage.ends };
        let is_new = player.unlocked >> edge & 1 == 0;
        let has_own_rule = is_back && passage.back_rule.is_some();
        if near != player.place
            || is_back && (passage.one_way || passage.shortcut && is_new)
            || !player.meets(if has_own_rule { &passage.back_rule } else { &passage.rule })
        {
            return None;
        }
        if is_new && (passage.shortcut || !passage.spends.is_empty()) {
            next.unlocked |= 1 << edge;
            for &key in &passage.spends {
                next.held[key] = next.held[key].checked_sub(1)?;
            }
        }
        Some(self.enter(next, far))
    }

    fn successors(&self, player: &Player) -> Vec<(Move, Player)> {
        let mut successors = Vec::new();
        for edge in 0..self.passages.len() as u32 {
            let next = self.cross(player, edge, false).or_else(|| self.cross(player, edge, true));
            successors.extend(next.map(|next| (Move::Cross(EdgeId(edge)), next)));
        }
        for item in (0..ITEMS).filter(|&item| self.kinds[item] == ItemKind::Toggle) {
            let mut levers = self.spots.iter().filter(|spot| spot.item == item);
            if levers.any(|lever| lever.place == player.place && player.meets(&lever.rule)) {
                let mut next = player.clone();
                next.held[item] ^= 1;
                successors.push((Move::Flip(ItemId(item as u32)), self.enter(next, player.place)));
            }
        }
        successors.extend(self.restart.then(|| (Move::Restart, self.enter(player.clone(), 0))));
        successors
    }

    pub(crate) fn explore(&self, stops_at_goal: bool) -> Space {
        let first = self.enter(Player::default(), 0);
        let mut numbers = BTreeMap::from([(first.clone(), 0)]);
        let (mut players, mut can_finish, mut arrows) = (vec![(first, vec![])], vec![], vec![]);
        while let Some((player, moves)) = players.get(can_finish.len()).cloned() {
            let is_done = self.goals.contains(&player.place) && player.meets(&self.goal_rule);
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
        let first_finish = can_finish.iter().position(|&is_done| is_done);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &(from, to) in arrows.iter().rev() {
                has_changed |= can_finish[to] && !std::mem::replace(&mut can_finish[from], true);
            }
        }
        Space { players, can_finish, first_finish }
    }
}
