//! Proves that nobody can get stuck, without listing states.
//!
//! A player who is stuck and plays on at random comes to a *dead end*, which is a bottom strongly
//! connected component of the states of play: a set of nodes that are all within reach of each
//! other, where nothing is left to take, no door can be paid for, no way leads out and none
//! finishes. Either it holds the start, or the player came in by an *entrance*: a step that cannot
//! be taken back even now. So it is enough to refute one dead end for the start, and one for each
//! step that is not plainly reversible.
//!
//! Whatever is within reach of a dead end is in it, however the player would get back. So a flood
//! from the entrance stays inside. If it comes to the finish, to the start or to where the entrance
//! began, there is no such dead end. Where the flood stops, three arguments carry it on:
//!
//! 1. What nobody can have come to the entrance without is there still: an item, an unlocked door,
//!    or a whole condition, whichever branch of an `any` met it.
//! 2. A door is unlocked if the [worst case](super::worst_case) without it leaves its price in hand.
//! 3. Each door of one kind of key is unlocked or not. What is reached in every case that the count
//!    allows is in the dead end. Kinds are taken one at a time, so their cases add up and do not
//!    multiply.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use super::aim::Ban;
use super::circuit::OPEN;
use super::flood::{Flood, Mode};
use super::ids::{GateId, NodeId, StepId};
use super::maze::{Act, Lasting, Maze, Step};
use super::solver::Solver;
use super::worst_case::{Losses, losses, may_be_gone};
use crate::ItemId;
use crate::budget::{Meter, Spent};
use crate::sort::sort;

/// A few are enough to look for a trap in, and to tell the level's author of.
const MOST_DOUBTS: usize = 8;
/// A case takes a flood, which is the work of about this many states.
const STATES_PER_CASE: u32 = 64;

/// A dead end that could not be refuted. It may not be real.
#[derive(Default)]
pub(super) struct Doubt {
    /// `None` for the one that holds the start.
    pub(super) entrance: Option<StepId>,
    /// The steps with a price at which the proof stopped.
    pub(super) doors: Vec<StepId>,
    /// Sets of such steps that a player might be left without keys for.
    pub(super) cases: Vec<Vec<StepId>>,
}

/// Whom a proof is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Player {
    /// Takes all that lies at each place on entering it.
    Greedy,
    /// May leave any item lying that is not given.
    Careless,
}

/// Something that a player may be unable to do without.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    /// A condition has held, or a door has been unlocked.
    Gate(GateId),
    Pickup(usize),
}

/// What came of taking cases.
#[derive(PartialEq)]
enum Cases {
    Refuted,
    WentFurther,
    Undecided,
    /// One case stands whatever the other kinds of key do.
    Hopeless,
}

struct Proof<'a> {
    solver: &'a Solver<'a>,
    maze: &'a Maze,
    player: Player,
    meter: &'a mut Meter,
    flood: Flood<'a>,
    scratch: Option<Flood<'a>>,
    /// In ascending order.
    entrances: Vec<StepId>,
    /// For each fact that was asked about, whether each entrance might be made without it.
    without: BTreeMap<Fact, Vec<bool>>,
    /// The steps that no dead end holds, unless it holds the start.
    is_cleared: Vec<bool>,
    /// The dead end in hand.
    doubt: Doubt,
    /// The steps with a price that its worst case has been counted for.
    tried: BTreeSet<StepId>,
    /// Its flood has gone by nothing that is true only of whoever came in by its entrance.
    is_general: bool,
}

