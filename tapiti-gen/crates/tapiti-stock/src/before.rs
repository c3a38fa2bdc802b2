//! Proves that what lies in a room can be fetched before some other rooms are entered.
//!
//! The floor's level gets one more item, the supply. Those rooms' doors and the goal ask for it, and
//! secret doors are sealed. The supply may lie wherever that level is safe.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdMap;
use tapiti_floor::{Floor, RoomId};
use tapiti_progression::{
    Budget, Condition, EdgeId, Error, Graph, ItemId, ItemKind, Level, LevelBuilder, VertexId,
};

use crate::rule::has_word;

/// A safe level needs next to none of it. It bounds the search for a trap, which is not wanted here.
const BUDGET: Budget = Budget::new(4096);
/// After so many proofs have failed on one floor, only what borders on the rooms is tried.
const MOST_FAILURES: usize = 64;

pub(crate) struct Supplies {
    /// With the supply lying nowhere.
    level: LevelBuilder,
    supply: ItemId,
    /// The rooms that must still be reached.
    targets: Vec<VertexId>,
    /// Of each place that may be reached before them, the first of those to which open doors join it.
    areas: Vec<Option<VertexId>>,
    /// The areas that have a door to one of them.
    last_areas: Vec<VertexId>,
    verdicts: OrdMap<VertexId, bool>,
    failures: usize,
}

impl Supplies {
    /// None if no room has the word.
    pub(crate) fn new(floor: &Floor, word: &str) -> Option<Self> {
        let targets = floor.numbered_rooms().filter(|&(id, _)| has_word(floor, id, word));
        let targets = Vec::from_iter(targets.map(|(id, _)| VertexId::from(id)));
        let supplies = || Self::of(floor, &targets).expect("the floor's own level is well formed");
        (!targets.is_empty()).then(supplies)
    }

    fn of(floor: &Floor, targets: &[VertexId]) -> Result<Self, Error> {
        let is_target = |place: VertexId| targets.binary_search(&place).is_ok();
        let (graph, mut level) = (floor.graph(), floor.level_builder());
        let supply = level.add_item(ItemKind::Key, "");
        for ((way, ends), edge) in floor.ways().iter().zip(graph.edges()).zip((0..).map(EdgeId)) {
            let more = match way.gate().secret {
                true => Condition::any([supply; 0]),
                false if is_target(ends.from) || is_target(ends.to) => supply.into(),
                false => continue,
            };
            if let Some(back) = &way.gate().back_requires {
                level.require_back(edge, Condition::all([level.resolve(back)?, more.clone()]));
            }
            level.require(edge, more);
        }
        level.require_at_goal(supply);

        let mut supplies = Self {
            level,
            supply,
            targets: Vec::new(),
            areas: Vec::new(),
            last_areas: Vec::new(),
            verdicts: OrdMap::new(),
            failures: 0,
        };
        // Past the level's limits nothing is proved.
        let Ok(level) = supplies.with_supply_in(floor.start()) else { return Ok(supplies) };
        let whole = level.reach_without(&[], &[]);
        supplies.targets = targets.iter().copied().filter(|&it| whole.reaches(it)).collect();
        // The player may not have brought what the floor can be finished without.
        let is_spare = |&item: &ItemId| level.reach_without(&[item], &[]).reaches(floor.stairs());
        let lacking = Vec::from_iter(floor.brought_items().filter(is_spare).chain([supply]));
        let early = level.reach_without(&lacking, &[]);
        supplies.areas = areas(&graph, floor, |it| early.reaches(it) && !is_target(it));
        let borders = targets.iter().flat_map(|&target| graph.neighbors(target));
        supplies.last_areas = borders.filter_map(|(_, it)| supplies.areas[it.index()]).collect();
        Ok(supplies)
    }

    fn with_supply_in(&self, room: RoomId) -> Result<Level, Error> {
        self.level.clone().put(self.supply, room).build()
    }

    pub(crate) fn may_lie_in(&mut self, room: RoomId) -> bool {
        let Some(&Some(area)) = self.areas.get(room.index()) else { return false };
        if let Some(&verdict) = self.verdicts.get(&area) {
            return verdict;
        }
        let is_proved = |level: Level| {
            let report = level.check(BUDGET);
            let is_target = |place| self.targets.binary_search(place).is_ok();
            report.is_safe() && !report.unreached_places().iter().any(is_target)
        };
        let verdict = (self.failures < MOST_FAILURES || self.last_areas.contains(&area))
            && self.with_supply_in(room).is_ok_and(is_proved);
        self.failures += usize::from(!verdict);
        self.verdicts.insert(area, verdict);
        verdict
    }
}

/// Labels the places that count by the first to which open doors join them. They share a verdict.
fn areas(graph: &Graph, floor: &Floor, counts: impl Fn(VertexId) -> bool) -> Vec<Option<VertexId>> {
    let mut areas = vec![None; graph.vertex_count()];
    for first in graph.vertices() {
        let mut stack = vec![first];
        while let Some(place) = stack.pop() {
            if areas[place.index()].is_none() && counts(place) {
                areas[place.index()] = Some(first);
                let is_open = |edge: EdgeId| floor.ways()[edge.index()].gate().is_open();
                stack.extend(graph.neighbors(place).filter(|it| is_open(it.0)).map(|it| it.1));
            }
        }
    }
    areas
}
