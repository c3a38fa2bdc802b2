//! Proves a campaign safe floor by floor, in time that grows with the number of floors.
//!
//! Without lifts the floors form a tree. They meet only at their *stops*, where stairs leave or a
//! carried item lies, and share only the carried items, which are never lost. So it is enough that:
//!
//! 1. On each floor, with any items brought, and whatever the player has done there, they can still
//!    get to every stop that those items lead to, and back to the start.
//! 2. Going from stop to stop in that way finds every item and enters every floor.
//!
//! Then anyone can walk back to the beginning, and play as in 2. Where there is nothing to go back
//! for, the way to the stairs is enough.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdSet;
use tapiti_floor::RoomId;
use tapiti_graph::{Edge, Graph, VertexId};
use tapiti_progression::named::{Gate, Need};
use tapiti_progression::{Budget, Condition, ItemId, ItemKind, Level, LevelBuilder, Reach};

use super::link::Listed;
use super::{Campaign, Link, LinkKind};
use crate::floor::Floor;

/// The most sets of brought items that one floor is proved for. Locks in a row take one each.
const MOST_SETS: usize = 256;

/// Why this proof does not hold. The campaign may be safe all the same.
pub(super) enum Doubt {
    /// It is of another shape, or something is out of reach.
    Whole,
    /// What may happen on this floor.
    Floor(u32, String),
}

impl Campaign {
    /// Its floors must be valid, and its links must join them as a tree.
    pub(super) fn prove_by_floors(&self) -> Result<(), Doubt> {
        if !self.links.iter().all(|link| self.is_plain(link)) {
            return Err(Doubt::Whole);
        }
        let must_return =
            !self.keys.is_empty() || self.links.iter().any(|link| link.kind != LinkKind::Stairs);
        let mut surveys = Vec::new();
        for (index, looping) in (0..).zip(self.loopings()) {
            let trial = Trial {
                floor: &self.floors[index as usize],
                stops: self.stops(index),
                must_return,
            };
            surveys.push(trial.prove(looping).map_err(|why| Doubt::Floor(index, why))?);
        }
        if self.can_be_toured(&surveys) { Ok(()) } else { Err(Doubt::Whole) }
    }

    /// Whether it is stairs that ask for no item of a floor but what finishing theirs takes.
    fn is_plain(&self, link: &Link) -> bool {
        let usual = Link::leaving(&self.floors[link.from.floor as usize], link.kind, link.ends());
        let of_floors = link.listed.iter().filter(|it| matches!(it, Listed::OnFloor { .. }));
        link.kind != LinkKind::Lift && of_floors.eq(&usual.listed)
    }

    /// For each floor, the cases to prove: whether one who leaves by the stairs comes in again at the start.
    ///
    /// That happens in a branch with a way back. Nobody can count on it before having done it once,
    /// but on the last floor, if its stairs ask for no carried item.
    fn loopings(&self) -> Vec<&'static [bool]> {
        let mut cases: Vec<&[bool]> = vec![&[false]; self.floors.len()];
        for back in self.links.iter().filter(|link| link.kind == LinkKind::Back) {
            for (_, link) in self.branch_of(back).unwrap_or_default() {
                let is_sure = link.to.floor == back.from.floor && self.toll(back).is_always();
                cases[link.to.floor as usize] = if is_sure { &[true] } else { &[false, true] };
            }
        }
        cases
    }

    /// The stairs come first.
    fn stops(&self, index: u32) -> Vec<Stop> {
        let floor = &self.floors[index as usize];
        let stairs = Stop { room: floor.stairs(), needs: floor.goal_requires().clone(), key: None };
        let branches =
            self.links.iter().filter(|it| it.kind == LinkKind::Branch && it.from.floor == index);
        let branches =
            branches.map(|it| Stop { room: it.from.room, needs: Need::ALWAYS, key: None });
        let keys =
            (0..).zip(&self.keys).filter(|(_, spot)| spot.floor == index).map(|(key, spot)| {
                let needs =
                    if self.is_loose(key) { Need::ALWAYS } else { self.key_name(key).into() };
                Stop { room: spot.room, needs, key: Some(key) }
            });
        [stairs].into_iter().chain(branches).chain(keys).collect()
    }

    /// Whether a player who takes all that is in reach gets everywhere, and may then finish.
    fn can_be_toured(&self, surveys: &[Survey<'_>]) -> bool {
        let (mut held, mut entered) = (OrdSet::new(), OrdSet::from_iter([0]));
        loop {
            let (before, mut has_finished) = (held.len() + entered.len(), false);
            for (index, survey) in (0..).zip(surveys) {
                if !entered.contains(&index) {
                    continue;
                }
                let is_reached =
                    survey.reached(|name| self.key_named(name).is_some() && held.contains(name));
                let stops = survey.trial.stops.iter().zip(&is_reached).filter(|it| *it.1);
                held.extend(stops.filter_map(|(stop, _)| Some(self.key_name(stop.key?))));
                let holds = |need: &Need| need.holds(|name| held.contains(name).into());
                let mut branches = is_reached[1..].iter();
                for link in self.links.iter().filter(|it| it.leads_down() && it.from.floor == index)
                {
                    let stop = if link.kind == LinkKind::Branch {
                        branches.next()
                    } else {
                        is_reached.first()
                    };
                    if stop == Some(&true) && holds(&self.toll(link)) {
                        entered.insert(link.to.floor);
                    }
                }
                has_finished |= index == self.goal().floor
                    && is_reached[0]
                    && self.chapter(index).is_none_or(|it| holds(&it.bars));
            }
            let after = held.len() + entered.len();
            if after == before {
                return has_finished && after == self.keys.len() + self.floors.len();
            }
        }
    }
}

