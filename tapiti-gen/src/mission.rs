//! Generate the flow of a dungeon that plays as if someone had designed it.
//!
//! A [`Mission`] makes a [`Blueprint`](crate::blueprint::Blueprint) from a seed. It draws a way
//! from the start to the goal, and rewrites it with one [`Pattern`] after another: a lock whose key
//! lies on a loop, a drop that cuts off the retreat, a prize behind a risk. The result is proved
//! safe, and a [`Design`](crate::design::Design) lays it out.
//!
//! ```
//! use tapiti_gen::design::Design;
//! use tapiti_gen::mission::{Mission, Preset};
//!
//! let floor = Design::new(Mission::new(Preset::Quest, 18..=30)).generate(7)?;
//! println!("{}", floor.tiles()?);
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! A preset is a starting point, and the blueprint is plain data to read or to change:
//!
//! ```
//! use tapiti_gen::mission::{Mission, Pattern, Preset};
//!
//! let mut mission = Mission::new(Preset::Quest, 25..=40);
//! mission.small_keys = 3..=3;
//! mission.item_names = vec!["rope".into()];
//! mission.patterns.remove(&Pattern::Toggle);
//!
//! let blueprint = mission.blueprint(7)?;
//! let boss = blueprint.places.iter().find(|place| place.name == "lair").unwrap();
//! assert_eq!(boss.difficulty, Some(100));
//! assert!(boss.zone.contains(&"rope".into()));
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! # What the blueprint tells a game
//!
//! Places are listed in the order in which a thorough player enters them, and each one's
//! `difficulty` is how far along that order it comes, from 0 to 100. Its `zone` names the items that
//! it takes to get there, and its `pattern`, like a door's, the pattern that made it.
//!
//! | Tag | Role | Is |
//! |---|---|---|
//! | `hub` | `empty` | A parting of ways, which the player will see again |
//! | `guardian` | `ambush` | A fight that should be harder than its neighbours |
//! | `sanctum` | `prize` | Where a kept item, the boss key or the seal lies |
//! | `false_goal` | `ambush` | What should look like the boss's room |
//! | `locked`, `secret` | `prize` | A dead end behind a lock, or behind a secret door |
//! | `foyer` | `rest` | The room before the boss |
//!
//! The items are the small `key`s, the kept items, the `boss key` (without one, a switch called
//! `seal` may bar the last door), `switch`es and `lever`s. Where two would share a name, each has a
//! number, as in `switch 2`.

#[cfg(feature = "serde")]
#[doc(inline)]
pub use tapiti_flow::MissionFile;
#[doc(inline)]
pub use tapiti_flow::{
    Carried, Ending, Error, Found, Mission, MissionError, Pattern, Placement, Preset, RoomSize,
    Special,
};
