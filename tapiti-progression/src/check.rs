//! The questions that a level answers.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Meter, Spent};
use crate::solve::{Aim, Ban, Flood, Safety, Seen, Solver};
use crate::sort::sort;
use crate::{
    Budget, EdgeId, Error, ItemId, ItemRound, Level, Move, Reach, Report, State, StateCounts,
    Verdict,
};

impl Level {
    /// Whether the level can be finished, whether the player can get stuck, and what is reachable.
    ///
    /// The player may leave any item lying that is not [given](crate::LevelBuilder::give).
    ///
    /// A level of kept items and doors that lead both ways is decided in time linear in its size,
    /// whatever the budget. Any other takes a few searches, each with the whole budget. Most safe
    /// levels need next to none of it; the shortest way into a trap may need it all.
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
        let (solver, no_ban) = (Solver::new(self), Ban::default());
        let [mut finish, mut trap, mut reach] = [budget; 3].map(Meter::new);
        let mut flood = Flood::new(self, &self.maze);
        let mut bound = Seen::upper_bound(self, &self.maze, &mut flood, &no_ban);
        let found = core::mem::take(&mut flood.found);
        if self.unfolded.is_some() {
            bound =
                Seen::upper_bound(self, solver.maze, &mut Flood::new(self, solver.maze), &no_ban);
        }
        let (mut explored, mut reach_is_proved) = (None, true);
        if !solver.maze.only_opens_up() {
            let seen = explored.insert(Seen::nothing(self));
            reach_is_proved = solver.explore(&no_ban, &bound, seen, &mut reach).is_ok();
        }
        let seen = explored.as_ref().unwrap_or(&bound);

