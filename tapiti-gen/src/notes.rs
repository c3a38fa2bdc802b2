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

use alloc::vec::Vec;

#[doc(inline)]
pub use tapiti_core::Note;
#[doc(inline)]
pub use tapiti_grid::notes::{on_params, on_targets};

use crate::floor::Floor;

/// The notes [on its parameters](on_params), and then the counts that it falls short of.
///
/// ```
/// use tapiti_gen::{Params, generate, notes};
///
/// let mut params = Params::default();
/// params.scaffold.drop = 0.0;
/// assert_eq!(
///     notes::on_floor(&generate(&params, 7)?)[0].to_string(),
///     "content.leaves is 4, but the floor has 0 of 4 leaf chambers; each needs a cell that \
///      scaffold.drop left empty, and a shape that fits it",
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub fn on_floor(floor: &Floor) -> Vec<Note> {
    floor.params().map(|params| tapiti_grid::notes::on_floor(floor, params)).unwrap_or_default()
}
