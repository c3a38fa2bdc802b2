//! The things that stand on a floor.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Floor;
use crate::model::Thing;
use crate::validate::{Rule, Violation};

impl Floor {
    /// Its monsters, loot and props, on its [own tiles](Self::tiles). It has none until it is stocked.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Replaces its things. [`validate`](Self::validate) says whether they stand where they may.
    ///
    /// # Errors
    ///
    /// If one is past a [limit](Thing::check), or in a room that the floor lacks.
    pub fn set_things(&mut self, things: Vec<Thing>) -> Result<(), Violation> {
        self.check_things(&things).map_err(|why| Violation::new(Rule::Form, why))?;
        self.things = things;
        Ok(())
    }

    pub(super) fn check_things(&self, things: &[Thing]) -> Result<(), String> {
        let (count, most) = (things.len(), Thing::MAX_COUNT);
        if count > most {
            return Err(format!("the floor has {count} things, but may have at most {most}"));
        }
        match things.iter().find(|thing| self.room(thing.room).is_none()) {
            Some(Thing { name, room, .. }) => {
                Err(format!("the thing {name:?} is in {room}, which the floor does not have"))
            }
            None => things.iter().try_for_each(Thing::check),
        }
    }
}
