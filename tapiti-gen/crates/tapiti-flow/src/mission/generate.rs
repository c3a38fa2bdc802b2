//! From a mission and a seed to a blueprint, stage by stage.

use tapiti_core::{Seed, Stage, Stream};

use super::quota::Quota;
use super::wish::Wish;
use super::{grow, islands, order, pacing, specials, write};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::mission::{Mission, MissionError};

/// A preset needs a second attempt on a few seeds in a hundred. The rest are for tight wishes.
const ATTEMPTS: u32 = 96;

/// So many attempts have the rooms that were drawn. Later ones have more, and the last half all.
const ATTEMPTS_AS_DRAWN: u32 = 16;

impl Mission {
    /// The blueprint for a seed, proved safe, with every place within the player's reach.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if a wish [finds no place](super::MissionError), or if the
    /// proof runs out of its budget.
    pub fn blueprint(&self, seed: u64) -> Result<Blueprint, Error> {
        let blueprint = self.unproved_blueprint(seed)?;
        blueprint.check()?;
        Ok(blueprint)
    }

    /// Every rewrite keeps the level safe, so the proof decides nothing about a seed's blueprint.
    pub(crate) fn unproved_blueprint(&self, seed: u64) -> Result<Blueprint, Error> {
        self.check()?;
        self.first_that_fits(seed, 1).map_err(|mut unmet| {
            // Few attempts tell a change that helps, and many of a large mission take seconds.
            let every = 1 + *self.rooms.end() / 32;
            let works =
                |trial: &Self| trial.check().is_ok() && trial.first_that_fits(seed, every).is_ok();
            unmet.way_out = self.changes().way_out(works).unwrap_or("try another seed".into());
            unmet.into()
        })
    }

    /// Makes one in `every` attempts, first as drawn and then padded.
    fn first_that_fits(&self, seed: u64, every: u32) -> Result<Blueprint, MissionError> {
        let dice = |attempt, key| Seed::new(seed, attempt).stage(Stage::Mission).key(key).stream();
        let mut quota = Quota::draw(self, &mut dice(0, 0));
        let (drawn, most) = (quota.rooms, *self.rooms.end());
        let mut furthest = Wish::Rooms;
        for attempt in (0..2 * ATTEMPTS).step_by(every as usize) {
            let more = (attempt % ATTEMPTS).saturating_sub(ATTEMPTS_AS_DRAWN - 1) * (most - drawn);
            quota.rooms = (drawn + more.div_ceil(ATTEMPTS / 2 - ATTEMPTS_AS_DRAWN)).min(most);
            quota.is_padded = attempt >= ATTEMPTS;
            match self.attempt(&quota, &mut dice(attempt, 1)) {
                Ok(blueprint) => return Ok(blueprint),
                Err(wish) => furthest = furthest.max(wish),
            }
        }
        Err(furthest.unmet(self, &quota, seed))
    }

    fn attempt(&self, quota: &Quota, dice: &mut Stream) -> Result<Blueprint, Wish> {
        let sketch = grow::grow(self, quota, dice)?;
        let mut sketch = specials::complete(sketch, self, quota, dice)?;
        let order = order::of_play(&sketch);
        pacing::pace(&mut sketch, &order, self.danger, dice);
        let mut blueprint = write::blueprint(&sketch, &order, self);
        islands::add(&mut blueprint, self, dice);
        Ok(blueprint)
    }
}