        let mut rounds = vec![None; self.items().len()];
        for (pickup, round) in found.into_iter().filter(|&(pickup, _)| seen.pickups[pickup]) {
            rounds[self.parts.pickups[pickup].item.index()].get_or_insert(round);
        }
        let unreached_items: Vec<_> =
            self.items().filter(|item| rounds[item.index()].is_none()).collect();
        let lacks_an_essential = || {
            let essentials = solver.outline().essentials(self);
            self.goals().iter().all(|goal| !seen.places[goal.index()])
                || unreached_items.iter().any(|item| essentials.items[item.index()])
        };
        let finishable = if seen.finish || !bound.finish {
            Some(seen.finish)
        } else if reach_is_proved && lacks_an_essential() {
            Some(false)
        } else {
            let mut flood = Flood::new(self, solver.maze);
            solver.can(Aim::Finish, &solver.all_but(Aim::Finish), &mut flood, &mut finish).ok()
        };
        let (verdict, soft_lock, unsettled_doors) = match finishable {
            Some(true) => match solver.safety(&bound, &mut trap) {
                Safety::Safe => (Verdict::Safe, None, Vec::new()),
                Safety::Trap { moves, is_shortest } => {
                    (Verdict::SoftLock, Some((moves, is_shortest)), Vec::new())
                }
                Safety::Unknown(doors) => (Verdict::Unknown, None, doors),
            },
            Some(false) => (Verdict::Unfinishable, None, Vec::new()),
            None => (Verdict::Unknown, None, Vec::new()),
        };
        let mut item_order: Vec<_> = self
            .items()
            .filter_map(|item| Some(ItemRound { round: rounds[item.index()]?, item }))
            .collect();
        sort(&mut item_order);
        Report {
            budget,
            verdict,
            finishable,
            soft_lock,
            unsettled_doors,
            item_order,
            unreached_places: self
                .graph()
                .vertices()
                .filter(|it| !seen.places[it.index()])
                .collect(),
            unreached_items,
            reach_is_proved,
            states: StateCounts { finish: finish.states, trap: trap.states, reach: reach.states },
        }
    }

    /// Moves that finish the level from its start, or `None` if it cannot be finished.
    ///
    /// It sets out for as few items as it can, leaving out those with higher ids first, and goes
    /// for the nearest each time. It is short, but not always the [shortest](Self::shortest_walkthrough).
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
        Ok(Solver::new(self).walkthrough(budget)?)
    }

    /// The fewest moves that finish the level from its start, or `None` if it cannot be finished.
    ///
    /// Of several it is the first in the order of [`Report::soft_lock`]. This lists the states of
    /// real play, so on a large level it runs out where [`walkthrough`](Self::walkthrough) does not.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn shortest_walkthrough(&self, budget: Budget) -> Result<Option<Vec<Move>>, Error> {
        Ok(Solver::new(self).shortest_walkthrough(budget)?)
    }

    /// Whether the level can be finished, but only by way of a [secret](crate::Door::secret) door.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, Level};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 1)])?, 0, 1);
    /// assert!(!level.secret(0).build()?.needs_secret(Budget::default())?);
    /// assert!(level.secret(1).build()?.needs_secret(Budget::default())?);
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn needs_secret(&self, budget: Budget) -> Result<bool, Error> {
        let secrets = self.doors().iter().filter(|door| door.secret).map(|door| door.edge);
        if secrets.clone().next().is_none() {
            return Ok(false);
        }
        let solver = Solver::new(self);
        let (mut flood, mut meter) = (Flood::new(self, solver.maze), Meter::new(budget));
        let helpful = solver.all_but(Aim::Finish);
        let in_sight = Ban::of_edges(self, secrets).and(&helpful);
        Ok(!solver.can(Aim::Finish, &in_sight, &mut flood, &mut meter)?
            && solver.can(Aim::Finish, &helpful, &mut flood, &mut meter)?)
    }

    /// How far a player might get without these items and edges, in time linear in the level.
    ///
    /// Small keys count as never used up, and toggles as both on and off. So nobody gets further,
    /// and with kept items and doors that lead both ways everybody can get as far. Ids that the
    /// level lacks are passed over.
    ///
    /// ```
    /// # use tapiti_progression::{Graph, ItemKind, Level};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2);
    /// let key = level.add_item(ItemKind::Key, "key");
    /// let reach = level.put(key, 1).require(1, key).build()?.reach_without(&[key], &[]);
    /// assert!(reach.reaches(1) && !reach.reaches(2) && !reach.holds(key));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn reach_without(&self, items: &[ItemId], edges: &[EdgeId]) -> Reach {
        let mut ban = Ban::of_edges(self, edges.iter().copied());
        items.iter().for_each(|&item| ban.pickups[self.layout.pickups_of(item)].fill(true));
        let seen = Seen::upper_bound(self, &self.maze, &mut Flood::new(self, &self.maze), &ban);
        let is_held = |item| seen.pickups[self.layout.pickups_of(item)].contains(&true);
        Reach { items: self.items().map(is_held).collect(), places: seen.places }
    }

    /// The items that the level could be finished without, each taken alone, in ascending order.
    ///
    /// Without a toggle means never flipping it. The list is empty if the level cannot be finished
    /// at all.
    ///
    /// This costs one closure, or search, for each item that the shape of the map does not settle,
    /// and all share the budget. So unlike [`check`](Self::check) it may run out on a level of plain
    /// keys: the default may from about 8,000 of them.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn optional_items(&self, budget: Budget) -> Result<Vec<ItemId>, Error> {
        /// Outlining a level takes about as long as so many floods that stop at a lock.
        const FEW_ITEMS: usize = 8;
        let solver = Solver::new(self);
        // Where floods tell all, a few of them are quicker than finding out which are needless.
        let is_simple = solver.maze.only_opens_up()
            && self.items().len() <= FEW_ITEMS
            && self.items().all(|item| !self.layout.pickups_of(item).is_empty());
        let (mut ban, is_essential) = match is_simple {
            true => (Ban::nothing(self), vec![false; self.items().len()]),
            false => (solver.all_but(Aim::Finish), solver.outline().essentials(self).items),
        };
        let (mut flood, mut meter) = (Flood::new(self, solver.maze), Meter::new(budget));
        let mut optional = Vec::new();
        if !is_simple && !solver.can(Aim::Finish, &ban, &mut flood, &mut meter)? {
            return Ok(optional);
        }
        for item in self.items().filter(|item| !is_essential[item.index()]) {
            let copies = self.layout.pickups_of(item);
            if !ban.pickups[copies.clone()].contains(&false) {
                optional.push(item);
                continue;
            }
            ban.pickups[copies.clone()].fill(true);
            if solver.can(Aim::Finish, &ban, &mut flood, &mut meter)? {
                optional.push(item);
            }
            ban.pickups[copies].fill(false);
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
        let mut alike: BTreeMap<_, Vec<EdgeId>> = BTreeMap::new();
        for door in self.doors().iter().filter(|door| door.is_lock()) {
            let asks = (&door.requires, &door.back_requires, Vec::from_iter(door.bill()));
            alike.entry(asks).or_default().push(door.edge);
        }
        let solver = Solver::new(self);
        let (mut flood, mut meter) = (Flood::new(self, solver.maze), Meter::new(budget));
        let is_between = |seen: &Seen, edge: &EdgeId| {
            let edge = self.graph().edges()[edge.index()];
            seen.places[edge.from.index()] && seen.places[edge.to.index()]
        };
        let is_only_way = |&edge: &EdgeId| {
            let ends = self.graph().edges()[edge.index()];
            [ends.from, ends.to].into_iter().any(|end| solver.outline().is_entrance(edge, end))
        };
        let (mut bypassed, mut with_every_door) = (Vec::new(), None);
        for mut edges in alike.into_values() {
            if edges.iter().all(is_only_way) {
                continue;
            }
            let ban = Ban::of_edges(self, edges.iter().copied());
            let (bound, mut seen) =
                (Seen::upper_bound(self, solver.maze, &mut flood, &ban), Seen::nothing(self));
            meter.add_steps(flood.take_work() + ban.edges.len() / 8)?;
            if edges.iter().any(|edge| is_between(&bound, edge)) {
                solver.explore(&ban, &bound, &mut seen, &mut meter)?;
            }
            edges.retain(|edge| is_between(&seen, edge));
            // Where moves cannot be taken back, reaching both ends is not getting between them.
            if !self.maze.only_opens_up() && !edges.is_empty() {
                let mut limits = |ban| self.limits(&solver, &ban, &mut flood, &mut meter);
                if with_every_door.is_none() {
                    with_every_door = Some(limits(Ban::default())?);
                }
                if with_every_door != Some(limits(Ban::of_edges(self, edges.iter().copied()))?) {
                    continue;
                }
            }
            bypassed.extend(edges);
        }
        sort(&mut bypassed);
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
        Ok(Solver::new(self).can_finish_from(state, &mut Meter::new(budget))?)
    }

    /// Moves that finish the level from this state, or `None` if the player is stuck: a hint for a
    /// game in progress. Unlike the [walkthrough](Self::walkthrough), it may fetch more than it must.
    ///
    /// # Errors
    ///
    /// As [`can_finish_from`](Self::can_finish_from).
    pub fn walkthrough_from(
        &self,
        state: &State,
        budget: Budget,
    ) -> Result<Option<Vec<Move>>, Error> {
        state.validate(self)?;
        Ok(Solver::new(self).walkthrough_from(state, budget)?)
    }

    /// Whether each place can be reached under a ban, and whether the level can be finished.
    fn limits(
        &self,
        solver: &Solver<'_>,
        ban: &Ban,
        flood: &mut Flood<'_>,
        meter: &mut Meter,
    ) -> Result<(Vec<bool>, bool), Spent> {
        let (bound, mut seen) =
            (Seen::upper_bound(self, solver.maze, flood, ban), Seen::nothing(self));
        meter.add_steps(flood.take_work() + bound.places.len())?;
        solver.explore(ban, &bound, &mut seen, meter)?;
        let helpful = || solver.all_but(Aim::Finish).and(ban);
        Ok((seen.places, seen.finish || solver.can(Aim::Finish, &helpful(), flood, meter)?))
    }
}
