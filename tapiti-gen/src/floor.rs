//! A floor with what made it.

#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;
use core::ops::Deref;

use tapiti_floor::{ViewError, Violation};
use tapiti_grid::Params;
use tapiti_play::Player;

use crate::recipe::Recipe;
use crate::stock::{Stock, StockError, Thing};

/// One level of a dungeon: rooms, the corridors between them, what is where, and its recipe.
///
/// Most of its methods are those of the [floor](tapiti_floor::Floor) that it dereferences to.
///
/// A floor that a generator or the [builder](crate::build) returns as `Ok` is valid. One that was
/// loaded, or that came in an error, is only known to be well formed: no method panics on it, and
/// [`validate`](Self::validate) says whether it is valid.
///
/// ```
/// use tapiti_gen::{Params, Role};
///
/// let floor = tapiti_gen::generate(&Params::default(), 7)?;
/// assert_eq!(floor.room(floor.start()).unwrap().role(), Role::Start);
/// for corridor in floor.corridors() {
///     let [from, to] = corridor.ends();
///     println!("{from} to {to}, by {:?}", corridor.path());
/// }
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
///
/// # Saving
///
/// The [seed](tapiti_floor::Floor::seed) and the [recipe](Self::recipe) make a generated floor again. With the
/// `serde` feature it can also be stored whole. The seed is then written as text, because JavaScript
/// and TOML cannot hold every `u64`.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
/// let loaded: tapiti_gen::Floor = serde_json::from_str(&serde_json::to_string(&floor)?)?;
/// assert_eq!(loaded, floor);
/// assert_eq!(loaded.validate(), []);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    floor: tapiti_floor::Floor,
    recipe: Recipe,
}

impl Floor {
    pub(crate) const fn new(floor: tapiti_floor::Floor, recipe: Recipe) -> Self {
        Self { floor, recipe }
    }

    /// What, with its seed, makes it again.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// If the grid generator made it, the parameters, with real numbers rounded to six decimal places.
    pub fn params(&self) -> Option<&Params> {
        if let Recipe::Grid(params) = &self.recipe { Some(params) } else { None }
    }

    /// A player on its start, who holds all that is [brought](tapiti_floor::Floor::brought_items) to it.
    ///
    /// # Errors
    ///
    /// As [`tiles`](tapiti_floor::Floor::tiles).
    pub fn player(&self) -> Result<Player, ViewError> {
        Player::on(self, |_| true)
    }

    /// A player who brings only these items, for a game that makes its floors one at a time.
    ///
    /// # Errors
    ///
    /// As [`tiles`](tapiti_floor::Floor::tiles).
    pub fn player_with(&self, items: &[&str]) -> Result<Player, ViewError> {
        Player::on(self, |name| items.contains(&name))
    }

    /// The same floor with the [things](tapiti_floor::Floor::things) of a [stock](crate::stock), in
    /// place of any that it had. They are stored with it; its recipe still gives the empty floor.
    ///
    /// # Errors
    ///
    /// As [`Stock::things`].
    pub fn stocked(mut self, stock: &Stock) -> Result<Self, StockError> {
        self.set_things(stock.things(&self)?)?;
        Ok(self)
    }

    /// Replaces its things with the game's own choice.
    ///
    /// # Errors
    ///
    /// As [that of the floor](tapiti_floor::Floor::set_things) that it dereferences to.
    pub fn set_things(&mut self, things: Vec<Thing>) -> Result<(), Violation> {
        self.floor.set_things(things)
    }

    /// Everything that is wrong with it under its rules and its parameters. A valid floor has nothing.
    ///
    /// The generators and the builder have already done this; call it on a floor that was loaded.
    /// [`Rule`](crate::Rule) lists what is checked.
    pub fn validate(&self) -> Vec<Violation> {
        let mut violations = self.floor.validate();
        violations.extend(self.params().into_iter().flat_map(|params| params.check_items(self)));
        violations
    }
}

impl Deref for Floor {
    type Target = tapiti_floor::Floor;

    fn deref(&self) -> &Self::Target {
        &self.floor
    }
}

/// Its recipe is [`Recipe::Built`].
impl From<tapiti_floor::Floor> for Floor {
    fn from(floor: tapiti_floor::Floor) -> Self {
        Self::new(floor, Recipe::Built)
    }
}
