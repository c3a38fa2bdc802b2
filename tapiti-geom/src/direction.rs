//! The eight lattice directions, and the two alphabets made of them.

use core::fmt;

use glam::IVec2;

/// One of the eight lattice directions, in clockwise order on a screen (y down).
///
/// ```
/// use tapiti_geom::{Direction, IVec2};
///
/// assert_eq!(Direction::East.turned(1), Direction::SouthEast);
/// assert_eq!(Direction::SouthEast.step(), IVec2::new(1, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Direction {
    /// (1, 0)
    #[default]
    East,
    /// (1, 1)
    SouthEast,
    /// (0, 1)
    South,
    /// (−1, 1)
    SouthWest,
    /// (−1, 0)
    West,
    /// (−1, −1)
    NorthWest,
    /// (0, −1)
    North,
    /// (1, −1)
    NorthEast,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

/// Writes `east`, `south-east` and so on.
impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            "east",
            "south-east",
            "south",
            "south-west",
            "west",
            "north-west",
            "north",
            "north-east",
        ];
        formatter.pad(names[*self as usize])
    }
}

impl Direction {
    /// All eight, clockwise from east.
    pub const ALL: [Self; 8] =
        [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast];

    /// The direction from one point to another, if they differ and it is one of the eight.
    #[inline]
    pub fn between(from: IVec2, to: IVec2) -> Option<Self> {
        const BY_SIGN: [Direction; 9] =
            [NorthWest, North, NorthEast, West, East, East, SouthWest, South, SouthEast];
        let (x, y) = (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
        let on_lattice = from != to && (x == 0 || y == 0 || x.abs() == y.abs());
        on_lattice.then(|| BY_SIGN[(4 + x.signum() + 3 * y.signum()) as usize])
    }

    /// One step this way. A diagonal step is √2 long.
    #[inline]
    pub const fn step(self) -> IVec2 {
        const STEPS: [[i32; 2]; 8] =
            [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
        IVec2::from_array(STEPS[self as usize])
    }

    /// The fewest whole steps this way that cover `length` pixels.
    #[inline]
    pub const fn steps(self, length: u32) -> u32 {
        if !self.is_diagonal() {
            return length;
        }
        let half_square = (length as u64 * length as u64).div_ceil(2);
        // 2³² / √2, rounded down, so the estimate is at most two short.
        let mut steps = (length as u64 * 3_037_000_499) >> 32;
        while steps * steps < half_square {
            steps += 1;
        }
        steps as u32
    }

    /// This direction turned clockwise by `eighths` of a full turn, or anticlockwise if negative.
    #[inline]
    #[must_use]
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(eighths.wrapping_add(self as i32) & 7) as usize]
    }

    /// The direction that points back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The shorter turn to `other` in eighths, from −3 to 4, clockwise if positive.
    #[inline]
    pub const fn turn_to(self, other: Self) -> i32 {
        ((other as i32 - self as i32 + 3) & 7) - 3
    }

    /// Whether this is one of the four at 45°.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 & 1 == 1
    }
}

/// The directions that doors and corridors may take. With serde it is the number 4 or 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u32", into = "u32"))]
#[non_exhaustive]
pub enum Alphabet {
    /// Horizontal and vertical.
    #[default]
    Four,
    /// Horizontal, vertical and the diagonals.
    Eight,
}

impl Alphabet {
    /// Its directions, clockwise from east.
    #[inline]
    pub const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &[East, South, West, North],
            Self::Eight => &Direction::ALL,
        }
    }

    /// Whether `direction` is one of them.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        matches!(self, Self::Eight) || !direction.is_diagonal()
    }
}

impl From<Alphabet> for u32 {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.directions().len() as Self
    }
}

impl TryFrom<u32> for Alphabet {
    type Error = crate::GeometryError;

    fn try_from(count: u32) -> Result<Self, Self::Error> {
        crate::error::dimension(count == 4 || count == 8, "directions", count, "4 or 8")?;
        Ok(if count == 4 { Self::Four } else { Self::Eight })
    }
}
