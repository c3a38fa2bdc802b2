// Markdown takes a link's first definition, so those here replace the ones into the repository.
//! [a daily flyer]: guide
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod archetype;
mod cave;
mod corridor;
mod day;
mod deep;
mod digest;
mod edition;
mod figures;
mod fingerprint;
mod flight;
pub mod game;
mod lane;
mod math;
mod needs_edition;
mod object;
mod placement;
mod random;
mod seed;
mod shape;
#[cfg(feature = "sim")]
mod sim;
mod slots;
mod spacing;
mod stored;
#[cfg(feature = "svg")]
mod svg;
#[cfg(test)]
mod testing;
mod tuning;
mod viewport;
mod world;

#[doc(no_inline)]
pub use glam::{self, DVec2, Vec2};
#[doc(no_inline)]
pub use rand_core;

pub use crate::archetype::Archetype;
pub use crate::cave::Cave;
pub use crate::corridor::{Bounds, Side};
pub use crate::day::{Day, DayError};
pub use crate::edition::Edition;
pub use crate::flight::{Ending, Event, Run, Statistics, VerifyError};
pub use crate::needs_edition::NeedsEdition;
pub use crate::object::{Bob, CoinKind, Firing, Object, ObjectId, ObjectKind};
pub use crate::placement::Objects;
pub use crate::random::{Stream, StreamKind};
pub use crate::seed::{SeedError, parse_seed};
pub use crate::shape::Shape;
#[cfg(feature = "sim")]
pub use crate::sim::{Pilot, Reach, Skill, SolveError, Tier, solve};
#[cfg(feature = "serde")]
pub use crate::stored::CaveRequest;
pub use crate::stored::{DecodeError, Ghost, Replay};
#[cfg(feature = "svg")]
pub use crate::svg::{Chart, ChartError, Palette, ShareCard};
pub use crate::viewport::Viewport;
pub use crate::world::{
    DEEP_START, DISTANCE_PER_POINT, HEIGHT, SHIP_RADIUS, TICK_SECONDS, WORLD_END,
};

/// [game]: crate::game
#[doc = include_str!("../guide/daily-flyer.md")]
#[cfg(doc)]
pub mod guide {}
