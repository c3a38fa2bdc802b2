//! A day or a seed on its way to being a cave.

use core::marker::PhantomData;
use core::ops::Deref;

use crate::cave::{Cave, Origin};
use crate::edition::Edition;
use crate::tuning::Game;

/// A day or a seed, which becomes a [`Cave`] once you name an edition or a game.
///
/// There is no default: the first edition is a poor one for a new game, and any other would change
/// the caves of an old one. A program that names neither does not compile, and is told what to add.
///
/// ```compile_fail,E0277
/// let walls = tunl_cave::Cave::from_seed(7).bounds(0.0);
/// ```
///
/// `E` serves that message alone. Leave it to be inferred.
#[derive(Clone, Copy, Debug)]
#[must_use = "this is no cave yet; add `.with_edition(Edition::Two)` or `.with_game(&game)`"]
pub struct NeedsEdition<E = Named>(Origin, PhantomData<E>);

impl<E> NeedsEdition<E> {
    pub(crate) const fn new(origin: Origin) -> Self {
        Self(origin, PhantomData)
    }
}

impl NeedsEdition {
    /// The cave that everyone has under the rules of `edition`. A new game wants [`Edition::Two`].
    pub fn with_edition(self, edition: Edition) -> Cave {
        Cave::new(edition, self.0, Game::default())
    }

    /// The cave that `game` has, in [`Edition::Two`].
    pub fn with_game(self, game: &Game) -> Cave {
        Cave::new(Edition::Two, self.0, game.clone())
    }
}

/// What the two methods above make the compiler infer.
#[derive(Clone, Copy, Debug)]
pub enum Named {}

/// What any use as a cave makes it infer, through [`Deref`].
#[derive(Debug)]
pub enum Unnamed {}

#[diagnostic::on_unimplemented(
    message = "this cave names no edition and no game",
    label = "add `.with_edition(Edition::Two)` or `.with_game(&game)`",
    note = "to keep the caves that this gave in release 0.2 and before, add `.with_edition(Edition::One)`"
)]
pub trait IsNamed {}

impl IsNamed for Named {}

#[doc(hidden)]
impl Deref for NeedsEdition<Unnamed> {
    type Target = Cave;

    fn deref(&self) -> &Cave {
        unreachable!("only a type that `IsNamed` makes one")
    }
}
