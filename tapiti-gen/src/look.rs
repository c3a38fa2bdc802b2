//! Generate rooms that read as a castle, a cave, a temple or a lattice of screens, or as an [`OwnLook`] says.
//!
//! A [`Look`] makes a room to suit each place of a [`Design`](crate::design::Design): the boss and
//! the hubs get large ones, and dead ends get closets. Any flow works in any look, and every floor
//! is still valid and proved safe. A design that has no hand-made rooms is a keep unless it says
//! otherwise.
//!
//! The classic roguelike, with 8 to 14 rooms on 80 by 43 tiles and a given start:
//!
//! ```
//! use tapiti_gen::design::Design;
//! use tapiti_gen::look::LookKind;
//! use tapiti_gen::mission::{Mission, Preset};
//!
//! let mission = Mission::new(Preset::Cycles, 8..=14);
//! let floor = Design::new(mission).look(LookKind::Cavern).fit(80, 43).start_at(9, 35).generate(7)?;
//! assert_eq!(floor.scene()?.start.to_array(), [9, 35]);
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! # Mixing
//!
//! A keep that gives way to wet caves behind its lock, with the game's own room for the boss:
//!
//! ```
//! use tapiti_gen::design::{Design, Template, RoomSet};
//! use tapiti_gen::look::{Look, LookKind};
//! use tapiti_gen::mission::{Mission, Preset};
//!
//! let mut caves = Look::new(LookKind::Cavern);
//! caves.water = 0.6;
//! let arena = Template::new("arena", "#######\n#.....#\n#.o.o.#\n#.....#\n#######").tag("boss");
//!
//! let floor = Design::new(Mission::new(Preset::Quest, 18..=24))
//!     .rooms(RoomSet::new([arena])?)
//!     .look(LookKind::Keep)
//!     .look_for("hookshot", caves)
//!     .generate(7)?;
//! // Each generated room has its look as a tag, by which a game picks its tiles.
//! assert!(floor.rooms().iter().any(|room| room.tags().contains(&"cavern".into())));
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! # Terrain
//!
//! Looks lay [`Terrain`](crate::room::Terrain) in rooms: water, chasms, bridges, rubble, pillars,
//! blocks and daises. It cuts off no door and no item, and opens no way past a lock, unless a
//! mission [says that an item crosses it](crate::mission::Mission::crosses()). [`Look::bare`] has
//! none of its own that blocks the way.

#[doc(inline)]
pub use tapiti_layout::{Look, LookKind, OwnLook, RoomBrief};
