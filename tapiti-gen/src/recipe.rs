//! Each generator's parameters, as plain data.

pub(crate) mod art;
pub(crate) mod blueprint;
pub(crate) mod design;
#[cfg(feature = "tiled-rooms")]
mod drawn;
mod edition;
#[cfg(feature = "serde")]
mod fields;
pub(crate) mod grid;
mod grid_rules;
pub(crate) mod look;
pub(crate) mod mission;
mod refusal;
pub(crate) mod rooms;

use alloc::boxed::Box;

pub use self::edition::Edition;
pub use self::refusal::ParamsError;
pub(crate) use self::refusal::require;

/// What, with its seed, makes a floor again. See [`Floor::recipe`](crate::Floor::recipe).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Recipe {
    /// Nothing does: a game [built](crate::build) it.
    Built,
    /// [`generate`](crate::generate), with these parameters.
    Grid(Box<grid::Params>),
    /// [`Design::generate`](crate::design::Design::generate), on this design.
    Design(Box<design::Design>),
}
