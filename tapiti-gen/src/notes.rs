//! Wishes that have no effect or were not met.
//!
//! A *requirement* that cannot be met is an error. A *wish* never is: you get a valid floor, and
//! these functions say where it is not what you asked for. `levelgen` prints the same notes on
//! standard error. Their wording is free to change between releases, and so is the list.
//!
//! ```
//! use tapiti_gen::{Params, generate, notes};
//!
//! let mut params = Params::default();
//! params.content.furniture_density = 5.0;
//! let floor = generate(&params, 7)?;
//!
//! let notes = notes::on_floor(&floor);
//! assert_eq!(notes[0].setting(), "content.furniture_density");
//! assert_eq!(
//!     notes[0].to_string(),
//!     "content.furniture_density is 5, but that has no effect while content.furniture is false",
//! );
//! # Ok::<(), tapiti_gen::Error>(())
//! ```

mod floor;
mod note;
mod params;
mod targets;

pub use self::floor::on_floor;
pub use self::note::Note;
pub use self::params::on_params;
pub use self::targets::on_targets;
