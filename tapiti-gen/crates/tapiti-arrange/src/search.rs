//! One attempt at a layout, by rip-up and reroute: units are laid down in order, and when one fails,
//! something that is in its way is ripped up and laid again later.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Seed, Sort, Stream};
use tapiti_geom::IVec2;

use super::cost::spot_cost;
use super::draft::Draft;
use super::effort::Effort;
use super::guide::Guide;
use super::order::{Order, Unit};
use super::plan::{Link, Plan};
use super::propose::{Aim, Anchor, Proposal, Request};
use super::rect::Rect;
use super::route::Router;
use super::settle::Settling;
use super::sites::doors_for;
use super::sketch::FINE;
use super::supply::{Stencils, Supply};
use super::task::Task;
use crate::index::{ByLink, ByPlace, ByUnit, LinkIndex, PlaceIndex, Position, UnitIndex};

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
/// The cost of ripping up a unit that the failed one is linked to.
const RIP_UP_PARENT: u64 = 2;
/// The cost of ripping up one that is only near.
const RIP_UP_NEIGHBOUR: u64 = 3;
/// A branch of no more rooms than this finds ground beside its stem.
const SMALL_BRANCH: u32 = 8;

pub(crate) type Units = SmallVec<[UnitIndex; 16]>;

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
#[derive(Default)]
struct Choices<'a> {
    anchors: Vec<Anchor<'a>>,
    /// The next is last, here and in `proposals`.
    stencils: Stencils,
    proposals: Vec<Proposal<'a>>,
    /// How many more spots may be settled on.
    tries: u32,
}

/// A unit is placed only while all that it needs are, and then all its rooms are on the board.
pub(crate) struct Search<'a> {
    task: &'a Task<'a>,
    pub(crate) draft: Draft<'a>,
    pub(crate) order: Order,
    guide: Guide,
    supply: Supply<'a>,
    router: Router,
    records: ByUnit<Record>,
    /// Scratch space, with one for each room of a unit.
    stack: Vec<Choices<'a>>,
    /// For each link, the distance from door to door that it would like.
    gaps: ByLink<i32>,
    spread: i32,
    /// Failures beyond this many lower no standard.
    most_effort: u32,
    stream: Stream,
    proposed: u64,
}

impl<'a> Search<'a> {
    /// `spread` is the percentage by which loops and branches get more ground than they need, and
    /// `size_bias` how much small rooms are favoured.
    pub(crate) fn new(task: &'a Task<'a>, spread: i32, size_bias: u32, seed: Seed) -> Option<Self> {
        let (plan, mut stream) = (task.plan, seed.key(0).stream());
        let order = Order::new(task, &mut stream)?;
        let gaps = wished_gaps(task, &order, spread, &mut stream);
        let widths =
            ByPlace::from_iter(task.widths.iter().zip(&task.links_at).map(|(width, links)| {
                let gap = links.iter().map(|&link| FINE * gaps[link]).sum::<i32>()
                    / links.len().max(1) as i32;
                FINE * width * (100 + spread) / 100 + gap
            }));
        let record =
            |unit: &Unit| Record { is_placed: is_settled(plan, unit), ..Record::default() };
        Some(Self {
            task,
            draft: Draft::pinned(plan, &task.links_at),
            guide: Guide::new(&order, &widths),
            supply: Supply::new(task, size_bias, seed.key(1)).ok()?,
            router: Router::default(),
            records: order.units.iter().map(record).collect(),
            stack: Vec::new(),
            order,
            gaps,
            spread,
            most_effort: u32::MAX,
            stream,
            proposed: 0,
        })
    }

    /// The work done so far.
    pub(crate) fn steps(&self) -> u64 {
        self.proposed + self.router.visits / VISITS_PER_STEP
    }

