//! Whether the player can get stuck in a level that can be finished, and how.
//!
//! A [proof](super::proof) is tried first. Failing that, a [sweep](super::sweep) finds the shortest
//! trap or clears the level. If that runs out too, the proof's doubts are played out. Their
//! player takes everything, so a level that they clear is tried again with [closets](super::closets).

use alloc::vec::Vec;

use super::aim::{Aim, Ban};
use super::circuit::OPEN;
use super::closets::{missable, with_closets};
use super::flood::Flood;
use super::ids::{NodeId, StepId};
use super::maze::{Act, Maze, Step};
use super::outline::Outline;
use super::proof::{Doubt, Player};
use super::reach::Seen;
use super::search::Search;
use super::solver::Solver;
use super::sweep::sweep;
use super::tour::Tour;
use super::walker::Walker;
use crate::budget::{Meter, Spent};
use crate::sort::sort;
use crate::{Budget, EdgeId, Level, Move, State};

/// Playing out one doubt gets this share of the budget, since there may be many.
const SHARE_OF_A_DOUBT: u32 = 16;
/// How many places with no way to a goal are tried, and how many cases of each doubt.
const MOST_TRIES: usize = 64;

/// What became of the question.
pub(crate) enum Safety {
    Safe,
    Trap {
        moves: Vec<Move>,
        is_shortest: bool,
    },
    /// With the doors that the proof could not settle, in ascending order.
    Unknown(Vec<EdgeId>),
}

impl Solver<'_> {
    /// The meter counts the last sweep. `bound` is all that a player might come to.
    pub(crate) fn safety(&self, bound: &Seen, meter: &mut Meter) -> Safety {
        if self.maze.is_reversible {
            return Safety::Safe;
        }
        let budget = meter.budget();
        let Err(doubts) = self.prove(Player::Careless, budget) else { return Safety::Safe };
        let missable = missable(self.level);
        if missable.is_empty() {
            return self.settle(&doubts, bound, meter);
        }
        if let Err(doubts) = self.prove(Player::Greedy, budget)
            && let unsafe_anyway @ (Safety::Trap { .. } | Safety::Unknown(_)) =
                self.settle(&doubts, bound, meter)
        {
            return unsafe_anyway;
        }
        *meter = Meter::new(budget);
        let Some(closeted) = with_closets(self.level, &missable) else {
            return self.unknown(&doubts);
        };
        match Solver::new(&closeted).any_trap(meter) {
            Ok(None) => Safety::Safe,
            Ok(Some(trap)) => {
                let moves = self.without_closets(&closeted, &trap, &mut Meter::new(budget));
                Safety::Trap { moves, is_shortest: false }
            }
            Err(_) => self.unknown(&doubts),
        }
    }

    /// Fails with the doubts that remain, or with none if no proof could be carried through.
    fn prove(&self, player: Player, budget: Budget) -> Result<(), Vec<Doubt>> {
        if self.maze.has_flips {
            return Err(Vec::new());
        }
        let doubts = self.doubts(player, &mut Meter::new(budget)).map_err(|_| Vec::new())?;
        if doubts.is_empty() { Ok(()) } else { Err(doubts) }
    }

    /// Decides for the greedy player what a proof left open.
    fn settle(&self, doubts: &[Doubt], bound: &Seen, meter: &mut Meter) -> Safety {
        match self.shortest_trap(bound, meter) {
            Ok(None) => Safety::Safe,
            Ok(Some(moves)) => Safety::Trap { moves, is_shortest: true },
            Err(_) => match self.play_out_all(doubts, meter.budget()) {
                Some(moves) => Safety::Trap { moves, is_shortest: false },
                None => self.unknown(doubts),
            },
        }
    }

    /// Each closet doubles the states of a sweep, so here that comes last.
    fn any_trap(&self, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
        let (level, maze, budget) = (self.level, self.maze, meter.budget());
        let Err(doubts) = self.prove(Player::Greedy, budget) else { return Ok(None) };
        if let Some(moves) = self.play_out_all(&doubts, budget) {
            return Ok(Some(moves));
        }
        let bound = Seen::upper_bound(level, maze, &mut Flood::new(level, maze), &Ban::default());
        self.shortest_trap(&bound, meter)
    }

    /// The first trap that comes of playing out the falls into pits, and then the doubts.
    fn play_out_all(&self, doubts: &[Doubt], budget: Budget) -> Option<Vec<Move>> {
        let is_pit = pits(self.maze);
        let falls = (0..)
            .map(StepId)
            .zip(&self.maze.steps)
            .filter(|(_, it)| is_pit[it.to.index()] && !is_pit[it.from.index()]);
        let falls = falls.map(|(id, _)| Doubt { entrance: Some(id), ..Doubt::default() });
        let falls: Vec<_> = falls.take(MOST_TRIES).collect();
        let (share, mut meter) =
            (Budget::new(budget.states() / SHARE_OF_A_DOUBT), Meter::new(budget));
        falls.iter().chain(doubts).find_map(|doubt| self.play_out(doubt, share, &mut meter).ok()?)
    }

    fn unknown(&self, doubts: &[Doubt]) -> Safety {
        let steps = doubts.iter().flat_map(|doubt| doubt.entrance.iter().chain(&doubt.doors));
        let mut edges = Vec::from_iter(steps.filter_map(|&id| edge_of(self.maze.step(id))));
        sort(&mut edges);
        edges.dedup();
        Safety::Unknown(edges)
    }

    fn shortest_trap(&self, bound: &Seen, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
        let (level, plain) = (self.level, &self.level.maze);
        let (is_pit, can_be_undone) = (pits(plain), can_be_undone(level, self.outline()));
        let risks = plain.steps.iter().zip(&can_be_undone).filter(|&(step, &can_be_undone)| {
            let is_in_play = bound.places[step.from.index()] && !is_pit[step.from.index()];
            is_in_play && (step.is_priced || !can_be_undone)
        });
        let ban = if risks.clone().all(|(step, _)| is_pit[step.to.index()]) {
            // The shortest trap is then the shortest way into a pit, whatever the player holds.
            let pits = risks.map(|(step, _)| plain.place(step.to));
            let ban = self.outline().all_but(level, pits.clone(), []);
            if level.goals().iter().any(|&goal| self.outline().is_within(&ban, goal)) {
                self.outline().all_but(level, pits, level.goal_requires().items())
            } else {
                ban
            }
        } else {
            self.unnamed_pickups()
        };
        // What cannot help from the start may yet be in the way of a player who has strayed.
        let (helpful, anywhere) = (self.all_but(Aim::Finish), self.unnamed_pickups());
        let mut searches = [&helpful, &anywhere].map(|ban| Search::new(self, ban, Aim::Finish));
        sweep(level, &ban, meter, |at, meter| {
            if is_pit[at.place.index()] || !at.has_paid && can_be_undone[at.step.index()] {
                return Ok(is_pit[at.place.index()]);
            }
            let is_on = |toggle| level.layout.count(at.bits, toggle) > 0;
            let Some(node) = self.maze.node(at.place, is_on) else { return Ok(false) };
            let is_astray = !self.outline().is_within(&helpful, at.place);
            Ok(!searches[usize::from(is_astray)].run(node, at.bits, meter)?)
        })
    }

    /// Bans the items that no rule names.
    fn unnamed_pickups(&self) -> Ban {
        let parts = &self.level.parts;
        let is_named = parts.named_items();
        let pickups = parts.pickups.iter().map(|copy| !is_named[copy.item.index()]).collect();
        Ban { pickups, ..Ban::default() }
    }

    /// Comes to a doubt's entrance with as little as will do, and wastes keys as each case has it.
    fn play_out(
        &self,
        doubt: &Doubt,
        budget: Budget,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let way_in = match doubt.entrance {
            Some(step) => self.walk_to(Aim::Step(step), budget)?,
            None => Some(Walker::new(self)),
        };
        let Some(way_in) = way_in else { return Ok(None) };
        if !self.can_finish_from(&way_in.state, meter)? {
            return Ok(Some(self.cut_short(way_in.moves, meter)));
        }
        for locked in doubt.cases.iter().rev().take(MOST_TRIES).chain([&doubt.doors]) {
            let edges = locked.iter().filter_map(|&id| edge_of(self.maze.step(id)));
            let (ban, mut walker) = (Ban::of_edges(self.level, edges), way_in.clone());
            let mut tour = Tour::new(self, &ban, Aim::Nothing);
            tour.place(walker.node, &walker.take_stock());
            loop {
                tour.advance(meter)?;
                meter.add_steps(self.maze.steps.len())?;
                let Some(step) = tour.ways_to_spend().next() else { break };
                tour.choose(step);
            }
            walker.follow(&tour.plan, &ban, meter)?;
            if !self.can_finish_from(&walker.state, meter)? {
                return Ok(Some(self.cut_short(walker.moves, meter)));
            }
        }
        Ok(None)
    }

    /// Ends moves that leave the player stuck at the first that does, or as near as can be told.
    fn cut_short(&self, mut moves: Vec<Move>, meter: &mut Meter) -> Vec<Move> {
        let (mut state, mut played) = (State::new(self.level), 0);
        while played + 1 < moves.len() {
            let (mut later, middle) = (state.clone(), played.midpoint(moves.len()));
            moves[played..middle].iter().for_each(|&action| _ = later.play(self.level, action));
            if matches!(self.can_finish_from(&later, meter), Ok(false)) {
                moves.truncate(middle);
            } else {
                (state, played) = (later, middle);
            }
        }
        moves
    }
}

