//! One attempt at a layout: units are laid down in order, and one that fails has something that is
//! in its way taken out.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Seed, Stream};

use super::cost::spot_cost;
use super::draft::Draft;
use super::effort::Effort;
use super::guide::Guide;
use super::order::Order;
use super::plan::Link;
use super::propose::{Anchor, Proposal, Request};
use super::rect::Rect;
use super::route::Router;
use super::settle::Settling;
use super::sites::{doors_for, runs_of};
use super::sketch::FINE;
use super::supply::Supply;
use super::task::Task;

/// So many of the router's visits take about as long as one step, which tries one room for one place.
const VISITS_PER_STEP: u64 = 48;
/// The steps for one try at a unit: some for a start, and some for each room.
const UNIT_STEPS: [u64; 2] = [24, 4];
/// How many spots a room may settle on before the room before it must move.
const TRIES: u32 = 2;
/// How many of a place's rooms are tried at one go, and how many spots for each.
const BREADTH: usize = 8;
/// How many of those spots may need a corridor routed. That is dear, and like spots fail alike.
const ROUTES: usize = 2;
/// The chance in percent that a room whose successors failed gives way to another, not just moves.
const OTHER_ROOM: u32 = 30;
/// How much is held against taking out a unit that the failed one needs, and one that is only near.
const EXCUSE: [u64; 2] = [2, 3];
/// A branch of no more rooms than this finds ground beside its stem.
const TWIG: u32 = 8;

/// What has happened to a unit in this attempt.
#[derive(Clone, Copy, Default)]
struct Record {
    is_placed: bool,
    failures: u32,
    removals: u32,
    /// The step at which it last failed. The latest to fail is tried first.
    urgency: u64,
}

/// The choices that are left for one room of a unit.
struct Choices<'a> {
    anchors: SmallVec<[Anchor<'a>; 2]>,
    /// The next is last, here and in `proposals`.
    stencils: SmallVec<[usize; 8]>,
    proposals: Vec<Proposal<'a>>,
    /// How many more spots may be settled on.
    tries: u32,
}

/// A unit is placed only while all that it needs are, and then all its rooms are on the board.
pub(super) struct Search<'a> {
    task: &'a Task<'a>,
    pub(super) draft: Draft<'a>,
    pub(super) order: Order,
    guide: Guide,
    supply: Supply<'a>,
    router: Router,
    records: Vec<Record>,
    /// For each link, the distance from door to door that it would like.
    gaps: Vec<i32>,
    spread: i32,
    /// Failures beyond this many lower no standard.
    most_effort: u32,
    stream: Stream,
    proposed: u64,
}

impl<'a> Search<'a> {
    /// `spread` is the percentage by which loops and branches get more ground than they need, and
    /// `thrift` how much small rooms are favoured.
    pub(super) fn new(task: &'a Task<'a>, spread: i32, thrift: u32, seed: Seed) -> Option<Self> {
        let (plan, mut stream) = (task.plan, seed.key(0).stream());
        let order = Order::new(plan, &task.links_at, &task.cycles, &mut stream)?;
        let gaps = wished_gaps(task, &order, spread, &mut stream);
        let widths =
            Vec::from_iter(task.widths.iter().zip(&task.links_at).map(|(width, links)| {
                let gap = links.iter().map(|&link| FINE * gaps[link]).sum::<i32>()
                    / links.len().max(1) as i32;
                FINE * width * (100 + spread) / 100 + gap
            }));
        Some(Self {
            task,
            draft: Draft::new(plan, &task.links_at),
            guide: Guide::new(&order, &widths),
            supply: Supply::new(task, thrift, seed.key(1)).ok()?,
            router: Router::default(),
            records: vec![Record::default(); order.units.len()],
            order,
            gaps,
            spread,
            most_effort: u32::MAX,
            stream,
            proposed: 0,
        })
    }

    /// The work done so far.
    pub(super) fn steps(&self) -> u64 {
        self.proposed + self.router.visits / VISITS_PER_STEP
    }

    /// Whether every unit could be placed within so many further steps.
    pub(super) fn run(&mut self, budget: u64) -> bool {
        let end = self.steps() + budget;
        while let Some(unit) = self.next_unit() {
            if self.steps() >= end {
                return false;
            }
            if self.lay(unit) {
                self.records[unit].is_placed = true;
                continue;
            }
            self.proposed += 1;
            self.records[unit].urgency = self.proposed;
            self.records[unit].failures += 1;
            self.make_way_for(unit);
        }
        true
    }

    /// The unit that failed most, and how often.
    pub(super) fn hardest(&self) -> (u32, &[usize]) {
        let failures = self.records.iter().map(|record| record.failures);
        let units = self.order.units.iter().map(|unit| unit.places.as_slice());
        failures.zip(units).max_by_key(|&(failures, _)| failures).unwrap_or_default()
    }

