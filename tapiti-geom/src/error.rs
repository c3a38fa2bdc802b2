//! Why a piece of geometry could not be made.

use glam::IVec2;

use crate::{MAX_COORDINATE, MAX_LENGTH};

/// Why a polygon, shape, door, route or gauge could not be made.
///
/// ```
/// use tapiti_geom::Gauge;
///
/// let error = Gauge::new(33, 16).unwrap_err();
/// assert_eq!(error.to_string(), "width is 33, but must be even");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GeometryError {
    /// A coordinate is beyond [`MAX_COORDINATE`].
    #[error("the point {point} is beyond ±{MAX_COORDINATE}")]
    #[non_exhaustive]
    OutOfRange {
        /// The point that has it.
        point: IVec2,
    },
    /// There are too few or too many points.
    #[error("the number of points is {found}, but must be {fewest} to {most}")]
    #[non_exhaustive]
    PointCount {
        /// How many were given; at least so many, of an iterator that does not know its length.
        found: usize,
        /// The fewest allowed.
        fewest: usize,
        /// The most allowed.
        most: usize,
    },
    /// A length is zero or above [`MAX_LENGTH`].
    #[error("{name} is {value}, but must be 1 to {MAX_LENGTH}")]
    #[non_exhaustive]
    Length {
        /// Which length.
        name: &'static str,
        /// Its value.
        value: u32,
    },
    /// A dimension does not go with the others.
    #[error("{name} is {value}, but must be {must_be}")]
    #[non_exhaustive]
    Dimension {
        /// Which dimension.
        name: &'static str,
        /// Its value.
        value: u32,
        /// What would work.
        must_be: &'static str,
    },
    /// A segment follows none of the eight directions.
    #[error("the segment from {from} to {to} is not horizontal, vertical or at 45°")]
    #[non_exhaustive]
    Skew {
        /// Where it begins.
        from: IVec2,
        /// Where it ends.
        to: IVec2,
    },
    /// A bend is neither 45° nor 90°.
    #[error("the bend at {point} is neither 45° nor 90°")]
    #[non_exhaustive]
    Bend {
        /// Where it is.
        point: IVec2,
    },
}

pub(crate) fn in_range(point: IVec2) -> Result<IVec2, GeometryError> {
    let range = -MAX_COORDINATE..=MAX_COORDINATE;
    if range.contains(&point.x) && range.contains(&point.y) {
        Ok(point)
    } else {
        Err(GeometryError::OutOfRange { point })
    }
}

pub(crate) fn length(name: &'static str, value: u32) -> Result<i32, GeometryError> {
    if (1..=MAX_LENGTH).contains(&value) {
        Ok(value as i32)
    } else {
        Err(GeometryError::Length { name, value })
    }
}

pub(crate) fn dimension(
    holds: bool,
    name: &'static str,
    value: u32,
    must_be: &'static str,
) -> Result<(), GeometryError> {
    if holds { Ok(()) } else { Err(GeometryError::Dimension { name, value, must_be }) }
}
