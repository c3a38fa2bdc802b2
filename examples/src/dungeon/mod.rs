//! The commands about dungeons.

pub(crate) mod check;
pub(crate) mod make;
pub(crate) mod params;
mod selection;
pub(crate) mod survey;