    /// Starts afresh from a whole layout. That is to be bettered, so standards now stay high.
    pub(super) fn start_polishing(&mut self) {
        (self.spread, self.most_effort) = (0, 1);
        for (record, unit) in self.records.iter_mut().zip(&self.order.units) {
            *record = Record {
                is_placed: self.draft.spot(unit.places[0]).is_some(),
                ..Record::default()
            };
        }
    }

    fn next_unit(&self) -> Option<usize> {
        let mut best: Option<usize> = None;
        for (unit, record) in self.records.iter().enumerate() {
            if record.is_placed
                || best.is_some_and(|best| self.records[best].urgency >= record.urgency)
            {
                continue;
            }
            let needs = &self.order.units[unit].needs;
            // A further component waits its turn, or it would be in the way of the first.
            let is_ready = needs.iter().all(|&need| self.records[need].is_placed)
                && (best.is_none() || !needs.is_empty());
            if is_ready {
                best = Some(unit);
            }
        }
        best
    }

    /// Lays a unit's rooms by a short depth-first search, or none of them.
    fn lay(&mut self, unit: usize) -> bool {
        let effort =
            Effort::new(self.task, self.spread, self.records[unit].failures.min(self.most_effort));
        self.guide.prepare(
            &self.draft,
            &self.order,
            &self.order.units[unit],
            self.task.room,
            &mut self.stream,
        );
        let count = self.order.units[unit].places.len();
        let end = self.steps() + UNIT_STEPS[0] + UNIT_STEPS[1] * count as u64;
        let mut stack = vec![self.choices(unit, 0, effort)];
        while let Some(mut choices) = stack.pop() {
            let index = stack.len();
            self.draft.lift(self.order.units[unit].places[index]);
            let is_in_time = index == 0 && count == 1 || self.steps() < end;
            if is_in_time && self.advance(unit, index, &mut choices, effort) {
                if index + 1 == count {
                    return true;
                }
                stack.push(choices);
                stack.push(self.choices(unit, index + 1, effort));
            }
        }
        false
    }