/// Somewhere on a floor that the player may have to get to.
struct Stop {
    room: RoomId,
    /// By the floor's own names.
    needs: Need,
    key: Option<u32>,
}

struct Trial<'a> {
    floor: &'a Floor,
    stops: Vec<Stop>,
    must_return: bool,
}

/// A floor that has been proved.
struct Survey<'a> {
    trial: Trial<'a>,
    brought: Vec<ItemId>,
    /// With all of those, if there are any.
    level: Option<Level>,
}

impl<'a> Trial<'a> {
    fn prove(self, loopings: &[bool]) -> Result<Survey<'a>, String> {
        let brought = Vec::from_iter(self.floor.brought_items());
        let everywhere = vec![true; self.stops.len()];
        let level = (!brought.is_empty()).then(|| self.level(&brought, &everywhere, false));
        let survey = Survey { level: level.transpose()?, trial: self, brought };
        let Trial { floor, must_return, .. } = survey.trial;
        // Then it is just what the floor's own proof says.
        if !must_return
            && survey.brought.is_empty()
            && floor.goals().count() == 1
            && !floor.allows_restart()
        {
            return Ok(survey);
        }
        let sites = survey.sites();
        let idle =
            survey.brought.iter().copied().filter(|&item| sites.iter().all(|it| it.0 != item));

