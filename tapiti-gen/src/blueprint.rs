//! Write the flow of a floor by hand: which rooms, joined how, and what opens what.
//!
//! A [`Blueprint`] is plain data. Its methods add each place when it is first named, so a chain, a
//! wing or a one-way loop is one line.
//!
//! ```
//! use tapiti_gen::Role;
//! use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
//!
//! let mut flow = Blueprint::new("gate", "exit");
//! flow.chain(["gate", "hall", "lair", "exit"]);
//! flow.wing("gate", ["yard", "shop"]).tag("shop").chance(0.6);
//! flow.one_way_loop("hall", ["cellar", "crypt", "well"]);
//! flow.item("key", ItemKind::SmallKey, "crypt");
//! flow.door("hall", "lair").gate(Gate::OPEN.spends("key")).between(0..=2);
//! flow.place("lair").role(Role::Boss);
//!
//! flow.check()?; // Every place can be reached, and the player can never get stuck.
//! # Ok::<(), tapiti_gen::blueprint::BlueprintError>(())
//! ```
//!
//! With the `serde` feature the same can be read from TOML or JSON. The file is a
//! [level file](tapiti_progression::named::LevelFile) in which a place may be a table with the
//! fields of [`Place`], a door may have those of [`Door`], and `links` may stand at the top.
//!
//! ```toml
//! start = "gate"
//! goal = "exit"
//! places = ["gate", "hall", "crypt", "exit", { name = "lair", role = "boss", rooms = ["arena"] }]
//! items = [{ name = "key", kind = "small_key", at = "crypt" }]
//! doors = [
//!     { from = "gate", to = "hall", between = [1, 3] },
//!     { from = "hall", to = "crypt", link = "corridor" },
//!     { from = "crypt", to = "gate", shortcut = true },
//!     { from = "hall", to = "lair", spends = "key" },
//!     { from = "lair", to = "exit", secret = true },
//! ]
//! ```

#[doc(no_inline)]
pub use tapiti_progression::ItemKind;
#[doc(no_inline)]
pub use tapiti_progression::named::{Gate, ItemEntry, Need, Pickup};

#[doc(inline)]
pub use tapiti_flow::{Blueprint, BlueprintError, Door, LinkBy, Place};
