//! A floor from a recipe, whichever generator that is for.

use crate::error::Error;
use crate::floor::Floor;
use crate::grid;
use crate::recipe::{ParamsError, Recipe};

impl Recipe {
    /// The floor of one seed. So a recipe and a seed are all that a save, or another player, needs.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
    /// assert_eq!(floor.recipe().generate(floor.seed())?, floor);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As its generator, and always for [`Recipe::Built`].
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        match self {
            Self::Grid(params) => grid::generate(params, seed),
            Self::Design(design) => design.generate(seed),
            Self::Built => {
                let remedy = "only a grid's parameters or a design can be generated";
                Err(ParamsError::new("recipe", "built", remedy).into())
            }
        }
    }
}
