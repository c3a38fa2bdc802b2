//! Runs one rule: which rooms it fills, how often it draws there, and what.

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::{Quoted, Seed, Stage, Stream};
use tapiti_floor::{RoomId, Thing};

use crate::before::Supplies;
use crate::error::StockError;
use crate::ground::Ground;
use crate::group::{self, Wish};
use crate::kind::Kind;
use crate::rule::{Amount, Per};
use crate::stock::PreparedRule;

/// A room that a rule names, with what may still be drawn there.
struct Site {
    storey: usize,
    room: RoomId,
    /// A kind that finds no space, or costs too much, drops out.
    odds: Vec<(usize, u64)>,
    /// Whether things may stand beside its doors.
    is_crowded: bool,
}

struct Filling<'a, 'floor> {
    prepared: &'a PreparedRule,
    kinds: &'a [(String, Kind)],
    grounds: &'a mut [Ground<'floor>],
}

pub(crate) fn run(
    prepared: &PreparedRule,
    kinds: &[(String, Kind)],
    grounds: &mut [Ground<'_>],
) -> Result<(), StockError> {
    let rule = &prepared.rule;
    for (ground, word) in grounds.iter_mut().zip(rule.before.iter().cycle()) {
        if !ground.supplies.contains_key(word) {
            let supplies = Supplies::new(ground.storey.floor, word);
            ground.supplies.extend(supplies.map(|supplies| (word.clone(), supplies)));
        }
    }
    let mut filling = Filling { prepared, kinds, grounds };

    let rooms = filling.rooms();
    let scopes = rooms.chunk_by(|one, next| match rule.per {
        Per::Room => false,
        Per::Floor => one.0 == next.0,
        Per::Campaign => true,
    });
    for scope in scopes {
        let (storey, room) = scope[0];
        let seed = Seed::new(filling.grounds[storey].storey.floor.seed(), 0).stage(Stage::Stock);
        let room_key = if rule.per == Per::Room { room.0 } else { 0 };
        let dice = &mut seed.key(prepared.key).key(room_key.into()).stream();
        match &rule.amount {
            Amount::Count(count) => filling.keep_count(scope, count, dice)?,
            Amount::Budget(easiest, hardest) => {
                filling.spend(scope[0], *easiest, *hardest, dice)?;
            }
        }
    }
    match &rule.amount {
        Amount::Count(count) if rule.per == Per::Campaign && rooms.is_empty() => {
            let is_resting = filling.grounds.iter().all(|ground| filling.rests_on(ground));
            let fault = format!(
                "promises a count for the campaign, but no room has any of {}; change its `rooms`",
                Quoted(&rule.rooms)
            );
            let is_kept = is_resting || *count.start() == 0;
            if is_kept { Ok(()) } else { Err(StockError::of_rule(&rule.name, fault)) }
        }
        _ => Ok(()),
    }
}

impl Filling<'_, '_> {
    fn rests_on(&self, ground: &Ground<'_>) -> bool {
        self.prepared.rule.before.as_ref().is_some_and(|word| !ground.supplies.contains_key(word))
    }

    /// The rooms that the rule names, on the floors where it does not rest.
    fn rooms(&self) -> Vec<(usize, RoomId)> {
        let (rule, mut rooms) = (&self.prepared.rule, Vec::new());
        for (at, ground) in self.grounds.iter().enumerate() {
            if !self.rests_on(ground) {
                let floor = ground.storey.floor;
                let named = floor.numbered_rooms().filter(|&(id, _)| rule.names(floor, id));
                rooms.extend(named.map(|(id, _)| (at, id)));
            }
        }
        rooms
    }

    fn difficulty(&self, (storey, room): (usize, RoomId)) -> u32 {
        self.grounds[storey].storey.floor.rooms()[room.index()].difficulty().unwrap_or(0)
    }

    /// With nothing to draw if the room does not come before what it must.
    fn site(&mut self, (storey, room): (usize, RoomId), is_crowded: bool) -> Site {
        let (difficulty, depth) =
            (self.difficulty((storey, room)), self.grounds[storey].storey.depth);
        let mut odds = self.prepared.odds.clone();
        odds.retain(|&(kind, _)| self.kinds[kind].1.suits(difficulty, depth));
        let is_late = |supplies: &mut Supplies| !odds.is_empty() && !supplies.may_lie_in(room);
        let before = self.prepared.rule.before.as_ref();
        if before.and_then(|it| self.grounds[storey].supplies.get_mut(it)).is_some_and(is_late) {
            odds.clear();
        }
        Site { storey, room, odds, is_crowded }
    }

    fn spend(
        &mut self,
        room: (usize, RoomId),
        easiest: u32,
        hardest: u32,
        dice: &mut Stream,
    ) -> Result<(), StockError> {
        let difficulty = self.difficulty(room).min(100);
        let mut left = (easiest * (100 - difficulty) + hardest * difficulty) / 100;
        let mut site = self.site(room, false);
        while let Some(cost) = self.draw(&mut site, Some(left), dice)? {
            left -= cost;
        }
        Ok(())
    }

    /// Goes round the rooms in a random order, so that the draws are spread over them.
    fn keep_count(
        &mut self,
        scope: &[(usize, RoomId)],
        count: &RangeInclusive<u32>,
        dice: &mut Stream,
    ) -> Result<(), StockError> {
        let (least, mut drawn) = (*count.start(), 0);
        let wanted = dice.between(least as i32, *count.end() as i32) as u32;
        for (goal, is_crowded) in [(wanted, false), (least, true)] {
            let mut rooms = scope.to_vec();
            dice.shuffle(&mut rooms);
            let (mut fresh, mut open) = (rooms.into_iter(), VecDeque::new());
            while drawn < goal {
                let site = fresh.next().map(|room| self.site(room, is_crowded));
                let Some(mut site) = site.or_else(|| open.pop_front()) else { break };
                if self.draw(&mut site, None, dice)?.is_some() {
                    drawn += 1;
                    open.push_back(site);
                }
            }
        }
        if drawn < least { Err(self.broken_promise(scope, least, drawn)) } else { Ok(()) }
    }

    /// Places one group, and gives what it took of the budget. None if nothing fits.
    fn draw(
        &mut self,
        site: &mut Site,
        budget: Option<u32>,
        dice: &mut Stream,
    ) -> Result<Option<u32>, StockError> {
        let (ground, rule) = (&mut self.grounds[site.storey], &self.prepared.rule);
        ground.effort += site.odds.len() as u64;
        let is_affordable = |kind: &Kind| budget.is_none_or(|it| kind.least_cost() <= it.into());
        site.odds.retain(|&(kind, _)| is_affordable(&self.kinds[kind].1));
        while let Some(at) = weighted(&site.odds, dice) {
            let (name, kind) = &self.kinds[site.odds[at].0];
            let members = dice.between(*kind.group.start() as i32, *kind.group.end() as i32) as u32;
            let members = budget.map_or(members, |budget| members.min(budget / kind.cost));
            let Site { room, is_crowded, .. } = *site;
            let wish = Wish { kind, members, room, spots: &self.prepared.spots, is_crowded };
            let corners = group::place(ground, &wish, dice);
            ground.effort += site.odds.len() as u64;
            if ground.is_worn_out() || ground.things.len() + corners.len() > Thing::MAX_COUNT {
                let fault = format!(
                    "takes {} past the {} things, or the search, that one may have; ask for less",
                    ground.storey.name,
                    Thing::MAX_COUNT
                );
                return Err(StockError::of_rule(&rule.name, fault));
            }
            if !corners.is_empty() {
                ground.add_group(kind.thing(name, &rule.name), room, &corners);
                return Ok(Some(kind.cost.saturating_mul(corners.len() as u32)));
            }
            site.odds.remove(at);
        }
        Ok(None)
    }

    #[cold]
    fn broken_promise(&mut self, scope: &[(usize, RoomId)], least: u32, drawn: u32) -> StockError {
        let (rule, (storey, room)) = (&self.prepared.rule, scope[0]);
        let storey = self.grounds[storey].storey;
        let place = match rule.per {
            Per::Room => format!("in {:?} of {}", storey.floor.place_name(room), storey.name),
            Per::Floor => format!("on {}", storey.name),
            Per::Campaign => "in the campaign".into(),
        };
        let suits = |&room: &(usize, RoomId)| {
            let (difficulty, depth) = (self.difficulty(room), self.grounds[room.0].storey.depth);
            self.prepared.odds.iter().any(|it| self.kinds[it.0].1.suits(difficulty, depth))
        };
        let cause = match &rule.before {
            _ if !scope.iter().any(suits) => {
                "nothing that it draws suits that difficulty and depth; widen a thing's \
                 `difficulty` or `floors`"
                    .into()
            }
            Some(word) if scope.iter().all(|&room| self.site(room, true).odds.is_empty()) => {
                format!(
                    "it is not proved that the player can always get there before {word:?}; \
                     change its `rooms`, or count `per` floor"
                )
            }
            _ if rule.at.iter().all(|word| word != "anywhere") && !rule.at.is_empty() => format!(
                "there is space for {drawn} at {}; add \"anywhere\" to its `at`, or ask for less",
                Quoted(&rule.at)
            ),
            _ => format!(
                "there is space for {drawn}; ask for less, or for larger rooms. What is hostile \
                 needs a tile out of sight of where the player arrives"
            ),
        };
        let draws = if least == 1 { "draw" } else { "draws" };
        StockError::of_rule(&rule.name, format!("promises {least} {draws} {place}, but {cause}"))
    }
}

/// The position of one entry, drawn by its odds.
fn weighted(odds: &[(usize, u64)], dice: &mut Stream) -> Option<usize> {
    let total: u64 = odds.iter().map(|&(_, odds)| odds).sum();
    let point = ((u128::from(dice.bits()) * u128::from(total)) >> 64) as u64;
    let mut passed = 0;
    odds.iter().position(|&(_, odds)| {
        passed += odds;
        point < passed
    })
}
