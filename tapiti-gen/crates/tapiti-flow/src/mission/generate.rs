//! From a mission and a seed to a blueprint, stage by stage.

use tapiti_core::{Seed, Stage, Stream};

use super::quota::Quota;
use super::sketch::Sketch;
use super::wish::Wish;
use super::{grow, islands, order, pacing, specials, write};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::mission::{Mission, MissionError};

/// A preset needs a second attempt on a few seeds in a hundred. The rest are for tight wishes.
const ATTEMPTS: u32 = 96;

/// So many attempts have the rooms that were drawn. Later ones have more, and the last half all.
const ATTEMPTS_AS_DRAWN: u32 = 16;

/// So many attempts strive for the wishes, and then the nearest is taken. A large mission makes fewer.
const ATTEMPTS_AT_WISHES: u32 = ATTEMPTS / 2;

/// The percentage of cells that a spread mission has to spare at first, and what each attempt adds.
const SLACK: [u32; 2] = [15, 2];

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
        let (mut furthest, mut nearest) = (Wish::Rooms, None::<(u32, Sketch, Stream)>);
        for attempt in (0..2 * ATTEMPTS).step_by(every as usize) {
            let more = (attempt % ATTEMPTS).saturating_sub(ATTEMPTS_AS_DRAWN - 1) * (most - drawn);
            quota.rooms = (drawn + more.div_ceil(ATTEMPTS / 2 - ATTEMPTS_AS_DRAWN)).min(most);
            quota.is_padded = attempt >= ATTEMPTS;
            quota.slack = SLACK[0] + SLACK[1] * attempt;
            let is_wishful = attempt * (1 + most / 128) < ATTEMPTS_AT_WISHES;
            if !is_wishful {
                (quota.loops, quota.hops) = (0, 0);
            }
            let mut dice = dice(attempt, 1);
            let sketch = grow::grow(self, &quota, &mut dice)
                .and_then(|sketch| specials::complete(sketch, self, &quota, &mut dice));
            match sketch.map(|sketch| (self.shortfall(&sketch), sketch, dice)) {
                Ok(made) if nearest.as_ref().is_none_or(|it| made.0 < it.0) => nearest = Some(made),
                Ok(_) => {}
                Err(wish) => furthest = furthest.max(wish),
            }
            if let Some((_, sketch, mut dice)) = nearest.take_if(|it| it.0 == 0 || !is_wishful) {
                return Ok(self.finish(sketch, &mut dice));
            }
        }
        Err(furthest.unmet(self, &quota, seed))
    }

    /// By how many loops and hops a sketch misses the wishes.
    fn shortfall(&self, sketch: &Sketch) -> u32 {
        let hops = if self.min_hops > 0 { sketch.hops_to_the_end() } else { 0 };
        self.min_loops.saturating_sub(sketch.loops()) + self.min_hops.saturating_sub(hops)
    }

    fn finish(&self, mut sketch: Sketch, dice: &mut Stream) -> Blueprint {
        let order = order::of_play(&sketch);
        pacing::pace(&mut sketch, &order, self.danger, dice);
        let mut blueprint = write::blueprint(&sketch, &order, self);
        islands::add(&mut blueprint, self, dice);
        blueprint
    }
}
