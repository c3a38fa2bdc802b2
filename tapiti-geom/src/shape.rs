//! Room shapes: their classes, dimensions and place.

mod doors;
mod fit;
mod outline;

use core::fmt;

use glam::{IVec2, UVec2};

pub use self::fit::Fit;
use crate::error::{dimension, in_range, length};
use crate::{Direction, GeometryError, MAX_COORDINATE, MAX_LENGTH};

/// What kind of shape a room has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ShapeClass {
    /// A rectangle.
    Rect,
    /// A disc.
    Disc,
    /// An octagon.
    Oct,
    /// A rectangle with one corner cut out.
    L,
    /// A star with blunt points.
    Star,
}

impl ShapeClass {
    /// Every class, in order.
    pub const ALL: &[Self] = &[Self::Rect, Self::Disc, Self::Oct, Self::L, Self::Star];
}

/// Writes the name that files use: `rect`, `disc`, `oct`, `l` or `star`.
impl fmt::Display for ShapeClass {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["rect", "disc", "oct", "l", "star"][*self as usize])
    }
}

/// The dimensions of a shape, before it is turned and put in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Form {
    /// A rectangle that reaches east and south from its origin.
    Rect {
        /// Its sides in steps, which are √2 pixels long once it is turned to a diagonal.
        size: UVec2,
    },
    /// A disc around its origin, with a flat face toward each of the eight directions.
    Disc {
        /// From the origin to a face: at least twice `face`, and at least 8.
        radius: u32,
        /// The least width of a face.
        face: u32,
        /// How many faces take a door, evenly spaced from east: 1, 2, 4 or 8.
        doors: u32,
    },
    /// An octagon around its origin, as regular as whole pixels allow, with edges that face the
    /// eight directions.
    Oct {
        /// From the origin to an edge: at least 3.
        apothem: u32,
    },
    /// A [`Rect`](Self::Rect) without its south-east corner.
    L {
        /// The sides of the whole rectangle, in steps.
        size: UVec2,
        /// The sides of what is cut out, in steps.
        notch: UVec2,
    },
    /// A star around its origin, with one point to the east.
    Star {
        /// How many points: 4 or 8.
        points: u32,
        /// From the origin to the tip of a point.
        outer: u32,
        /// From the origin to the valley between two points.
        inner: u32,
        /// The least width of a tip.
        tip: u32,
    },
}

impl Form {
    /// Its class.
    pub const fn class(self) -> ShapeClass {
        match self {
            Self::Rect { .. } => ShapeClass::Rect,
            Self::Disc { .. } => ShapeClass::Disc,
            Self::Oct { .. } => ShapeClass::Oct,
            Self::L { .. } => ShapeClass::L,
            Self::Star { .. } => ShapeClass::Star,
        }
    }
}

/// A room's shape: a [`Form`], turned about its origin and put in place.
///
/// Its [outline](Self::outline) is the one polygon for collision, doors and drawing.
///
/// ```
/// use tapiti_geom::{Alphabet, Direction, Form, Gauge, IVec2, Shape, UVec2};
///
/// let form = Form::L { size: UVec2::new(200, 160), notch: UVec2::new(100, 80) };
/// let room = Shape::new(form, IVec2::ZERO, Direction::East)?;
///
/// assert_eq!(room.area(), 200.0 * 160.0 - 100.0 * 80.0);
/// assert_eq!(room.door_spans(Alphabet::Four, &Gauge::new(32, 16)?).count(), 6);
/// # Ok::<(), tapiti_geom::GeometryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "StoredShape"))]
pub struct Shape {
    form: Form,
    origin: IVec2,
    rotation: Direction,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct StoredShape {
    form: Form,
    origin: IVec2,
    rotation: Direction,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredShape> for Shape {
    type Error = GeometryError;

    fn try_from(stored: StoredShape) -> Result<Self, GeometryError> {
        Self::new(stored.form, stored.origin, stored.rotation)
    }
}

impl Shape {
    /// Puts `form` at `origin`, turned so that its east points toward `rotation`.
    ///
    /// # Errors
    ///
    /// If a corner or a length is out of range, or the dimensions make no such shape.
    pub fn new(form: Form, origin: IVec2, rotation: Direction) -> Result<Self, GeometryError> {
        let shape = Self { form, origin: in_range(origin)?, rotation };
        match form {
            Form::Rect { size } => {
                length("size.x", size.x)?;
                length("size.y", size.y)?;
            }
            Form::Disc { radius, face, doors } => {
                length("radius", radius)?;
                length("face", face)?;
                let is_round = radius >= 8.max(2 * face);
                dimension(is_round, "radius", radius, "at least 8 and twice the face")?;
                dimension(matches!(doors, 1 | 2 | 4 | 8), "doors", doors, "1, 2, 4 or 8")?;
            }
            Form::Oct { apothem } => {
                dimension(length("apothem", apothem)? >= 3, "apothem", apothem, "at least 3")?;
            }
            Form::L { size, notch } => {
                let (x, y) = (length("notch.x", notch.x)?, length("notch.y", notch.y)?);
                dimension(x < length("size.x", size.x)?, "notch.x", notch.x, "below size.x")?;
                dimension(y < length("size.y", size.y)?, "notch.y", notch.y, "below size.y")?;
            }
            Form::Star { points, outer, inner, tip } => {
                dimension(matches!(points, 4 | 8), "points", points, "4 or 8")?;
                length("outer", outer)?;
                length("inner", inner)?;
                length("tip", tip)?;
                let must_be = "such that valleys lie between the tips, and points taper";
                dimension(shape.has_tapering_points(), "inner", inner, must_be)?;
            }
        }
        // No form reaches further than this from its origin, so most need no outline here.
        const REACH: i32 = 2 * MAX_LENGTH as i32;
        if origin.abs().max_element() > MAX_COORDINATE - REACH {
            shape.outline().corners().iter().try_for_each(|&corner| in_range(corner).map(drop))?;
        }
        Ok(shape)
    }

    /// Its class.
    #[inline]
    pub const fn class(&self) -> ShapeClass {
        self.form.class()
    }

    /// Its dimensions.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// Where the form's origin is: a corner of a rectangle or an L, the middle of the others.
    pub const fn origin(&self) -> IVec2 {
        self.origin
    }

    /// Where the form's east points.
    pub const fn rotation(&self) -> Direction {
        self.rotation
    }

    /// A point well inside: the middle, or for an L the middle of where its arms meet.
    #[inline]
    pub fn center(&self) -> IVec2 {
        match self.form {
            Form::Rect { size } => self.place(size.as_ivec2() / 2),
            Form::L { size, notch } => self.place((size - notch).as_ivec2() / 2),
            _ => self.origin,
        }
    }

    /// The area of its outline in square pixels.
    pub fn area(&self) -> f64 {
        self.outline().area()
    }

    /// Takes a point, in steps east and south of the origin, to where it is once turned.
    #[inline]
    fn place(&self, steps: IVec2) -> IVec2 {
        self.origin + self.rotation.step() * steps.x + self.rotation.turned(2).step() * steps.y
    }
}
