//! Settling what a blueprint leaves to the seed.

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use tapiti_core::{OrdSet, Role, Seed, Stage, millionths};
use tapiti_progression::{Level, VertexId};

use super::check::prove;
use super::{Blueprint, BlueprintError, Door, LinkBy, Place};

/// A place that is on only some floors, with all that can be reached only through it.
pub(super) struct Wing<'a> {
    pub(super) entrance: &'a Place,
    /// By position in the blueprint.
    holds: Vec<bool>,
}

impl Blueprint {
    /// The blueprint of one seed's floor, which leaves nothing to chance.
    ///
    /// Each place with a `chance` stays or goes, with its doors and what lies in it. The rooms
    /// `between` a hall and a crypt are named `hall-crypt 1` and so on. The start and the first
    /// goal take their roles, and a blueprint that is `paced` gets its difficulties and zones.
    /// Each draw depends only on the seed and the names concerned, so
    /// editing one part of a blueprint changes no other.
    ///
    /// ```
    /// use tapiti_gen::blueprint::Blueprint;
    ///
    /// let mut blueprint = Blueprint::new("gate", "exit");
    /// blueprint.door("gate", "exit").between(1..=3);
    /// blueprint.wing("gate", ["shop"]).chance(0.6);
    ///
    /// assert!((3..=6).contains(&blueprint.settle(7)?.places.len()));
    /// # Ok::<(), tapiti_gen::blueprint::BlueprintError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), except that nothing is proved.
    pub fn settle(&self, seed: u64) -> Result<Self, BlueprintError> {
        self.settle_by(&self.well_formed()?, seed)
    }

    /// The blueprint of one seed's floor, once that is [proved](Self::check).
    pub(crate) fn settle_safely(&self, seed: u64) -> Result<Self, BlueprintError> {
        let level = self.well_formed()?;
        let settled = self.settle_by(&level, seed)?;
        let is_same = self.doors.iter().all(|door| door.between.is_none())
            && settled.places.len() == self.places.len();
        if is_same {
            prove(&level, "")?;
        } else {
            settled.check()?;
        }
        Ok(settled)
    }

    fn settle_by(&self, level: &Level, seed: u64) -> Result<Self, BlueprintError> {
        let seed = Seed::new(seed, 0).stage(Stage::Blueprint);
        let mut absent = self.wings(level)?;
        absent.retain(|Wing { entrance, .. }| {
            let draw = named(seed, &entrance.name).stream().below(1_000_000);
            entrance.chance.is_some_and(|chance| i64::from(draw) >= millionths(chance))
        });
        let mut settled = self.without(&absent);
        settled.fill_between(seed);
        for place in &mut settled.places {
            place.chance = None;
            if place.name == self.start {
                place.take_role(Role::Start);
            } else if self.goal.first() == Some(&place.name) {
                place.take_role(Role::Stairs);
            }
        }
        if self.paced {
            settled.pace(&settled.to_level()?);
        }
        Ok(settled)
    }

    /// The wing behind each place that may be absent.
    pub(super) fn wings(&self, level: &Level) -> Result<Vec<Wing<'_>>, BlueprintError> {
        let mut wings = Vec::new();
        for (id, entrance) in (0..).map(VertexId).zip(&self.places) {
            if entrance.chance.is_none_or(|chance| chance == 1.0) {
                continue;
            }
            let holds = cut_off_by(level, id);
            if id == level.start() || level.goals().iter().any(|goal| holds[goal.index()]) {
                let fault = "has a chance, but the way from the start to a goal needs it; \
                             to vary that way, give a door rooms `between`";
                return Err(entrance.refusal(fault));
            }
            let neighbors = level.graph().neighbors(id).map(|(_, neighbor)| neighbor);
            let ways_in = OrdSet::from_iter(neighbors.filter(|place| !holds[place.index()]));
            if ways_in.len() > 1 {
                return Err(
                    entrance.refusal("has a chance, but lies on a cycle; make it a dead end")
                );
            }
            wings.push(Wing { entrance, holds });
        }
        Ok(wings)
    }

    pub(super) fn without(&self, wings: &[Wing<'_>]) -> Self {
        let is_gone = |position: usize| wings.iter().any(|wing| wing.holds[position]);
        let gone = (0..self.places.len()).filter(|&position| is_gone(position));
        let gone = OrdSet::from_iter(gone.map(|position| &self.places[position].name));
        let mut rest = self.clone();
        rest.places.retain(|place| !gone.contains(&place.name));
        rest.doors.retain(|door| !gone.contains(&door.from) && !gone.contains(&door.to));
        for item in rest.items.iter_mut().filter(|item| !item.at.is_empty()) {
            item.at.retain(|copy| !gone.contains(&copy.place));
            // It must not pass for one that is brought along.
            item.given &= !item.at.is_empty();
        }
        rest
    }

    fn fill_between(&mut self, seed: Seed) {
        if self.doors.iter().all(|door| door.between.is_none()) {
            return;
        }
        let mut taken = OrdSet::from_iter(self.places.iter().map(|place| place.name.clone()));
        for mut door in mem::take(&mut self.doors) {
            let [least, most] = door.between.take().unwrap_or_default();
            let mut stream = named(named(seed, &door.from), &door.to).stream();
            let count = least + stream.below(most - least + 1);
            let (stem, end) = (format!("{}-{}", door.from, door.to), door.to.clone());
            let names = (1_u32..).map(|number| format!("{stem} {number}"));
            // Like the gate, a portal is crossed only once.
            let link = door.link.filter(|&link| link != LinkBy::Portal);
            for name in names.filter(|name| taken.insert(name.clone())).take(count as usize) {
                let pattern = door.pattern.clone();
                self.places.push(Place { pattern: pattern.clone(), ..Place::new(&name) });
                let onward = Door { link, pattern, ..Door::new(&name, &end) };
                self.doors.push(Door { to: name, ..mem::replace(&mut door, onward) });
            }
            self.doors.push(door);
        }
    }
}

impl Place {
    fn take_role(&mut self, role: Role) {
        let other = mem::replace(&mut self.role, role);
        if other != role && other != Role::Empty && !self.tags.contains(&other.to_string()) {
            self.tags.push(other.to_string());
        }
    }
}

/// For each place, whether no path from the start leads to it but through `entrance`.
fn cut_off_by(level: &Level, entrance: VertexId) -> Vec<bool> {
    let mut is_cut_off = vec![true; level.graph().vertex_count()];
    let mut frontier = vec![level.start()];
    while let Some(place) = frontier.pop() {
        if place != entrance && mem::take(&mut is_cut_off[place.index()]) {
            frontier.extend(level.graph().neighbors(place).map(|(_, neighbor)| neighbor));
        }
    }
    is_cut_off
}

/// The child of a seed for a name: a key for its length, and then one for each byte.
fn named(seed: Seed, name: &str) -> Seed {
    name.bytes().fold(seed.key(name.len() as u64), |seed, byte| seed.key(byte.into()))
}
