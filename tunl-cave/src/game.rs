//! Make the cave your game's own: its name, its tuning and its hazards.
//!
//! A [`Game`] gives you levels that no other game has. Replays and ghosts record it, so a server
//! that verifies against its own cave refuses a run from another game, or with easier tuning.
//!
//! ```
//! use tunl_cave::game::Game;
//! use tunl_cave::{Cave, ObjectKind, Run};
//!
//! let day = "2026-09-15".parse()?;
//! let ours = Cave::daily(day).with_game(&Game::new("Moth Run")?);
//! let easy = Cave::daily(day).with_game(&Game::new("Moth Run")?.with_density(ObjectKind::Mine, 0.5)?);
//! assert!(Run::new(&easy).replay().verify(&ours).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Hazards of your own
//!
//! [`Cave::slots`](crate::Cave::slots) gives places and draws that are the same for every player, and
//! [`Cave::is_clear`](crate::Cave::is_clear) keeps what you put there out of the rock, of our objects
//! and of the way through. A [`Run`](crate::Run) knows nothing of them, so test them yourself after
//! each step: in the game, and on the server as it steps through
//! [`Replay::inputs`](crate::Replay::inputs).
//!
//! ```
//! use std::ops::Range;
//! use tunl_cave::{Cave, DVec2, Edition, HEIGHT, Run, SHIP_RADIUS, Shape};
//!
//! const BATS: u32 = 0;
//!
//! fn bats(cave: &Cave, range: Range<f64>) -> impl Iterator<Item = Shape> {
//!     cave.slots(BATS, 400.0, range).filter_map(|slot| {
//!         // Each slot tries three heights.
//!         let mut places = (0..3).map(|n| DVec2::new(slot.x(), slot.draw(n) * HEIGHT));
//!         let center = places.find(|&place| cave.is_clear(place, 9.0))?;
//!         Some(Shape::Circle { center, radius: 9.0 })
//!     })
//! }
//!
//! let cave = Cave::from_seed(7).with_edition(Edition::Two);
//! assert!(bats(&cave, 0.0..9000.0).count() > 10);
//!
//! let mut run = Run::new(&cave);
//! let from = run.position();
//! run.step(true);
//! let to = run.position();
//! let mut near = bats(&cave, from.x - 30.0..to.x + 30.0);
//! assert!(!near.any(|bat| bat.is_hit([from, to], SHIP_RADIUS)));
//! ```

pub use crate::slots::{Slot, Slots};
pub use crate::tuning::{Game, GameError};
