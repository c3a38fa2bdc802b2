//! The things in the cave, and how they move.

use core::fmt;

use glam::{DVec2, dvec2};

use crate::corridor::{Bounds, Corridor, Side};
use crate::math::sin;
use crate::shape::Shape;
use crate::world::confine;

pub(crate) const MINE_RADIUS: f64 = 10.5;
pub(crate) const CANNON_RADIUS: f64 = 13.0;
pub(crate) const SHOT_RADIUS: f64 = 12.4;
pub(crate) const COIN_RADIUS: f64 = 8.6;

/// No body reaches further in x from its position. The largest is a boulder of radius 39.
pub(crate) const BODY_REACH: f64 = 40.0;

/// How far a stalactite's base lies in the rock, so that no corner shows on a slope.
const ROOT_DEPTH: f64 = 10.0;
/// Radians of a mine's bob for each unit that the ship flies.
const BOB_RATE: f64 = 0.006;

/// A cannon fires when the ship is this far short of it.
pub(crate) const FIRING_RANGE: f64 = 590.0;
/// The shot passes the ship this far short of its cannon.
pub(crate) const SHOT_MEETING: f64 = 200.0;
/// The shot is gone once the ship has flown this far, which puts it off screen.
const SHOT_LIFE: f64 = 600.0;

/// Tells an object from every other in its cave, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ObjectId(pub(crate) u32);

impl ObjectId {
    /// The id as a number.
    ///
    /// Its low bits hardly vary within a kind, so to pick one of several sprites, scramble it first:
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition, Object, ObjectKind, Stream};
    ///
    /// let cave = Cave::from_seed(7).with_edition(Edition::Two);
    /// let looks = Stream::new(cave.seed());
    /// let sprite = |object: Object| looks.get(object.id().get()) % 4;
    ///
    /// let mines = cave.objects(0.0..30_000.0).filter(|o| o.kind() == ObjectKind::Mine);
    /// assert!((0..4).all(|look| mines.clone().any(|mine| sprite(mine) == look)));
    /// ```
    pub const fn get(self) -> u32 {
        self.0
    }
}

/// What an [`Object`] is. Each kind gives way only to those listed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ObjectKind {
    /// A round rock with room to pass on both sides, from x = 9000.
    Boulder,
    /// A spike on the ceiling or the floor, from x = 1500.
    Stalactite,
    /// A ball that bobs up and down, from x = 1800.
    Mine,
    /// A turret on a wall that fires one [shot](Object::shot), from x = 6000.
    Cannon,
    /// The one kind that does no harm, from x = 500. [`Object::coin_kind`] says what it does.
    Coin,
}

impl ObjectKind {
    /// Every kind, in order.
    pub const ALL: &[Self] =
        &[Self::Boulder, Self::Stalactite, Self::Mine, Self::Cannon, Self::Coin];
}

/// Its name in English, such as `mine`.
impl fmt::Display for ObjectKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Boulder => "boulder",
            Self::Stalactite => "stalactite",
            Self::Mine => "mine",
            Self::Cannon => "cannon",
            Self::Coin => "coin",
        })
    }
}

/// What a coin does to the run that collects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum CoinKind {
    /// Pushes the walls back for a few seconds.
    Gold,
    /// Slows the scroll for a few seconds.
    Slow,
}

/// How a mine moves, for an engine or a shader that cannot call [`Object::shape`].
///
/// With the ship at `ship_x`, a mine at rest at (x, y) is at
/// `y + amplitude * sin((ship_x - x) * rate + phase)`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Bob {
    /// The furthest that it moves, up or down.
    pub amplitude: f64,
    /// Radians for each unit that the ship flies.
    pub rate: f64,
    /// Radians as the ship passes.
    pub phase: f64,
}

/// How a cannon's shot flies, for an engine that cannot call [`Object::shot`].
///
/// With the ship at `ship_x`, from `fired_at` up to `gone_at`, the shot's centre is at
/// `position + velocity * (ship_x - fired_at)`, where `position` is the cannon's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Firing {
    /// The point that the cannon aims at, where the shot passes the ship.
    pub aim: DVec2,
    /// The ship's x when the cannon fires.
    pub fired_at: f64,
    /// The ship's x when the shot is gone.
    pub gone_at: f64,
    /// The shot's move for each unit that the ship flies.
    pub velocity: DVec2,
    /// The shot's radius.
    pub radius: f64,
}

/// A hazard or a coin, from [`Cave::objects`](crate::Cave::objects).
///
/// What moves does so by the ship's x and not by time, so every player meets it in one place.
///
/// ```
/// use tunl_cave::{Cave, Edition, ObjectKind, Shape};
///
/// let cave = Cave::from_seed(7).with_edition(Edition::Two);
/// let mine = cave.objects(0.0..9000.0).find(|o| o.kind() == ObjectKind::Mine).unwrap();
/// let ship_x = mine.position().x - 300.0;
/// assert!(matches!(mine.shape(ship_x), Shape::Circle { radius: 10.5, .. }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    pub(crate) id: ObjectId,
    pub(crate) position: DVec2,
    pub(crate) body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Body {
    Boulder { radius: f64 },
    Stalactite { side: Side, length: f64, half_base: f64 },
    Mine { bob: f64, phase: f64 },
    Cannon { side: Side, aim_y: f64 },
    Coin(CoinKind),
}

