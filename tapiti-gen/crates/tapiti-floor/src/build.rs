//! Puts a floor together from drafts of its rooms and links.

mod area;
mod builder;
mod centre_line;
mod error;
mod link;
mod room;

pub use self::area::Area;
pub use self::builder::FloorBuilder;
pub use self::error::BuildError;
pub use self::link::LinkDraft;
pub use self::room::RoomDraft;