        // An item makes no difference until the player can get to something that asks for it.
        let mut sets = vec![OrdSet::from_iter(idle)];
        let mut next = 0;
        while let Some(held) = sets.get(next).cloned() {
            let reach = survey.reach(|item| held.contains(&item));
            let is_met = |&&(item, place): &&(ItemId, VertexId)| {
                !held.contains(&item) && reach.as_ref().is_some_and(|it| it.reaches(place))
            };
            let more = OrdSet::from_iter(sites.iter().filter(is_met).map(|site| site.0));
            let (items, stops) =
                (Vec::from_iter(held.iter().copied()), survey.stops_in(reach.as_ref()));
            for &is_looping in loopings {
                check(&survey.trial.level(&items, &stops, is_looping)?, more.is_empty())?;
            }
            for item in more {
                let larger = OrdSet::from_iter(items.iter().copied().chain([item]));
                sets.extend((!sets.contains(&larger)).then_some(larger));
            }
            if sets.len() > MOST_SETS {
                return Err("too many of the campaign's items matter there at once".into());
            }
            next += 1;
        }
        Ok(survey)
    }

    /// The floor as a level that is safe just if these stops, and the way out, can always be reached.
    ///
    /// Each stop has a token, which the player may leave lying until any moment. The goal takes them
    /// all, and is a dead end of its own so that play goes on until the player chooses to enter it.
    fn level(&self, held: &[ItemId], stops: &[bool], is_looping: bool) -> Result<Level, String> {
        let build = || {
            let mut level = self.rules(is_looping)?;
            held.iter().for_each(|&item| _ = level.give(item).put(item, self.floor.start()));
            let mut tokens = Vec::new();
            for (stop, &is_due) in self.stops.iter().zip(stops) {
                let needs = level.resolve(&stop.needs)?;
                let token = level.add_item(ItemKind::Objective, "");
                level.put_if(token, stop.room, needs);
                tokens.extend(is_due.then_some(token));
            }
            level.require(self.floor.ways().len() as u32, Condition::all(tokens)).build()
        };
        build().map_err(|error| error.to_string())
    }

    fn rules(&self, is_looping: bool) -> Result<LevelBuilder, tapiti_progression::Error> {
        let (floor, own) = (self.floor, self.floor.graph());
        let [start, stairs] = [floor.start(), floor.stairs()].map(VertexId::from);
        let end = VertexId(own.vertex_count() as u32);
        let way_out = Edge::from((if self.must_return { start } else { stairs }, end));
        let round = is_looping.then(|| Edge::from((stairs, start)));
        let edges = own.edges().iter().copied().chain([way_out]).chain(round);
        let graph = Graph::new(floor.rooms().len(), floor.junctions().len() + 1, edges)?;
        let mut level = Level::builder(graph, start, end);
        floor.add_to_level(&mut level, 0, &str::to_string, &mut |room, _| room.into())?;
        for (id, name) in floor.numbered_rooms().filter_map(|(id, room)| Some((id, room.name()?))) {
            level.name_place(id, name);
        }
        if is_looping {
            let gate = Gate::OPEN.requires(floor.goal_requires().clone()).one_way();
            level.set_gate(own.edges().len() as u32 + 1, &gate)?;
        }
        Ok(level)
    }
}

fn check(level: &Level, must_reach_all: bool) -> Result<(), String> {
    let report = level.check(Budget::default());
    match report.unreached_places().first() {
        _ if !report.is_safe() => Err(level.summarize(&report)),
        Some(&place) if must_reach_all => {
            Err(format!("{} is out of reach", level.place_name(place)))
        }
        _ => Ok(()),
    }
}

impl Survey<'_> {
    /// Each brought item with a place at which it is asked for, but for doors to a mere prize.
    fn sites(&self) -> Vec<(ItemId, VertexId)> {
        let (Some(level), floor) = (&self.level, self.trial.floor) else { return Vec::new() };
        let is_a_prize = |place: VertexId| {
            level.graph().degree(place) == Ok(1)
                && level.items_at(place).next().is_none()
                && place != level.start()
        };
        let mut sites = Vec::new();
        for (way, edge) in floor.ways().iter().zip(level.graph().edges()) {
            let (gate, ends) = (way.gate(), [edge.from, edge.to]);
            let is_a_lock_alone = *gate == Gate::OPEN.requires(gate.requires.clone());
            if !(is_a_lock_alone && ends.into_iter().any(is_a_prize)) {
                let items = gate.items().filter_map(|name| floor.item_named(name));
                sites.extend(items.flat_map(|item| ends.map(|end| (item, end))));
            }
        }
        for (place, needs) in level.items().flat_map(|item| level.copies_of(item)) {
            sites.extend(needs.items().map(|item| (item, place)));
        }
        sites.retain(|(item, _)| self.brought.contains(item));
        sites
    }

    /// How far a player might get who has brought these items; with `None`, everywhere.
    fn reach(&self, is_held: impl Fn(ItemId) -> bool) -> Option<Reach> {
        let lacking = Vec::from_iter(self.brought.iter().copied().filter(|&item| !is_held(item)));
        self.level.as_ref().map(|level| level.reach_without(&lacking, &[]))
    }

    fn stops_in(&self, reach: Option<&Reach>) -> Vec<bool> {
        let tokens = (self.trial.floor.item_ids().len() as u32..).map(ItemId);
        tokens
            .take(self.trial.stops.len())
            .map(|it| reach.is_none_or(|reach| reach.holds(it)))
            .collect()
    }

    fn reached(&self, is_held: impl Fn(&str) -> bool) -> Vec<bool> {
        self.stops_in(self.reach(|item| is_held(&self.trial.floor.item_name(item))).as_ref())
    }
}
