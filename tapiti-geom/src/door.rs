//! Doors, and the stretches of wall where they may stand.

use glam::IVec2;

use crate::error::in_range;
use crate::exact::{cross, dot};
use crate::route::strip;
use crate::{Direction, Gauge, GeometryError, Polygon};

/// The middle of an opening in a wall, and the direction in which its corridor leaves.
///
/// ```
/// use tapiti_geom::{Direction, Door, Gauge, IVec2};
///
/// let (door, gauge) = (Door::new(IVec2::new(100, 50), Direction::East)?, Gauge::new(32, 16)?);
/// assert_eq!(door.posts(&gauge), [[100, 34], [100, 66]].map(IVec2::from));
/// assert!(door.exit_strip(&gauge).contains(IVec2::new(132, 50)));
/// # Ok::<(), tapiti_geom::GeometryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "StoredDoor"))]
pub struct Door {
    pub(crate) position: IVec2,
    pub(crate) direction: Direction,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Door", deny_unknown_fields)]
struct StoredDoor {
    position: IVec2,
    direction: Direction,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredDoor> for Door {
    type Error = GeometryError;

    fn try_from(stored: StoredDoor) -> Result<Self, GeometryError> {
        Self::new(stored.position, stored.direction)
    }
}

impl Door {
    /// A door at `position` whose corridor leaves in `direction`.
    ///
    /// # Errors
    ///
    /// If the position is out of range.
    #[inline]
    pub fn new(position: IVec2, direction: Direction) -> Result<Self, GeometryError> {
        Ok(Self { position: in_range(position)?, direction })
    }

    /// The middle of the opening.
    #[inline]
    pub const fn position(self) -> IVec2 {
        self.position
    }

    /// The wall's outward normal.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The same opening, facing into the room.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self { position: self.position, direction: self.direction.opposite() }
    }

    /// The two ends of the opening: left, then right, for someone who walks out.
    #[inline]
    pub fn posts(self, gauge: &Gauge) -> [IVec2; 2] {
        let right = self.direction.turned(2).step() * gauge.along(self.direction).half_width;
        [self.position - right, self.position + right]
    }

    /// The rectangle that any corridor from this door covers: as wide as the corridor and as long
    /// as the gauge's exit.
    #[inline]
    pub fn exit_strip(self, gauge: &Gauge) -> Polygon {
        let end = self.position + self.direction.step() * gauge.along(self.direction).exit;
        strip([self.position, end], self.direction, gauge)
    }

    /// The position among the edges of `outline` of the one that this door opens squarely, at least
    /// `inset` pixels from both its ends.
    pub fn wall(self, outline: &Polygon, inset: u32) -> Option<usize> {
        let along = self.direction.turned(2);
        let least = i64::from(along.steps(inset)) * dot(along.step(), along.step());
        let (along, corners) = (along.step(), outline.corners());
        (0..corners.len()).find(|&edge| {
            let before = self.position - corners[edge];
            cross(along, before) == 0 && dot(along, before) >= least && {
                let after = *corners.get(edge + 1).unwrap_or(&corners[0]) - self.position;
                cross(along, after) == 0 && dot(along, after) >= least
            }
        })
    }

    /// How many steps lead straight to a door that faces this one, if any do.
    #[inline]
    pub(crate) fn steps_to_face(self, other: Self) -> Option<i32> {
        let offset = other.position - self.position;
        let steps = offset.abs().max_element();
        let faces =
            other.direction == self.direction.opposite() && offset == self.direction.step() * steps;
        (faces && steps > 0).then_some(steps)
    }
}

/// A stretch of one wall, at any whole step of which a door may stand.
///
/// It runs clockwise around the room. [`Shape::door_spans`](crate::Shape::door_spans) makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoorSpan {
    first: Door,
    steps: i32,
}

impl DoorSpan {
    /// What is left of a clockwise edge once `inset` steps are kept from both ends.
    #[inline]
    pub(crate) fn on_edge([a, b]: [IVec2; 2], along: Direction, inset: i32) -> Option<Self> {
        let steps = (b - a).abs().max_element() - 2 * inset;
        let first = Door { position: a + along.step() * inset, direction: along.turned(-2) };
        (steps >= 0).then_some(Self { first, steps })
    }

    /// The direction in which its doors face.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.first.direction
    }

    /// The steps from its first door to its last: 0 if there is just one.
    #[inline]
    pub const fn steps(self) -> u32 {
        self.steps as u32
    }

    /// The door this many steps from the first, or the last if that is past the end.
    #[inline]
    pub fn door(self, steps: u32) -> Door {
        let along = self.direction().turned(2).step();
        let position = self.first.position + along * steps.min(self.steps()) as i32;
        Door { position, ..self.first }
    }

    /// The steps from the first door to the one nearest to `point`, rounded down.
    #[inline]
    pub fn steps_to(self, point: IVec2) -> u32 {
        let along = self.direction().turned(2).step();
        let reach = dot(along, point) - dot(along, self.first.position);
        (reach >> u8::from(self.direction().is_diagonal())).clamp(0, self.steps.into()) as u32
    }

    /// The door in line with `other`, if there is one: a straight corridor can join the two.
    ///
    /// Two diagonal walls may be half a step out of line at every door.
    #[inline]
    pub fn opposite(self, other: Door) -> Option<Door> {
        let door = self.door(self.steps_to(other.position));
        door.steps_to_face(other).map(|_| door)
    }

    /// How many doors fit side by side, the gauge's clearance apart.
    pub fn capacity(self, gauge: &Gauge) -> u32 {
        self.steps() / self.pitch(gauge) + 1
    }

    /// The steps between two doors that are as close as may be.
    pub(crate) fn pitch(self, gauge: &Gauge) -> u32 {
        let steps = gauge.along(self.direction());
        (steps.half_width + steps.inset) as u32
    }
}
