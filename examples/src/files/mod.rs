//! Reading what users give `levelgen`, and writing what it gives back.
//!
//! Every command reads and writes through this module, which is why all of them take the same
//! spellings and none of them can lose a file.

mod batch;
mod destination;
mod guard;
mod input;
pub(crate) mod ldtk;
mod messages;
mod output;
mod pdf;
mod picture;
mod sink;
mod sprites;
pub(crate) mod tiled;

pub(crate) use batch::Batch;
pub(crate) use destination::Destination;
pub(crate) use guard::Guard;
pub(crate) use input::{read_document, read_text};
pub(crate) use messages::say;
pub(crate) use output::Output;
pub(crate) use picture::png_in_bands;
pub(crate) use sink::{Sink, is_closed_pipe};
pub(crate) use sprites::levels_png;
