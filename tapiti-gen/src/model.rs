//! The parts of a floor, which know nothing of how they were made.

mod content;
mod ids;
mod parts;
mod report;

pub use self::content::{Furniture, FurnitureKind, Item, Objective, Role};
pub use self::ids::{CorridorId, DoorwayId, JunctionId, Place, Region, RoomId};
pub use self::parts::{Corridor, Junction, Room};
pub use self::report::{Report, Tally};
