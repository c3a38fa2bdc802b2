//! A level as people write it: plain data, with everything by name.
//!
//! A [`LevelFile`] lists places, [items](ItemEntry) and [doors](DoorEntry). What a door asks is a
//! [`Gate`], and a condition on items is a [`Need`].
//!
//! ```
//! use tapiti_progression::named::{DoorEntry, Gate, ItemEntry, LevelFile};
//! use tapiti_progression::{Budget, ItemKind};
//!
//! let mut file = LevelFile::new("hall", "vault");
//! file.places = ["hall", "crypt", "vault"].map(String::from).into();
//! file.items.push(ItemEntry::new("key", ItemKind::SmallKey, ["crypt"]));
//! file.doors.push(DoorEntry::new("hall", "crypt", Gate::OPEN));
//! file.doors.push(DoorEntry::new("hall", "vault", Gate::OPEN.spends("key")));
//! assert!(file.to_level()?.check(Budget::default()).is_safe());
//! # Ok::<(), tapiti_progression::Error>(())
//! ```
//!
//! With the `serde` feature each of these is read and written in the spelling that [`LevelFile`]
//! describes. Formats for people leave out what has its default; the others hold every field.
//! TOML, JSON, RON 0.12, CBOR and postcard are tested. In RON, `off("k")` and `Any("k", "j")` are
//! read as they look; before its version 0.9 it hides those words, so write `{"off": "k"}` there.

mod convert;
mod file;
mod gate;
mod need;
#[cfg(feature = "serde")]
mod need_spelling;
#[cfg(feature = "serde")]
mod spelling;

pub use crate::item::NamedItem;
pub use file::{DoorEntry, ItemEntry, LevelFile, Pickup};
pub use gate::Gate;
pub use need::Need;
