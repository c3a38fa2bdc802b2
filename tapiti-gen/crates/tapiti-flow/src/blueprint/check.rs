//! What a blueprint must be before it is laid out.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::{OrdMap, Quoted, Role};
use tapiti_progression::{Budget, Level};

use super::{Blueprint, BlueprintError, Door, LinkBy, Place};
use crate::crosses;

impl Blueprint {
    /// Proves that the player can reach every place, can finish and can never get stuck, even by
    /// walking past items or the stairs. Returns the level, as [`to_level`](Self::to_level) does.
    ///
    /// Where places have a `chance`, this proves it with all of them and with none. A floor with
    /// only some is proved when it is made.
    ///
    /// ```
    /// use tapiti_gen::blueprint::{Blueprint, Gate};
    ///
    /// let mut blueprint = Blueprint::new("gate", "exit");
    /// blueprint.chain(["gate", "hall", "exit"]);
    /// blueprint.door("hall", "pit").gate(Gate::OPEN.one_way());
    ///
    /// let story = blueprint.check().unwrap_err().to_string();
    /// assert!(story.contains("2. Go to pit (one way)"), "{story}");
    /// ```
    ///
    /// # Errors
    ///
    /// If that cannot be proved within the default [`Budget`], if it has junctions or starts at a
    /// goal, if a limit is passed, or if a name or a number in it makes no sense.
    pub fn check(&self) -> Result<Level, BlueprintError> {
        let level = self.well_formed()?;
        let wings = self.wings(&level)?;
        prove(&level, "")?;
        if !wings.is_empty() {
            let names: Vec<_> = wings.iter().map(|wing| wing.entrance.name.clone()).collect();
            let circumstance = format!(" on floors without {}", Quoted(&names));
            prove(&self.without(&wings).to_level()?, &circumstance)?;
        }
        Ok(level)
    }

    /// The level, after every check that takes no search.
    pub(super) fn well_formed(&self) -> Result<Level, BlueprintError> {
        let between = self.doors.iter().filter_map(|door| door.between).map(|[_, most]| most);
        let places = self.places.len() as u64 + between.map(u64::from).sum::<u64>();
        for (what, count, limit) in [
            ("places", places, Self::MAX_PLACES),
            ("doors", self.doors.len() as u64, Self::MAX_DOORS),
        ] {
            if count > limit as u64 {
                return Err(BlueprintError::TooMany { what, count, limit });
            }
        }
        if let Some(name) = self.junctions.first() {
            let fault = "is a junction, which cannot be laid out; list it among the places";
            return Err(Place::new(name).refusal(fault));
        }
        self.check_doors()?;
        // A misspelt start must be named as that, and not as a place with the wrong role.
        let level = self.to_level()?;
        self.places.iter().try_for_each(|place| self.check_place(place))?;
        let is_kept = |name: &str| self.items.iter().any(|it| it.name == name && it.kind.is_kept());
        crosses::check(&self.crosses, is_kept, "no item that is kept for good")
            .map_err(BlueprintError::Crosses)?;
        Ok(level)
    }

    fn check_place(&self, place: &Place) -> Result<(), BlueprintError> {
        let (is_start, is_goal) = (place.name == self.start, self.goal.contains(&place.name));
        if is_start && is_goal {
            return Err(place.refusal("is both the start and a goal; give the goal its own place"));
        }
        if place.role == Role::Start && !is_start {
            return Err(place.refusal("has the role `start`, but is not the start; use a tag"));
        }
        if place.role == Role::Stairs && self.goal.first() != Some(&place.name) {
            return Err(
                place.refusal("has the role `stairs`, but is not the first goal; use a tag")
            );
        }
        match place.chance {
            Some(chance) if !(0.0..=1.0).contains(&chance) => Err(place.refusal(format_args!(
                "has a chance of {chance}, but that is a share from 0 to 1, such as 0.6"
            ))),
            _ => Ok(()),
        }
    }

    fn check_doors(&self) -> Result<(), BlueprintError> {
        let mut links = OrdMap::new();
        for door in &self.doors {
            if door.from == door.to {
                return Err(door.refusal("leads back to its own place; leave it out"));
            }
            if let Some([least, most]) = door.between
                && least > most
            {
                let fault = format!("has between = [{least}, {most}]; put the lesser first");
                return Err(door.refusal(fault));
            }
            let (ends, link) = (door.ends(), self.link_of(door));
            let shared = links.or_insert(ends, link);
            match (*shared, link) {
                (LinkBy::Any, LinkBy::Door | LinkBy::Corridor) => *shared = link,
                (LinkBy::Door | LinkBy::Corridor, LinkBy::Any) => {}
                (other, _) if other == link => {}
                (other, _) => {
                    return Err(door.refusal(format_args!(
                        "has the link `{link}`, but shares it with a door that has `{other}`; \
                         give both the same"
                    )));
                }
            }
        }
        Ok(())
    }
}

pub(super) fn prove(level: &Level, circumstance: &str) -> Result<(), BlueprintError> {
    // A fault that shows without the stairs is told without them.
    prove_as_listed(&level.with_stairs(), circumstance)
        .map_err(|fault| prove_as_listed(level, circumstance).err().unwrap_or(fault))
}

fn prove_as_listed(level: &Level, circumstance: &str) -> Result<(), BlueprintError> {
    let (report, circumstance) = (level.check(Budget::default()), String::from(circumstance));
    if !report.is_safe() {
        let (verdict, story) = (report.verdict(), level.explain(&report));
        return Err(BlueprintError::Unsafe { verdict, circumstance, story });
    }
    let places: Vec<_> =
        report.unreached_places().iter().map(|&place| level.place_name(place)).collect();
    if places.is_empty() { Ok(()) } else { Err(BlueprintError::Unreached { places, circumstance }) }
}

impl Place {
    pub(super) fn refusal(&self, fault: impl ToString) -> BlueprintError {
        BlueprintError::Place { name: self.name.clone(), fault: fault.to_string() }
    }
}

impl Door {
    /// Its places in an order that is the same for every door between them.
    fn ends(&self) -> [&str; 2] {
        if self.from < self.to { [&self.from, &self.to] } else { [&self.to, &self.from] }
    }

    fn refusal(&self, fault: impl ToString) -> BlueprintError {
        let (from, to) = (self.from.clone(), self.to.clone());
        BlueprintError::Door { from, to, fault: fault.to_string() }
    }
}
