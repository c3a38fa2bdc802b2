//! The questions that a level answers.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Meter, Spent};
use crate::solve::{self, Ban, Flood, Order, Regions, Until};
use crate::{
    Budget, EdgeId, Error, ItemId, ItemRound, Level, Move, Report, State, Verdict, VertexId,
};

impl Level {
    /// Whether the level can be finished, whether the player can get stuck, and what is reachable.
    ///
    /// A level with no one-way edge, spent key or toggle is decided in time linear in its size,
    /// whatever the budget. Any other takes up to four searches, each with the whole budget.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, ItemKind, Level, Verdict, VertexId};
    /// // The key lies behind the door that it opens.
    /// let mut level = Level::builder(Graph::from_edges([(0, 1)])?, 0, 1);
    /// let key = level.add_item(ItemKind::Key, "key");
    /// let report = level.put(key, 1).require(0, key).build()?.check(Budget::default());
    /// assert_eq!(report.verdict(), Verdict::Unfinishable);
    /// assert_eq!(report.unreached_places(), [VertexId(1)]);
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn check(&self, budget: Budget) -> Report {
        let is_plain = |door: &crate::Door| {
            door.back_requires.is_none() && door.also_spends.is_empty() && !door.shortcut
        };
        if self.allows_restart()
            || self.goals().len() > 1
            || !self.doors().iter().all(is_plain)
            || self.parts.pickups.iter().any(|copy| !copy.requires.is_always())
        {
            return self.check_every_state(budget);
        }
        let (mut flood, ban) = (Flood::new(self), Ban::default());
        let [mut finish, mut rough, mut exact, mut reach] = [budget; 4].map(Meter::new);
        flood.hope(&ban, Until::Everywhere);
        let finishable = if self.only_opens_up || !flood.has_finished() {
            Some(flood.has_finished())
        } else {
            Regions::new(self, &ban).can_finish_from(&State::new(self), &mut finish).ok()
        };
        let (verdict, soft_lock) = match finishable {
            Some(true) => match solve::find_soft_lock(self, [&mut rough, &mut exact]) {
                Ok(None) => (Verdict::Safe, None),
                Ok(trace) => (Verdict::SoftLock, trace),
                Err(_) => (Verdict::Unknown, None),
            },
            Some(false) => (Verdict::Unfinishable, None),
            None => (Verdict::Unknown, None),
        };
        let mut unreached_places: Vec<_> = self.graph().vertices().collect();
        let reach_is_proved =
            self.strike_reached(&mut unreached_places, &flood, &ban, &mut reach).is_ok();

        let mut rounds = vec![None; self.items().len()];
        for &(pickup, round) in &flood.found {
            let crate::level::Spot { item, place, .. } = self.parts.pickups[pickup];
            if unreached_places.binary_search(&place).is_err() {
                rounds[item.index()].get_or_insert(round);
            }
        }
        let mut item_order: Vec<_> = self
            .items()
            .filter_map(|item| Some(ItemRound { round: rounds[item.index()]?, item }))
            .collect();
        item_order.sort();
        Report {
            budget,
            verdict,
            finishable,
            soft_lock,
            item_order,
            unreached_places,
            unreached_items: self.items().filter(|item| rounds[item.index()].is_none()).collect(),
            reach_is_proved,
            states: finish.states.max(rough.states).max(exact.states).max(reach.states),
        }
    }

