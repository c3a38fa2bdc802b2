//! What stands in a cave, as plain structs.

use tunl_cave::{Bounds, CoinKind, DVec2, Object, ObjectKind, Shape};

/// A point or a velocity in the cave, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TapitiVector {
    /// Along the cave.
    pub x: f64,
    /// Down from the top of the world.
    pub y: f64,
}

impl From<DVec2> for TapitiVector {
    fn from(DVec2 { x, y }: DVec2) -> Self {
        Self { x, y }
    }
}

/// The walls at one x.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct TapitiWalls {
    /// The y of the ceiling.
    pub top: f64,
    /// The y of the floor.
    pub bottom: f64,
}

impl From<Bounds> for TapitiWalls {
    fn from(Bounds { top, bottom }: Bounds) -> Self {
        Self { top, bottom }
    }
}

/// What an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum TapitiObjectKind {
    /// A round rock.
    Boulder = 0,
    /// A spike on the ceiling or the floor.
    Stalactite = 1,
    /// A ball that bobs up and down.
    Mine = 2,
    /// A turret on a wall, which fires one shot.
    Cannon = 3,
    /// A cannon's shot in flight. It has its cannon's id.
    Shot = 4,
    /// Pushes the walls back for a few seconds.
    GoldCoin = 5,
    /// Slows the scroll for a few seconds.
    SlowCoin = 6,
    /// A hazard of a later edition.
    Other = 7,
}

/// A hazard or a coin, where it is when the ship is at some x.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct TapitiObject {
    /// The same whatever range it was found in.
    pub id: u32,
    /// What it is.
    pub kind: TapitiObjectKind,
    /// The centre of its circle, or where a stalactite meets its wall.
    pub position: TapitiVector,
    /// The radius of its circle, or 0 for a stalactite.
    pub radius: f64,
    /// A stalactite's left corner, right corner and tip. Zeros for a circle.
    pub corners: [TapitiVector; 3],
}

impl TapitiObject {
    pub(crate) fn body(object: &Object, ship_x: f64) -> Self {
        let kind = match (object.kind(), object.coin_kind()) {
            (ObjectKind::Boulder, _) => TapitiObjectKind::Boulder,
            (ObjectKind::Stalactite, _) => TapitiObjectKind::Stalactite,
            (ObjectKind::Mine, _) => TapitiObjectKind::Mine,
            (ObjectKind::Cannon, _) => TapitiObjectKind::Cannon,
            (_, Some(CoinKind::Gold)) => TapitiObjectKind::GoldCoin,
            (_, Some(CoinKind::Slow)) => TapitiObjectKind::SlowCoin,
            _ => TapitiObjectKind::Other,
        };
        Self::new(object, kind, object.shape(ship_x))
    }

    /// Its body, and then its shot if one is in flight.
    pub(crate) fn parts(object: Object, ship_x: f64) -> impl Iterator<Item = Self> {
        let shot = object.shot(ship_x).map(|it| Self::new(&object, TapitiObjectKind::Shot, it));
        [Self::body(&object, ship_x)].into_iter().chain(shot)
    }

    fn new(object: &Object, kind: TapitiObjectKind, shape: Shape) -> Self {
        let (position, radius, corners) = match shape {
            Shape::Circle { center, radius } => (center, radius, [DVec2::ZERO; 3]),
            Shape::Triangle(corners) => (object.position(), 0.0, corners),
        };
        let (id, position) = (object.id().get(), position.into());
        Self { id, kind, position, radius, corners: corners.map(TapitiVector::from) }
    }
}
