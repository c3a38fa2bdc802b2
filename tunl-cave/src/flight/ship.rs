//! The rules of one tick.

use glam::{DVec2, dvec2};

use super::boosts::Boosts;
use super::event::Ending;
use super::surroundings::{REACH, Surroundings};
use crate::cave::Cave;
use crate::corridor::{Bounds, Side};
use crate::math::{lerp, min};
use crate::object::{COIN_RADIUS, Object, ObjectId, SHOT_MEETING};
use crate::shape::Shape;
use crate::world::{HEIGHT, SHIP_RADIUS, TICK_SECONDS, WORLD_END, confine};

/// A coin is collected when the ship's centre is this near its own.
const PICKUP_DISTANCE: f64 = 48.0;
/// The walls are tested at least this often in x. Between tests they bulge by less than 0.1.
const WALL_STEP: f64 = 10.0;

/// The ship's y and its velocity, in 36ths of a unit, which makes both exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Height {
    y: i32,
    velocity: i32,
}

impl Height {
    const PARTS: f64 = 36.0;
    /// 1300 a second squared.
    const FALL: i32 = 13;
    /// 1800 a second squared.
    const CLIMB: i32 = -18;
    /// 1080 a second.
    const TOP_SPEED: i32 = 648;

    pub(crate) fn tick(&mut self, held: bool) {
        let gain = if held { Self::CLIMB } else { Self::FALL };
        self.velocity = (self.velocity + gain).clamp(-Self::TOP_SPEED, Self::TOP_SPEED);
        self.y += self.velocity;
    }

    pub(crate) fn y(self) -> f64 {
        f64::from(self.y) / Self::PARTS
    }

    /// In units a second.
    pub(crate) fn velocity(self) -> f64 {
        f64::from(self.velocity * 60) / Self::PARTS
    }
}

/// All that decides the rest of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ship {
    pub(crate) x: f64,
    pub(crate) height: Height,
    pub(super) boosts: Boosts,
    /// Coins are too far apart to come within reach out of order, so one id tells which are spent.
    last_coin: Option<ObjectId>,
}

impl Ship {
    pub(crate) fn new() -> Self {
        let height = Height { y: (HEIGHT / 2.0 * Height::PARTS) as i32, velocity: 0 };
        Self { x: 0.0, height, boosts: Boosts::default(), last_coin: None }
    }

    pub(crate) fn position(&self) -> DVec2 {
        dvec2(self.x, self.height.y())
    }

    pub(crate) fn speed(&self, cave: &Cave) -> f64 {
        cave.speed(self.x) * self.boosts.pace()
    }

    pub(super) fn bounds(&self, cave: &Cave, x: f64) -> Bounds {
        cave.bounds(x).widened(self.boosts.widening() * cave.corridor().half_gap(confine(x)))
    }

    /// Moves, then meets the walls, then the objects in order of x.
    pub(crate) fn tick(
        &mut self,
        cave: &Cave,
        surroundings: &mut Surroundings,
        held: bool,
        mut on_coin: impl FnMut(Object),
    ) -> Option<Ending> {
        let from = self.position();
        self.x = min(self.x + self.speed(cave) * TICK_SECONDS, WORLD_END);
        self.height.tick(held);
        self.boosts.tick();
        let path = [from, self.position()];

        if let Some(side) = self.wall_hit(cave, path) {
            return Some(Ending::Wall { side });
        }
        let widening = self.boosts.widening();
        for object in surroundings.within(cave, from.x - REACH..self.x + SHOT_MEETING + REACH) {
            if let Some(coin) = object.coin_kind() {
                if Some(object.id) > self.last_coin
                    && object.envelope().is_hit(path, PICKUP_DISTANCE - COIN_RADIUS)
                {
                    self.last_coin = Some(object.id);
                    self.boosts.collect(coin);
                    on_coin(*object);
                }
            } else if let Some(ending) =
                hazard_hit(&object.following_wall(cave.corridor(), widening), path)
            {
                return Some(ending);
            }
        }
        (self.x >= WORLD_END).then_some(Ending::WorldEnd {})
    }

    /// Holds the ship's highest and lowest points against the walls at its x.
    fn wall_hit(&self, cave: &Cave, [from, to]: [DVec2; 2]) -> Option<Side> {
        let tests = ((to.x - from.x) / WALL_STEP) as u32 + 1;
        (1..=tests).find_map(|test| {
            let share = f64::from(test) / f64::from(tests);
            let walls = self.bounds(cave, lerp(from.x, to.x, share));
            let y = lerp(from.y, to.y, share);
            let side = if y < walls.center() { Side::Ceiling } else { Side::Floor };
            (!walls.holds(y, SHIP_RADIUS)).then_some(side)
        })
    }
}

fn hazard_hit(object: &Object, [from, to]: [DVec2; 2]) -> Option<Ending> {
    // Seen from a shape that moves too, the ship starts further along by the shape's own move.
    let meets = |before: Shape, after: Shape| {
        after.is_hit([from + (after.focus() - before.focus()), to], SHIP_RADIUS)
    };
    if object.position.x < to.x + REACH && meets(object.shape(from.x), object.shape(to.x)) {
        return Some(Ending::Object { kind: object.kind(), id: object.id });
    }
    meets(object.shot(from.x)?, object.shot(to.x)?).then_some(Ending::Shot { cannon: object.id })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::object::ObjectKind;

    /// Flies level through `target` from `lead` before it, for one tick.
    fn fly_through(cave: &Cave, target: DVec2, lead: f64) -> Option<Ending> {
        let height = Height { y: (target.y * Height::PARTS) as i32, velocity: -Height::FALL };
        let mut ship = Ship { x: target.x - lead, height, ..Ship::new() };
        let mut surroundings = Surroundings::starting_at(ship.x - REACH);
        ship.tick(cave, &mut surroundings, false, |_| {})
    }

    #[test]
    fn nothing_is_jumped_at_the_highest_speed() {
        let cave = Cave::from_seed(3).with_edition(crate::Edition::One);
        let (mut mines, mut spikes, mut shots) = (0, 0, 0);
        for object in cave.objects(99_000_000.0..99_100_000.0).filter(|o| o.coin_kind().is_none()) {
            let x = object.position.x;
            let target = object.shot(x - SHOT_MEETING).unwrap_or(object.shape(x)).focus();
            // Both ends of the tick are clear of the target.
            assert!(cave.speed(x) * TICK_SECONDS > 115.0);
            match fly_through(&cave, target, 58.0).expect("flew through a hazard") {
                Ending::Object { kind: ObjectKind::Mine, id } if id == object.id => mines += 1,
                Ending::Object { kind: ObjectKind::Stalactite, id } if id == object.id => {
                    spikes += 1;
                }
                Ending::Shot { cannon } if cannon == object.id => shots += 1,
                _ => {}
            }
        }
        assert!(mines > 10 && spikes > 10 && shots > 3, "{mines}, {spikes}, {shots}");
    }

    #[test]
    fn the_ship_gains_what_the_rules_say_up_to_its_top_speed() {
        for (held, gain) in [(false, 1300.0), (true, -1800.0)] {
            let mut height = Ship::new().height;
            (0..30).for_each(|_| height.tick(held));
            assert_eq!(height.velocity(), gain / 2.0);
            (0..30).for_each(|_| height.tick(held));
            assert_eq!(height.velocity().abs(), 1080.0);
        }
    }
}
