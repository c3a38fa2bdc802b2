//! The parts of a floor, which know nothing of how they were made.

mod content;
mod data;
mod details;
mod entrance;
mod ids;
mod lock;
mod parts;
mod patch;
mod play;
mod report;
mod room;
mod thing;
mod way;

pub use self::content::{Furniture, FurnitureKind, Objective};
pub use self::data::Data;
pub use self::details::{Marker, Pickup, TemplateCopy};
pub use self::entrance::Entrance;
pub use self::ids::{CorridorId, DoorwayId, JunctionId, LinkId, PlaceId, PortalId, Region, RoomId};
pub use self::lock::{GateKind, Lock};
pub use self::parts::{Corridor, Junction};
pub use self::patch::Patch;
pub(crate) use self::play::Play;
pub use self::report::{Report, Tally, Wishes};
pub(crate) use self::room::Labels;
pub use self::room::Room;
pub use self::thing::{Thing, square};
pub use self::way::{Portal, Way};
