//! The dungeons and the cave as a C library. `include/tapiti.h` is written from these sources, and
//! begins with the rules that every function keeps.
//!
//! A pointer that may be null is an `Option` of a reference or a box, so that only text and arrays
//! need unsafe code. A function checks all its arguments before it writes a result.

mod arguments;
mod campaign;
mod cave;
mod floor;
mod ldtk;
mod lint;
mod object;
mod player;
mod recording;
mod run;
mod status;
mod text;

pub use campaign::*;
pub use cave::*;
pub use floor::*;
pub use ldtk::*;
pub use lint::*;
pub use object::*;
pub use player::*;
pub use recording::*;
pub use run::*;
pub use status::*;
pub use text::*;