impl Solver<'_> {
    /// The first few dead ends that cannot be refuted. With none, the level is safe.
    ///
    /// The maze must have no flips.
    pub(super) fn doubts(&self, player: Player, meter: &mut Meter) -> Result<Vec<Doubt>, Spent> {
        let (maze, mut flood) = (self.maze, Flood::new(self.level, self.maze));
        let is_entrance =
            |step: &Step| !step.is_reversible && step.from != step.to && step.to != maze.start;
        let mut order = Vec::new();
        if maze.steps.iter().any(is_entrance) {
            flood.spread_from_start(&Ban::default(), |_| {});
            order.extend(flood.reached.iter().flat_map(|&node| maze.steps_from(node)));
            order.retain(|&id| is_entrance(maze.step(id)) && flood.has_made(maze.step(id)));
        }
        let mut entrances = order.clone();
        sort(&mut entrances);
        let mut proof = Proof {
            solver: self,
            maze,
            player,
            meter,
            flood,
            scratch: None,
            entrances,
            without: BTreeMap::new(),
            is_cleared: vec![false; maze.steps.len()],
            doubt: Doubt::default(),
            tried: BTreeSet::new(),
            is_general: true,
        };
        let mut doubts = Vec::new();
        // The farthest go first, so that each flood can stop at the entrance after its own.
        for entrance in order.into_iter().rev().map(Some).chain([None]) {
            if doubts.len() + usize::from(entrance.is_some()) < MOST_DOUBTS
                && !proof.refute(entrance)?
            {
                doubts.push(core::mem::take(&mut proof.doubt));
            }
        }
        Ok(doubts)
    }
}

impl<'a> Proof<'a> {
    fn refute(&mut self, entrance: Option<StepId>) -> Result<bool, Spent> {
        self.doubt = Doubt { entrance, ..Doubt::default() };
        self.is_general = true;
        self.tried.clear();
        self.flood.begin(self.entrance().map_or(self.maze.start, |step| step.to));
        if let Some(step) = self.entrance() {
            self.flood.signals.force(step.lock);
            if step.lasting == Lasting::ForGood {
                self.flood.signals.force(step.gate);
            }
        }
        let mut fewest = None;
        while !self.spread()? {
            self.flood.forget_passed();
            if self.recall_facts()? {
                continue;
            }
            self.is_general = false;
            if self.unlock_affordable(&mut fewest)? {
                continue;
            }
            match self.take_cases()? {
                Cases::Refuted => return Ok(true),
                Cases::WentFurther => {}
                Cases::Undecided | Cases::Hopeless => {
                    self.doubt.doors = self.frontier().collect();
                    return Ok(false);
                }
            }
        }
        if let Some(entrance) = entrance {
            self.is_cleared[entrance.index()] = self.is_general;
        }
        Ok(true)
    }

