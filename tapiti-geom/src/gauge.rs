//! The dimensions that all corridors of a level share.

use crate::error::{dimension, length};
use crate::{Direction, GeometryError};

/// The dimensions that all corridors of a level share, in pixels.
///
/// ```
/// use tapiti_geom::{Direction, Gauge};
///
/// let gauge = Gauge::new(32, 16)?.with_min_segment(48)?;
///
/// // 12 diagonal steps are 16.97 pixels: a diagonal corridor is never too narrow.
/// assert_eq!(gauge.half_width(Direction::East), 16);
/// assert_eq!(gauge.half_width(Direction::SouthEast), 12);
/// # Ok::<(), tapiti_geom::GeometryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "StoredGauge", into = "StoredGauge"))]
pub struct Gauge {
    width: u32,
    clearance: u32,
    exit: u32,
    min_segment: u32,
    snap: Option<u32>,
    /// For straight and diagonal directions, worked out once because routing asks so often.
    steps: [Steps; 2],
}

/// A gauge's lengths in whole steps of one direction, rounded up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Steps {
    pub(crate) half_width: i32,
    pub(crate) clearance: i32,
    pub(crate) exit: i32,
    pub(crate) segment: i32,
    /// From a corner to the middle of the nearest door.
    pub(crate) inset: i32,
    /// The straight run at a door, long enough for a bend to stay clear of the wall.
    pub(crate) run: i32,
}

impl Gauge {
    /// Corridors `width` wide that keep `clearance` from everything else.
    ///
    /// The exit and the shortest segment start out equal to the width.
    ///
    /// # Errors
    ///
    /// If the width is odd, or a length is zero or above [`MAX_LENGTH`](crate::MAX_LENGTH).
    pub fn new(width: u32, clearance: u32) -> Result<Self, GeometryError> {
        let steps = [Steps::default(); 2];
        Self { width, clearance, exit: width, min_segment: width, snap: None, steps }.checked()
    }

    /// Sets how far a corridor runs straight from a door.
    ///
    /// # Errors
    ///
    /// If it is zero or above [`MAX_LENGTH`](crate::MAX_LENGTH).
    pub fn with_exit(self, exit: u32) -> Result<Self, GeometryError> {
        Self { exit, ..self }.checked()
    }

    /// Sets the length of the shortest segment.
    ///
    /// # Errors
    ///
    /// If it is below the width, where outlines would cross themselves, or above
    /// [`MAX_LENGTH`](crate::MAX_LENGTH).
    pub fn with_min_segment(self, min_segment: u32) -> Result<Self, GeometryError> {
        Self { min_segment, ..self }.checked()
    }

    /// Keeps the walls of horizontal and vertical corridors on multiples of `tile`, given rooms
    /// whose walls are.
    ///
    /// # Errors
    ///
    /// If the width is no multiple of `tile`.
    pub fn with_snap(self, tile: u32) -> Result<Self, GeometryError> {
        Self { snap: Some(tile), ..self }.checked()
    }

    fn checked(mut self) -> Result<Self, GeometryError> {
        let Self { width, clearance, exit, min_segment, .. } = self;
        length("width", width)?;
        length("clearance", clearance)?;
        length("exit", exit)?;
        length("min_segment", min_segment)?;
        let tile = length("snap", self.snap.unwrap_or(1))? as u32;
        dimension(width % 2 == 0, "width", width, "even")?;
        dimension(min_segment >= width, "min_segment", min_segment, "at least the width")?;
        dimension(width % tile == 0, "snap", tile, "a divisor of the width")?;
        self.steps = [Direction::East, Direction::SouthEast].map(|direction| {
            let steps = |length| direction.steps(length) as i32;
            let (half_width, exit, segment) = (steps(width / 2), steps(exit), steps(min_segment));
            let inset = half_width + steps(clearance.next_multiple_of(tile));
            let run = inset.max(exit).max(segment);
            Steps { half_width, clearance: steps(clearance), exit, segment, inset, run }
        });
        Ok(self)
    }

    /// How wide a corridor is.
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// How far a corridor keeps from everything that it does not join.
    pub const fn clearance(&self) -> u32 {
        self.clearance
    }

    /// How far a corridor runs straight from a door.
    pub const fn exit(&self) -> u32 {
        self.exit
    }

    /// The length of the shortest segment.
    pub const fn min_segment(&self) -> u32 {
        self.min_segment
    }

    /// The tile size that walls keep to, if any.
    pub const fn snap(&self) -> Option<u32> {
        self.snap
    }

    /// The steps from the centre line of a corridor that runs in `direction` to either wall.
    #[inline]
    pub const fn half_width(&self, direction: Direction) -> u32 {
        self.along(direction).half_width as u32
    }

    #[inline]
    pub(crate) const fn along(&self, direction: Direction) -> &Steps {
        &self.steps[direction.is_diagonal() as usize]
    }

    /// Rounds a length down to whole tiles.
    #[inline]
    pub(crate) fn whole_tiles(&self, length: i32) -> i32 {
        self.snap.map_or(length, |tile| length - length.rem_euclid(tile as i32))
    }

    /// Rounds the length from a wall to a bend down, so that the next segment's walls are snapped.
    #[inline]
    pub(crate) fn snapped_run(&self, length: i32) -> i32 {
        let half = self.steps[0].half_width;
        self.whole_tiles(length - half) + half
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Gauge", deny_unknown_fields)]
struct StoredGauge {
    width: u32,
    clearance: u32,
    exit: u32,
    min_segment: u32,
    snap: Option<u32>,
}

#[cfg(feature = "serde")]
impl From<Gauge> for StoredGauge {
    fn from(Gauge { width, clearance, exit, min_segment, snap, .. }: Gauge) -> Self {
        Self { width, clearance, exit, min_segment, snap }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<StoredGauge> for Gauge {
    type Error = GeometryError;

    fn try_from(stored: StoredGauge) -> Result<Self, GeometryError> {
        let StoredGauge { width, clearance, exit, min_segment, snap } = stored;
        Self { width, clearance, exit, min_segment, snap, steps: Default::default() }.checked()
    }
}
