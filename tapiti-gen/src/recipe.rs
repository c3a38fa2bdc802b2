//! What makes a floor again, whichever generator that is for.

use alloc::boxed::Box;

use tapiti_core::ParamsError;
use tapiti_grid::Params;

use crate::design::Design;
use crate::error::Error;
use crate::floor::Floor;
use crate::grid;

/// What, with its seed, makes a floor again. See [`Floor::recipe`](crate::Floor::recipe).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Recipe {
    /// Nothing does: a game [built](crate::build) it.
    Built,
    /// [`generate`](crate::generate), with these parameters.
    Grid(Box<Params>),
    /// [`Design::generate`], on this design.
    Design(Box<Design>),
}

impl Recipe {
    /// The floor of one seed. So a recipe, a seed and any stock are all that a save needs.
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

    /// The hand-made rooms that its floors may have copies of.
    #[cfg(feature = "tiled")]
    pub(crate) fn templates(&self) -> &[tapiti_layout::Template] {
        if let Self::Design(design) = self { design.rooms.rooms() } else { &[] }
    }
}

impl From<Design> for Recipe {
    fn from(design: Design) -> Self {
        Self::Design(design.into())
    }
}

impl From<Params> for Recipe {
    fn from(params: Params) -> Self {
        Self::Grid(params.into())
    }
}
