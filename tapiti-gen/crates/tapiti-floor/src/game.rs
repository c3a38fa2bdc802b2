//! Playing on tiles: the world of one floor or of many, and a player in it.

mod event;
mod passage;
mod player;
mod route;
mod save;
mod scene;
mod world;

pub use self::event::{Event, Hindrance, HindranceKind};
pub use self::player::{Action, Player};
pub use self::save::{Save, SaveError};
pub use self::world::{Exit, ExitKind, Stairway, World, WorldFloor};