fn edge_of(step: &Step) -> Option<EdgeId> {
    if let Act::Cross(edge) = step.act { Some(edge) } else { None }
}

/// For each node, whether no steps lead from it to a finish even with every gate open.
fn pits(maze: &Maze) -> Vec<bool> {
    maze.leads_to(|step| step.act == Act::Finish).into_iter().map(|leads_out| !leads_out).collect()
}

/// For each step of the plain maze, whether a player who makes it can go straight back.
fn can_be_undone(level: &Level, outline: &Outline) -> Vec<bool> {
    let plain = &level.maze;
    let free = plain.steps.iter().filter(|step| step.gate == OPEN && step.lock == OPEN);
    let mut ways: Vec<_> = free.map(|step| (step.from, step.to)).collect();
    // Whoever is beyond a bridge has crossed it, and can again if its conditions are for good.
    for place in level.graph().vertices() {
        let Some(near) = outline.approach(place) else { continue };
        let steps = plain.steps_into(NodeId::plain(place)).iter().map(|&id| plain.step(id));
        let mut named =
            steps.filter(|it| it.from == NodeId::plain(near)).flat_map(|it| it.rule(level).items());
        if named.all(|item| !level.is_toggle(item) && !level.layout.is_spent(item)) {
            ways.push((NodeId::plain(near), NodeId::plain(place)));
        }
    }
    sort(&mut ways);
    let leads_back =
        |step: &Step| step.from != step.to && ways.binary_search(&(step.to, step.from)).is_ok();
    plain.steps.iter().map(|step| step.is_reversible || leads_back(step)).collect()
}
