//! The parts of a floor, which know nothing of how they were made.

mod content;
mod details;
mod ids;
mod parts;
mod play;
mod report;
mod room;
mod terrain;
mod way;

pub use self::content::{Furniture, FurnitureKind, Item, Objective, Role};
pub(crate) use self::details::{Details, NamedItem};
pub use self::details::{Marker, Pickup, TemplateCopy};
pub use self::ids::{CorridorId, DoorwayId, JunctionId, LinkId, Place, PortalId, Region, RoomId};
pub use self::parts::{Corridor, Junction};
pub(crate) use self::play::Play;
pub use self::report::{Report, Tally};
pub use self::room::Room;
pub use self::terrain::{Footing, Patch, Terrain};
pub use self::way::{Portal, Way};
