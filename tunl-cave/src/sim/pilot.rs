//! A program that flies with a player's handicaps.

use alloc::collections::VecDeque;
use core::fmt;

use crate::flight::Height;
use crate::math::{lerp, max, min};
use crate::object::SHOT_MEETING;
use crate::random::unit;
use crate::world::{SHIP_RADIUS, TICK_SECONDS};
use crate::{Cave, Run, Shape, Stream};

/// A pilot picks its line this often, and follows it in between.
const PLAN_TICKS: u32 = 4;
/// Its aim wanders to a new error over this many ticks.
const WANDER_TICKS: u32 = 30;
/// It steers by where it would drift in this many seconds, which damps its swings.
const DRIFT_SECONDS: f64 = 0.16;

/// How well a [`Pilot`] flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tier {
    /// Hardly ever reaches the deep features.
    Beginner,
    /// Reaches them in about one run of thirty.
    Average,
    /// Reaches them in about one run of four.
    Good,
    /// Reaches them in about two runs of three.
    Expert,
}

struct Skill {
    delay_ticks: usize,
    look_ahead_seconds: f64,
    /// The standard deviation of its aim, in world units.
    aim_noise: f64,
    shortest_press_ticks: u32,
}

impl Tier {
    /// Every tier, from worst to best.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Average, Self::Good, Self::Expert];

    fn skill(self) -> Skill {
        let (delay_ticks, look_ahead_seconds, aim_noise, shortest_press_ticks) = match self {
            Self::Beginner => (18, 0.5, 60.0, 8),
            Self::Average => (14, 0.75, 51.0, 7),
            Self::Good => (10, 1.0, 41.0, 5),
            Self::Expert => (7, 1.25, 32.0, 4),
        };
        Skill { delay_ticks, look_ahead_seconds, aim_noise, shortest_press_ticks }
    }
}

/// Its name in English, such as `expert`.
impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Average => "average",
            Self::Good => "good",
            Self::Expert => "expert",
        })
    }
}

/// A seeded program that flies one run, with a reaction delay, a limited look-ahead, a wandering
/// aim and a shortest press.
///
/// Pilots are calibrated programs, and no evidence about people. How they fly may change between
/// releases, so store the replay if you need the same flight again.
///
/// ```
/// use tunl_cave::{Cave, Pilot, Run, Tier};
///
/// // A demo behind the title screen.
/// let mut run = Run::new(&Cave::from_seed(7));
/// let mut pilot = Pilot::new(Tier::Expert, 1);
/// while run.ending().is_none() {
///     run.step(pilot.decide(&run));
/// }
/// assert_eq!(run, Pilot::new(Tier::Expert, 1).fly(run.cave()));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pilot {
    tier: Tier,
    noise: Stream,
    /// The inputs that it has chosen, but that have not reached its thumb.
    pending: VecDeque<bool>,
    /// For how many ticks it has chosen the latest input.
    streak: u32,
    line: f64,
    /// The errors of aim that it wanders from and to.
    errors: [f64; 2],
}

impl Pilot {
    /// A pilot that is ready for the start of a run. `seed` decides its mistakes.
    pub fn new(tier: Tier, seed: u32) -> Self {
        // Before it can react it taps from habit, which about holds its height.
        let pending = (0..tier.skill().delay_ticks).map(|tick| (4..10).contains(&(tick % 14)));
        let (noise, pending) = (Stream::new(Stream::new(seed).get(0)), pending.collect());
        Self { tier, noise, pending, streak: 0, line: crate::HEIGHT / 2.0, errors: [0.0; 2] }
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
        let skill = self.tier.skill();
        if run.ticks().is_multiple_of(PLAN_TICKS) {
            self.line = pick_line(run, &skill);
        }
        let aim = self.line + skill.aim_noise * self.wander(run.ticks());
        let height = self.foresee(run);
        let wanted = height.y() + height.velocity() * DRIFT_SECONDS > aim;

        let latest = self.pending.back() == Some(&true);
        let held = if self.streak < skill.shortest_press_ticks { latest } else { wanted };
        self.streak = if held == latest { self.streak.saturating_add(1) } else { 1 };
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

/// The middle of the opening that the walls and the hazards in sight leave around the lane.
/// A hazard counts for less the later it comes.
fn pick_line(run: &Run, skill: &Skill) -> f64 {
    let speed = run.velocity().x;
    let acts_at = run.distance() + speed * skill.delay_ticks as f64 * TICK_SECONDS;
    let horizon = run.distance() + speed * skill.look_ahead_seconds;
    let walls = run.bounds(acts_at + speed * DRIFT_SECONDS);
    let (mut top, mut bottom) = (walls.top, walls.bottom);

    let hazards = run.objects(acts_at - SHIP_RADIUS..horizon + SHOT_MEETING);
    let shapes = hazards.filter(|object| object.coin_kind().is_none()).flat_map(|object| {
        let x = object.position().x;
        [Some(object.shape(x)), object.shot(x - SHOT_MEETING)]
    });
    for shape in shapes.flatten().filter(|shape| shape.focus().x < horizon) {
        let focus = shape.focus();
        let radius = if let Shape::Circle { radius, .. } = shape { radius } else { 0.0 };
        let leeway = 60.0 * max((focus.x - acts_at) / speed - 0.3, 0.0) / 0.5;
        if focus.y < run.cave().lane(focus.x) {
            top = max(top, focus.y + radius - leeway);
        } else {
            bottom = min(bottom, focus.y - radius + leeway);
        }
    }
    (top + bottom) / 2.0
}
