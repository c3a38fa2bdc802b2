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
    pub(crate) given: [bool; ITEMS],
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
    /// Takes only what is given on entering, and the rest at will.
    is_careless: bool,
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
        (0..ITEMS).filter(|&item| self.given[item]).for_each(|item| _ = level.give(id(item)));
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

    /// The player after taking a copy, if that can be done.
    fn take(&self, player: &Player, nth: usize) -> Option<Player> {
        let spot = &self.spots[nth];
        let lies_here = spot.place == player.place && player.taken >> nth & 1 == 0;
        (lies_here && self.kinds[spot.item] != ItemKind::Toggle && player.meets(&spot.rule)).then(
            || {
                let mut next = Player { taken: player.taken | 1 << nth, ..player.clone() };
                next.held[spot.item] += 1;
                next
            },
        )
    }

    fn enter(&self, player: Player, place: u32) -> Player {
        let mut player = Player { place, ..player };
        let forced = (0..self.spots.len())
            .filter(|&it| !player.is_careless || self.given[self.spots[it].item]);
        let forced = Vec::from_iter(forced);
        while let Some(next) = forced.iter().find_map(|&nth| self.take(&player, nth)) {
            player = next;
        }
        player
    }

    /// Whether a player who takes each item late or never can get stuck.
    pub(crate) fn traps_the_careless(&self) -> bool {
        let first = Player { is_careless: true, ..Player::default() };
        self.explore_from(first, true).can_finish.contains(&false)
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
        // Taking is no move of the library's, and a careless player's moves are never read.
        let takings = (0..self.spots.len()).filter_map(|nth| self.take(player, nth));
        successors.extend(takings.map(|next| (Move::Restart, self.enter(next, player.place))));
        successors
    }

    pub(crate) fn explore(&self, stops_at_goal: bool) -> Space {
        self.explore_from(Player::default(), stops_at_goal)
    }

    fn explore_from(&self, first: Player, stops_at_goal: bool) -> Space {
        let first = self.enter(first, 0);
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
