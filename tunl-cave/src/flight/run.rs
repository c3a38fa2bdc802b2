//! One flight, from the start to its end.

use alloc::vec::Vec;
use core::ops::Range;

use glam::{DVec2, dvec2};

use super::event::{Ending, Event};
use super::ship::Ship;
use super::statistics::Statistics;
use super::surroundings::Surroundings;
use crate::cave::Cave;
use crate::corridor::Bounds;
use crate::object::{CoinKind, FIRING_RANGE, Object, ObjectId, ObjectKind};
use crate::stored::{Ghost, Replay};
use crate::world;

/// A flight through a cave: a function of the cave and of whether each tick's button was held.
///
/// Call [`step`](Self::step) once for each [`TICK_SECONDS`](crate::TICK_SECONDS) of real time.
/// Draw the run's own [`bounds`](Self::bounds) and [`objects`](Self::objects), which show what
/// coins have done. It records its [`replay`](Self::replay) and [`ghost`](Self::ghost) as it goes.
///
/// ```
/// use tunl_cave::{Cave, Edition, Event, Run};
///
/// let mut run = Run::new(&Cave::from_seed(7).with_edition(Edition::Two));
/// while run.ending().is_none() {
///     let held = run.position().y + 0.1 * run.velocity().y > run.cave().lane(run.distance());
///     run.step(held);
///     for event in run.events() {
///         if let Event::Collected { coin, .. } = event {
///             println!("coin {} sparkles at {}", run.coins(), coin.position());
///         }
///     }
/// }
/// assert!(run.score() > 25);
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    ship: Ship,
    ending: Option<Ending>,
    surroundings: Surroundings,
    /// In rising order.
    collected: Vec<(ObjectId, CoinKind)>,
    events: Vec<Event>,
    replay: Replay,
    ghost: Ghost,
}

/// Runs are equal when they have flown the same inputs in the same cave.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        // The surroundings are a cache, and a step after the end clears the events.
        let Self { ship, ending, surroundings: _, collected, events: _, replay, ghost } = self;
        (ship, ending, collected, replay, ghost)
            == (&other.ship, &other.ending, &other.collected, &other.replay, &other.ghost)
    }
}

impl Run {
    /// A ship at x = 0, at rest halfway down the world.
    pub fn new(cave: &Cave) -> Self {
        let ship = Ship::new();
        Self {
            ship,
            ending: None,
            surroundings: Surroundings::starting_at(ship.x),
            collected: Vec::new(),
            events: Vec::new(),
            replay: Replay::empty(cave),
            ghost: Ghost::starting_at(cave, ship.height.y()),
        }
    }

    /// Flies one tick, climbing if `held` and falling if not, and returns what happened in it.
    ///
    /// Once the run has ended this flies no further, and returns no events.
    pub fn step(&mut self, held: bool) -> &[Event] {
        let Self { ship, ending, surroundings, collected, events, replay, ghost } = self;
        events.clear();
        if ending.is_none() {
            let (cave, from) = (replay.cave(), ship.position());
            surroundings.forget_behind(from.x);
            *ending = ship.tick(cave, surroundings, held, |coin| {
                collected.extend(coin.coin_kind().map(|kind| (coin.id(), kind)));
                events.push(Event::Collected { coin });
            });
            let in_range = surroundings.within(cave, from.x + FIRING_RANGE..ship.x + FIRING_RANGE);
            for cannon in in_range.iter().filter(|object| object.kind() == ObjectKind::Cannon) {
                let cannon = cannon.following_wall(cave.corridor(), ship.boosts.widening());
                events.push(Event::Fired { cannon });
            }
            events.extend(ending.map(|ending| Event::Ended { ending }));
            replay.record(held, 1);
            ghost.record(from, ship.position());
        }
        events
    }

    /// What the last [`step`](Self::step) returned. Unlike that, it leaves the run free to be read.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The cave that it flies.
    pub fn cave(&self) -> &Cave {
        self.replay.cave()
    }

    /// The centre of the ship.
    pub fn position(&self) -> DVec2 {
        self.ship.position()
    }

    /// The ship's velocity in units a second.
    pub fn velocity(&self) -> DVec2 {
        dvec2(self.ship.speed(self.cave()), self.ship.height.velocity())
    }

    /// How far the ship has flown, which is its x.
    pub fn distance(&self) -> f64 {
        self.ship.x
    }

    /// One point for each whole [`DISTANCE_PER_POINT`](crate::DISTANCE_PER_POINT).
    pub fn score(&self) -> u32 {
        world::score(self.ship.x)
    }

    /// How many steps it has flown.
    pub fn ticks(&self) -> u32 {
        self.replay.ticks()
    }

    /// How many coins it has collected.
    pub fn coins(&self) -> u32 {
        self.collected.len() as u32
    }

    /// How it ended, or `None` while the ship flies.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How far gold has pushed each wall back, as a share of half the corridor: from 0 to 0.44.
    pub fn widening(&self) -> f64 {
        self.ship.boosts.widening()
    }

    /// The factor that slow coins put on the scroll speed: from 0.6 to 1.
    pub fn pace(&self) -> f64 {
        self.ship.boosts.pace()
    }

    /// The walls at `x` as they stand now: [`Cave::bounds`], pushed back by gold.
    pub fn bounds(&self, x: f64) -> Bounds {
        self.ship.bounds(self.cave(), x)
    }

    /// The objects in `range` as they stand now: [`Cave::objects`] without the collected coins,
    /// and with stalactites and cannons following their walls.
    pub fn objects(&self, range: Range<f64>) -> impl Iterator<Item = Object> + Clone {
        let is_left = |object: &Object| {
            self.collected.binary_search_by_key(&object.id, |coin| coin.0).is_err()
        };
        let remaining = self.cave().objects(range).filter(is_left);
        remaining.map(|object| object.following_wall(self.cave().corridor(), self.widening()))
    }

    /// Figures of the flight so far. For those of a replay, [verify](Replay::verify) it first.
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition, Run};
    ///
    /// let mut run = Run::new(&Cave::from_seed(7).with_edition(Edition::Two));
    /// for tick in 0..36 {
    ///     run.step(tick % 12 < 5);
    /// }
    /// let statistics = run.statistics();
    /// assert_eq!((statistics.presses, statistics.longest_press), (3, 5));
    /// ```
    pub fn statistics(&self) -> Statistics {
        Statistics::new(self.replay.spells(), self.collected.iter().map(|&(_, kind)| kind))
    }

    /// The inputs so far, which prove the score.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The path so far, to race against.
    pub fn ghost(&self) -> &Ghost {
        &self.ghost
    }

    #[cfg(feature = "sim")]
    pub(crate) fn ship(&self) -> &Ship {
        &self.ship
    }
}
