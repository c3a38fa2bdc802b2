//! Reading what users give `levelgen`, and writing what it gives back.
//!
//! Every command reads and writes through this module, which is why all of them take the same
//! spellings and none of them can lose a file.

mod destination;
mod input;
mod messages;
mod output;
mod picture;
mod sink;

pub(crate) use destination::{Destination, refuse_clashes};
pub(crate) use input::{read_document, read_text};
pub(crate) use messages::say;
pub(crate) use output::Output;
pub(crate) use picture::png;
pub(crate) use sink::{Sink, is_closed_pipe};