    fn entrance(&self) -> Option<&'a Step> {
        self.doubt.entrance.map(|id| self.maze.step(id))
    }

    /// Goes as far as is sure. Returns whether that refutes the dead end.
    fn spread(&mut self) -> Result<bool, Spent> {
        let (solver, start, entrance) = (self.solver, self.maze.start, self.entrance());
        let is_refuted = self.flood.run(
            Mode::LowerBound,
            |step| entrance.is_some() && may_be_gone(solver, step),
            |id, step| {
                let is_back = entrance.is_some_and(|entrance| step.to == entrance.from);
                self.is_general &= !is_back;
                // A cleared step may lead to the start, which proves nothing of the start's own.
                let is_out =
                    entrance.is_some() && (step.to == start || self.is_cleared[id.index()]);
                is_back || is_out || step.act == Act::Finish
            },
        );
        self.meter.add_steps(self.flood.take_work())?;
        Ok(is_refuted)
    }

    /// The first argument. Returns whether it added anything.
    fn recall_facts(&mut self) -> Result<bool, Spent> {
        let Some(entrance) = self.doubt.entrance else { return Ok(false) };
        let level = self.solver.level;
        let (mut facts, mut items) = (Vec::new(), Vec::new());
        for step in
            self.flood.at_gate.iter().chain(&self.flood.at_price).map(|&it| self.maze.step(it))
        {
            facts.push(Fact::Gate(step.lock));
            if !self.flood.signals.is_open(step.gate) {
                facts.extend((step.lasting == Lasting::ForGood).then_some(Fact::Gate(step.gate)));
                items.extend(step.rule(level).items());
            }
        }
        self.meter.add_steps(items.len())?;
        sort(&mut items);
        items.dedup();
        items.retain(|&item| !level.is_toggle(item) && !level.layout.is_spent(item));
        facts
            .extend(items.into_iter().flat_map(|it| level.layout.pickups_of(it)).map(Fact::Pickup));
        self.meter.add_steps(facts.len())?;

        let mut has_added = false;
        for fact in facts {
            let is_known = match fact {
                Fact::Gate(gate) => self.flood.signals.is_open(gate),
                Fact::Pickup(pickup) => self.flood.has_found(pickup),
            };
            if !is_known && self.is_needed(fact, entrance)? {
                match fact {
                    Fact::Gate(gate) => self.flood.signals.force(gate),
                    Fact::Pickup(pickup) => self.flood.find(pickup),
                }
                has_added = true;
            }
        }
        Ok(has_added)
    }

    /// Whether even a hopeful player cannot make an entrance without a fact.
    fn is_needed(&mut self, fact: Fact, entrance: StepId) -> Result<bool, Spent> {
        let (level, maze) = (self.solver.level, self.maze);
        if !self.without.contains_key(&fact) {
            let flood = self.scratch.get_or_insert_with(|| Flood::new(level, maze));
            let is_barred = |step: &Step| match fact {
                Fact::Gate(gate) => step.gate == gate || step.lock == gate,
                // Whoever lacks a copy that comes with entering has never entered its place.
                Fact::Pickup(pickup) => {
                    let copy = &level.parts.pickups[pickup];
                    let is_entering =
                        [step.from, step.to].map(|it| maze.place(it)).contains(&copy.place);
                    let comes_with_entering = copy.requires.is_always()
                        && (self.player == Player::Greedy || level.is_given(copy.item));
                    step.act == Act::Take(pickup as u32) || is_entering && comes_with_entering
                }
            };
            flood.begin(maze.start);
            flood.run(Mode::UpperBound, is_barred, |_, _| false);
            self.meter.add_steps(flood.take_work() + self.entrances.len())?;
            self.meter.add_words(self.entrances.len() / 4)?;
            let steps = self.entrances.iter().map(|&id| maze.step(id));
            self.without
                .insert(fact, steps.map(|it| flood.has_made(it) && !is_barred(it)).collect());
        }
        Ok(!self.without[&fact][self.entrances.partition_point(|&id| id < entrance)])
    }

    /// The steps with a price that are still undecided and lead somewhere new.
    fn frontier(&self) -> impl Iterator<Item = StepId> {
        self.flood.at_price.iter().copied().filter(|&id| self.is_frontier(id))
    }

    fn is_frontier(&self, id: StepId) -> bool {
        let (step, signals) = (self.maze.step(id), &self.flood.signals);
        !signals.is_open(step.lock)
            && !signals.is_shut(step.lock)
            && !self.flood.has_reached(step.to)
    }

    fn losses(&mut self) -> Result<Option<Losses>, Spent> {
        let (solver, maze, entrance) = (self.solver, self.maze, self.entrance());
        let finishes = |node| maze.finish_at(node).is_some_and(|step| step.gate == OPEN);
        // None of these is in the dead end.
        let is_barred = |step: &Step| {
            finishes(step.to)
                || entrance.is_some_and(|entrance| {
                    step.to == entrance.from || step.to == maze.start || may_be_gone(solver, step)
                })
        };
        let mode = if entrance.is_some() { Mode::Anything } else { Mode::PayAll };
        let losses = losses(solver, &mut self.flood, mode, is_barred);
        self.meter.add_steps(2 * self.flood.take_work())?;
        Ok(losses)
    }

    fn bill(&self, step: StepId) -> impl Iterator<Item = (ItemId, u32)> + use<'a> {
        self.solver.level.doors()[self.maze.step(step).lock.index()].bill()
    }

    /// Whether the player could pay for one of these steps, which are shut, in the worst case.
    fn can_afford_one(&mut self, steps: &[StepId]) -> Result<bool, Spent> {
        let Some(losses) = self.losses()? else { return Ok(false) };
        let fewest =
            |key: ItemId| self.flood.balances[key.index()] - losses.get(&key).unwrap_or(&0);
        Ok(steps.iter().any(|&id| self.bill(id).all(|(key, count)| fewest(key) >= count as i32)))
    }

    /// The second argument. Returns whether it unlocked anything.
    ///
    /// `fewest` keeps the worst case with no door ruled out, which settles most levels at once.
    fn unlock_affordable(&mut self, fewest: &mut Option<Losses>) -> Result<bool, Spent> {
        let frontier: Vec<_> = self.frontier().collect();
        if fewest.is_none() && !frontier.is_empty() {
            let mut losses = self.losses()?.unwrap_or_default();
            losses.iter_mut().for_each(|(key, it)| *it = self.flood.balances[key.index()] - *it);
            *fewest = Some(losses);
        }
        let is_in_hand = |(key, count): (ItemId, u32)| {
            fewest.as_ref().and_then(|it| it.get(&key)).is_some_and(|&held| held >= count as i32)
        };
        let mut affordable = frontier.clone();
        affordable.retain(|&step| self.bill(step).all(is_in_hand));
        // A door that could not be settled before is tried again only as a last resort.
        let (old, new) = frontier.into_iter().partition(|step| self.tried.contains(step));
        for steps in [new, old] as [Vec<StepId>; 2] {
            if !affordable.is_empty() {
                break;
            }
            for step in steps {
                self.tried.insert(step);
                let mark = self.flood.mark();
                self.flood.signals.shut(self.maze.step(step).lock);
                affordable.extend(self.can_afford_one(&[step])?.then_some(step));
                self.flood.undo(mark);
            }
        }
        for &step in &affordable {
            if self.is_frontier(step) {
                self.flood.unlock(step);
            }
        }
        Ok(!affordable.is_empty())
    }

    /// The third argument, for the first kind of key that it makes headway with.
    fn take_cases(&mut self) -> Result<Cases, Spent> {
        let mut kinds: Vec<_> = self.frontier().map(|step| self.kind(step)).collect();
        sort(&mut kinds);
        kinds.dedup();
        for kind in kinds {
            let mark = self.flood.mark();
            let mut common = None;
            let outcome = self.try_every_case(kind, &mut common)?;
            self.flood.undo(mark);
            if outcome == Cases::WentFurther {
                common.into_iter().flatten().for_each(|node| self.flood.reach(node));
            }
            if outcome != Cases::Undecided {
                return Ok(outcome);
            }
        }
        Ok(Cases::Undecided)
    }

    fn kind(&self, step: StepId) -> Option<ItemId> {
        self.solver.level.doors()[self.maze.step(step).lock.index()].spends
    }

    /// Whether the case in hand, and every case under it, can be passed over.
    fn can_prune(&mut self, locked: &[StepId], common: Option<&[NodeId]>) -> Result<bool, Spent> {
        let is_refuted = self.spread()?;
        let is_reached = |&node: &NodeId| self.flood.has_reached(node);
        let narrows_nothing = || common.is_some_and(|nodes| nodes.iter().all(is_reached));
        if is_refuted || narrows_nothing() {
            return Ok(true);
        }
        // In a dead end no door is left locked that the player could pay for.
        Ok(!locked.is_empty() && self.can_afford_one(locked)?)
    }

    /// Leaves in `common` the new nodes that every case reaches, if any case stands.
    fn try_every_case(
        &mut self,
        kind: Option<ItemId>,
        common: &mut Option<Vec<NodeId>>,
    ) -> Result<Cases, Spent> {
        let known = self.flood.reached.len();
        // The doors that this case leaves locked, and the flood as it was before each.
        let (mut locked, mut marks) = (Vec::new(), Vec::new());
        for _ in 0..=self.meter.budget().states() / STATES_PER_CASE {
            if !self.can_prune(&locked, common.as_deref())? {
                let next = self.frontier().find(|&step| self.kind(step) == kind);
                if let Some(step) = next {
                    marks.push(self.flood.mark());
                    locked.push(step);
                    self.flood.signals.shut(self.maze.step(step).lock);
                    continue;
                }
                self.meter.add_words(locked.len())?;
                self.doubt.cases.push(locked.clone());
                if self.doubt.entrance.is_none() && self.frontier().next().is_none() {
                    return Ok(Cases::Hopeless);
                }
                let nodes = common.get_or_insert_with(|| self.flood.reached[known..].to_vec());
                nodes.retain(|&node| self.flood.has_reached(node));
                if nodes.is_empty() {
                    return Ok(Cases::Undecided);
                }
            }
            let Some((step, mark)) = locked.pop().zip(marks.pop()) else {
                return Ok(if common.is_some() { Cases::WentFurther } else { Cases::Refuted });
            };
            self.flood.undo(mark);
            self.flood.unlock(step);
        }
        Ok(Cases::Undecided)
    }
}