    fn choices(&self, unit: usize, index: usize, effort: Effort) -> Choices<'a> {
        let place = self.order.units[unit].places[index];
        let anchor = |&index: &usize| {
            let link = self.task.plan.links[index];
            let other = link.other_end(place);
            let spot = self.draft.spot(other)?;
            // A branch that keeps failing in the face that was meant for it may try another.
            let is_bound = self.order.block_of(index).is_some() || effort.failures < 2;
            let ring = if is_bound { self.order.ring(other, index) } else { &[] };
            let doors = doors_for(&self.draft, other, index, ring);
            Some(Anchor { index, link, spot, runs: runs_of(&doors), doors, gap: self.gaps[index] })
        };
        let mut anchors: SmallVec<[_; 2]> =
            self.task.links_at[place].iter().filter_map(anchor).collect();
        anchors.sort_by_key(|anchor| anchor.link.may_be_corridor());
        let mut stencils = self.supply.stencils(&self.draft, place, effort.failures / 2);
        let most = if anchors.iter().any(|anchor| anchor.doors.is_empty()) { 0 } else { BREADTH };
        stencils.drain(..stencils.len().saturating_sub(most));
        Choices { anchors, stencils, proposals: Vec::new(), tries: TRIES }
    }

    /// Settles a room on the next of its choices that works.
    fn advance(
        &mut self,
        unit: usize,
        index: usize,
        choices: &mut Choices<'a>,
        effort: Effort,
    ) -> bool {
        let place = self.order.units[unit].places[index];
        if choices.tries == 0 {
            return false;
        }
        choices.tries -= 1;
        if !choices.stencils.is_empty() && self.stream.percent(OTHER_ROOM) {
            choices.proposals.clear();
        }
        loop {
            let settling =
                Settling { order: &self.order, place, anchors: &choices.anchors, effort };
            while let Some(proposal) = choices.proposals.pop() {
                if settling.settle(&mut self.draft, proposal, &mut self.router, &mut self.stream) {
                    return true;
                }
            }
            let Some(stencil) = choices.stencils.pop() else { return false };
            let aim = &self.guide.aim(&self.draft, &self.order, &self.order.units[unit], index);
            let request =
                Request { draft: &self.draft, stencil, anchors: &choices.anchors, aim, effort };
            let mut proposals = match self.task.plan.start {
                Some((start, tile)) if start == place => {
                    request.around_start(tile, &mut self.stream)
                }
                _ => request.propose(&mut self.stream),
            };
            let burden = self.order.burden[place];
            proposals.retain_mut(|proposal| {
                let cost = spot_cost(&request, *proposal, burden, &mut self.stream);
                proposal.cost = cost.unwrap_or_default();
                cost.is_some()
            });
            proposals.sort_by_key(|proposal| proposal.cost);
            proposals.truncate(BREADTH);
            let mut routes = 0..ROUTES;
            proposals.retain(|proposal| proposal.bends == 0 || routes.next().is_some());
            proposals.reverse();
            choices.proposals = proposals;
            self.proposed += 1;
        }
    }

    /// Takes out a unit that this one needs, or one near those, preferring small losses and units
    /// that were not taken out before.
    fn make_way_for(&mut self, unit: usize) {
        let mut best: Option<(u64, Vec<usize>)> = None;
        for (suspect, blame) in self.suspects(unit) {
            let removals = u64::from(self.records[suspect].removals + 1);
            let weight = removals * removals * blame * u64::from(8 + self.stream.below(16));
            let most = best.as_ref().map_or(u64::MAX, |best| best.0 / weight);
            let Some((rooms, units)) = self.dependents(&[suspect], most.saturating_sub(2)) else {
                continue;
            };
            best = Some(((rooms + 2) * weight, units));
        }
        if let Some((_, units)) = best {
            self.records[units[0]].removals += 1;
            self.remove(&units);
        }
    }

    /// The placed units that may be why one fails, each with a number that is lower for the likelier.
    fn suspects(&self, unit: usize) -> Vec<(usize, u64)> {
        let Self { order, draft, task, .. } = self;
        let mut suspects = Vec::new();
        for &parent in &order.units[unit].needs {
            suspects.push((parent, EXCUSE[0]));
            suspects.extend(order.units[parent].needs.iter().map(|&above| (above, EXCUSE[0])));
        }
        let neighbours = order.units[unit].places.iter().flat_map(|&place| {
            task.links_at[place].iter().map(move |&link| task.plan.links[link].other_end(place))
        });
        let near =
            neighbours.filter_map(|place| Some(draft.spot(place)?.bounds())).reduce(Rect::hull);
        if let Some(near) = near.map(|near| near.grown(task.room as u32)).or(draft.extent()) {
            for (place, spot) in draft.pieces().spots.iter().enumerate() {
                if spot.is_some_and(|spot| spot.bounds().touches(near)) {
                    suspects.push((order.unit_of[place], EXCUSE[1]));
                }
            }
            for (link, way) in task.plan.links.iter().zip(&draft.pieces().ways) {
                if way.iter().flat_map(|way| &way.pieces).any(|piece| piece.touches(near)) {
                    let [a, b] = link.ends.map(|end| order.unit_of[end]);
                    suspects.push((a.max(b), EXCUSE[1]));
                }
            }
        }
        suspects.sort();
        suspects.dedup_by_key(|suspect| suspect.0);
        suspects
    }

    /// These units and the placed ones that depend on them, with their number of rooms, unless that
    /// is over `most`.
    pub(super) fn dependents(&self, firsts: &[usize], most: u64) -> Option<(u64, Vec<usize>)> {
        let mut is_found = vec![false; self.records.len()];
        let mut units = Vec::new();
        let (mut found, mut next, mut rooms) = (firsts, 0, 0);
        loop {
            for &unit in found.iter().filter(|&&unit| self.records[unit].is_placed) {
                if !core::mem::replace(&mut is_found[unit], true) {
                    units.push(unit);
                    rooms += self.order.units[unit].places.len() as u64;
                }
            }
            if rooms > most {
                return None;
            }
            let Some(&unit) = units.get(next) else { return Some((rooms, units)) };
            (found, next) = (&self.order.units[unit].followers, next + 1);
        }
    }

    pub(super) fn remove(&mut self, units: &[usize]) {
        for &unit in units {
            self.records[unit].is_placed = false;
            self.order.units[unit].places.iter().for_each(|&place| self.draft.lift(place));
        }
    }
}

/// For each link, the distance from door to door that it would like, which is 0 for a shared wall.
fn wished_gaps(task: &Task<'_>, order: &Order, spread: i32, stream: &mut Stream) -> Vec<i32> {
    let plan = task.plan;
    let gap = |(index, link): (usize, &Link)| {
        let is_passage =
            !link.may_be_door() || link.may_be_corridor() && stream.percent(plan.passages);
        let length = stream.between(*plan.corridor.start(), *plan.corridor.end());
        // A bushy branch needs more ground than lies beside its stem, so it moves out.
        let [a, b] = link.ends.map(|end| order.burden[end]);
        let bush = if order.block_of(index).is_some() { 0 } else { a.min(b).saturating_sub(TWIG) };
        let stem = task.room * spread * bush.isqrt() as i32 / 100;
        if is_passage || stem > 0 {
            length.max(stem).min(plan.longest_corridor.unwrap_or(i32::MAX)) + 1
        } else {
            0
        }
    };
    plan.links.iter().enumerate().map(gap).collect()
}