impl Object {
    /// Its id, which is the same whatever range it was found in.
    pub fn id(&self) -> ObjectId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> ObjectKind {
        match self.body {
            Body::Boulder { .. } => ObjectKind::Boulder,
            Body::Stalactite { .. } => ObjectKind::Stalactite,
            Body::Mine { .. } => ObjectKind::Mine,
            Body::Cannon { .. } => ObjectKind::Cannon,
            Body::Coin(_) => ObjectKind::Coin,
        }
    }

    /// Where a stalactite or a cannon meets its wall; for the other kinds, the centre at rest.
    pub fn position(&self) -> DVec2 {
        self.position
    }

    /// The wall that it is fixed to, for a stalactite or a cannon.
    pub fn side(&self) -> Option<Side> {
        match self.body {
            Body::Stalactite { side, .. } | Body::Cannon { side, .. } => Some(side),
            _ => None,
        }
    }

    /// What it does, if it is a coin.
    pub fn coin_kind(&self) -> Option<CoinKind> {
        match self.body {
            Body::Coin(coin) => Some(coin),
            _ => None,
        }
    }

    /// Its outline when the ship is at `ship_x`.
    ///
    /// A hazard ends the run when the ship overlaps this. A coin is collected sooner, when the
    /// ship's centre comes within 48 of its own.
    pub fn shape(&self, ship_x: f64) -> Shape {
        let DVec2 { x, y } = self.position;
        let circle = |y, radius| Shape::Circle { center: dvec2(x, y), radius };
        match self.body {
            Body::Boulder { radius } => circle(y, radius),
            Body::Stalactite { side, length, half_base } => {
                let root = y - side.inward() * ROOT_DEPTH;
                let tip = dvec2(x, y + side.inward() * length);
                Shape::Triangle([dvec2(x - half_base, root), dvec2(x + half_base, root), tip])
            }
            Body::Mine { bob, phase } => {
                circle(y + bob * sin((confine(ship_x) - x) * BOB_RATE + phase), MINE_RADIUS)
            }
            Body::Cannon { .. } => circle(y, CANNON_RADIUS),
            Body::Coin(_) => circle(y, COIN_RADIUS),
        }
    }

    /// A cannon's shot, if it is in flight when the ship is at `ship_x`. It is a circle, and as
    /// deadly as the cannon.
    ///
    /// It leaves when the ship is 590 short of the cannon, and passes the ship 200 short of it.
    pub fn shot(&self, ship_x: f64) -> Option<Shape> {
        let Body::Cannon { aim_y, .. } = self.body else { return None };
        let flown = confine(ship_x) - (self.position.x - FIRING_RANGE);
        let course = dvec2(-SHOT_MEETING, aim_y - self.position.y);
        let center = self.position + course * (flown / (FIRING_RANGE - SHOT_MEETING));
        (0.0..SHOT_LIFE).contains(&flown).then_some(Shape::Circle { center, radius: SHOT_RADIUS })
    }

    /// How it moves, if it is a mine.
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition};
    ///
    /// let cave = Cave::from_seed(7).with_edition(Edition::Two);
    /// let bob = cave.objects(0.0..9000.0).find_map(|object| object.bob()).unwrap();
    /// assert!(bob.amplitude < 16.0);
    /// ```
    pub fn bob(&self) -> Option<Bob> {
        let Body::Mine { bob, phase } = self.body else { return None };
        Some(Bob { amplitude: bob, rate: BOB_RATE, phase })
    }

    /// Where it aims and when it fires, if it is a cannon.
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition};
    ///
    /// let cave = Cave::from_seed(7).with_edition(Edition::Two);
    /// let cannon = cave.objects(0.0..20_000.0).find(|object| object.firing().is_some()).unwrap();
    /// let barrel = (cannon.firing().unwrap().aim - cannon.position()).normalize();
    /// assert!(barrel.x < 0.0);
    /// ```
    pub fn firing(&self) -> Option<Firing> {
        let Body::Cannon { aim_y, .. } = self.body else { return None };
        let fired_at = self.position.x - FIRING_RANGE;
        Some(Firing {
            aim: dvec2(self.position.x - SHOT_MEETING, aim_y),
            fired_at,
            gone_at: fired_at + SHOT_LIFE,
            velocity: dvec2(-SHOT_MEETING, aim_y - self.position.y) / (FIRING_RANGE - SHOT_MEETING),
            radius: SHOT_RADIUS,
        })
    }

    /// An outline that holds the body wherever it moves.
    pub(crate) fn envelope(&self) -> Shape {
        match self.body {
            Body::Mine { bob, .. } => {
                Shape::Circle { center: self.position, radius: MINE_RADIUS + bob }
            }
            _ => self.shape(0.0),
        }
    }

    /// The object once gold has pushed its wall back by so many half-gaps.
    pub(crate) fn following_wall(mut self, corridor: &Corridor, widening: f64) -> Self {
        if let Some(side) = self.side() {
            let DVec2 { x, y } = self.position;
            let line = Bounds { top: y, bottom: y };
            self.position.y = line.widened(widening * corridor.half_gap(x)).wall(side);
        }
        self
    }
}
