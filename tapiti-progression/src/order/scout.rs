//! Finds how each place of a level is first reached.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::Approach;
use crate::{Condition, Door, EdgeId, ItemId, Level, VertexId};

/// What the scout may do next. It does the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// Takes a copy, by its position among the level's pickups.
    Take(usize),
    /// Goes along an edge, from one place to another.
    Cross(Hindrance, EdgeId, [VertexId; 2]),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hindrance {
    None,
    Secret,
    /// Its keys have been spent on other doors. Another player would have spent them here.
    NoKeyLeft,
}

/// What the scout knows of one item.
#[derive(Clone, Default)]
struct Stock {
    count: u32,
    /// The places that it took to get those copies.
    sources: BTreeSet<VertexId>,
    /// Where each copy lay that is not yet spent.
    unspent: Vec<VertexId>,
    /// The steps that a further copy may allow.
    barred: BTreeSet<Step>,
}

struct Scout<'a> {
    level: &'a Level,
    approaches: Vec<Approach>,
    stocks: Vec<Stock>,
    steps: BTreeSet<Step>,
}

pub(super) fn approaches(level: &Level) -> Vec<Approach> {
    let unreached = |place: VertexId| Approach { precedence: !place.0, ..Approach::default() };
    let approaches = level.graph().vertices().map(unreached).collect();
    let stocks = vec![Stock::default(); level.items().len()];
    let mut scout = Scout { level, approaches, stocks, steps: BTreeSet::new() };
    scout.look_around(level.start());
    while let Some(step) = scout.steps.pop_first() {
        match step {
            Step::Take(pickup) => scout.take(pickup),
            Step::Cross(hindrance, edge, ends) => scout.cross(hindrance, edge, ends),
        }
    }
    scout.approaches
}

impl Scout<'_> {
    fn is_reached(&self, place: VertexId) -> bool {
        place == self.level.start() || self.approaches[place.index()].from.is_some()
    }

    fn look_around(&mut self, place: VertexId) {
        self.steps.extend(self.level.layout.pickups_at(place).map(Step::Take));
        for (edge, to) in self.level.graph().neighbors(place) {
            let is_secret = self.level.door(edge).is_some_and(|door| door.secret);
            let hindrance = if is_secret { Hindrance::Secret } else { Hindrance::None };
            if !self.is_reached(to) {
                self.steps.insert(Step::Cross(hindrance, edge, [place, to]));
            }
        }
    }

    fn take(&mut self, pickup: usize) {
        let copy = &self.level.parts.pickups[pickup];
        let Some(sources) = self.sources_for(&copy.requires) else {
            return self.bar(Step::Take(pickup), copy.requires.items());
        };
        self.unbar(Step::Take(pickup), copy.requires.items());
        let stock = &mut self.stocks[copy.item.index()];
        stock.count += 1;
        stock.sources.extend(sources.into_iter().chain([copy.place]));
        stock.unspent.push(copy.place);
        self.steps.extend(mem::take(&mut stock.barred));
    }

    fn cross(&mut self, hindrance: Hindrance, edge: EdgeId, [from, to]: [VertexId; 2]) {
        let (level, step) = (self.level, Step::Cross(hindrance, edge, [from, to]));
        let open = Door::open(edge);
        let door = level.door(edge).unwrap_or(&open);
        let is_back = level.graph().edges()[edge.index()].from != from;
        if self.is_reached(to) || is_back && (door.one_way || door.shortcut) {
            return;
        }
        let has_had_keys = door.bill().all(|(key, count)| self.stocks[key.index()].count >= count);
        let requires = if is_back { door.requires_back() } else { &door.requires };
        let Some(mut after) = self.sources_for(requires).filter(|_| has_had_keys) else {
            return self.bar(step, door.items());
        };
        if door.bill().all(|(key, count)| self.stocks[key.index()].unspent.len() >= count as usize)
        {
            after.extend(door.price().filter_map(|key| self.stocks[key.index()].unspent.pop()));
        } else if hindrance == Hindrance::NoKeyLeft {
            after.extend(door.bill().flat_map(|(key, _)| &self.stocks[key.index()].sources));
        } else {
            self.steps.insert(Step::Cross(Hindrance::NoKeyLeft, edge, [from, to]));
            return self.bar(step, door.price());
        }
        let approach = &mut self.approaches[to.index()];
        (approach.from, approach.after) = (Some(from), after);
        self.look_around(to);
    }

    /// The places that it took to meet a condition, if it is met with the levers found all on or all off.
    fn sources_for(&self, condition: &Condition) -> Option<Vec<VertexId>> {
        let count = |item: ItemId| self.stocks[item.index()].count;
        let without_levers = |item| if self.level.is_toggle(item) { 0 } else { count(item) };
        let sources = condition.items().flat_map(|item| &self.stocks[item.index()].sources);
        (condition.holds(count) || condition.holds(without_levers))
            .then(|| sources.copied().collect())
    }

    fn bar(&mut self, step: Step, items: impl Iterator<Item = ItemId>) {
        items.for_each(|item| _ = self.stocks[item.index()].barred.insert(step));
    }

    /// So that no copy is taken twice.
    fn unbar(&mut self, step: Step, items: impl Iterator<Item = ItemId>) {
        items.for_each(|item| _ = self.stocks[item.index()].barred.remove(&step));
    }
}
