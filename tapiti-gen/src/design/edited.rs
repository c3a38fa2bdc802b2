//! A floor after a designer's change.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{OrdMap, ParamsError, require};
use tapiti_floor::{RoomId, Thing};
use tapiti_layout::Edit;

use super::Design;
use crate::error::Error;
use crate::floor::Floor;
use crate::recipe::Recipe;

impl Floor {
    /// The floor after an [`Edit`], which has an example. It has the same seed, and the edit at the end of
    /// its recipe. Its [notes](crate::notes::on_floor) name each room that could not stay or change.
    ///
    /// The [things](tapiti_floor::Floor::things) in rooms that stay are kept, but for any in the way of a
    /// new door or item. New rooms are empty until it is [stocked](Self::stocked) again.
    ///
    /// # Errors
    ///
    /// If no [`Design`] made this very floor, if the edit names a place that is not there, or as
    /// [`Design::generate`].
    pub fn edited(&self, edit: Edit) -> Result<Self, Error> {
        let Recipe::Design(design) = self.recipe() else {
            let kind = if self.params().is_some() { "a grid's" } else { "built" };
            let remedy =
                "only a floor from a blueprint or a mission can keep some rooms and change others";
            return Err(ParamsError::new("the floor's recipe", kind, remedy).into());
        };
        let mut made = design.generate(self.seed())?;
        require!(
            made.set_things(self.things().into()).is_ok()
                && made.fingerprint() == self.fingerprint(),
            "the floor",
            "not the one that its recipe makes",
            "an edit starts from the recipe, and would lose what was changed since"
        );
        let design = Design::clone(design).edit(edit);
        let layout = design.lay_out(&design.flow, self.seed())?;
        let places = layout.blueprint.places.iter().zip(&layout.rooms).zip((0..).map(RoomId));
        let kept =
            places.filter(|((_, room), _)| room.is_kept).map(|((it, _), id)| (&*it.name, id));
        let kept = OrdMap::from_iter(kept);
        let things = Vec::from_iter(self.things().iter().filter_map(|thing| {
            let mut thing = thing.clone();
            thing.room = *kept.get(self.room(thing.room)?.name()?)?;
            thing.tile += layout.shift;
            Some(thing)
        }));
        Ok(design.floor_of(layout, self.seed())?.with_most_of(&things))
    }

    /// With those of some things that leave it valid. They are tried in batches, which halve until
    /// one that is in the way stands alone.
    fn with_most_of(mut self, things: &[Thing]) -> Self {
        let mut batches = vec![things];
        while let Some(batch) = batches.pop() {
            let mut trial = self.clone();
            if trial.set_things([self.things(), batch].concat()).is_ok()
                && trial.validate().is_empty()
            {
                self = trial;
            } else if batch.len() > 1 {
                let (first, second) = batch.split_at(batch.len() / 2);
                batches.extend([second, first]);
            }
        }
        self
    }
}