    /// Whether every unit could be placed within so many further steps.
    pub(crate) fn run(&mut self, budget: u64) -> bool {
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
            self.rip_up_for(unit);
        }
        true
    }

    /// The unit that failed most, and how often.
    pub(crate) fn hardest(&self) -> (u32, &[PlaceIndex]) {
        let failures = self.records.iter().map(|record| record.failures);
        let units = self.order.units.iter().map(|unit| unit.places.as_slice());
        failures.zip(units).max_by_key(|&(failures, _)| failures).unwrap_or_default()
    }

    /// Starts afresh from a whole layout. That is to be bettered, so standards now stay high.
    pub(crate) fn start_polishing(&mut self) {
        (self.spread, self.most_effort) = (0, 1);
        for (record, unit) in self.records.iter_mut().zip(&self.order.units) {
            *record = Record {
                is_placed: self.draft.spot(unit.places[0]).is_some(),
                ..Record::default()
            };
        }
    }

    fn next_unit(&self) -> Option<UnitIndex> {
        let mut best: Option<UnitIndex> = None;
        for (unit, record) in self.records.indexed() {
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

    /// Lays a unit's rooms by a short backtracking search, or none of them.
    fn lay(&mut self, unit: UnitIndex) -> bool {
        let spread = self.spread + self.stretch(self.order.units[unit].places[0]);
        let effort =
            Effort::new(self.task, spread, self.records[unit].failures.min(self.most_effort));
        self.guide.prepare(
            &self.draft,
            &self.order,
            &self.order.units[unit],
            self.task.room,
            &mut self.stream,
        );
        let count = self.order.units[unit].places.len();
        let end = self.steps() + UNIT_STEPS[0] + UNIT_STEPS[1] * count as u64;
        let mut stack = core::mem::take(&mut self.stack);
        stack.resize_with(count.max(stack.len()), Choices::default);
        self.list_choices(unit, 0, effort, &mut stack[0]);
        let mut index = 0;
        let is_laid = loop {
            self.draft.lift(self.order.units[unit].places[index]);
            let is_in_time = index == 0 && count == 1 || self.steps() < end;
            match is_in_time && self.advance(unit, index, &mut stack[index], effort) {
                true if index + 1 == count => break true,
                true => {
                    index += 1;
                    self.list_choices(unit, index, effort, &mut stack[index]);
                }
                false if index == 0 => break false,
                false => index -= 1,
            }
        };
        self.stack = stack;
        is_laid
    }

    /// By what percentage of a room the pins stretch a place's longest link.
    fn stretch(&self, place: PlaceIndex) -> i32 {
        let gaps = self.task.links_at[place].iter().map(|&link| gap_in_core(self.task, link));
        100 * gaps.max().unwrap_or(0) / self.task.room
    }

    fn list_choices(
        &self,
        unit: UnitIndex,
        index: usize,
        effort: Effort,
        choices: &mut Choices<'a>,
    ) {
        let place = self.order.units[unit].places[index];
        let Choices { anchors, stencils, proposals, tries } = choices;
        anchors.clear();
        for &index in &self.task.links_at[place] {
            let link = self.task.plan.links[index];
            let other = link.other_end(place);
            // Only a pinned room is on the board before its turn.
            let Some(spot) = self.draft.spot(other).filter(|_| self.order.unit_of[other] <= unit)
            else {
                continue;
            };
            // A branch that keeps failing in the face that was meant for it may try another.
            let is_bound = self.order.block_of(index).is_some() || effort.failures < 2;
            let ring = if is_bound { self.order.ring(other, index) } else { &[] };
            let runs = doors_for(&self.draft, other, index, ring);
            let at =
                anchors.partition_point(|it| it.link.may_be_corridor() <= link.may_be_corridor());
            anchors.insert(at, Anchor { index, link, spot, runs, gap: self.gaps[index] });
        }
        stencils.clear();
        if anchors.iter().all(|anchor| !anchor.runs.is_empty()) {
            let all = self.supply.stencils(&self.draft, place, effort.failures / 2);
            stencils.extend_from_slice(&all[all.len().saturating_sub(BREADTH)..]);
        }
        proposals.clear();
        *tries = TRIES;
    }

    /// Settles a room on the next of its choices that works.
    fn advance(
        &mut self,
        unit: UnitIndex,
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
            let aim = &match self.task.core.targets.get(&place) {
                Some(&middle) => Aim::Near(middle),
                None => self.guide.aim(&self.draft, &self.order, &self.order.units[unit], index),
            };
            let request = Request {
                draft: &self.draft,
                place,
                stencil,
                anchors: &choices.anchors,
                aim,
                effort,
            };
            let proposals = &mut choices.proposals;
            request.propose(&mut self.stream, proposals);
            let subtree_size = self.order.subtree_size[place];
            proposals.retain_mut(|proposal| {
                let cost = spot_cost(&request, *proposal, subtree_size, &mut self.stream);
                proposal.cost = cost.unwrap_or_default();
                cost.is_some()
            });
            proposals.order_by(|proposal| proposal.cost);
            proposals.truncate(BREADTH);
            let mut routes = 0..ROUTES;
            proposals.retain(|proposal| proposal.bends == 0 || routes.next().is_some());
            proposals.reverse();
            self.proposed += 1;
        }
    }

    /// Rips up a unit that this one needs, or one near those, preferring small losses and units
    /// that were not ripped up before.
    fn rip_up_for(&mut self, unit: UnitIndex) {
        /// Ripping up any unit counts as so many rooms, besides those that go with it.
        const OVERHEAD: u64 = 2;
        let mut best: Option<(u64, Units)> = None;
        for (suspect, base_cost) in self.suspects(unit) {
            // The history cost keeps two units from ripping each other up for ever.
            let history = u64::from(self.records[suspect].removals + 1).pow(2);
            let noise = u64::from(8 + self.stream.below(16));
            let cost_a_room = base_cost * history * noise;
            let upper_bound = best.as_ref().map_or(u64::MAX, |&(cost, _)| cost / cost_a_room);
            let most_rooms = upper_bound.saturating_sub(OVERHEAD);
            if let Some((rooms, units)) = self.dependents(&[suspect], most_rooms) {
                best = Some(((rooms + OVERHEAD) * cost_a_room, units));
            }
        }
        if let Some((_, units)) = best {
            self.records[units[0]].removals += 1;
            self.remove(&units);
        }
    }

    /// The placed units that may be why one fails, each with the cost of ripping it up.
    fn suspects(&self, unit: UnitIndex) -> Vec<(UnitIndex, u64)> {
        let Self { order, draft, task, .. } = self;
        let mut suspects = Vec::with_capacity(32);
        for &parent in &order.units[unit].needs {
            suspects.push((parent, RIP_UP_PARENT));
            suspects.extend(order.units[parent].needs.iter().map(|&above| (above, RIP_UP_PARENT)));
        }
        let neighbours = order.units[unit].places.iter().flat_map(|&place| {
            task.links_at[place].iter().map(move |&link| task.plan.links[link].other_end(place))
        });
        let near =
            neighbours.filter_map(|place| Some(draft.spot(place)?.bounds())).reduce(Rect::hull);
        if let Some(near) = near.map(|near| near.grown(task.room as u32)).or(draft.extent()) {
            for (place, spot) in draft.pieces().spots.indexed() {
                if spot.is_some_and(|spot| spot.bounds().touches(near)) {
                    suspects.push((order.unit_of[place], RIP_UP_NEIGHBOUR));
                }
            }
            for (link, way) in task.plan.links.iter().zip(&draft.pieces().ways) {
                if way.iter().flat_map(|way| &way.pieces).any(|piece| piece.touches(near)) {
                    let [a, b] = link.ends.map(|end| order.unit_of[end]);
                    suspects.push((a.max(b), RIP_UP_NEIGHBOUR));
                }
            }
        }
        suspects.retain(|&(unit, _)| {
            self.records[unit].is_placed && !is_settled(task.plan, &order.units[unit])
        });
        suspects.order_by(|&it| it);
        suspects.dedup_by_key(|suspect| suspect.0);
        suspects
    }

    /// These units and the placed ones that depend on them, with their number of rooms, unless that
    /// is over `most`.
    pub(crate) fn dependents(&self, firsts: &[UnitIndex], most: u64) -> Option<(u64, Units)> {
        let mut is_found = SmallVec::<[u64; 4]>::from_elem(0, self.records.len().div_ceil(64));
        let mut units = Units::new();
        let (mut found, mut next, mut rooms) = (firsts, 0, 0);
        loop {
            for &unit in found.iter().filter(|&&unit| self.records[unit].is_placed) {
                let (word, bit) = (&mut is_found[unit.index() / 64], 1 << (unit.index() % 64));
                if *word & bit == 0 {
                    *word |= bit;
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

    pub(crate) fn remove(&mut self, units: &[UnitIndex]) {
        for &unit in units {
            self.records[unit].is_placed = false;
            self.order.units[unit].places.iter().for_each(|&place| self.draft.lift(place));
        }
    }
}

/// Whether it is a pinned room with no link to make.
fn is_settled(plan: &Plan<'_>, unit: &Unit) -> bool {
    unit.needs.is_empty() && plan.pins.rooms.contains_key(&unit.places[0])
}

/// About how many tiles a link must span, if both its ends have targets.
fn gap_in_core(task: &Task<'_>, link: LinkIndex) -> i32 {
    let [from, to] = task.plan.links[link].ends;
    let targets = task.core.targets.get(&from).zip(task.core.targets.get(&to));
    let reach = (task.widths[from] + task.widths[to] + task.room) / 2;
    targets.map_or(0, |(from, to)| ((from - to).abs() - reach).max(IVec2::ZERO).element_sum())
}

/// For each link, the distance from door to door that it would like, which is 0 for a shared wall.
fn wished_gaps(task: &Task<'_>, order: &Order, spread: i32, stream: &mut Stream) -> ByLink<i32> {
    let plan = task.plan;
    let gap = |(index, link): (LinkIndex, &Link)| {
        let is_passage =
            !link.may_be_door() || link.may_be_corridor() && stream.percent(plan.passages);
        let length = stream.between(*plan.corridor.start(), *plan.corridor.end());
        // A bushy branch needs more ground than lies beside its stem, so it moves out.
        let [a, b] = link.ends.map(|end| order.subtree_size[end]);
        let bush =
            if order.block_of(index).is_some() { 0 } else { a.min(b).saturating_sub(SMALL_BRANCH) };
        let stem = task.room * spread * bush.isqrt() as i32 / 100;
        let stem = if link.may_be_corridor() { stem.max(gap_in_core(task, index)) } else { stem };
        if is_passage || stem > 0 {
            length.max(stem).min(plan.longest_corridor.unwrap_or(i32::MAX)) + 1
        } else {
            0
        }
    };
    plan.links.indexed().map(gap).collect()
}