    /// Lists every state.
    fn check_every_state(&self, budget: Budget) -> Report {
        let mut states = vec![(State::new(self), None::<(usize, Move)>)];
        let mut numbers = BTreeMap::from([(State::new(self), 0)]);
        let (mut before, mut next, mut in_play) = (vec![Vec::new()], 0, 0);
        for is_past_goal in [false, true] {
            (in_play, next) = (states.len(), 0);
            while next < states.len() && states.len() <= budget.states() as usize {
                let state = states[next].0.clone();
                let crossings = self.graph().neighbors(state.place()).map(|it| Move::Cross(it.0));
                let moves = crossings.chain(self.items_at(state.place()).map(Move::Flip));
                for action in moves.chain([Move::Restart]) {
                    let mut after = state.clone();
                    if (is_past_goal || !state.has_finished(self))
                        && after.play(self, action).is_ok()
                    {
                        let number = *numbers.entry(after.clone()).or_insert_with(|| {
                            states.push((after, Some((next, action))));
                            before.push(Vec::new());
                            states.len() - 1
                        });
                        before[number].push(next);
                    }
                }
                next += 1;
            }
        }
        let mut wins: Vec<_> = states.iter().map(|it| it.0.has_finished(self)).collect();
        let mut queue: Vec<_> = (0..wins.len()).filter(|&at| wins[at]).collect();
        while let Some(at) = queue.pop() {
            queue.extend(before[at].iter().filter(|&&it| !core::mem::replace(&mut wins[it], true)));
        }
        let (is_whole, stuck) = (next == states.len(), wins[..in_play].iter().position(|win| !win));
        let verdict = match stuck {
            _ if !is_whole => Verdict::Unknown,
            None => Verdict::Safe,
            Some(0) => Verdict::Unfinishable,
            Some(_) => Verdict::SoftLock,
        };
        let trace = |at: usize| {
            let steps = core::iter::successors(states[at].1, |step| states[step.0].1);
            Vec::from_iter(steps).into_iter().rev().map(|step| step.1).collect()
        };
        let is_unreached = |&place: &VertexId| states.iter().all(|it| it.0.place() != place);
        Report {
            budget,
            verdict,
            finishable: (is_whole || wins[0]).then_some(wins[0]),
            soft_lock: stuck.filter(|_| verdict == Verdict::SoftLock).map(trace),
            item_order: Vec::new(),
            unreached_places: self.graph().vertices().filter(is_unreached).collect(),
            unreached_items: self
                .items()
                .filter(|&it| !states.iter().any(|s| s.0.has(it)))
                .collect(),
            reach_is_proved: is_whole,
            states: states.len() as u64,
        }
    }

