//! A program that flies with a player's handicaps.

use alloc::collections::VecDeque;

use super::sight::pick_line;
use super::skill::{Skill, Tier};
use crate::cave::Cave;
use crate::flight::{Height, Run};
use crate::math::{clamp, lerp};
use crate::random::{Stream, unit};
use crate::world::{HEIGHT, TICK_SECONDS};

/// A pilot picks its line this often, and follows it in between.
const PLAN_TICKS: u32 = 6;
/// Its aim wanders to a new error over this many ticks.
const WANDER_TICKS: u32 = 30;
/// It steers by where it would drift in this many seconds, which damps its swings.
const DRIFT_SECONDS: f64 = 0.16;
/// It steers for the place this many seconds along its way.
const AIM_SECONDS: f64 = 0.3;

/// A seeded program that flies one run, with a reaction delay, a limited look-ahead, a wandering
/// aim and a shortest press. It flies by what a [fixed view](crate::Viewport::fixed) shows.
///
/// Pilots are calibrated programs, and no evidence about people. How they fly may change between
/// releases, so store the replay if you need the same flight again.
///
/// ```
/// use tunl_cave::{Cave, Edition, Pilot, Run, Tier};
///
/// // A demo behind the title screen.
/// let mut run = Run::new(&Cave::from_seed(7).with_edition(Edition::Two));
/// let mut pilot = Pilot::new(Tier::Expert, 1);
/// while run.ending().is_none() {
///     run.step(pilot.decide(&run));
/// }
/// assert_eq!(run, Pilot::new(Tier::Expert, 1).fly(run.cave()));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pilot {
    ability: Ability,
    noise: Stream,
    /// The inputs that it has chosen, but that have not reached its thumb.
    pending: VecDeque<bool>,
    /// The input that it chose last, and for how many ticks it has done so.
    latest: bool,
    streak: u32,
    line: f64,
    /// The errors of aim that it wanders from and to.
    errors: [f64; 2],
}

/// A tier's skill depends on the cave's edition, which a pilot learns when it flies.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ability {
    Tier(Tier),
    Own(Skill),
}

impl Pilot {
    /// A pilot that is ready for the start of a run. `seed` decides its mistakes.
    pub fn new(tier: Tier, seed: u32) -> Self {
        Self::of(Ability::Tier(tier), seed)
    }

    /// The same with handicaps of your choice.
    pub fn with_skill(skill: Skill, seed: u32) -> Self {
        Self::of(Ability::Own(skill), seed)
    }

    fn of(ability: Ability, seed: u32) -> Self {
        let (noise, pending) = (Stream::new(Stream::new(seed).get(0)), VecDeque::new());
        Self {
            ability,
            noise,
            pending,
            latest: false,
            streak: 0,
            line: HEIGHT / 2.0,
            errors: [0.0; 2],
        }
    }

    /// Flies a new run to its end.
    pub fn fly(mut self, cave: &Cave) -> Run {
        let mut run = Run::new(cave);
        while run.ending().is_none() {
            run.step(self.decide(&run));
        }
        run
    }

    /// Whether to hold the button in the next step of `run`. Call it once before each step.
    pub fn decide(&mut self, run: &Run) -> bool {
        let skill = match self.ability {
            Ability::Tier(tier) => tier.skill(run.cave().edition()),
            Ability::Own(skill) => skill,
        };
        // Before it can react it taps from habit, which about holds its height.
        let delay = ticks(skill.delay_seconds);
        let habit = (self.pending.len() as u32..delay).map(|tick| (4..10).contains(&(tick % 14)));
        self.pending.extend(habit);

        let height = self.foresee(run);
        let drifted = height.y() + height.velocity() * DRIFT_SECONDS;
        if run.ticks().is_multiple_of(PLAN_TICKS) {
            let after = |seconds| run.distance() + run.velocity().x * seconds;
            // Planning from the ship alone would take each slip of its aim for a choice.
            let acts_at =
                [after(f64::from(delay) * TICK_SECONDS), lerp(height.y(), self.line, 0.85)];
            let horizon = after(clamp(skill.look_ahead_seconds, 0.0, 2.0));
            self.line = pick_line(run, acts_at, horizon, AIM_SECONDS);
        }
        let aim = self.line + clamp(skill.aim_noise, 0.0, HEIGHT) * self.wander(run.ticks());

        let is_committed = self.streak < ticks(skill.shortest_press_seconds);
        let held = if is_committed { self.latest } else { drifted > aim };
        self.streak = if held == self.latest { self.streak.saturating_add(1) } else { 1 };
        self.latest = held;
        self.pending.push_back(held);
        self.pending.pop_front() == Some(true)
    }

    /// Where the ship will be when a choice made now takes effect. A pilot that ignored its own
    /// delay would swing into a wall.
    fn foresee(&self, run: &Run) -> Height {
        let mut height = run.ship().height;
        self.pending.iter().for_each(|&held| height.tick(held));
        height
    }

    /// A smooth noise whose turning points have a standard deviation of 1.
    fn wander(&mut self, tick: u32) -> f64 {
        let phase = tick % WANDER_TICKS;
        if phase == 0 {
            let bell: f64 = (0..12).map(|_| unit(self.noise.advance())).sum();
            self.errors = [self.errors[1], bell - 6.0];
        }
        lerp(self.errors[0], self.errors[1], f64::from(phase) / f64::from(WANDER_TICKS))
    }
}

/// The nearest number of ticks to a time of at most a second.
fn ticks(seconds: f64) -> u32 {
    (clamp(seconds, 0.0, 1.0) / TICK_SECONDS + 0.5) as u32
}
