//! The commands about dungeons.
//!
//! A [`source::Source`] says what to make, and a [`format::Export`] how to write it. A new generator
//! is an option and a variant in `source`; a new file format is a variant and an arm in `format`.

pub(crate) mod check;
mod design;
mod format;
mod look;
pub(crate) mod make;
pub(crate) mod notes;
pub(crate) mod params;
mod rooms;
pub(crate) mod seeds;
mod selection;
mod source;
mod stock;
mod stored;
pub(crate) mod survey;