    /// Whether every way to finish crosses a secret door. Not so if there is no way at all.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn needs_secret(&self, budget: Budget) -> Result<bool, Error> {
        let (mut flood, mut meter) = (Flood::new(self), Meter::new(budget));
        let doors = (0..self.doors().len()).filter(|&door| self.doors()[door].secret).collect();
        Ok(!solve::can_finish(self, &mut flood, &Ban { doors, ..Ban::default() }, &mut meter)?
            && solve::can_finish(self, &mut flood, &Ban::default(), &mut meter)?)
    }

    /// Moves that finish the level from its start, or `None` if it cannot be finished.
    ///
    /// It sets out for as few items as it can, leaving out those with higher ids first, and goes
    /// for the nearest each time. It is short, but not always the shortest.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, EdgeId, Graph, ItemKind, Level, Move};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
    /// let key = level.add_item(ItemKind::Key, "key");
    /// let level = level.put(key, 1).require(1, key).build()?;
    ///
    /// // Fetch the key, come back, and leave.
    /// let moves = level.walkthrough(Budget::default())?.unwrap();
    /// assert_eq!(moves, [0, 0, 1].map(|edge| Move::Cross(EdgeId(edge))));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn walkthrough(&self, budget: Budget) -> Result<Option<Vec<Move>>, Error> {
        Ok(solve::walkthrough(self, budget)?)
    }

    /// The items that the level could be finished without, each taken alone, in ascending order.
    ///
    /// Without a toggle means never flipping it. The list is empty if the level cannot be finished
    /// at all.
    ///
    /// This costs one closure, or search, for each item, and all share the budget. So unlike
    /// [`check`](Self::check) it may run out on a level of plain keys: the default does at about
    /// 8,000 of them.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn optional_items(&self, budget: Budget) -> Result<Vec<ItemId>, Error> {
        let (mut flood, mut meter) = (Flood::new(self), Meter::new(budget));
        let mut ban = Ban { pickups: vec![false; self.parts.pickups.len()], ..Ban::default() };
        let mut optional = Vec::new();
        for item in self.items() {
            ban.pickups[self.layout.pickups_of(item)].fill(true);
            if solve::can_finish(self, &mut flood, &ban, &mut meter)? {
                optional.push(item);
            }
            ban.pickups[self.layout.pickups_of(item)].fill(false);
        }
        Ok(optional)
    }

    /// The locks that keep the player out of nothing, in ascending order.
    ///
    /// Locks that ask for just the same are judged together. Those whose two ends can be reached
    /// without opening any of them are listed, unless walling them up would put a place or the
    /// finish out of reach, as it may behind a one-way edge. A shortcut that opens from its far
    /// side is listed too.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn bypassed_locks(&self, budget: Budget) -> Result<Vec<EdgeId>, Error> {
        let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, door) in self.doors().iter().enumerate().filter(|(_, door)| door.is_lock()) {
            alike.entry((&door.requires, door.spends)).or_default().push(index);
        }
        let ends = |&door: &usize| {
            let edge = self.graph().edges()[self.doors()[door].edge.index()];
            [edge.from, edge.to]
        };
        let (mut flood, mut meter) = (Flood::new(self), Meter::new(budget));
        let (mut bypassed, mut with_every_door) = (Vec::new(), None);
        for doors in alike.into_values() {
            let ban = Ban { doors, ..Ban::default() };
            flood.hope(&ban, Until::Everywhere);
            meter.add_steps(flood.effort() + self.graph().vertex_count() / 8)?;
            let mut doors = ban.doors.clone();
            doors.retain(|door| ends(door).iter().all(|&end| flood.has_reached(end)));
            let mut unreached: Vec<_> = doors.iter().flat_map(ends).collect();
            unreached.sort();
            self.strike_reached(&mut unreached, &flood, &ban, &mut meter)?;
            doors.retain(|door| ends(door).iter().all(|end| unreached.binary_search(end).is_err()));
            let ban = Ban { doors, ..Ban::default() };
            // Where moves cannot be taken back, reaching both ends is not getting between them.
            if !self.only_opens_up && !ban.doors.is_empty() {
                if with_every_door.is_none() {
                    with_every_door = Some(self.limits(&mut flood, &Ban::default(), &mut meter)?);
                }
                if with_every_door != Some(self.limits(&mut flood, &ban, &mut meter)?) {
                    continue;
                }
            }
            bypassed.extend(ban.doors.iter().map(|&door| self.doors()[door].edge));
        }
        bypassed.sort();
        Ok(bypassed)
    }

    /// Whether a player in this state can still finish: a game can offer a way out if not.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, Level, State};
    /// // Edge 0 drops into a pit.
    /// let level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2).one_way(0).build()?;
    /// let mut player = State::new(&level);
    /// assert!(level.can_finish_from(&player, Budget::default())?);
    /// player.cross(&level, 0)?;
    /// assert!(!level.can_finish_from(&player, Budget::default())?);
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the state does not [fit](State::validate) this level, or the budget runs out.
    pub fn can_finish_from(&self, state: &State, budget: Budget) -> Result<bool, Error> {
        state.validate(self)?;
        Ok(Regions::new(self, &Ban::default()).can_finish_from(state, &mut Meter::new(budget))?)
    }

    /// The places that are never reached under a ban, and whether the level can be finished.
    fn limits(
        &self,
        flood: &mut Flood<'_>,
        ban: &Ban,
        meter: &mut Meter,
    ) -> Result<(Vec<VertexId>, bool), Spent> {
        let mut unreached: Vec<_> = self.graph().vertices().collect();
        flood.hope(ban, Until::Everywhere);
        meter.add_steps(flood.effort() + unreached.len())?;
        self.strike_reached(&mut unreached, flood, ban, meter)?;
        Ok((unreached, solve::can_finish(self, flood, ban, meter)?))
    }

    /// Removes from `places` those that can be reached. `hope` has been run with the same ban.
    fn strike_reached(
        &self,
        places: &mut Vec<VertexId>,
        hope: &Flood<'_>,
        ban: &Ban,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        if self.only_opens_up {
            places.retain(|&place| !hope.has_reached(place));
            return Ok(());
        }
        let mut is_sought = vec![false; self.graph().vertex_count()];
        places.iter().for_each(|&place| is_sought[place.index()] = hope.has_reached(place));
        let mut left = is_sought.iter().filter(|&&is_sought| is_sought).count();
        let search = (left > 0).then(|| {
            Regions::new(self, ban).plan(Order::DepthFirst, meter, |region| {
                for place in &region.reached {
                    left -= usize::from(core::mem::take(&mut is_sought[place.index()]));
                }
                left == 0
            })
        });
        places.retain(|&place| is_sought[place.index()] || !hope.has_reached(place));
        search.transpose().map(|_| ())
    }
}
